"""The sheet for whole workbooks."""

from collections.abc import Sequence

from pointsmith.core.problems import Level
from pointsmith.core.words import counted, listed
from pointsmith.core.working import Unread
from pointsmith.fuzion.cost import ImplantResult
from pointsmith.hero.results import PowerResult
from pointsmith.render import fuzion_sheet, hero_sheet, sr3_sheet
from pointsmith.render.blocks import Heading, Paragraph, Sheet, Table
from pointsmith.render.common import GAME_NAMES, footnotes, unread
from pointsmith.sr3.results import LimbResult, WearerResult
from pointsmith.workbook.report import CheckReport, FileReport

_LEVEL_NAMES = {Level.ERROR: "error", Level.BREACH: "broken rule", Level.WARNING: "warning"}


def check_sheet(report: CheckReport, explain: bool) -> Sheet:
    for file in report.files:
        yield from _file_sheet(file, explain)
    if len(report.files) > 1:
        yield Heading("Summary")
        yield Table("ww", [(file.path, _verdict(file)) for file in report.files])


def _file_sheet(file: FileReport, explain: bool) -> Sheet:
    yield Heading(file.name or file.path, file.path if file.name else "")
    if file.house_rules:
        yield Paragraph(f"House rules: {'; '.join(map(str, file.house_rules))}.")
    if file.wearer or file.limbs:
        yield Heading(GAME_NAMES["sr3"], level=2)
        yield from _limbs(file, explain)
    if file.humanity:
        yield Heading(GAME_NAMES["fuzion"], level=2)
        if implants := [each for each in file.implants if isinstance(each, ImplantResult)]:
            yield from fuzion_sheet.implants_sheet(implants, explain)
        yield from _unread_among(file.implants)
        yield from fuzion_sheet.ledger_sheet(file.humanity, explain)
    if file.powers:
        yield Heading(GAME_NAMES["hero"], level=2)
        if powers := [each for each in file.powers if isinstance(each, PowerResult)]:
            yield from hero_sheet.powers_sheet(powers, file.power_totals, explain)
        yield from _unread_among(file.powers)
    yield from footnotes(file)
    yield Heading(_verdict(file), level=3)


def _limbs(file: FileReport, explain: bool) -> Sheet:
    if isinstance(file.wearer, WearerResult):
        yield from sr3_sheet.wearer_sheet(file.wearer, explain)
    for limb in file.limbs:
        if isinstance(limb, LimbResult):
            yield from sr3_sheet.limb_sheet(limb, explain)
    yield from _unread_among([file.wearer, *file.limbs])
    if file.limb_totals and len(file.limbs) > 1:
        yield from sr3_sheet.totals_sheet(file.limb_totals, explain)


def _unread_among(entries: Sequence[object]) -> Sheet:
    for entry in entries:
        if isinstance(entry, Unread):
            yield from unread(entry.name)


def _verdict(file: FileReport) -> str:
    levels = [problem.level for problem in file.problems]
    counts = [counted(levels.count(level), name) for level, name in _LEVEL_NAMES.items() if level in levels]
    return ("Valid" if file.valid else "Not valid") + (f": {listed(counts)}" if counts else "")
