"""Reads a stat as a book prints it, and gives it as a maneuver's file writes it. No value is the empty text."""

import re
from contextlib import suppress
from functools import cached_property

from fightbook.engine.dice.codes import parse_dice, plain_signs, shown
from fightbook.engine.errors import RollError
from fightbook.engine.names import fold
from fightbook.engine.program.inputs import read_option, read_yes_no
from fightbook.rules.model import Maneuver, System
from fightbook.rules.reading.amounts import read_amount

from .grids import Cell
from .questions import Choose

_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?")
_PARTS = re.compile(r"(?P<first>[^(]*?)(?:,? ?\bthen\b(?P<then>[^(]+))?(?:\((?P<note>.+)\))?", re.I)
_MONTH = "(jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*\\.?"
_DATE = re.compile(rf"\d+([-/.])\d+\1\d{{4}}.*|\d{{4}}-\d\d-\d\d.*|\d+[-. ]+{_MONTH}(-\d+)?|{_MONTH}[- ]\d+", re.I)
_POINTER = re.compile(r"see \w.*|special|varies|variable", re.I)
TICKS = {"y": "yes", "x": "yes", "✓": "yes", "✔": "yes", "n": "no"}


def is_dash(text: str) -> bool:
    return plain_signs(text).lower() in ("-", "--", "n/a")


