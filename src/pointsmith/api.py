"""One typed function for each command. All of them raise `InputError` for input that they cannot use."""

import os
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from pointsmith.core.dice import Dice, parse_dice
from pointsmith.core.problems import read_at, refusal
from pointsmith.core.readers import whole
from pointsmith.fuzion.compare import ImplantStudy, study_implant
from pointsmith.fuzion.cost import roll_implant
from pointsmith.fuzion.design import Implant, read_faces
from pointsmith.hero.design import PowerEntry
from pointsmith.hero.lift import LiftResult, capacity, strength_needed
from pointsmith.hero.powers import price_entry
from pointsmith.hero.results import PowerResult
from pointsmith.sr3.catalogue import CatalogueEntry, book_entries
from pointsmith.sr3.design import Limb, Wearer
from pointsmith.sr3.fit import measure_wearer
from pointsmith.sr3.limbs import price_limbs
from pointsmith.sr3.results import LimbResult
from pointsmith.workbook.check import check_path
from pointsmith.workbook.files import StrPath, create_file
from pointsmith.workbook.house_rules import HouseRules, settings_of
from pointsmith.workbook.install import install_implant
from pointsmith.workbook.new import NewWorkbook, starter_text
from pointsmith.workbook.report import CheckReport, Installation


def check(*paths: StrPath, rules: HouseRules | None = None) -> CheckReport:
    """Price workbooks and folders of them. `rules` win over a workbook's own.

    Unlike the other functions it does not raise: a bad file is reported beside the good ones.
    """
    files = tuple(report for path in paths for report in check_path(path, rules or HouseRules()))
    return CheckReport(files=files, problems=tuple(problem for file in files for problem in file.problems))


def power(
    text: str,
    *,
    edition: int | None = None,
    base: int | Fraction | None = None,
    costs_end: bool | None = None,
    name: str | None = None,
    rules: HouseRules | None = None,
) -> PowerResult:
    """Price a HERO stat line. `base` and `costs_end` describe a power that the catalogue lacks."""
    entry = PowerEntry.read(
        {"text": text, "edition": edition, "base": base, "costs_end": costs_end, "name": name}
    )
    return price_entry(entry, settings_of("hero", rules))


def lift(strength: int) -> LiftResult:
    """What a HERO Strength can lift."""
    return capacity(whole(None)(strength))


def strength_to_lift(weight: int | Fraction | str) -> LiftResult:
    """The least HERO Strength that lifts a weight: kilograms, or text such as `"2.5 t"` or `"800 lb"`."""
    return strength_needed(weight)


def limb(design: Limb, *, wearer: Wearer | None = None, rules: HouseRules | None = None) -> LimbResult:
    """Price one Shadowrun cyberlimb. Any partner limb that it needs is a warning, not a breach."""
    settings = settings_of("sr3", rules)
    fit = measure_wearer(wearer, settings) if wearer else None
    result = price_limbs([design], fit, settings, whole_set=False)[0]
    return replace(result, working=(*fit.working, *result.working)) if fit else result


def accessories(rules: HouseRules | None = None) -> tuple[CatalogueEntry, ...]:
    """The limb accessories known by name: the books', then the house rules'."""
    return (*book_entries(), *settings_of("sr3", rules)["accessories"].value)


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


def odds(dice: str) -> Dice:
    """The exact distribution of a roll such as `"100d6+40"`."""
    return parse_dice(dice)


def new(path: StrPath | None = None, *, name: str | None = None) -> NewWorkbook:
    """A commented starter workbook, saved at `path` if one is given. It never overwrites a file."""
    if path is None:
        return NewWorkbook(path=None, text=starter_text(name))
    target = os.fspath(path) + ("" if Path(path).suffix else ".toml")
    text = starter_text(name or Path(target).stem)
    create_file(target, text)
    return NewWorkbook(path=target, text=text)
