"""A workbook or house-rules file, opened: its format checked and its top-level tables found."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from pointsmith.core import limits
from pointsmith.core.problems import Faults, InputError, Key, Problem, refusal, under
from pointsmith.core.readers import known_keys, whole
from pointsmith.workbook.files import StrPath, TextFile, blaming, read_file
from pointsmith.workbook.toml_text import TomlText

FORMAT = 1
WORKBOOK_KEYS = ("format", "name", "rules", "wearer", "limb", "humanity", "implant", "power")


@dataclass(frozen=True)
class Document:
    file: TextFile
    toml: TomlText
    tables: Mapping[str, object]
    problems: tuple[Problem, ...]
    """Top-level keys that do not belong. The rest of the file can still be read."""

    def without_strays(self) -> "Document":
        """Refuse a file with a stray table, which may be house rules under a misspelt name."""
        if self.problems:
            raise InputError(*self.problems)
        return self

    def locate(self, problems: Iterable[Problem], *keys: Key) -> tuple[Problem, ...]:
        return tuple(map(self.toml.locate, under(problems, *keys)))

    @contextmanager
    def at(self, *keys: Key) -> Iterator[None]:
        """Give any error its place in this file."""
        try:
            yield
        except InputError as failure:
            raise InputError(*self.locate(failure.problems, *keys)) from None


def open_document(path: StrPath, keys: Iterable[str] = WORKBOOK_KEYS) -> Document:
    file = read_file(path)
    with blaming(path, "read"):
        toml = TomlText(file.text, os.fspath(path))
    faults = Faults()
    document = Document(file, toml, known_keys(toml.data, keys, faults), tuple(map(toml.locate, faults)))
    with document.at("format"):
        if (version := whole(1, limits.NUMBER)(document.tables.get("format", FORMAT))) > FORMAT:
            message = f"This file is format {version}, newer than format {FORMAT}. Update Pointsmith."
            raise refusal("newer-format", message)
    return document
