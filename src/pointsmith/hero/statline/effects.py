"""Finding a catalogue power and its dice in the opening words of a stat line."""

import re
from dataclasses import dataclass
from functools import cache

from pointsmith.core.exact import parse_number
from pointsmith.hero.catalogue import Entry, catalogue, words_of
from pointsmith.hero.model import Effect

DICE = r"(?<![\w/.,])\+?(?P<count>\d+ 1/2|1/2|\d*[.,]5|\d+) ?d6?\b"
# In "2d6 +1 STUN Multiplier" and "2d6 +1/2" the number is not a pip.
_PIPS = r"(?P<pips> ?[+-] ?\d+(?!\d|[/.,]\d| \d+/| (?:increased|stun|ocv|dc)))?"
_WITH_STRENGTH = re.compile(r"\([^()]*(?:w/|with) ?STR\)", re.I)
_DESCRIPTION = re.compile(r"^ *\(.*?\)")


@dataclass(frozen=True)
class Found:
    effect: Effect
    before: str
    after: str


@cache
def _patterns() -> tuple[re.Pattern[str], ...]:
    name = rf"\b(?P<name>{catalogue().name_pattern})\b"
    orders = (
        rf"{name}(?P<between>[^,;]{{0,80}}?){DICE}{_PIPS}",
        rf"{DICE}{_PIPS}(?P<between>[^,;()]{{0,80}}?){name}",
    )
    return tuple(re.compile(order, re.I | re.A) for order in orders)


def find_effect(words: str) -> Found | None:
    """The power, with the words before and after it. Words between its name and dice count as before."""
    matches = [found for pattern in _patterns() if (found := pattern.search(words))]
    if not matches:
        return None
    found = min(matches, key=re.Match.start)
    name = catalogue().named(found["name"])
    count = parse_number(found["count"])
    pips = int(parse_number(found["pips"] or "0"))
    effect = Effect(name.entry.key, name.spelling, int(count), half=count.denominator == 2, pips=pips)

    after = _WITH_STRENGTH.sub("", words[found.end() :])
    if name.entry.described:
        after = _DESCRIPTION.sub("", after)
    between = "" if name.entry.subject else found["between"]
    return Found(effect, f"{words[: found.start()]} {between}".strip(), after.strip(" :").removeprefix("- "))


def is_free(words: str, effect: Effect | None) -> bool:
    """Whether words only describe the power, so that they cannot carry a cost."""
    typed = words_of(words)
    if catalogue().free_words.issuperset(typed):
        return True
    return effect is not None and typed in _included(catalogue().entries[effect.key], effect.dice)


def _included(entry: Entry, dice: int) -> list[tuple[str, ...]]:
    return [words_of(phrase.replace("{}", str(dice))) for phrase in entry.includes]
