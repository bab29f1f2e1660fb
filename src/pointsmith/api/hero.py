"""HERO powers and lifting."""

from fractions import Fraction

from pointsmith.core import readers
from pointsmith.core.problems import read_at
from pointsmith.hero.catalogue.index import catalogue_of
from pointsmith.hero.catalogue.search import HeroEntry, search
from pointsmith.hero.design import EDITIONS, PowerEntry, read_edition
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


def catalogue(
    word: str = "", *, edition: int | None = None, rules: HouseRules | None = None
) -> tuple[HeroEntry, ...]:
    """The HERO powers, skills and modifiers that mention a word, in one edition or else in both."""
    settings = settings_of("hero", rules)
    chosen = settings["edition"].value if edition is None else read_at(read_edition, edition, "edition")
    editions = [chosen] if chosen else sorted(EDITIONS, reverse=True)
    return tuple(
        entry for each in editions for entry in search(readers.text(word), catalogue_of(each, settings))
    )


def lift(strength: int) -> LiftResult:
    """What a HERO Strength can lift."""
    return capacity(readers.whole(None)(strength))


def strength_to_lift(weight: int | Fraction | str) -> LiftResult:
    """The least HERO Strength that lifts a weight: kilograms, or text such as `"2.5 t"` or `"800 lb"`."""
    return strength_needed(weight)
