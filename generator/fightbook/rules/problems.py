"""Problems in the user's files, and where they are."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True, order=True)
class Place:
    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


@dataclass(frozen=True, order=True)
class Problem:
    place: Place
    severity: Literal["error", "warning"]
    rule: str
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.severity} [{self.rule}] {self.message}"


@dataclass
class Report:
    """Collects problems, so that one run can show them all."""

    _found: set[Problem] = field(default_factory=set)
    error_count: int = 0  # Repeats count, so a caller can tell whether its own work went wrong.

    def error(self, place: Place, rule: str, message: str) -> None:
        self._found.add(Problem(place, "error", rule, message))
        self.error_count += 1

    def warn(self, place: Place, rule: str, message: str) -> None:
        self._found.add(Problem(place, "warning", rule, message))

    @property
    def problems(self) -> list[Problem]:
        return sorted(self._found)

    def raise_if_errors(self) -> None:
        if self.error_count:
            raise RulesError(self.problems)


class FightbookError(Exception):
    """Something that the user can mend. The command line prints the message and exits with status 1."""


class RulesError(FightbookError):
    """Rules or party files have errors. `problems` lists them, with the warnings."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems
