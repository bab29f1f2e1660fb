import csv
import re
from pathlib import Path

import pytest
from helpers import ROOT, limbs_toml

from pointsmith.render.formats import FORMATS

KESTREL = str(ROOT / "examples/street-samurai.toml")


@pytest.fixture
def sheet_with(run, write):
    """The sheet of a character whose every name is this text."""

    def export(name, format):
        path = write(limbs_toml({"name": name}, name=name, implant=[{"name": name, "op": 8}]))
        return run("export", path, "--format", format, "--explain").out

    return export


@pytest.mark.parametrize("format", FORMATS)
def test_a_sheet_has_the_figures_and_no_folder(run, format):
    done = run("export", KESTREL, "--format", format)
    assert (done.status, "585,200¥" in done.out, str(ROOT) in done.out) == (0, True, False)
    assert "150 × rating 5" not in done.out
    assert "150 × rating 5" in run("export", KESTREL, "--format", format, "--explain").out


def test_the_html_sheet_needs_no_other_file(sheet_with):
    page = sheet_with("<script>&", "html")
    assert "<h1>&lt;script&gt;&amp; " in page
    assert not re.search(r"<script|src=|url\(|@import|http", page)


def test_a_name_stays_in_its_markdown_cell(sheet_with):
    assert r"| a \| \*b\* \<i\> \[x\](y) z | 8 |" in sheet_with("a | *b* <i> [x](y)\nz", "markdown")


def test_a_name_opens_and_closes_no_bbcode_tag(sheet_with):
    post = sheet_with("[/code][url=x]", "bbcode")
    assert ("［/code］［url=x］" in post, "[url" in post) == (True, False)
    assert post.count("[code]") == post.count("[/code]")


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "a;=1", 'a,"=1'])
def test_no_csv_cell_starts_a_formula(sheet_with, name):
    lines = sheet_with(name, "csv").removeprefix("\ufeff").splitlines()
    assert len({len(row) for row in csv.reader(lines)}) == 1
    for separator in ",;":
        cells = (cell for row in csv.reader(lines, delimiter=separator) for cell in row)
        assert not any(cell.startswith(("=", "+", "-", "@", "\t")) for cell in cells)


def test_an_output_file_names_the_format_and_is_replaced_only_by_force(run):
    Path("k.md").write_text("mine")
    assert (run("export", KESTREL, "-o", "k.md").status, Path("k.md").read_text()) == (2, "mine")
    assert run("export", KESTREL, "-o", "k.md", "--force").status == 0
    assert Path("k.md").read_text("utf-8").startswith("# Kestrel")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["w.toml", "-o", "w.toml", "--force", "--format", "text"], "would replace the character"),
        (["w.toml", "--format", "pdf"], "Choose from: html"),
        (["w.toml", "-o", "nowhere/w.html"], "No such file"),
        (["missing.toml", "-o", "w.html"], "Cannot read"),
        (["."], "not a folder"),
    ],
)
def test_a_refusal_writes_nothing(run, write, words, message):
    write("name = 'Bob'")
    done = run("export", *words)
    assert (done.status, message in done.err) == (2, True)
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("w.toml", "name = 'Bob'")]
