"""`fightbook check` and `fightbook export`."""

import json
from typing import Annotated

import typer

from fightbook.rules import load
from fightbook.views.export import export as exported

from .options import JsonOption, ProjectOption


def check(
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    as_json: JsonOption = False,
    project: ProjectOption = None,
) -> None:
    """Report every problem in the rules."""
    checked = load.check(project)
    warnings = sum(problem.severity == "warning" for problem in checked.problems)
    errors = len(checked.problems) - warnings
    failed = checked.book is None or (strict and warnings > 0)
    if as_json:
        problems = [
            {**vars(problem.place), "severity": problem.severity, "rule": problem.rule, "message": problem.message}
            for problem in checked.problems
        ]
        loaded = {"files": checked.files} | {f"{what.replace(' ', '_')}s": n for what, n in checked.counts.items()}
        print(json.dumps({"ok": not failed, "problems": problems, "loaded": loaded}, indent=2))
    else:
        for problem in checked.problems:
            print(problem)
        loaded_text = ", ".join(_counted(count, what) for what, count in checked.counts.items() if count)
        print(f"Read {_counted(checked.files, 'file')}: {loaded_text or 'nothing'}.")
        print(f"{_counted(errors, 'error')}, {_counted(warnings, 'warning')}." if checked.problems else "No problems.")
    raise typer.Exit(int(failed))


def export(project: ProjectOption = None, as_json: Annotated[bool, typer.Option("--json", hidden=True)] = True) -> None:
    """Print rules.json."""
    print(json.dumps(exported(load.load(project)), indent=2))


def _counted(count: int, what: str) -> str:
    return f"{count} {what}{'' if count == 1 else 's'}"
