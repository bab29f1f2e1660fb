"""Every rounding rule, once."""

import math
from collections.abc import Callable
from fractions import Fraction

from pointsmith.core.exact import Exact

Rounding = Callable[[Exact], int]


def round_down(value: Exact) -> int:
    return math.floor(value)


def round_up(value: Exact) -> int:
    return math.ceil(value)


def round_hero(value: Exact) -> int:
    """Cut to one decimal; .5 or less goes down and .6 or more goes up. Negatives mirror positives."""
    whole, tenths = divmod(abs(value.numerator) * 10 // value.denominator, 10)
    size = whole + (tenths > 5)
    return -size if value.numerator < 0 else size


def round_half_up(value: Exact) -> int:
    """For HERO's figured characteristics, where a half favours the player."""
    return math.floor(value + Fraction(1, 2))


def round_out_to_quarter(value: Exact) -> Fraction:
    """For a HERO modifier that was halved: -5/8 becomes -3/4."""
    size = Fraction(math.ceil(abs(Fraction(value)) * 4), 4)
    return -size if value < 0 else size


BY_SETTING: dict[str, Rounding] = {"down": round_down, "up": round_up}
IN_WORDS: dict[Rounding, str] = {round_down: "rounded down", round_up: "rounded up", round_hero: "rounded"}
