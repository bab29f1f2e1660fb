"""Setting one value in a workbook's text, with its comments, layout and line ends kept.

Only the statement concerned goes through tomlkit: given the whole file, it would regroup tables
that the user has interleaved, and refuse the looser spellings that we read.
"""

import re
from typing import Any

from pointsmith.core.problems import refusal
from pointsmith.core.words import fold
from pointsmith.workbook.toml_text import Statement, TomlText

_INDENT = re.compile(r"[ \t]*")
_LINE_END = re.compile(r"\r\n|\r|\n")


def with_entry_value(toml: TomlText, table: str, index: int, key: str, value: list[int]) -> str:
    """The text with `key = value` in an entry of an array of tables."""
    statements = [each for each in toml.statements if each.keys[0] == table]
    # A lone [table], or an inline array, has no index among its keys.
    own = [each for each in statements if each.keys[:2] == (table, index)] or statements
    dotted = own[0].keys[-1] not in (table, index)
    lines = list(toml.lines)
    if len(own[-1].keys) == 1:
        _rewrite(lines, own[-1], (table, index, key), value)
    elif existing := next((each for each in own if each.keys[-1] == key), None):
        _rewrite(lines, existing, (table, key) if dotted else (key,), value)
    else:
        _add_after(lines, own[-1], f"{f'{table}.' * dotted}{key} = {value}")
    return "".join(lines)


def _add_after(lines: list[str], statement: Statement, text: str) -> None:
    last = lines[statement.stop - 1]
    newline = found[0] if (found := _LINE_END.search(lines[0])) else "\n"
    indent = found[0] if (found := _INDENT.match(lines[statement.start])) else ""
    ends_the_line = last.endswith(("\r", "\n"))
    lines.insert(statement.stop, f"{indent}{text}{newline}" if ends_the_line else f"{newline}{indent}{text}")


def _rewrite(lines: list[str], statement: Statement, path: tuple[str | int, ...], value: list[int]) -> None:
    import tomlkit  # Few edits need it, and it is slow to load.

    try:
        parsed = tomlkit.parse("".join(lines[statement.start : statement.stop]))
    except tomlkit.exceptions.ParseError:
        message = f"Line {statement.start + 1} is not strict TOML, so it cannot be edited. Nothing was saved."
        raise refusal("toml", message) from None
    node: Any = parsed
    for step in path[:-1]:
        if isinstance(node, list) or isinstance(step, str):
            node = node[_as_spelt(step, node)]
    node[_as_spelt(path[-1], node)] = value
    lines[statement.start : statement.stop] = [parsed.as_string()]


def _as_spelt(step: str | int, node: Any) -> str | int:
    return step if isinstance(step, int) else next((key for key in node if fold(key) == step), step)
