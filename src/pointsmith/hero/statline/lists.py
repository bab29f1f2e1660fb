"""A pasted power list, cut into entries: a power, or a framework with its slots."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from pointsmith.core import limits
from pointsmith.core.exact import Exact, parse_number, simplest
from pointsmith.core.problems import past_limit
from pointsmith.hero.catalogue.index import Catalogue
from pointsmith.hero.catalogue.tokens import tokenise
from pointsmith.hero.statline.columns import Row, read_row, tidy_lines
from pointsmith.hero.statline.holders import find_holder

_HEADINGS = (
    "costs?|pts|points|powers?|end|name|description|real|active|notes|"
    "skills|perks|talents|equipment|abilities|and"
)
_DECORATION = re.compile(rf"#.*|[-=_*:\s]+|\W*(?:(?:{_HEADINGS})\b\W*)+", re.I)
_TOTAL = re.compile(
    r"(?:(?P<before>\d+)\s+)?(?:total(?: powers?)?(?: cost| points)?|powers? (?:cost|total))"
    r"\s*[:=]?\s*(?P<after>\d+)?",
    re.I,
)
_UNFINISHED = re.compile(r"(?:[,;]|\bplus)$")
_CONTINUES = re.compile(r"[,;]|\((?!total)|plus\b", re.I)


@dataclass
class ListEntry:
    numbers: list[int]
    """The place of each line in the text, counted from 1."""
    lines: list[str]


@dataclass
class PowerList:
    title: str | None = None
    entries: list[ListEntry] = field(default_factory=list)
    total: tuple[int, Exact] | None = None
    """The line that prints a total, and that total."""


@dataclass
class _Line:
    number: int
    text: str
    after_blank: bool

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip())


def cut_list(text: str, catalogue: Catalogue) -> PowerList:
    if len(text) > limits.FILE_BYTES:
        raise past_limit("The list", limits.FILE_BYTES, "characters")
    sheet = PowerList()
    lines = []
    for line in _unwrapped(text):
        total = _TOTAL.fullmatch(line.text.strip())
        if total and (figure := total["after"] or total["before"]):
            sheet.total = line.number, simplest(parse_number(figure))
        elif not _DECORATION.fullmatch(line.text):
            lines.append((line, read_row(line.text, catalogue)))
    if len(lines) > limits.ENTRIES:
        raise past_limit("The list", limits.ENTRIES, "lines")

    at = 0
    while at < len(lines):
        line, row = lines[at]
        slots = _count_slots(lines, at)
        if slots or not _is_title(row, is_first=at == 0, catalogue=catalogue):
            members = [each for each, _ in lines[at : at + 1 + slots]]
            sheet.entries.append(
                ListEntry([each.number for each in members], [each.text for each in members])
            )
        elif at == 0:
            sheet.title = row.body.rstrip(":")
        at += 1 + slots
    return sheet


def _unwrapped(text: str) -> Iterator[_Line]:
    held, after_blank = None, False
    for number, line in enumerate(tidy_lines(text), 1):
        if len(line) > limits.STAT_LINE:
            raise past_limit(f"Line {number}", limits.STAT_LINE, "characters")
        if not line.strip():
            after_blank = True
        elif held and not after_blank and _runs_on(held.text, line.strip()):
            held.text += f" {line.strip()}"
        else:
            yield from filter(None, [held])
            held, after_blank = _Line(number, line, after_blank), False
    yield from filter(None, [held])


def _runs_on(above: str, below: str) -> bool:
    if len(above) > limits.STAT_LINE or re.match(r"\d+[umfv]?(?:\t|  |\))", below):
        return False
    # An open bracket carries on only to a line that closes it, so that one typo spoils one power.
    is_open = above.count("(") > above.count(")") and below.count(")") > below.count("(")
    return bool(is_open or _UNFINISHED.search(above[-8:]) or _CONTINUES.match(below))


def _count_slots(lines: list[tuple[_Line, Row]], at: int) -> int:
    """Slots are the marked or indented lines below a framework, or else all of them up to a blank line."""
    head, row = lines[at]
    if at + 1 == len(lines) or row.is_slot:
        return 0
    first, first_row = lines[at + 1]
    if not find_holder(row.body, has_slots=first_row.is_slot):
        return 0
    for count in range(len(lines) - at - 1):
        line, row = lines[at + 1 + count]
        if first_row.is_slot:
            belongs = row.is_slot
        elif first.indent > head.indent and first_row.printed.cost is None:
            belongs = line.indent > head.indent
        else:
            belongs = not line.after_blank
        if not belongs or find_holder(row.body, has_slots=False):
            return count
    return len(lines) - at - 1


def _is_title(row: Row, is_first: bool, catalogue: Catalogue) -> bool:
    """Words with no figure in them, which open the list or are set off as a heading."""
    words = row.body
    tokens = tokenise(words)
    if (
        row.printed.cost is not None
        or any(token.kind == "dice" for token in tokens)
        or re.search(r"\([+-]|;", words)
    ):
        return False
    if words.endswith(":"):
        return True
    named = catalogue.abilities.names.match(tokens, 0)
    if named and (len(named.tokens) == len(tokens) or re.search(r"[\d(,:]|\b(?:to|with)\b", words, re.I)):
        return False
    has_name = any(catalogue.abilities.names.match(tokens, at) for at in range(len(tokens)))
    if has_name and re.search(r"[\d:]", words):
        return False
    return is_first or (words.isupper() and not any(map(str.isdigit, words)))
