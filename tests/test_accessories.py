from fractions import Fraction

import pytest
from helpers import arm, codes, house

import pointsmith


def test_a_catalogue_accessory():
    limb = arm(accessories=["smartlink"], grade="alpha")
    assert (limb.nuyen, limb.spaces_used, limb.essence, limb.power) == (149_000, Fraction("6.5"), 1, 28)
    assert "spaces_used" in limb.assumed


def test_names_ignore_word_order():
    assert arm(accessories=["Retractable SPUR"]).accessories[0].name == "Spur, retractable"


@pytest.mark.parametrize(
    "jacks",
    [
        "Hydraulic jacks 3",
        "hydraulic jacks (rating 3)",
        "Hydraulic jacks, rating 3",
        {"name": "Hydraulic jacks", "rating": 3},
    ],
)
def test_an_accessory_priced_by_rating(jacks):
    limb = arm(accessories=[jacks])
    assert (limb.design_points, limb.spaces_used, limb.power) == (870, Fraction("11.5"), 31)


def test_plating_draws_no_power_and_brings_its_code():
    limb = arm(accessories=["Body plating, ballistic 3"], boost_strength=1, synthetic=True)
    assert (limb.power, limb.legality, limb.concealability) == (28, ("5P-N", "3-N"), Fraction("6.5"))


def test_a_signal_booster_draws_five_times_its_rating():
    assert arm(accessories=[{"name": "Signal booster", "rating": 2, "spaces": 1}]).power == 38


def test_the_users_own_accessory():
    limb = arm(
        accessories=[{"name": "Radio", "nuyen": "1,250", "spaces": "0,5", "rating": 2, "essence": 0.1}]
    )
    assert (limb.design_points, limb.nuyen, limb.power) == (Fraction("732.5"), 73_300, 30)
    assert (limb.essence, limb.assumed) == (Fraction("1.1"), ())


@pytest.mark.parametrize(
    ("name", "asks_for", "unknown"),
    [
        ("Cybergun silencer", "nuyen = …", {"nuyen"}),
        ("Telescoping limb", "spaces = …", {"spaces_used"}),
        ("Hydraulic jacks", "rating = …", {"nuyen", "spaces_used"}),
        ("Smartlnik", 'Did you mean "Smartlink"?', {"nuyen", "spaces_used"}),
    ],
)
def test_a_missing_figure_is_asked_for_and_never_zero(name, asks_for, unknown):
    limb = arm(accessories=[name])
    (problem,) = limb.problems
    assert problem.level == "error"
    assert asks_for in problem.message
    assert {figure for figure in ("nuyen", "spaces_used") if getattr(limb, figure) is None} == unknown


def test_an_unknown_change_to_concealability_is_said():
    limb = arm(accessories=["Spur"], synthetic=True)
    assert limb.concealability == 8
    assert any(
        "Concealability from Spur is not known" in text
        for text in limb.steps("concealability")[-1].assumptions
    )


def test_house_rules_add_accessories_and_complete_the_catalogue():
    gm = house("sr3", accessories=[{"name": "Cybergun silencer", "nuyen": 700}])
    own = house("sr3", accessories=[{"name": "Winch", "nuyen_per_rating": 1000, "spaces": 2}])
    limb = arm(rules=gm.over(own), accessories=["Cybergun silencer", "Winch 2"])
    assert (limb.design_points, limb.spaces_used, codes(limb)) == (747, Fraction("8.5"), [])


def test_ecu_scale_only_the_catalogue():
    accessories = ["Smartlink", {"name": "Box", "nuyen": 0, "spaces": 1}]
    assert arm(rules=house("sr3", spaces_per_ecu=2), accessories=accessories).spaces_used == 8


@pytest.mark.parametrize("entry", pointsmith.accessories(), ids=str)
def test_each_catalogue_entry_prices_or_asks(entry):
    limb = arm(frame="full-leg", accessories=[{"name": entry.name, "rating": 1}])
    has_both = (entry.nuyen or entry.nuyen_per_rating) and (entry.spaces or entry.spaces_per_rating)
    assert codes(limb) == ([] if has_both else ["sr3.accessory-incomplete"])
