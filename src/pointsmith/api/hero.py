"""HERO powers and lifting."""

from fractions import Fraction

from pointsmith.core.readers import whole
from pointsmith.hero.design import PowerEntry
from pointsmith.hero.lift import LiftResult, capacity, strength_needed
from pointsmith.hero.powers import price_entry
from pointsmith.hero.results import PowerResult
from pointsmith.workbook.house_rules import HouseRules, settings_of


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
