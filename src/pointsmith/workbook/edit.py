"""Setting or removing one value in a workbook's text, with its comments, layout and line ends kept.

Only the statement concerned goes through tomlkit: given the whole file, it would regroup tables
that the user has interleaved, and refuse the looser spellings that we read.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any

import tomlkit
from tomlkit.exceptions import ParseError
from tomlkit.items import Array

from pointsmith.core.problems import Key
from pointsmith.core.words import fold
from pointsmith.workbook.toml_text import Statement, TomlText, comments_in, strict

Keys = tuple[Key, ...]

_INDENT = re.compile(r"[ \t]*")
_LINE_END = re.compile(r"\r\n|\r|\n")
_HEADER_DEPTH = 2  # As in [rules.sr3]. Deeper keys are dotted.


def with_value(toml: TomlText, path: Keys, value: object) -> str:
    """The text with `value` at a path such as `("limb", 0, "strength")`. None removes what is there."""
    if len(path) > 1 and isinstance(path[1], int) and isinstance(_spelt(toml.data, path[0]), Mapping):
        path = (path[0], *path[2:])  # A lone [table] has no index among its keys.
    keys, lines = _folded(path), list(toml.lines)
    holder = next((each for each in toml.statements if not each.is_header and _leads(each.keys, keys)), None)
    below = [each for each in toml.statements if _leads(keys, each.keys)]
    if holder and (value is not None or holder.keys != keys):
        _rewrite(lines, holder, path, value)
    elif below:
        for statement in reversed(below):
            _remove(lines, statement, keep_comments=value is not None or not below[0].is_header)
        if value is not None:
            return with_value(TomlText("".join(lines), toml.file), path, value)
    elif value is not None:
        _add(lines, toml, path, value)
    return "".join(lines)


def with_entry(toml: TomlText, table: str, entry: Mapping[str, object]) -> str:
    """The text with one more entry in an array of tables, after those that are there."""
    entries, lines = _spelt(toml.data, table), list(toml.lines)
    own = [each for each in toml.statements if each.keys[0] == table]
    if isinstance(entries, Mapping) and own[0].is_header and own[0].keys == (table,):
        lines[own[0].start] = re.sub(r"\[.*?\]", r"[\g<0>]", lines[own[0].start], count=1)
    elif own and not own[0].is_header:
        return with_value(toml, (table,), [*(entries if isinstance(entries, list) else [entries]), entry])
    block = [f"[[{table}]]", *(_pair((key,), value) for key, value in entry.items())]
    _insert(lines, _end_of(lines, own[-1]) if own else len(lines), ["", *block])
    return "".join(lines)


def _folded(path: Keys) -> Keys:
    return tuple(fold(key) if isinstance(key, str) else key for key in path)


def _leads(start: Keys, keys: Keys) -> bool:
    return keys[: len(start)] == start


def _as_spelt(node: Any, step: Key) -> Key:
    return step if isinstance(step, int) else next((key for key in node if fold(key) == fold(step)), step)


def _spelt(table: Mapping[Any, object], step: Key) -> object:
    return table.get(_as_spelt(table, step))


def _end_of(lines: list[str], statement: Statement) -> int:
    """Comments directly below a statement belong with it."""
    after = (at for at in range(statement.stop, len(lines)) if not lines[at].lstrip().startswith("#"))
    end = next(after, len(lines))
    return statement.stop if end < len(lines) and lines[end].strip() else end


def _add(lines: list[str], toml: TomlText, path: Keys, value: object) -> None:
    keys, shared = _folded(path), min(len(path) - 1, 1)
    if places := [
        each for each in toml.statements if _leads(keys[:shared], each.keys) and _leads(each.table, keys)
    ]:
        nearest = max(reversed(places), key=lambda place: len(place.table))
        indent = found[0] if (found := _INDENT.match(lines[nearest.start])) else ""
        _insert(lines, nearest.stop, [indent + _pair(path[len(nearest.table) :], value)])
    elif shared:
        depth = min(len(path) - 1, _HEADER_DEPTH)
        _insert(lines, len(lines), ["", f"[{_dotted(path[:depth])}]", _pair(path[depth:], value)])
    else:
        _insert(lines, 0, [_pair(path, value)])


def _insert(lines: list[str], at: int, new: list[str]) -> None:
    newline = _newline(lines)
    text = _LINE_END.sub(newline, "\n".join(new))
    if at and not lines[at - 1].endswith(("\r", "\n")):
        lines.insert(at, newline + text)
    else:
        lines.insert(at, text + newline if at else text.lstrip() + newline)


def _newline(lines: list[str]) -> str:
    return found[0] if lines and (found := _LINE_END.search(lines[0])) else "\n"


def _remove(lines: list[str], statement: Statement, *, keep_comments: bool) -> None:
    start, stop = statement.start, statement.stop
    comments = comments_in("".join(lines[start:stop])) if keep_comments else []
    if statement.is_header and start and not lines[start - 1].strip():
        start -= 1
    lines[start:stop] = [comment + _newline(lines) for comment in comments]


def _rewrite(lines: list[str], statement: Statement, path: Keys, value: object) -> None:
    typed = _LINE_END.sub("\n", "".join(lines[statement.start : statement.stop]))
    try:
        parsed = tomlkit.parse(typed)
    except ParseError:
        parsed = tomlkit.parse(strict(typed))
    node: Any = parsed
    *steps, last = path[len(statement.table) :]
    for step in steps:
        if isinstance(step, str) and _as_spelt(node, step) not in node:
            node[step] = tomlkit.inline_table()
        node = node[_as_spelt(node, step)]
    _assign(node, _as_spelt(node, last), value)
    lines[statement.start : statement.stop] = [parsed.as_string().replace("\n", _newline(lines))]


def _assign(node: Any, key: Key, value: object) -> None:
    old = node[key] if isinstance(key, int) else node.get(key)
    if value is None:
        with suppress(KeyError):
            del node[key]
    elif isinstance(old, Array) and isinstance(value, list):
        # Item by item, so that the comments among them stay.
        changes = SequenceMatcher(None, list(map(repr, old.unwrap())), list(map(repr, value)), False)
        for kind, start, stop, new_start, new_stop in reversed(changes.get_opcodes()):
            if kind != "equal":
                _splice(old, start, stop, value[new_start:new_stop])
    else:
        node[key] = _item(value)


def _splice(array: Array, start: int, stop: int, items: list[object]) -> None:
    for at, item in enumerate(items, start):
        if at < stop:
            array[at] = _item(item)
        else:
            array.insert(at, _item(item))
    for at in reversed(range(start + len(items), stop)):
        del array[at]


def _item(value: object) -> Any:
    return tomlkit.value(_written(value))


def _written(value: Any) -> str:
    if isinstance(value, Mapping):
        return f"{{ {', '.join(_pair((key,), item) for key, item in value.items())} }}" if value else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_written, value))}]"
    if isinstance(value, str) and "\n" in value:
        return '"""\n' + tomlkit.string(value, multiline=True).as_string()[3:].removeprefix("\n")
    return str(tomlkit.item(value).as_string())


def _dotted(path: Keys) -> str:
    return ".".join(tomlkit.key(str(key)).as_string() for key in path)


def _pair(path: Keys, value: object) -> str:
    return f"{_dotted(path)} = {_written(value)}"
