"""The commands, their flags and their help."""

import re
from argparse import ArgumentParser, BooleanOptionalAction, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from typing import NoReturn

from pointsmith import __version__
from pointsmith.cli import commands
from pointsmith.cli.commands import Output
from pointsmith.cli.record_flags import Offered, add_flags
from pointsmith.core.problems import refusal
from pointsmith.core.readers import Choice
from pointsmith.core.words import quoted, unknown
from pointsmith.fuzion.rules import BASELINE as FUZION
from pointsmith.hero.design import read_edition
from pointsmith.sr3.design import Limb, Skates, Wearer

_ABOUT = """Exact prices, with the working, for HERO System powers, Shadowrun 3 cyberlimbs
and Fuzion cyberware. An unofficial fan tool."""
_START = """examples:
  pointsmith new kestrel.toml
  pointsmith check kestrel.toml --explain
  pointsmith power "10d6 EB Explosion (+1/2) Activation 13- (-3/4)"
  pointsmith limb --help

exit status: 0 valid, 1 priced but a rule is broken, 2 not read or not priced"""
_FLAG = re.compile(r"--[\w-]+")
_PATH_ARGUMENTS = ("paths", "path", "workbook", "rules")
_read_shell = Choice("shell", ("bash", "zsh", "fish", "tcsh", "powershell"))


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise refusal("usage", f'{message[0].upper()}{message[1:]}. See "{self.prog} --help".')


