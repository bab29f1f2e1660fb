"""The parts of a sheet. They hold plain text, which each medium escapes in its own way."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from pointsmith.core.problems import Problem


@dataclass(frozen=True)
class Heading:
    text: str
    aside: str = ""
    level: int = 1


@dataclass(frozen=True)
class Paragraph:
    text: str


@dataclass(frozen=True)
class Bar:
    """A table cell that draws a share of the column's width."""

    share: Fraction


@dataclass(frozen=True)
class Caption:
    """A quiet table row that spans the columns."""

    text: str
    indent: int = 0


Row = Sequence[str | Bar] | Caption


@dataclass(frozen=True)
class Table:
    """`layout` has a letter for each column: `l` left, `r` right, `w` left and free to wrap."""

    layout: str
    rows: Sequence[Row]
    header: Sequence[str] = ()


@dataclass(frozen=True)
class Problems:
    problems: Sequence[Problem]


Block = Heading | Paragraph | Table | Problems
Sheet = Iterator[Block]


def facts(rows: Iterable[tuple[str, str | None]]) -> Table:
    """Labelled lines, less those that have nothing to say."""
    return Table("lw", [(label, text) for label, text in rows if text])
