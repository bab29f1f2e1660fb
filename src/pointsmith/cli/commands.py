"""What each command does with its arguments."""

import shlex
from argparse import Namespace
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

from pointsmith import api
from pointsmith.cli.record_flags import gathered, parse_accessory
from pointsmith.core import limits
from pointsmith.core.chances import answer_odds
from pointsmith.core.problems import read_at, refusal
from pointsmith.core.readers import whole
from pointsmith.core.words import fold, quoted
from pointsmith.core.working import Result
from pointsmith.render import fuzion_sheet, hero_sheet, sheets, sr3_sheet
from pointsmith.render.blocks import Block, Paragraph, Sheet
from pointsmith.render.common import footnotes
from pointsmith.sr3.design import Limb, Skates, Wearer
from pointsmith.workbook.document import open_document
from pointsmith.workbook.house_rules import HouseRules, rules_in

_read_integer = whole(None, limits.NUMBER)


@dataclass(frozen=True)
class Output:
    """What `--json` prints, and what is printed otherwise. Text is printed as it is."""

    result: object
    sheet: Iterable[Block] | str


def _with_footnotes(result: Result, sheet: Sheet) -> Output:
    return Output(result, chain(sheet, footnotes(result)))


def _rules(arguments: Namespace, game: str = "", *settings: str) -> HouseRules:
    """The `--rules` file, under any flags that stand for the game's `settings`."""
    rules = HouseRules.load(arguments.rules) if arguments.rules else HouseRules()
    flags = {name: getattr(arguments, name) for name in settings if getattr(arguments, name) is not None}
    return HouseRules({game: flags}).over(rules) if flags else rules


def _integer(arguments: Namespace, name: str) -> int | None:
    typed = getattr(arguments, name)
    return None if typed is None else read_at(_read_integer, typed, f"--{name.replace('_', '-')}")


def check(arguments: Namespace) -> Output:
    report = api.check(*arguments.paths, rules=_rules(arguments, "hero", "edition"))
    return Output(report, sheets.check_sheet(report, arguments.explain))


def power(arguments: Namespace) -> Output:
    result = api.power(
        " ".join(arguments.text),
        edition=arguments.edition,
        base=arguments.base,
        costs_end=arguments.costs_end,
        name=arguments.name,
        rules=_rules(arguments),
    )
    return _with_footnotes(result, hero_sheet.power_sheet(result, arguments.explain))


def lift(arguments: Namespace) -> Output:
    if (arguments.strength is None) == (arguments.weight is None):
        raise refusal(
            "usage", "Give either a STR, as in: pointsmith lift 25, or a weight: pointsmith lift --weight 2t"
        )
    if arguments.weight is None:
        result = read_at(api.lift, arguments.strength, "STR")
    else:
        result = read_at(api.strength_to_lift, arguments.weight, "--weight")
    return Output(result, hero_sheet.lift_sheet(result, arguments.explain))


def limb(arguments: Namespace) -> Output:
    rules, wearer = _rules(arguments), None
    if arguments.workbook:
        document = open_document(arguments.workbook)
        rules = rules.over(rules_in(document))
        with document.at("wearer"):
            wearer = Wearer.read(document.tables.get("wearer", {}))
    if flags := gathered(arguments, Wearer, "wearer"):
        wearer = read_at(Wearer.read, (vars(wearer) if wearer else {}) | flags, "wearer")
    parts = {
        "skates": gathered(arguments, Skates, "skates") or None,
        "accessories": [parse_accessory(typed) for typed in arguments.accessory],
    }
    result = api.limb(Limb.read(gathered(arguments, Limb) | parts), wearer=wearer, rules=rules)
    return _with_footnotes(result, sr3_sheet.limb_sheet(result, arguments.explain, level=1))


def humanity(arguments: Namespace) -> Output:
    result = api.humanity(
        arguments.op,
        paid=arguments.paid,
        rolled=arguments.rolled,
        roll=arguments.roll,
        seed=_integer(arguments, "seed"),
        name=arguments.name,
        rules=_rules(arguments, "fuzion", "method", "rounding", "bonus_from", "buy_back"),
    )
    return _with_footnotes(result, fuzion_sheet.study_sheet(result, arguments.explain))


def install(arguments: Namespace) -> Output:
    result = api.install(
        arguments.workbook,
        arguments.implant,
        rolled=arguments.rolled,
        seed=_integer(arguments, "seed"),
        rules=_rules(arguments),
    )
    return _with_footnotes(result, fuzion_sheet.installation_sheet(result, arguments.explain))


def odds(arguments: Namespace) -> Output:
    dice = api.odds(" ".join(arguments.dice))
    result = answer_odds(dice, _integer(arguments, "at_least"), _integer(arguments, "at_most"))
    return Output(result, sheets.odds_sheet(result))


def rules(arguments: Namespace) -> Output:
    house = _rules(arguments)
    if arguments.workbook:
        house = house.over(HouseRules.load(arguments.workbook))
    word = fold(arguments.word)
    if arguments.accessories:
        if entries := [entry for entry in api.accessories(house) if word in fold(entry.name)]:
            return Output({"accessories": entries}, sr3_sheet.catalogue_sheet(entries))
    elif settings := [
        each for each in house.settings if word in fold(each.key + each.meaning + "assumed" * each.assumed)
    ]:
        return Output({"settings": settings}, sheets.rules_sheet(settings))
    raise refusal(
        "no-match", f"Nothing mentions {quoted(arguments.word)}. To see a workbook's rules, use --for."
    )


def new(arguments: Namespace) -> Output:
    made = api.new(arguments.path, name=arguments.name)
    if made.path is None:
        return Output(made, made.text)
    return Output(
        made, [Paragraph(f"Wrote {made.path}. Edit it, then run: pointsmith check {shlex.quote(made.path)}")]
    )
