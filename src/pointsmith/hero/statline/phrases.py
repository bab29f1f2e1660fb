"""Cutting a stat line into phrases, each with the value that was written for it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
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
_VALUE = rf"(?P<value>[+-] ?{NUMBER}|^0$)\*?(?: ?(?:advantage|limitation))?"
_LAST_VALUE = re.compile(rf"(?:^|(?<=[;, ])){_VALUE}$", re.I)
_BARE_VALUE = re.compile(rf"(?<=\S )(?![+-] ){_VALUE}(?= [a-z]|[ .]*$)(?![^()]*\))", re.I)
_EARLIER_VALUE = re.compile(r"(?:^| )[+-](?:\d+ )?\d/\d[,;]")
# Beside these, a signed whole number is a bonus in play and not a modifier's value.
_STAT = (
    r"(?:[od]?[em]?cv|dcs?|r?mod|modifier|multiplier|stunx?|body|per|str|[pe]d|increased|to|with|vs|\d*d6)"
)
_ENDS_IN_STAT = re.compile(rf"\b{_STAT} $", re.I)
_STARTS_WITH_STAT = re.compile(rf" {_STAT}\b", re.I)
_LOST_SPACE = re.compile(r"[+-] ?(?P<whole>\d)(?P<part>1/2|[13]/4)")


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
    words, is_head = "", True
    for text, bracket in _pieces(line):
        words += text
        valued = _read_bracket(bracket) if bracket is not None else None
        if bracket is not None and not valued:
            words += f"({bracket})"
            continue
        start = 0
        for found in _bare_values(words, is_head):
            yield _modifier(found, words[start : found.start()])
            start = found.end()
        name = _tidy(words[start:])
        if valued and valued.kind in (Kind.MODIFIER, Kind.ADDER):
            valued = replace(valued, words=name)
        elif name:
            yield Phrase(Kind.WORDS, name)
        if valued:
            yield valued
        words, is_head = "", False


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


def _read_bracket(bracket: str) -> Phrase | None:
    for kind, pattern in ((Kind.ACTIVE_POINTS, _ACTIVE), (Kind.REAL_COST, _REAL)):
        if found := pattern.fullmatch(bracket):
            return Phrase(kind, value=parse_number(found["n"] or found["m"], large=True))
    if found := _ADDER.fullmatch(bracket):
        return Phrase(Kind.ADDER, value=parse_number(found["value"]))
    found = _LAST_VALUE.search(bracket)
    # A bracket with two values is left as words, to be reported, rather than half read.
    if not found or _is_bonus(found) or _EARLIER_VALUE.search(bracket):
        return None
    return _modifier(found, detail=bracket[: found.start()].strip(";, "))


def _bare_values(words: str, is_head: bool) -> Iterator[re.Match[str]]:
    """Values typed without brackets: `Explosion +1/2 OAF -1`."""
    for found in _BARE_VALUE.finditer(words):
        # "Leaping +4" is the size of a power, but "EB 10d6 OAF -1" has already given one.
        is_size = is_head and _is_whole(found) and not any(map(str.isdigit, words[: found.start()]))
        if not (is_size or _is_bonus(found)):
            yield found


def _is_whole(found: re.Match[str]) -> bool:
    return found["value"].lstrip("+- ").isdigit()


def _is_bonus(found: re.Match[str]) -> bool:
    before = found.string[max(found.start() - 20, 0) : found.start()]
    return _is_whole(found) and bool(
        _ENDS_IN_STAT.search(before) or _STARTS_WITH_STAT.match(found.string, found.end())
    )


def _modifier(found: re.Match[str], words: str = "", detail: str = "") -> Phrase:
    value = found["value"]
    if lost := _LOST_SPACE.fullmatch(value):
        mixed = f"{value[0]}{lost['whole']} {lost['part']}"
        raise refusal("ambiguous-number", f"Is {value} meant as {mixed}? Add the space, or write a decimal.")
    return Phrase(Kind.MODIFIER, _tidy(words), parse_number(value), detail, value.startswith("-"))


def _tidy(words: str) -> str:
    # A dash that follows a number is a roll, as in "Activation 13-".
    return re.sub(r"(?<!\d)-$", "", words.strip(" .:*").removeprefix("- ")).strip()
