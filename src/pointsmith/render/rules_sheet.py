"""The sheet that lists the settings."""

from collections.abc import Sequence

from pointsmith.core.settings import Setting, show_setting
from pointsmith.core.words import listed
from pointsmith.render.blocks import Heading, Paragraph, Sheet, Table
from pointsmith.render.common import ASSUMED, GAME_NAMES


def rules_sheet(settings: Sequence[Setting]) -> Sheet:
    for game, title in GAME_NAMES.items():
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
