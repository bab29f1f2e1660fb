"""`pointsmith new`."""

import shlex
from argparse import ArgumentParser, Namespace

from pointsmith.api.workbooks import new
from pointsmith.cli.output import Output
from pointsmith.render.blocks import Paragraph

EXAMPLES = ["kestrel.toml", 'bob.toml --name "Bob the Plumber"']


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", nargs="?", help="where to save it; without one it is printed")
    parser.add_argument("--name", metavar="TEXT", help="the character's name; by default the file's")


def run(arguments: Namespace) -> Output:
    made = new(arguments.path, name=arguments.name)
    if made.path is None:
        return Output(made, made.text)
    return Output(
        made, [Paragraph(f"Wrote {made.path}. Edit it, then run: pointsmith check {shlex.quote(made.path)}")]
    )
