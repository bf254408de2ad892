"""Output that suits whatever reads it: any terminal, a pipe that closes early, or a program that wants JSON."""

import codecs
import io
import json
import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console

from fightbook.engine.errors import RollError
from fightbook.publish.failures import plain_failures
from fightbook.rules.problems import FightbookError, Problem, RulesError

_LOOKALIKES = {
    **dict.fromkeys("−–—", "-"),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("“”", '"'),
    **dict.fromkeys("█▉▊▋▌", "#"),
    **dict.fromkeys("▍▎▏", " "),
    "×": "x",
    "÷": "/",
    "→": "->",
    "›": ">",
    "•": "*",
    "·": "|",
    "≥": ">=",
    "≤": "<=",
}


@contextmanager
def any_terminal() -> Iterator[None]:
    """Letters that the terminal lacks get lookalikes, and a reader such as `head` may leave early."""
    codecs.register_error("lookalike", _lookalike)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="lookalike")
    try:
        yield
    finally:
        try:
            sys.stdout.flush()
        except OSError as error:
            # Otherwise Python would try again as it exits, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            if not isinstance(error, BrokenPipeError):
                raise


@contextmanager
def errors_as_json(as_json: bool) -> Iterator[None]:
    """A program that asked for JSON gets it after a mistake too. The message still goes to standard error."""
    try:
        with plain_failures():
            yield
    except (FightbookError, RollError) as error:
        if as_json:
            field = error.field if isinstance(error, RollError) else None
            problems = list(map(problem_json, error.problems)) if isinstance(error, RulesError) else []
            print_json({"error": {"message": str(error), "field": field, "problems": problems}})
        raise


def plain_console() -> Console:
    """Names and labels are the user's text, so nothing in them is markup."""
    return Console(highlight=False, markup=False, emoji=False, soft_wrap=True)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def problem_json(problem: Problem) -> dict[str, object]:
    return {**problem.place._asdict(), "severity": problem.severity, "rule": problem.rule, "message": problem.message}


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return _LOOKALIKES.get(letter) or unaccented or "?", error.start + 1