class StatCells:
    """One stat's column."""

    def __init__(self, system: System, name: str, cells: list[Cell], rules_text: str) -> None:
        self._system, self._name, self._stat = system, name, system.stats[name]
        self._cells = cells
        # Only these formulas can tell 0 from no value, or 2 from +2.
        self._absence_matters = f"stats.{name}.given" in rules_text
        self._sign_matters = f"stats.{name}.signed" in rules_text

    def present(self, maneuver: Maneuver | None) -> str:
        stat = maneuver.stats.get(self._name) if maneuver else None
        return stat.shown if stat else ""

    def same(self, written: str, present: str) -> bool:
        """Whether the written value would be shown as the present one is."""
        written = written or self._stat.default
        if not written or not present or self._stat.type == "text":
            return written == present
        if self._stat.type == "choice":
            return self._stat.options[read_option(self._stat.options, written)] == present
        if self._stat.type == "yes-no":
            return read_yes_no(written) == read_yes_no(present)
        return self._essence(written) == self._essence(present)

    def _essence(self, text: str) -> str:
        text = plain_signs(text).removeprefix("(").removesuffix(")").replace(" ", "").lower()
        text = text.removesuffix(self._stat.unit.lower())
        return text if self._sign_matters else text.removeprefix("+")

    def read(self, cell: Cell, kind: str, choose: Choose) -> str:
        text = " ".join(cell.text.split())
        if is_dash(text):
            return ""
        if self._stat.type == "text":
            return text
        if self._stat.type == "choice":
            return read_option(self._stat.options, text)
        if self._stat.type == "yes-no":
            return "yes" if read_yes_no(TICKS.get(text.lower(), text)) else "no"
        if _DATE.fullmatch(text):
            raise RollError(f"'{text}' is a date, which a spreadsheet makes of 1/2. Format the column as text.")
        if len(text) > 150:
            raise RollError(f"'{text[:60]}…' is too long for a value.")
        if text.lower() == "none":
            return ""
        return self._amounts(cell, text, kind, choose)

    def _amounts(self, cell: Cell, text: str, kind: str, choose: Choose) -> str:
        parts = _PARTS.fullmatch(text)
        first, then, note = (part.strip() for part in parts.groups("")) if parts else (text, "", "")
        if "/" in first and not then and not self._is_fraction(first, choose):
            first, _, then = (part.strip() for part in first.partition("/"))
        if not first and note:
            return f"({note})"
        codes = [self._code(part) for part in (first, then) if part]
        if not codes or not codes[0]:
            return self._words(text, f"({text})", choose)
        if fold(codes[0]) in ("0", "0d") and codes[0][0] == "0" and not (then or note) and self._may_be_none(kind):
            doubt = f"'{text}' may mean that it has no {self._stat.label}, and the game's rolls tell the two apart."
            if not choose(doubt, {"none": "", "zero": text}):
                return ""
        amounts = [self._amount(code, cell, text, choose) for code in codes if code]
        if not all(codes):
            return self._words(text, f"{amounts[0]} (then {then}{note and f', {note}'})", choose)
        return ", then ".join(amounts) + (note and f" ({note})")

    def _is_fraction(self, text: str, choose: Choose) -> bool:
        """Books also use a slash between a value and a later one."""
        above, _, below = (part.strip() for part in text.partition("/"))
        code = self._code(text)
        if not code or " " in code:
            return bool(code)
        if not isinstance(amount := read_amount(code), float):  # Nobody writes 2 as 4/2.
            return False
        readings = {"later": f"{above}, then {below}", "fraction": str(amount)}
        usual = "fraction" if code in ("1/2", "1/4", "3/4") else ""
        return bool(choose(f"'{text}' has two readings.", readings, usual) == str(amount))

    def _code(self, text: str) -> str:
        """The number or dice without a unit, or nothing if the text is neither."""
        code = re.sub(rf"(?i) ?{re.escape(self._stat.unit)}$", "", plain_signs(text))
        code = re.sub(r"\d", lambda digit: str(int(digit[0])), code)  # Phone keyboards have full-width digits.
        code = re.sub(r"^([+-]) ", r"\1", re.sub(r"(?<=\d),(?=\d\d?$)", ".", code))
        code = re.sub(r"\.0\d?$", lambda end: end[0] if end[0].strip(".0") else "", code)
        with suppress(RollError):
            if self._stat.type == "dice":
                dice = parse_dice(code, self._system.die)
                return plain_signs(shown(dice, self._system.die, signed=code.startswith("+")))
            read_amount(code)
            return code
        return ""

    def _words(self, text: str, as_note: str, choose: Choose) -> str:
        if _POINTER.fullmatch(text) or fold(text) in map(fold, self._notes):
            return as_note
        wanted = f"a number like {f'1200 or 1.5 {self._stat.unit}'.strip()}"
        if self._stat.type == "dice":
            wanted = f"dice like {'2D' if self._system.die else '2d6'}+1"
        return str(choose(f"'{text}' is not {wanted}.", {"note": as_note}))

    def _amount(self, code: str, cell: Cell, text: str, choose: Choose) -> str:
        if _NUMBER.fullmatch(code) and float(code) and self._stat.type == "dice" and self._system.die:
            readings = {"dice": f"{code}D", "plain": code}
            code = choose(f"'{text}' doesn't say whether it is dice.", readings, "plain" * self._is_usually_plain)
        if code[0] not in "+-":
            if self._sign_matters and _NUMBER.fullmatch(text) and (cell.is_number or self._may_have_lost_signs):
                doubt = f"'{text}' may have been typed with a plus sign, and the game's rolls tell the two apart."
                code = choose(doubt, {"signed": f"+{code}", "unsigned": code})
            elif not self._sign_matters and self._values and all(value[0] in "+-" for value in self._values):
                code = f"+{code}"
        return f"{code} {self._stat.unit}".strip()

    def _may_be_none(self, kind: str) -> bool:
        """Whether 0 may mean no value: other maneuvers of this kind lack the stat, or the sheet also has +0."""
        everyone = self._system.maneuvers.values()
        peers = [each for each in everyone if each.kind == kind] or everyone
        is_optional = not peers or any(self._name not in each.stats for each in peers)
        sets_apart = not self._sign_matters and any(cell.text == "+0" for cell in self._cells)
        return self._absence_matters and (is_optional or sets_apart)

    @cached_property
    def _values(self) -> list[str]:
        stats = (each.stats.get(self._name) for each in self._system.maneuvers.values())
        return [plain_signs(stat.shown) for stat in stats if stat and stat.order]

    @cached_property
    def _notes(self) -> set[str]:
        stats = (each.stats.get(self._name) for each in self._system.maneuvers.values())
        return {stat.shown for stat in stats if stat and not stat.order}

    @cached_property
    def _is_usually_plain(self) -> bool:
        plain = [bool(_NUMBER.fullmatch(value)) for value in self._values if value.strip("+0")]
        return 2 * sum(plain) > len(plain)

    @cached_property
    def _may_have_lost_signs(self) -> bool:
        """A spreadsheet saves +2 as 2. If any cell still has a bare plus sign, this file was not saved that way."""
        numbers = [cell.text for cell in self._cells if _NUMBER.fullmatch(cell.text) and not cell.is_guarded]
        is_suspect = any(map(float, numbers)) or any(cell.is_guarded for cell in self._cells)
        return is_suspect and not any(number[0] == "+" for number in numbers)
