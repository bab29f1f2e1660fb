"""Cutting a stat line into phrases, each with the value that was written for it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from pointsmith.core import limits
from pointsmith.core.exact import parse_number
from pointsmith.core.problems import past_limit, refusal
from pointsmith.core.words import quoted

NUMBER = r"(?:\d+ \d+/\d+|\d+/\d+|\d*[.,]\d+|\d+)"

# A comma between digits is a decimal or thousands mark.
_MARKS = re.compile(r"[()\[\];]|(?<!\d),|,(?!\d)")
_CLOSER = {"(": ")", "[": "]"}
_ACTIVE = re.compile(
    rf"(?P<n>{NUMBER}) ?(?:active(?: points?| pts\.?| cost)?|ap)|active(?: points| cost)?:? (?P<m>{NUMBER})",
    re.I,
)
_REAL = re.compile(
    rf"(?P<n>{NUMBER}) ?(?:real(?: points?| pts\.?| cost)?|rp)|real(?: points| cost)?:? (?P<m>{NUMBER})", re.I
)
_ADDER = re.compile(rf"(?P<value>[+-] ?{NUMBER}) ?(?:points?|pts?\.?)", re.I)
_LAST_VALUE = re.compile(
    rf"(?:^|(?<=[;, ]))(?P<value>[+-] ?{NUMBER}|^0)\*?(?: ?(?:advantage|limitation))?$", re.I
)
# After these, a signed whole number is a bonus in play and not a modifier's value.
_TAKES_A_BONUS = re.compile(
    r"\b(?:[od]?[em]?cv|dcs?|r?mod|modifier|multiplier|stunx?|per|str|roll|\d*d6) $", re.I
)
_EDGES = " .:-*"


class Kind(Enum):
    WORDS = auto()
    MODIFIER = auto()
    ADDER = auto()
    ACTIVE_POINTS = auto()
    REAL_COST = auto()


@dataclass(frozen=True)
class Phrase:
    kind: Kind
    words: str = ""
    value: Fraction = Fraction(0)
    detail: str = ""
    signed_minus: bool = False
    """Tells `-0` from `+0`."""


def phrases(line: str) -> Iterator[Phrase]:
    words = ""
    for text, bracket in _pieces(line):
        words += text
        valued = _read_bracket(bracket, words) if bracket is not None else None
        if bracket is not None and not valued:
            words += f"({bracket})"
            continue
        if not (valued and valued.kind in (Kind.MODIFIER, Kind.ADDER)) and words.strip(_EDGES):
            yield _read_words(words)
        if valued:
            yield valued
        words = ""


def _pieces(line: str) -> Iterator[tuple[str, str | None]]:
    """Each stretch of outer text, with the bracket that ends it, or None where a separator does."""
    opened: list[re.Match[str]] = []
    start = 0
    for mark in _MARKS.finditer(line):
        if mark[0] in _CLOSER:
            opened.append(mark)
            if len(opened) > limits.BRACKET_DEPTH:
                raise past_limit("The nesting of brackets", limits.BRACKET_DEPTH)
        elif mark[0] in _CLOSER.values():
            if not opened or _CLOSER[opened[-1][0]] != mark[0]:
                raise refusal(
                    "hero.brackets",
                    f"The bracket that ends {quoted(line[: mark.end()][-40:])} was never opened.",
                )
            opener = opened.pop()
            if not opened:
                yield line[start : opener.start()], line[opener.end() : mark.start()].strip()
                start = mark.end()
        elif not opened:
            yield line[start : mark.start()], None
            start = mark.end()
    if opened:
        raise refusal("hero.brackets", f"The bracket at {quoted(line[opened[0].start() :])} is never closed.")
    yield line[start:], None


def _read_bracket(bracket: str, words: str) -> Phrase | None:
    for kind, pattern in ((Kind.ACTIVE_POINTS, _ACTIVE), (Kind.REAL_COST, _REAL)):
        if found := pattern.fullmatch(bracket):
            return Phrase(kind, value=parse_number(found["n"] or found["m"], large=True))
    if found := _ADDER.fullmatch(bracket):
        return Phrase(Kind.ADDER, words.strip(_EDGES), parse_number(found["value"]))
    if found := _last_value(bracket):
        return _modifier(words, found, detail=bracket[: found.start()].strip(";, "))
    return None


def _read_words(words: str) -> Phrase:
    """Words with no bracket of value may still end in one: `OAF -1`."""
    words = words.strip(" .")
    found = _last_value(words)
    if found and found.start():
        return _modifier(words[: found.start()], found)
    return Phrase(Kind.WORDS, _tidy(words))


def _last_value(text: str) -> re.Match[str] | None:
    found = _LAST_VALUE.search(text)
    is_bonus = (
        found and found["value"].lstrip("+- ").isdigit() and _TAKES_A_BONUS.search(text[: found.start()])
    )
    return None if is_bonus else found


def _modifier(words: str, found: re.Match[str], detail: str = "") -> Phrase:
    return Phrase(
        Kind.MODIFIER, _tidy(words), parse_number(found["value"]), detail, found["value"].startswith("-")
    )


def _tidy(words: str) -> str:
    # A dash that follows a number is a roll, as in "Activation 13-".
    return re.sub(r"(?<!\d)-$", "", words.strip(" .:*").removeprefix("- ")).strip()
