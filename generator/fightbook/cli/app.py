"""Gathers the commands, and turns the user's mistakes into a message and exit status 1."""

import sys

import typer

from fightbook.engine.errors import RollError
from fightbook.publish.failures import plain_failures
from fightbook.rules.problems import FightbookError

from .build import build, serve
from .check import check, export
from .diff import diff
from .explain import explain
from .handout import handout
from .importing import import_
from .new import new, schema
from .path import path
from .poses import poses
from .rolling import odds, roll
from .simulate import simulate
from .terminal import any_terminal, errors_as_json
from .upgrade import upgrade

app = typer.Typer(
    help="Check, roll, publish and print martial-arts rules.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (check, build, serve, roll, odds, simulate, explain, diff, path, handout, export, new, schema, poses):
    app.command()(command)
app.command("import")(import_)
app.command()(upgrade)


def run() -> None:
    try:
        with plain_failures(), any_terminal(), errors_as_json("--json" in sys.argv):
            app()
    except (FightbookError, RollError) as error:
        print(error, file=sys.stderr)
        sys.exit(1)
