"""Whole workbooks."""

import os
from pathlib import Path

from pointsmith.workbook.check import check_path
from pointsmith.workbook.files import StrPath, create_file
from pointsmith.workbook.house_rules import HouseRules
from pointsmith.workbook.new import NewWorkbook, starter_text
from pointsmith.workbook.report import CheckReport


def check(*paths: StrPath, rules: HouseRules | None = None) -> CheckReport:
    """Price workbooks and folders of them. `rules` win over a workbook's own.

    Unlike the other functions it does not raise: a bad file is reported beside the good ones.
    """
    files = tuple(report for path in paths for report in check_path(path, rules or HouseRules()))
    return CheckReport(files=files, problems=tuple(problem for file in files for problem in file.problems))


def new(path: StrPath | None = None, *, name: str | None = None) -> NewWorkbook:
    """A commented starter workbook, saved at `path` if one is given. It never overwrites a file."""
    if path is None:
        return NewWorkbook(path=None, text=starter_text(name))
    target = os.fspath(path) + ("" if Path(path).suffix else ".toml")
    text = starter_text(name or Path(target).stem)
    create_file(target, text)
    return NewWorkbook(path=target, text=text)
