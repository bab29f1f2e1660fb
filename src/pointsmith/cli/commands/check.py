"""`pointsmith check`."""

from argparse import ArgumentParser, Namespace

from pointsmith.api.workbooks import check
from pointsmith.cli.flags import add_edition, add_explain, add_rules, house_rules
from pointsmith.cli.output import Output
from pointsmith.render.check_sheet import check_sheet

EXAMPLES = ["kestrel.toml", "kestrel.toml --explain", "party/ --rules table.toml"]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("paths", metavar="PATH", nargs="+", help="a workbook, or a folder of them")
    add_edition(parser, "the HERO edition of powers that name none")
    add_explain(parser, default=False)
    add_rules(parser)


def run(arguments: Namespace) -> Output:
    report = check(*arguments.paths, rules=house_rules(arguments, "hero", "edition"))
    return Output(report, check_sheet(report, arguments.explain))
