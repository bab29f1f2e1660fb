"""Workbook entries, set out for pasting."""

from collections.abc import Sequence

from pointsmith.render.blocks import Heading, Sheet, Table


def entries_sheet(entries: Sequence[str], advice: str = "") -> Sheet:
    if entries:
        yield Heading("For the workbook", advice, level=3)
        yield Table("l", [(line,) for line in "\n".join(entries).rstrip("\n").split("\n")])
