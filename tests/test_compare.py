import pytest
from helpers import arm, codes, limbs_toml, refused

import pointsmith
from pointsmith.api.compare import compare

POWERS = """[rules.hero]
max_active = 45
[[power]]
name = "Zap"
text = "Blast 8d6"
[[power]]
text = "Blast 2d6"
[[power]]
text = "Blast 2d6"
[[implant]]
name = "Eye"
op = 8
[[implant]]
name = "Dud"
"""


def figures(comparison):
    return {each.figure: (each.values, each.changes) for each in comparison.figures}


def test_stat_lines():
    comparison = compare("Blast 12d6", "Blast 8d6; OAF (-1)", pointsmith.power("Blast 13d6"))
    assert (comparison.kind, figures(comparison)["real"]) == ("power", ((60, 20, 65), (0, -40, 5)))


def test_a_stat_line_beside_an_entry_is_under_the_workbooks_rules(write):
    comparison = compare(" ZAP", "Blast 10d6", "power 3", workbook=write(POWERS))
    assert figures(comparison)["active"][0] == (40, 50, 10)
    assert [problem.place.keys[:2] for problem in comparison.problems] == [("item", 1)]


def test_limbs_from_two_workbooks(write, run):
    write(limbs_toml({"name": "Plain"}), "a.toml")
    write(limbs_toml({"name": "Hidden: mk 2", "synthetic": True}), "b.toml")
    items = ("a.toml:plain", "b.toml:Hidden: mk 2")
    found = figures(compare(*items))
    assert found["nuyen"][0] == (arm().nuyen, arm(synthetic=True).nuyen)
    assert found["concealability"] == ((None, 8), (None, None))
    assert "(+36,000)" in run("compare", *items).out


def test_an_unpriced_power_leaves_the_others_in_view():
    comparison = compare("Blast 2d6", "Frobnicate 2d6")
    assert figures(comparison)["real"] == ((10, None), (0, None))
    assert codes(comparison) == codes(pointsmith.power("Frobnicate 2d6")) != []


@pytest.mark.parametrize(
    ("items", "says"),
    [
        (["Zap"], "two or more"),
        (["Zap"] * 13, "limit"),
        (["Zap", "Eye"], "one kind"),
        (["Zap", "Zapp"], 'Did you mean "Zap"?'),
        (["Zap", "w.toml:Nothing"], "Unknown entry"),
        (["Zap", "absent.toml:Zap"], "Cannot read"),
        (["Zap", "Blast 2d6"], '"power 2" or "power 3"'),
        (["Eye", "Dud"], "Give op"),
    ],
)
def test_refusals(write, items, says):
    assert says in refused(compare, *items, workbook=write(POWERS)).message
