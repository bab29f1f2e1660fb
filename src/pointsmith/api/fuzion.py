"""Fuzion implants."""

from collections.abc import Sequence

from pointsmith.core.problems import read_at, refusal
from pointsmith.fuzion.compare import ImplantStudy, study_implant
from pointsmith.fuzion.cost import roll_implant
from pointsmith.fuzion.design import Implant, read_faces
from pointsmith.workbook.files import StrPath
from pointsmith.workbook.house_rules import HouseRules, settings_of
from pointsmith.workbook.install import install_implant
from pointsmith.workbook.report import Installation


def humanity(
    op: int,
    *,
    paid: int = 0,
    rolled: Sequence[int] = (),
    roll: bool = False,
    seed: int | None = None,
    name: str | None = None,
    rules: HouseRules | None = None,
) -> ImplantStudy:
    """What a Fuzion implant costs in Humanity. Dice are `rolled`, or come from `roll` or a `seed`."""
    settings = settings_of("fuzion", rules)
    implant = Implant.read({"name": name, "op": op, "paid": paid, "rolled": rolled})
    if roll or seed is not None:
        _refuse_both(implant.rolled)
        implant = roll_implant(implant, settings, seed)
    return study_implant(implant, settings)


def install(
    workbook: StrPath,
    implant: str | int,
    *,
    rolled: Sequence[int] = (),
    seed: int | None = None,
    rules: HouseRules | None = None,
) -> Installation:
    """Roll a workbook's implant, chosen by name or by number from 1, and record the dice there."""
    faces = read_at(read_faces, rolled, "rolled")
    if seed is not None:
        _refuse_both(faces)
    return install_implant(workbook, implant, faces, seed, rules or HouseRules())


def _refuse_both(rolled: Sequence[int]) -> None:
    if rolled:
        raise refusal(
            "fuzion.roll-and-rolled", "Either give the dice or have them rolled, not both.", "rolled"
        )
