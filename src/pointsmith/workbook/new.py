"""The starter workbook."""

import re
from dataclasses import dataclass
from pathlib import Path

from pointsmith.core.working import Result


@dataclass(frozen=True, kw_only=True)
class NewWorkbook(Result):
    """`path` is None where the text was not saved."""

    path: str | None
    text: str


def starter_text(name: str | None) -> str:
    import tomlkit

    text = Path(__file__).with_name("starter.toml").read_text(encoding="utf-8")
    if not name:
        return text
    return re.sub(r"(?m)^name = .*", lambda _: f"name = {tomlkit.string(name).as_string()}", text, count=1)
