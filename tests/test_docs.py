"""The manual's terminal sessions and workbooks. Its Python examples run as doctests."""

import re
import shlex

import pytest
from helpers import ROOT

MANUAL = "".join(
    path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))
)
SESSIONS = dict(re.findall(r"```console\n\$ pointsmith (.*?)\n(.*?)```", MANUAL, re.S))
WORKBOOKS = re.findall(r"```toml\n(.*?)```", MANUAL, re.S)


@pytest.mark.parametrize("command", SESSIONS)
def test_a_session_prints_what_it_shows(run, command):
    assert run(*shlex.split(command)).out == SESSIONS[command]


@pytest.mark.parametrize("text", WORKBOOKS, ids=range(len(WORKBOOKS)))
def test_a_workbook_has_no_problems(checked, text):
    assert checked(text).problems == ()
