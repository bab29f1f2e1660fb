"""The sheet for a roll."""

from pointsmith.core.chances import OddsResult
from pointsmith.core.exact import show
from pointsmith.render.blocks import Heading, Sheet, facts
from pointsmith.render.common import chance, histogram_table, joined


def odds_sheet(odds: OddsResult) -> Sheet:
    bounds = (
        f"{words} {bound}"
        for words, bound in (("at least", odds.at_least), ("at most", odds.at_most))
        if bound is not None
    )
    yield Heading(odds.dice)
    yield facts(
        [
            ("Range", f"{odds.min} to {odds.max}"),
            ("Mean", show(odds.mean)),
            (joined(*bounds).capitalize(), None if odds.chance is None else chance(odds.chance)),
        ]
    )
    yield histogram_table(odds.histogram, "Total")
