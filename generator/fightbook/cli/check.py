"""`fightbook check` and `fightbook export`."""

from pathlib import Path
from typing import Annotated

import typer

from fightbook.publish.failures import print_warnings
from fightbook.rules import load
from fightbook.rules.party import check_with_parties
from fightbook.views.export import export as exported

from .options import JsonOption, ProjectOption
from .terminal import print_json, problem_json


def check(
    parties: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[PARTY.yaml]...", help="Party files to check. Default: the project's party*.yaml."),
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    as_json: JsonOption = False,
    project: ProjectOption = None,
) -> None:
    """Report every problem in the rules and the party files."""
    checked = check_with_parties(project, parties or [])
    warnings = sum(problem.severity == "warning" for problem in checked.problems)
    errors = len(checked.problems) - warnings
    failed = errors > 0 or (strict and warnings > 0)
    if as_json:
        loaded = {"files": checked.files} | {f"{what.replace(' ', '_')}s": n for what, n in checked.counts.items()}
        print_json({"ok": not failed, "problems": list(map(problem_json, checked.problems)), "loaded": loaded})
    else:
        for problem in checked.problems:
            print(problem)
        loaded_text = ", ".join(_counted(count, what) for what, count in checked.counts.items() if count)
        if checked.counts:  # There are none if checking stopped early.
            print(f"Read {_counted(checked.files, 'file')}: {loaded_text or 'nothing'}.")
        print(f"{_counted(errors, 'error')}, {_counted(warnings, 'warning')}." if checked.problems else "No problems.")
    raise typer.Exit(int(failed))


def export(
    project: ProjectOption = None, as_json: Annotated[bool, typer.Option("--json", hidden=True)] = False
) -> None:
    """Print rules.json."""
    book = load.load(project)
    print_warnings(book)
    print_json(exported(book))


def _counted(count: int, what: str) -> str:
    return f"{count} {what}{'' if count == 1 else 's'}"