class CommandLine:
    def __init__(self) -> None:
        self.root = _Parser(
            "pointsmith",
            description=_ABOUT,
            epilog=_START,
            formatter_class=RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        self.root.add_argument("--version", action="version", version=f"pointsmith {__version__}")
        self._subparsers = self.root.add_subparsers(title="commands", metavar="COMMAND")
        self.commands: dict[str, ArgumentParser] = {}
        for add in (_check, _power, _lift, _limb, _humanity, _install, _odds, _rules, _new, _completion):
            add(self)

    def command(
        self,
        run: Callable[[Namespace], Output],
        summary: str,
        examples: Sequence[str],
        *,
        explain: bool | None = None,
        rules: bool = True,
    ) -> ArgumentParser:
        """`explain` is whether the working is shown by default, or None for a command that has none."""
        name = run.__name__
        parser = self.commands[name] = self._subparsers.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog="\n".join(
                ["examples:", *(f"  pointsmith {name} {example}".rstrip() for example in examples)]
            ),
            formatter_class=RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        parser.set_defaults(run=run)
        parser.add_argument("--json", action="store_true", help="print the result as JSON")
        if explain is not None:
            parser.add_argument(
                "--explain", action=BooleanOptionalAction, default=explain, help="show the working"
            )
        if rules:
            parser.add_argument(
                "--rules", metavar="FILE", help="house rules, which win over a workbook's own"
            )
        return parser


def parse(argv: Sequence[str]) -> Namespace:
    line = CommandLine()
    # Flags, like workbook keys, ignore letter case and take _ for -.
    words = [
        _FLAG.sub(lambda flag: flag[0].lower().replace("_", "-"), word, count=1)
        if word.startswith("--")
        else word
        for word in argv
    ]
    if not words or words[0].startswith("-"):
        line.root.parse_known_args(words[:1] or ["--help"])  # Exits after --help or --version.
        line.root.error("the command goes first")
    parser = line.commands[Choice("command", line.commands)(words[0])]
    arguments, extra = parser.parse_known_intermixed_args(words[1:])
    if extra and extra[0].startswith("-"):
        flags = [
            flag for action in parser._actions for flag in action.option_strings if flag.startswith("--")
        ]
        raise refusal("usage", unknown("flag", extra[0].partition("=")[0], flags))
    if extra:
        parser.error(f"unexpected {quoted(extra[0])}; put quotes round a value that has spaces")
    return arguments


def _add_edition(parser: ArgumentParser, meaning: str) -> None:
    parser.add_argument("--edition", choices=Offered(read_edition.names), help=meaning)


def _add_dice(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rolled", metavar="DICE", default=(), help="the dice rolled at the table, as in 5,3"
    )
    parser.add_argument("--seed", metavar="N", help="roll the same dice each time for the same N")


def _check(line: CommandLine) -> None:
    examples = ["kestrel.toml", "kestrel.toml --explain", "party/ --rules table.toml"]
    parser = line.command(commands.check, "price and check workbooks", examples, explain=False)
    parser.add_argument("paths", metavar="PATH", nargs="+", help="a workbook, or a folder of them")
    _add_edition(parser, "the HERO edition of powers that name none")


def _power(line: CommandLine) -> None:
    examples = [
        '"10d6 EB Explosion (+1/2) Activation 13- (-3/4)"',
        '"RKA 2d6+1; OAF (-1), 8 Charges (-1/2)" --edition 5',
        '"Frost Aura, Persistent (+1/4)" --base 37 --no-costs-end',
    ]
    parser = line.command(commands.power, "price one HERO power", examples, explain=True)
    parser.add_argument("text", metavar="TEXT", nargs="+", help="the stat line, with each modifier's value")
    _add_edition(parser, "the edition; by default the one that the line shows, else 6")
    parser.add_argument("--base", metavar="N", help="the Base Cost of a homebrew power")
    parser.add_argument(
        "--costs-end", action=BooleanOptionalAction, help="whether a homebrew power costs END"
    )
    parser.add_argument("--name", metavar="TEXT", help="a name for the sheet")


def _lift(line: CommandLine) -> None:
    summary = "show what a HERO STR lifts, or the STR that a weight needs"
    parser = line.command(commands.lift, summary, ["40", "--weight 2.5t"], explain=True, rules=False)
    parser.add_argument("strength", metavar="STR", nargs="?", help="the Strength")
    parser.add_argument("--weight", help="a weight in kg, or with a unit: g, kg, t or lb")


def _limb(line: CommandLine) -> None:
    examples = [
        "--frame full-arm --rating 4 --quickness 4 --strength 6 --accessory Smartlink",
        "--frame foot --rating 4 --quickness 4 --strength 4 --skates 2 --skates-powered --for kestrel.toml",
        '--frame hand --rating 5 --quickness 4 --strength 4 --accessory "Tool kit, nuyen=2500, spaces=1.5"',
    ]
    parser = line.command(commands.limb, "price one Shadowrun 3 cyberlimb", examples, explain=True)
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


def _humanity(line: CommandLine) -> None:
    examples = ["10", "10 --paid 3 --rolled 4", "18 --rounding up --roll --seed 7"]
    parser = line.command(
        commands.humanity, "show what one Fuzion implant costs in Humanity", examples, explain=True
    )
    parser.add_argument("op", metavar="OP", help="the implant's cost in Option Points")
    parser.add_argument("--paid", metavar="N", default=0, help="how many of those are paid in OP")
    for path in ("method", "rounding", "bonus_from", "buy_back"):
        setting = FUZION.settings[path]
        parser.add_argument(
            f"--{path.replace('_', '-')}", choices=Offered(setting.choices), help=setting.meaning
        )
    parser.add_argument("--roll", action="store_true", help="roll the dice")
    _add_dice(parser)
    parser.add_argument("--name", metavar="TEXT", help="a name for the sheet")


def _install(line: CommandLine) -> None:
    examples = ['bob.toml "Forearm spikes"', "bob.toml 2 --rolled 5,3"]
    parser = line.command(
        commands.install, "roll a workbook's implant once, and record the dice", examples, explain=False
    )
    parser.add_argument("workbook", metavar="WORKBOOK", help="the file to write the dice in")
    parser.add_argument("implant", metavar="IMPLANT", help="its name, or its number counting from 1")
    _add_dice(parser)


def _odds(line: CommandLine) -> None:
    examples = ["3d6 --at-most 11", "100d6+40 --at-least 400"]
    parser = line.command(commands.odds, "show the exact odds of a roll", examples, rules=False)
    parser.add_argument("dice", metavar="DICE", nargs="+", help="a roll such as 2d6+1 or d8+d4-2")
    parser.add_argument("--at-most", metavar="N", help="the chance of N or less")
    parser.add_argument(
        "--at-least", metavar="N", help="the chance of N or more; with --at-most, of a total between"
    )


def _rules(line: CommandLine) -> None:
    examples = ["", "troll", "assumed", "--for kestrel.toml --rules table.toml", "--accessories cybergun"]
    parser = line.command(commands.rules, "list the settings that house rules can change", examples)
    parser.add_argument(
        "word", metavar="WORD", nargs="?", default="", help="list only those that mention this"
    )
    parser.add_argument("--for", dest="workbook", help="show the values in force for a workbook")
    parser.add_argument("--accessories", action="store_true", help="list the limb accessories instead")


def _new(line: CommandLine) -> None:
    examples = ["kestrel.toml", 'bob.toml --name "Bob the Plumber"']
    parser = line.command(commands.new, "write a commented starter workbook", examples, rules=False)
    parser.add_argument("path", metavar="PATH", nargs="?", help="where to save it; without one it is printed")
    parser.add_argument("--name", metavar="TEXT", help="the character's name; by default the file's")


def _completion(line: CommandLine) -> None:
    def completion(arguments: Namespace) -> Output:
        import shtab

        for action in (action for parser in line.commands.values() for action in parser._actions):
            if action.dest in _PATH_ARGUMENTS:
                vars(action)["complete"] = shtab.FILE
        script = shtab.complete(line.root, _read_shell(arguments.shell))
        return Output({"script": script}, script)

    examples = [
        "bash > ~/.local/share/bash-completion/completions/pointsmith",
        "fish > ~/.config/fish/completions/pointsmith.fish",
    ]
    parser = line.command(completion, "print a shell's completion script", examples, rules=False)
    parser.add_argument(
        "shell", metavar="SHELL", choices=Offered(_read_shell.names), help=", ".join(_read_shell.names)
    )
