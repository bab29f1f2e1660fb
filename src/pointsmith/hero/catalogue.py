"""The powers that are known by name, and their prices in each edition."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from pointsmith.core.exact import Exact
from pointsmith.core.settings import load_data
from pointsmith.hero.design import EDITIONS


@dataclass(frozen=True)
class Price:
    die: Exact
    half: Exact | None
    pip: Exact | None
    costs_end: bool
    requires: str | None


@dataclass(frozen=True)
class Entry:
    key: str
    prices: Mapping[int, Price]
    subject: bool
    described: bool
    includes: Sequence[str]


@dataclass(frozen=True)
class Name:
    """One name of a power, and the edition if only one uses it."""

    spelling: str
    entry: Entry
    edition: int | None


def words_of(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", text.casefold()))


class Catalogue:
    def __init__(self, data: Mapping[str, Any]) -> None:
        self.free_words = frozenset(data["free_words"].split())
        self.entries: dict[str, Entry] = {}
        self.names: dict[tuple[str, ...], Name] = {}
        for key, power in data["power"].items():
            entry = self.entries[key] = _entry(key, power, data["part"])
            for edition in (None, *EDITIONS):
                for spelling in (power.get(str(edition), {}) if edition else power).get("names", ()):
                    self.names[words_of(spelling)] = Name(spelling, entry, edition)
        longest_first = sorted(self.names, key=len, reverse=True)
        self.name_pattern = "|".join(r"\W+".join(words) for words in longest_first)

    def named(self, spelling: str) -> Name:
        return self.names[words_of(spelling)]


def _entry(key: str, power: Mapping[str, Any], parts: Mapping[str, Any]) -> Entry:
    prices = {}
    for edition in EDITIONS:
        figures = {**power, **power.get(str(edition), {})}
        if die := figures.get("die"):
            part = parts[str(die)]
            prices[edition] = Price(
                die,
                part.get("half"),
                part.get("pip"),
                figures.get("costs_end", True),
                figures.get("requires"),
            )
    return Entry(
        key, prices, power.get("subject", False), power.get("described", False), power.get("includes", ())
    )


@cache
def catalogue() -> Catalogue:
    return Catalogue(load_data(__file__, "powers.toml"))
