"""Flags that several commands share."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace

from pointsmith.core import limits
from pointsmith.core.problems import read_at
from pointsmith.core.readers import whole
from pointsmith.hero.design import read_edition
from pointsmith.workbook.house_rules import HouseRules


class Offered(list[str]):
    """Choices for help and completion. The library judges what was typed, and more kindly than argparse."""

    def __contains__(self, typed: object) -> bool:
        return True


def add_explain(parser: ArgumentParser, *, default: bool) -> None:
    meaning = f"show the working ({'on' if default else 'off'} by default)"
    parser.add_argument("--explain", action=BooleanOptionalAction, default=default, help=meaning)


def add_rules(parser: ArgumentParser) -> None:
    parser.add_argument("--rules", metavar="FILE", help="house rules, which win over a workbook's own")


def add_edition(parser: ArgumentParser, meaning: str) -> None:
    parser.add_argument("--edition", choices=Offered(read_edition.names), help=meaning)


def add_dice(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rolled", metavar="DICE", default=(), help="the dice rolled at the table, as in 5,3"
    )
    parser.add_argument("--seed", metavar="N", help="roll the same dice each time for the same N")


def house_rules(arguments: Namespace, game: str = "", *settings: str) -> HouseRules:
    """The `--rules` file, under any flags that stand for the game's `settings`."""
    rules = HouseRules() if arguments.rules is None else HouseRules.load(arguments.rules)
    flags = {name: getattr(arguments, name) for name in settings if getattr(arguments, name) is not None}
    return HouseRules({game: flags}).over(rules) if flags else rules


def integer(arguments: Namespace, name: str) -> int | None:
    typed = getattr(arguments, name)
    return (
        None if typed is None else read_at(whole(None, limits.NUMBER), typed, f"--{name.replace('_', '-')}")
    )
