"""Questions that belong to no design."""

from pointsmith.render.lift_sheet import lift_sheet
from pointsmith.render.odds_sheet import odds_sheet
from pointsmith.web.questions import LiftQuestion, OddsQuestion
from pointsmith.web.views.bench import Bench
from pointsmith.web.views.common import View, html


def odds(bench: Bench) -> View:
    return {"html": html(odds_sheet(OddsQuestion.read(bench.asked).answer()))}


def lifting(bench: Bench) -> View:
    return {"html": html(lift_sheet(LiftQuestion.read(bench.asked).answer(), explain=True))}
