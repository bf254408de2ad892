"""What an import has to say about a sheet: faults, and cells that can be read in more than one way."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from fightbook.engine.names import fold
from fightbook.rules.problems import FightbookError

READINGS = {
    "dice": "a number of dice",
    "plain": "a plain number",
    "signed": "a modifier whose plus sign the spreadsheet dropped",
    "unsigned": "a fixed amount",
    "none": "no value, such as no attack at all",
    "zero": "a value of zero",
    "later": "a value, and then a later one",
    "fraction": "a fraction",
    "note": "words to show, which rolls don't use",
    "all": "each comma means 'and'",
    "any": "the commas before 'or' mean 'or'",
    "other": "something outside the book",
    "same": "another name for one that the game has",
    "new": "one to add to the game",
    "keep": "leave the present value",
    "clear": "remove the present value",
}
_ROWS_LISTED = 12


class Choose(Protocol):
    """Picks one of a cell's values, which are given by reading. With a `usual` reading, nothing is asked."""

    def __call__(self, doubt: str, by_reading: Mapping[str, Any], usual: str = "") -> Any: ...


@dataclass
class _Question:
    doubt: str
    values: Mapping[str, Any]  # By reading.
    rows: dict[int, str] = field(default_factory=dict)  # Each one's cell.


class UnsettledError(Exception):
    """A cell has no value until its question is answered."""


@dataclass
class Questions:
    """Gathers everything that stops an import, so that one run can show it all."""

    file: str
    answers: list[tuple[str, str]]  # A column, or nothing for every column, and a reading.
    notes: list[str] = field(default_factory=list)
    _faults: list[str] = field(default_factory=list)
    _open: dict[tuple[str, ...], _Question] = field(default_factory=dict)

    def fault(self, row: int, heading: str, message: str) -> None:
        self._faults.append(f"{self.file}, row {row}{heading and f', column {heading}'}: {message}")

    def answers_for(self, column: tuple[str, str]) -> set[str]:
        return {reading for named, reading in self.answers if fold(named) in ("", *map(fold, column))}

    def settle(
        self,
        row: int,
        column: tuple[str, str],
        text: str,
        read: Callable[[Choose], Any],
        is_present: Callable[[Any], bool],
    ) -> Any:
        """The cell's value. `column` is its heading and its key, and `read` calls its argument at each doubt.

        If one of a doubtful cell's readings gives the present value, it is taken, so that a second import asks nothing.
        """
        answers = self.answers_for(column)
        asked: dict[tuple[str, ...], _Question] = {}

        def values(assumed: frozenset[str]) -> Iterable[Any]:
            def choose(doubt: str, by_reading: Mapping[str, Any], usual: str = "") -> Any:
                if reading := next((each for each in by_reading if each in answers | assumed), usual):
                    return by_reading[reading]
                asked.setdefault(tuple(by_reading), _Question(doubt, by_reading))
                raise UnsettledError(*by_reading)

            try:
                yield read(choose)
            except UnsettledError as fork:
                for reading in fork.args:
                    yield from values(assumed | {reading})

        for value in list(values(frozenset())):
            if not asked or is_present(value):
                return value
        for readings, question in asked.items():
            # Unlike a number, each unknown word or name needs to be seen before it is accepted.
            key = (column[0], *readings, question.doubt if len(readings) == 1 else "")
            self._open.setdefault(key, question).rows[row] = text
        raise UnsettledError

    def raise_if_any(self) -> None:
        lines = [*self._faults]
        for (heading, *_), question in self._open.items():
            first, *others = question.rows
            lines.append(f"{self.file}, row {first}, column {heading}: {question.doubt}")
            for reading, value in question.values.items():
                gives = f": {value}" if value and isinstance(value, str) else ""
                flag = f"{heading}={reading}" if heading.isalnum() else f'"{heading}={reading}"'
                lines.append(f"    --read {flag}  {READINGS[reading]}{gives}")
            if others:
                listed = ", ".join(f"{row} ({question.rows[row] or 'empty'})" for row in others[:_ROWS_LISTED])
                more = f" and {len(others) - _ROWS_LISTED} more" if others[_ROWS_LISTED:] else ""
                lines.append(f"    The flag also settles row{'s' * bool(others[1:])} {listed}{more}.")
        if lines:
            cure = "Mend the cells, or give the flags that fit." if self._open else ""
            raise FightbookError("\n".join([*self.notes, *lines, f"Nothing was written. {cure}".strip()]))
