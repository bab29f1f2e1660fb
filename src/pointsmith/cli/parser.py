"""From the words typed to a command and its arguments."""

import re
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

from pointsmith import __version__
from pointsmith.cli.commands import SUMMARIES
from pointsmith.core.problems import refusal
from pointsmith.core.readers import Choice
from pointsmith.core.words import quoted, unknown

_ABOUT = """Exact prices, with the working, for HERO System powers, Shadowrun 3 cyberlimbs
and Fuzion cyberware. An unofficial fan tool."""
_START = """examples:
  pointsmith new kestrel.toml
  pointsmith check kestrel.toml --explain
  pointsmith power "10d6 EB Explosion (+1/2) Activation 13- (-3/4)"
  pointsmith limb --help

exit status: 0 valid, 1 priced but a rule is broken, 2 not read or not priced"""
_FLAG = re.compile(r"^--[\w-]+")


class _Parser(ArgumentParser):
    def __init__(self, prog: str, **options: Any) -> None:
        # An abbreviation that works today would break when a later flag shares its start.
        super().__init__(prog, formatter_class=RawDescriptionHelpFormatter, allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        raise refusal("usage", f'{message[0].upper()}{message[1:]}. See "{self.prog} --help".')


def parse(argv: Sequence[str]) -> Namespace:
    # Flags, like workbook keys, ignore letter case and take _ for -.
    words = [_FLAG.sub(lambda flag: flag[0].lower().replace("_", "-"), word) for word in argv] or ["--help"]
    if words[0] == "help":
        words = [*words[1:2], "--help"]
    if words[0].startswith("-"):
        root, _ = whole_parser()
        root.parse_known_args(words[:1])  # Exits after --help or --version.
        root.error("the command goes first")

    name = Choice("command", SUMMARIES)(words[0])
    parser = _fill(_Parser(f"pointsmith {name}"), name)
    arguments, extra = parser.parse_known_intermixed_args(words[1:])
    if extra and extra[0].startswith("-"):
        flags = [
            flag for action in parser._actions for flag in action.option_strings if flag.startswith("--")
        ]
        raise refusal("usage", unknown("flag", extra[0].partition("=")[0], flags))
    if extra:
        parser.error(f"unexpected {quoted(extra[0])}; put quotes round a value that has spaces")
    return arguments


def whole_parser() -> tuple[ArgumentParser, list[ArgumentParser]]:
    """The root parser and one for each command, for help and completion."""
    root = _Parser("pointsmith", description=_ABOUT, epilog=_START)
    root.add_argument("--version", action="version", version=f"pointsmith {__version__}")
    commands = root.add_subparsers(title="commands", metavar="COMMAND")
    return root, [_fill(commands.add_parser(name, help=summary), name) for name, summary in SUMMARIES.items()]


def _fill(parser: ArgumentParser, name: str) -> ArgumentParser:
    command = import_module(f"pointsmith.cli.commands.{name}")
    summary = SUMMARIES[name]
    parser.description = f"{summary[0].upper()}{summary[1:]}."
    parser.epilog = "\n".join(
        ["examples:", *(f"  {parser.prog} {each}".rstrip() for each in command.EXAMPLES)]
    )
    parser.set_defaults(run=command.run)
    command.add_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    return parser
