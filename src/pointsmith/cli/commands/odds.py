"""`pointsmith odds`."""

import re
from argparse import ArgumentParser, Namespace

from pointsmith.api.dice import odds
from pointsmith.api.hero import activation_odds, attack_odds
from pointsmith.cli.flags import add_edition, add_explain, add_rules, house_rules, integer
from pointsmith.cli.output import Output, with_footnotes
from pointsmith.cli.record_flags import add_flags, gathered
from pointsmith.core.chances import answer_odds
from pointsmith.core.exact import plain
from pointsmith.core.problems import refusal
from pointsmith.hero.odds.attack import Target
from pointsmith.render.attack_sheet import attack_sheet
from pointsmith.render.blocks import Paragraph
from pointsmith.render.common import chance
from pointsmith.render.odds_sheet import odds_sheet

EXAMPLES = [
    "3d6 --at-most 11",
    "100d6+40 --at-least 400",
    "14-",
    '"RKA 3d6, Armor Piercing; Activation 14-" --defense 20 --resistant 10 --con 18',
]

_ACTIVATION_ROLL = re.compile(r"(?:act[a-z ]*)?(\d+) ?-", re.I)
_WORD = re.compile(r"[^\W\d_]{2}")


def add_arguments(parser: ArgumentParser) -> None:
    meaning = (
        "a roll such as 2d6+1 or d8+d4-2, a HERO Activation Roll such as 14-, or the stat line of an attack"
    )
    parser.add_argument("dice", metavar="DICE", nargs="+", help=meaning)
    parser.add_argument("--at-most", metavar="N", help="the chance of N or less")
    parser.add_argument(
        "--at-least", metavar="N", help="the chance of N or more; with --at-most, of a total between"
    )
    add_flags(parser.add_argument_group("the target of a HERO attack"), Target)
    add_edition(parser, "the edition of a HERO attack")
    add_explain(parser, default=True)
    add_rules(parser)


def run(arguments: Namespace) -> Output:
    text, target = " ".join(arguments.dice), gathered(arguments, Target)
    bounds = integer(arguments, "at_least"), integer(arguments, "at_most")
    roll = _ACTIVATION_ROLL.fullmatch(plain(text).strip())
    is_dice = not (roll or _WORD.search(text))
    if not is_dice and bounds != (None, None):
        raise refusal("usage", "--at-most and --at-least are for plain dice, such as 3d6.")
    if target and (roll or is_dice):
        raise refusal("usage", 'A target needs an attack. Name one, as in "Blast 10d6" or "RKA 2d6".')
    if is_dice:
        result = answer_odds(odds(text), *bounds)
        return Output(result, odds_sheet(result))
    if roll:
        works = activation_odds(roll[1])
        return Output(
            {"activation": int(roll[1]), "chance": works},
            [Paragraph(f"{roll[1]}- succeeds {chance(works)}.")],
        )
    attack = attack_odds(
        text,
        target=Target.read(target) if target else None,
        edition=arguments.edition,
        rules=house_rules(arguments),
    )
    return with_footnotes(attack, attack_sheet(attack, arguments.explain))
