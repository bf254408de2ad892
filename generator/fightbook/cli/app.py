"""Gathers the commands, and turns the user's mistakes into a message and exit status 1."""

import sys

import typer

from fightbook.engine.errors import RollError
from fightbook.rules.problems import FightbookError

app = typer.Typer(
    help="Check, roll, publish and print martial-arts rules.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


@app.callback()
def _group() -> None:
    pass


def main() -> None:
    try:
        app()
    except (FightbookError, RollError) as error:
        print(error, file=sys.stderr)
        sys.exit(1)
