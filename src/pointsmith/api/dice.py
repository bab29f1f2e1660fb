"""Rolls of any dice."""

from pointsmith.core.dice import Dice, parse_dice


def odds(dice: str) -> Dice:
    """The exact distribution of a roll such as `"100d6+40"`."""
    return parse_dice(dice)
