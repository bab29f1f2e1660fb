"""The whole sheet for each kind of result."""

from collections.abc import Sequence

from pointsmith.core.chances import OddsResult
from pointsmith.core.exact import show
from pointsmith.core.problems import Level
from pointsmith.core.settings import Setting, show_setting
from pointsmith.core.words import counted, listed
from pointsmith.fuzion.cost import ImplantResult
from pointsmith.hero.results import PowerResult
from pointsmith.render import fuzion_sheet, hero_sheet, sr3_sheet
from pointsmith.render.blocks import Heading, Paragraph, Sheet, Table, facts
from pointsmith.render.common import ASSUMED, chance, footnotes, histogram_table, joined, unread
from pointsmith.sr3.results import LimbResult, WearerResult
from pointsmith.workbook.report import CheckReport, FileReport, Unread

_GAME_NAMES = {"fuzion": "Fuzion humanity", "hero": "HERO System powers", "sr3": "Shadowrun 3 cyberlimbs"}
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
        yield Heading(_GAME_NAMES["sr3"], level=2)
        yield from _limbs(file, explain)
    if file.humanity:
        yield Heading(_GAME_NAMES["fuzion"], level=2)
        if implants := [each for each in file.implants if isinstance(each, ImplantResult)]:
            yield from fuzion_sheet.implants_sheet(implants, explain)
        yield from _unread_among(file.implants)
        yield from fuzion_sheet.ledger_sheet(file.humanity, explain)
    if file.powers:
        yield Heading(_GAME_NAMES["hero"], level=2)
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


def rules_sheet(settings: Sequence[Setting]) -> Sheet:
    for game, title in _GAME_NAMES.items():
        if rows := [_setting_row(setting) for setting in settings if setting.key.startswith(f"{game}.")]:
            yield Heading(title, f"rules.{game}")
            yield Table("lww", rows, ("Setting", "Value", "Meaning"))
    if any(setting.assumed for setting in settings):
        yield Paragraph(f"{ASSUMED} Assumed: our copy of the rules does not give this figure.")


def _setting_row(setting: Setting) -> tuple[str, str, str]:
    meaning = setting.meaning + (f": {listed(setting.choices, 'or')}" if setting.choices else "")
    if setting.house_rule:
        meaning += f". House rule; otherwise {show_setting(setting.default)}"
    return setting.key.partition(".")[2], show_setting(setting.value) + ASSUMED * setting.assumed, meaning
