"""`pointsmith completion`."""

from argparse import ArgumentParser, Namespace

from pointsmith.cli.flags import Offered
from pointsmith.cli.output import Output
from pointsmith.cli.parser import whole_parser
from pointsmith.core.readers import Choice

EXAMPLES = [
    "bash > ~/.local/share/bash-completion/completions/pointsmith",
    "fish > ~/.config/fish/completions/pointsmith.fish",
]
_PATH_ARGUMENTS = ("paths", "path", "workbook", "rules")
_read_shell = Choice("shell", ("bash", "zsh", "fish", "tcsh", "powershell"))


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "shell", metavar="SHELL", choices=Offered(_read_shell.names), help=", ".join(_read_shell.names)
    )


def run(arguments: Namespace) -> Output:
    import shtab  # Not at the top, which "pointsmith --help" loads too.

    root, commands = whole_parser()
    for action in (action for parser in commands for action in parser._actions):
        if action.dest in _PATH_ARGUMENTS:
            vars(action)["complete"] = shtab.FILE
    script = shtab.complete(root, _read_shell(arguments.shell))
    return Output({"script": script}, script)
