"""Sheets for powers and lifting."""

from collections.abc import Iterator, Sequence

from pointsmith.core.exact import show
from pointsmith.hero.lift import LiftResult
from pointsmith.hero.results import PowerResult, PowerTotals
from pointsmith.render.blocks import Caption, Heading, Paragraph, Row, Sheet, Table
from pointsmith.render.common import figure, flag, joined, working

_FIGURES = {"base": "Base", "active": "Active", "real": "Real", "cost": "Paid", "end": "END"}


def power_sheet(power: PowerResult, explain: bool) -> Sheet:
    yield Heading(power.name, joined(f"{power.edition}th edition", flag(power)))
    if power.text != power.name and not power.framework:
        yield Paragraph(power.text)
    if power.framework:
        yield _table([power], None)
        yield Paragraph(f"With its slots it costs {figure(power, 'total_cost')} points.")
    else:
        labels = {"base": "Base Cost", "active": "Active Cost", "real": "Real Cost", "end": "END"}
        yield Table("lr", [(label, figure(power, name)) for name, label in labels.items()])
    if explain:
        yield from working(power)
        yield from _explained(power.slots)


def powers_sheet(powers: Sequence[PowerResult], totals: PowerTotals | None, explain: bool) -> Sheet:
    yield _table(powers, totals)
    if explain:
        yield from _explained(powers)
        if totals:
            yield Heading("All powers", level=3)
            yield from working(totals)


def _table(powers: Sequence[PowerResult], totals: PowerTotals | None) -> Table:
    rows = [row for power in powers for row in _rows(power, "")]
    if totals:
        rows.append(("Total", "", "", "", figure(totals, "cost"), "", "", flag(totals)))
    return Table("wrrrrrll", rows, ("Power", *_FIGURES.values(), "Edition", ""))


def _rows(power: PowerResult, number: str) -> Iterator[Row]:
    edition = "" if number else f"{power.edition}th"
    yield number + power.name, *(figure(power, name) for name in _FIGURES), edition, flag(power)
    if power.text != power.name:
        yield Caption(power.text, indent=3 if number else 1)
    for count, slot in enumerate(power.slots, 1):
        yield from _rows(slot, f"  {count}) ")


def _explained(powers: Sequence[PowerResult]) -> Sheet:
    for power in powers:
        yield Heading(power.name, level=3)
        yield from working(power)
        yield from _explained(power.slots)


def lift_sheet(lift: LiftResult, explain: bool) -> Sheet:
    lifts = f"lifts {'about ' * lift.approximate}{show(lift.kg, grouped=True)} kg"
    if lift.weight is None:
        yield Heading(f"STR {lift.strength} {lifts}")
    else:
        yield Heading(f"{show(lift.weight, grouped=True)} kg needs STR {lift.strength}, which {lifts}")
    if explain:
        yield from working(lift)
