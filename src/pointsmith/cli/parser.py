"""From the words typed to a command and its arguments."""

import re
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Mapping, Sequence
from importlib import import_module
from types import ModuleType
from typing import Any, NoReturn

from pointsmith import __version__
from pointsmith.cli.commands import SUMMARIES
from pointsmith.core.problems import refusal
from pointsmith.core.readers import Choice
from pointsmith.core.words import listed, quoted, unknown

_ABOUT = """Exact prices, with the working, for HERO System powers, Shadowrun 3 cyberlimbs
and Fuzion cyberware. An unofficial fan tool."""
_START = """examples:
  pointsmith new kestrel.toml
  pointsmith check kestrel.toml --explain
  pointsmith power "10d6 EB Explosion (+1/2) Activation 13- (-3/4)"
  pointsmith limb --help

exit status: 0 valid, 1 priced but a rule is broken, 2 not read or not priced"""
_COMMANDS = "pointsmith.cli.commands"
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
        words = [*words[1:], "--help"]
    if words[0].startswith("-"):
        root, _ = whole_parser()
        root.parse_known_args(words[:1])  # Exits after --help or --version.
        root.error("the command goes first")

    parser, rest = _chosen(words)
    arguments, extra = parser.parse_known_intermixed_args(rest)
    if extra and extra[0].startswith("-"):
        flags = [
            flag for action in parser._actions for flag in action.option_strings if flag.startswith("--")
        ]
        raise refusal("usage", unknown("flag", extra[0].partition("=")[0], flags))
    if extra:
        parser.error(f"unexpected {quoted(extra[0])}; put quotes round a value that has spaces")
    return arguments


def _chosen(words: Sequence[str]) -> tuple[ArgumentParser, Sequence[str]]:
    """The parser of the command that the first word or two name, and the words that are left for it."""
    name, rest = Choice("command", SUMMARIES)(words[0]), words[1:]
    command, summary = import_module(f"{_COMMANDS}.{name}"), SUMMARIES[name]
    if members := _members(command):
        if not rest or rest[0].startswith("-"):
            group = _Parser(f"pointsmith {name}")
            _fill(group, command, summary)
            group.parse_known_args(rest[:1])  # Exits after --help.
            group.error(f"say what to {name} first: {listed(members, 'or')}")
        member, rest = Choice(f"thing to {name}", members)(rest[0]), rest[1:]
        name, command, summary = (
            f"{name} {member}",
            import_module(f"{command.__name__}.{member}"),
            members[member],
        )
    return _fill(_Parser(f"pointsmith {name}"), command, summary)[0], rest


def whole_parser() -> tuple[ArgumentParser, list[ArgumentParser]]:
    """The root parser and one for each command, for help and completion."""
    root = _Parser("pointsmith", description=_ABOUT, epilog=_START)
    root.add_argument("--version", action="version", version=f"pointsmith {__version__}")
    return root, _add_commands(root, _COMMANDS, SUMMARIES)


def _members(command: ModuleType) -> Mapping[str, str]:
    """A command such as `solve` is a package, with `SUMMARIES` and modules of its own."""
    return getattr(command, "SUMMARIES", {})


def _add_commands(parser: ArgumentParser, package: str, summaries: Mapping[str, str]) -> list[ArgumentParser]:
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    return [
        each
        for name, summary in summaries.items()
        for each in _fill(
            commands.add_parser(name, help=summary), import_module(f"{package}.{name}"), summary
        )
    ]


def _fill(parser: ArgumentParser, command: ModuleType, summary: str) -> list[ArgumentParser]:
    """Describe a command to its parser, and return the parsers that take its flags."""
    parser.description = f"{summary[0].upper()}{summary[1:]}."
    parser.epilog = "\n".join(
        ["examples:", *(f"  {parser.prog} {each}".rstrip() for each in command.EXAMPLES)]
    )
    if members := _members(command):
        return _add_commands(parser, command.__name__, members)
    parser.set_defaults(run=command.run)
    command.add_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    return [parser]
