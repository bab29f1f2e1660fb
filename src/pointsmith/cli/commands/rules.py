"""`pointsmith rules`."""

from argparse import ArgumentParser, Namespace

from pointsmith.api.sr3 import accessories
from pointsmith.cli.flags import add_rules, house_rules
from pointsmith.cli.output import Output
from pointsmith.core.problems import refusal
from pointsmith.core.words import fold, quoted
from pointsmith.render.rules_sheet import rules_sheet
from pointsmith.render.sr3_sheet import catalogue_sheet
from pointsmith.workbook.house_rules import HouseRules

EXAMPLES = ["", "troll", "assumed", "--for kestrel.toml --rules table.toml", "--accessories cybergun"]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "word", metavar="WORD", nargs="?", default="", help="list only those that mention this"
    )
    parser.add_argument("--for", dest="workbook", help="show the values in force for a workbook")
    parser.add_argument("--accessories", action="store_true", help="list the limb accessories instead")
    add_rules(parser)


def run(arguments: Namespace) -> Output:
    house = house_rules(arguments)
    if arguments.workbook:
        house = house.over(HouseRules.load(arguments.workbook))
    word = fold(arguments.word)
    if arguments.accessories:
        if entries := [entry for entry in accessories(house) if word in fold(entry.name)]:
            return Output({"accessories": entries}, catalogue_sheet(entries))
    elif settings := [
        each for each in house.settings if word in fold(each.key + each.meaning + "assumed" * each.assumed)
    ]:
        return Output({"settings": settings}, rules_sheet(settings))
    raise refusal(
        "no-match", f"Nothing mentions {quoted(arguments.word)}. To see a workbook's rules, use --for."
    )
