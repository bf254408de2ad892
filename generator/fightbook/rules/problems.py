"""Problems in the user's files, and where they are."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from . import limits

# File names and quoted values may hold line breaks and terminal escapes. A problem stays one plain line.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]+")


class Place(NamedTuple):
    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


def shown_path(path: Path) -> str:
    """Relative to the current folder where it lies inside it, so that terminals and editors can open it."""
    return str(path).removeprefix(f"{Path.cwd()}{os.sep}")


@dataclass(frozen=True, order=True)
class Problem:
    place: Place
    severity: Literal["error", "warning"]
    rule: str
    message: str

    def __str__(self) -> str:
        return _UNPRINTABLE.sub(" ", f"{self.place}: {self.severity} [{self.rule}] {self.message}")


@dataclass
class Report:
    """Collects problems, so that one run can show them all. Past the limit on errors, it raises RulesError."""

    _errors: set[Problem] = field(default_factory=set)
    _warnings: set[Problem] = field(default_factory=set)
    error_count: int = 0  # Repeats count, so a caller can tell whether its own work went wrong.
    rolls_broken: dict[Problem, list[str]] = field(default_factory=dict)  # The names of the rolls that each breaks.
    in_doubt: set[Place] = field(default_factory=set)  # Of faults that count only if no house rule causes them.
    _roll: str = ""

    def error(self, place: Place, rule: str, message: str) -> None:
        self.error_count += 1
        self._errors.add(problem := Problem(place, "error", rule, message))
        if len(self._errors) >= limits.PROBLEMS:
            message = f"Checking stops at the limit of {limits.PROBLEMS} problems. Mend these, and check again."
            raise RulesError([*self.problems, Problem(place, "error", "limit", message)])
        if self._roll and self._roll not in self.rolls_broken.setdefault(problem, []):
            self.rolls_broken[problem].append(self._roll)

    @contextmanager
    def within_roll(self, name: str) -> Iterator[None]:
        """Notes the errors reported meanwhile as breaking this roll."""
        self._roll = name
        try:
            yield
        finally:
            self._roll = ""

    def warn(self, place: Place, rule: str, message: str) -> None:
        """No number of warnings stops a book. Those past the limit are left out."""
        if len(self._warnings) < limits.PROBLEMS:
            self._warnings.add(Problem(place, "warning", rule, message))
        elif len(self._warnings) == limits.PROBLEMS:
            message = f"Only the first {limits.PROBLEMS} warnings are shown. Mend these, and check again."
            self._warnings.add(Problem(place, "warning", "limit", message))

    def add(self, problem: Problem) -> None:
        (self.error if problem.severity == "error" else self.warn)(problem.place, problem.rule, problem.message)

    @property
    def problems(self) -> list[Problem]:
        return sorted(self._errors | self._warnings)

    def raise_if_errors(self) -> None:
        if self.error_count:
            raise RulesError(self.problems)


class AlreadyReportedError(Exception):
    """Ends work that rests on something faulty, whose own problem is in the report already."""


class FightbookError(Exception):
    """Something that the user can mend. The command line prints the message and exits with status 1."""


class RulesError(FightbookError):
    """Rules or party files have errors. `problems` lists them, with the warnings."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems
