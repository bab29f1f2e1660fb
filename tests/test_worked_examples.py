"""Every worked example in the three rule texts."""

from fractions import Fraction

import pytest
from helpers import AVERAGE_HUMAN, arm, codes, house

import pointsmith


def test_hero_explosion_with_an_activation_roll():
    blast = pointsmith.power("10d6 EB Explosion (+1/2) Activation 13- (-3/4)")
    assert (blast.base, blast.active, blast.real, blast.end, blast.edition) == (50, 75, 43, 7, 5)
    assert [(step.label, step.value) for step in blast.working] == [
        ("Base Cost", 50),
        ("Advantages", Fraction(1, 2)),
        ("Advantages add", 25),
        ("Active Cost", 75),
        ("Limitations", Fraction(3, 4)),
        ("Real Cost", 43),
        ("Reverse check", Fraction("75.25")),
        ("END", 7),
        ("Points paid", 43),
    ]


def test_hero_lifting_doubles_every_five_strength():
    assert [pointsmith.lift(strength).kg for strength in (10, 15, 20)] == [100, 200, 400]


@pytest.mark.parametrize(("paid", "loss"), [(0, 18), (5, 13), (18, 0)])
def test_fuzion_flat_loss(paid, loss):
    assert pointsmith.humanity(18, paid=paid, rules=house("fuzion", method="flat")).loss == loss


def test_fuzion_bobs_spikes():
    spikes = pointsmith.humanity(10, rolled=[5, 3])
    assert (spikes.notation, spikes.loss, spikes.mean, spikes.max) == ("HC2 + 1", 9, 8, 13)


def test_fuzion_harsher_rounding():
    spikes = pointsmith.humanity(10, rules=house("fuzion", rounding="up"))
    assert (spikes.notation, spikes.mean, spikes.max) == ("HC3 + 1", Fraction(23, 2), 19)


def test_fuzion_three_points_paid():
    spikes = pointsmith.humanity(10, paid=3)
    assert (spikes.unpaid, spikes.notation, spikes.mean) == (7, "HC1 + 1", Fraction(9, 2))


def test_sr3_average_human(checked):
    wearer = checked("[wearer]\nbody = 3\nstrength = 3\nquickness = 3").wearer
    assert (wearer.body_type, wearer.body_class, wearer.frame_rating) == (3, 5, 4)


def test_sr3_rating_six_on_an_average_human():
    limb = arm(AVERAGE_HUMAN, rating=6, synthetic=True)
    assert (limb.effective_quickness, limb.concealability) == (4 - 2, 8 - 2)


def test_sr3_dwarf_frame_on_a_troll():
    troll = pointsmith.Wearer(race="troll", body=9, strength=9, quickness=3)
    assert arm(troll, race="dwarf", rating=9, quickness=10).effective_quickness == 10 - 6


@pytest.mark.parametrize(("rating", "problems"), [(2, ["sr3.leg-too-weak"]), (3, [])])
def test_sr3_legs_must_carry_their_wearer(rating, problems):
    assert codes(arm(AVERAGE_HUMAN, frame="full-leg", rating=rating, quickness=3, strength=3)) == problems


def test_sr3_rating_four_stops_at_six():
    assert arm(quickness=6, strength=6).valid
    assert codes(arm(quickness=7, strength=7)) == ["sr3.servo-maximum"] * 2
