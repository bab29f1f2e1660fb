import io

import pytest
from helpers import ROOT, codes

from pointsmith import check_lines

SHEET = (ROOT / "examples/nightjar.txt").read_text(encoding="utf-8")


def outline(report):
    return [(each.name, each.cost, [slot.cost for slot in each.slots]) for each in report.powers]


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text,
        lambda text: text.replace("\n", "\r\n\r\n"),
        lambda text: text.replace("\t", " "),
        lambda text: text.replace("\t", "    "),
        lambda text: "".join(f"| {line.replace(chr(9), ' | ')} |\n" for line in text.splitlines() if line),
        lambda text: text.replace("Suit:", "[b]Suit:[/b]").replace("Lenses:", "**Lenses:**"),
        lambda text: text.replace("Points); ", "Points);\n    "),
        lambda text: text.replace("(-", "(–").replace("1/2", "½").replace(": ", ":\u00a0"),
    ],
    ids=["clean", "blank rows", "one space", "spaces", "markdown", "forum", "wrapped", "typography"],
)
def test_a_list_as_people_paste_it(resave):
    report = check_lines(resave(SHEET))
    assert (report.name, report.power_totals.cost, report.problems) == ("Nightjar", 53, ())
    assert outline(report) == [("Utility Belt", 30, [2, 1, 1]), ("Suit", 16, []), ("Lenses", 3, [])]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("29\tBlast 10d6; Activation (-3/4)", ["is 29", "to 28", "at Real Cost", "rounds up"]),
        ("20\tBlast 8d6; OAF, Gestures", ["to 18", "at Limitations", "leaves out Gestures"]),
        ("20\tBlast 8d6, Penetrating; OAF", ["to 30", "at Advantages", "leaves out Penetrating"]),
        ("45\tBlast 8d6", ["to 40", "at Base Cost", "8d6 × 5"]),
        ("Multipower 60\n7u\tBlast 12d6", ["to 6", "at Points paid", "÷ fixed slot 10"]),
        ("Blast 8d6\nTotal: 41", ["total is 41", "to 40"]),
    ],
)
def test_a_wrong_cost_is_named_with_the_step_where_it_parts(line, said):
    (problem,) = check_lines(line).problems
    assert (problem.level, problem.place.line) == ("breach", line.count("\n") + 1)
    assert [words for words in said if words not in problem.message] == []


def test_a_bad_line_hides_no_other():
    report = check_lines("Blast 8d6 (+1\nFrobnicate\nFlight 20m")
    assert [(each.code, each.place.line) for each in report.problems] == [
        ("hero.brackets", 1),
        ("hero.unknown-power", 2),
    ]
    assert (report.powers[2].cost, report.power_totals) == (20, None)


def test_unmarked_slots_run_to_a_blank_line():
    assert outline(check_lines("Multipower 40\nBlast 8d6\nFlight 40m\n\nNightvision")) == [
        ("Multipower", 40, [4, 4]),
        ("Nightvision", 5, []),
    ]


def test_a_leading_number_may_be_a_size():
    report = check_lines("20m Flight\n30 STR TK\n20 Flight 20m\n10 +10 STR")
    assert ([each.cost for each in report.powers], report.valid) == ([20, 45, 20, 10], True)


def test_lines_that_show_no_edition_follow_the_others():
    assert [each.active for each in check_lines('Flight 10"\nRKA 2d6, AP').powers] == [20, 45]


def test_an_empty_list_is_a_warning():
    assert codes(check_lines("POWERS\n")) == ["empty"]


def test_standard_input(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("HKA 1½d6; OAF".encode("cp1252"))))
    assert run("check", "-", "--json").json["files"][0]["powers"][0]["real"] == 12


def test_a_long_folder_is_one_table(run, write):
    for number in range(1, 8):
        write(f"Hero {number}\nBlast {2 * number}d6", f"party/{number}.txt")
    write("Not a character.", "party/README.txt")
    done = run("check", "party", "--rules", write("[hero]\nmax_active = 60", "gm.toml"))
    rows = [line.split() for line in done.out.splitlines() if line.startswith("  Hero")]
    assert (done.status, len(rows), rows[-1][2:4]) == (1, 7, ["70", "1"])


def test_a_progress_bar_shows_only_on_a_terminal_and_wipes_itself(monkeypatch, capsys):
    from pointsmith.cli import progress

    monkeypatch.setattr(progress, "_PATIENCE_SECONDS", 0)
    bar = progress.ProgressBar("files")
    bar(1, 3)
    assert capsys.readouterr().err == ""
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    bar(2, 3)
    bar(3, 3)
    drawn, wiped = capsys.readouterr().err.strip("\r").split("\r")
    assert (drawn.endswith("2 of 3 files"), wiped) == (True, " " * len(drawn))
