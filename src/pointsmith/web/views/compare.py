"""The open design beside one that was pinned."""

from dataclasses import replace

from pointsmith.core.problems import InputError
from pointsmith.core.working import Unread
from pointsmith.render.compare_sheet import compare_sheet
from pointsmith.web.views.bench import Bench
from pointsmith.web.views.common import View, html
from pointsmith.workbook.compare import Item, side_by_side


def comparison(bench: Bench) -> View:
    pinned = replace(bench, tables=bench.asked["tables"], index=bench.asked["index"])
    items = [_opened(each, bench.asked["table"]) for each in (pinned, bench)]
    _, *blocks = compare_sheet(side_by_side(items))  # The panel has a heading of its own.
    return {"html": html(blocks)}


def _opened(bench: Bench, table: str) -> Item:
    bench.entry(table)
    item: Item | Unread = getattr(bench.report("wearer", table), f"{table}s")[bench.index]
    if isinstance(item, Unread):
        raise InputError(*item.problems)
    return item
