"""`pointsmith limb`."""

from argparse import ArgumentParser, Namespace

from pointsmith.api.sr3 import limb
from pointsmith.cli.flags import add_explain, add_rules, house_rules
from pointsmith.cli.output import Output, with_footnotes
from pointsmith.cli.record_flags import add_flags, gathered, parse_accessory
from pointsmith.core.problems import read_at
from pointsmith.render.sr3_sheet import limb_sheet
from pointsmith.sr3.design import Limb, Skates, Wearer
from pointsmith.workbook.document import open_document
from pointsmith.workbook.house_rules import rules_in

EXAMPLES = [
    "--frame full-arm --rating 4 --quickness 4 --strength 6 --accessory Smartlink",
    "--frame foot --rating 4 --quickness 4 --strength 4 --skates 2 --skates-powered --for kestrel.toml",
    '--frame hand --rating 5 --quickness 4 --strength 4 --accessory "Tool kit, nuyen=2500, spaces=1.5"',
]


def add_arguments(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s --frame FRAME --rating N --quickness N --strength N [options]"
    design = parser.add_argument_group("the limb")
    add_flags(design, Limb, skip=("skates", "accessories"))
    add_flags(design, Skates, "skates")
    meaning = 'a catalogue name, or "NAME, nuyen=N, spaces=N"; repeat it for each'
    design.add_argument(
        "--accessory", "--accessories", metavar="TEXT", action="append", default=[], help=meaning
    )
    wearer = parser.add_argument_group("the wearer, to check the fit")
    wearer.add_argument("--for", dest="workbook", help="take the wearer and house rules from a workbook")
    add_flags(wearer, Wearer, "wearer")
    add_explain(parser, default=True)
    add_rules(parser)


def run(arguments: Namespace) -> Output:
    rules, wearer = house_rules(arguments), None
    if arguments.workbook:
        document = open_document(arguments.workbook).without_strays()
        rules = rules.over(rules_in(document))
        with document.at("wearer"):
            wearer = Wearer.read(document.tables["wearer"]) if "wearer" in document.tables else None
    if flags := gathered(arguments, Wearer, "wearer"):
        wearer = read_at(Wearer.read, (vars(wearer) if wearer else {}) | flags, "wearer")
    parts = {
        "skates": gathered(arguments, Skates, "skates") or None,
        "accessories": [parse_accessory(typed) for typed in arguments.accessory],
    }
    result = limb(Limb.read(gathered(arguments, Limb) | parts), wearer=wearer, rules=rules)
    return with_footnotes(result, limb_sheet(result, arguments.explain, level=1))
