"""Reads requirements as a book prints them: "Brawl: 4D DEX: 3D Foot Sweep", "3 × Atemi, (Fall or Leap)"."""

import re
from collections.abc import Mapping
from typing import Any

from fightbook.engine.errors import RollError, did_you_mean
from fightbook.engine.learning.requirements import leaves
from fightbook.engine.names import Index, fold
from fightbook.engine.program.inputs import plain, read_value
from fightbook.rules.model import System

from .questions import Choose

Written = dict[str, Any]  # A requirement, as `as_written` gives it.

_TOKEN = re.compile(r"[(),;&\n×]|[^\s(),;&×:≥>=]+")
_AND = (",", ";", "&", "\n", "and", "+")
_ENDS = (*_AND, "or", ")", "")
_LONGEST_NAME = 10  # Tokens.


class RequiresCells:
    def __init__(self, system: System, maneuvers: Index) -> None:
        self._die, self._maneuvers = system.die, maneuvers
        self._inputs = {spec["name"]: spec for spec in system.inputs if spec["whose"] == "you"}
        self._stats = Index.of({name: [spec["label"]] for name, spec in self._inputs.items()})
        needs = leaves(need for maneuver in system.maneuvers.values() for need in maneuver.requires)
        self._others = {fold(need["other"]): need["other"] for need in needs if need["kind"] == "other"}
        self._tokens: list[str] = []

    def read(self, text: str, choose: Choose) -> list[Written]:
        if len(text) > 1000 or text.count("(") > 20:
            raise RollError("It is too long for a list of requirements.")
        # A sign after dice belongs to them, as in "4D + 2". Alone it means "or more", as in "4D+".
        text = re.sub(r"(?i)(?<=\dd) ?\+ ?(?=\d\b)", "+", text.rstrip("."))
        self._tokens = _TOKEN.findall(re.sub(r"(?i)(?<=[\dd])\+(?![\w])| or (more|better|higher)\b", "", text))
        found = self._list(choose)
        if self._tokens:
            raise RollError(f"'{text}' closes a bracket that it didn't open.")
        return found

    def _next(self, ahead: int = 0) -> str:
        return self._tokens[ahead].lower() if ahead < len(self._tokens) else ""

    def _take(self, *wanted: str) -> bool:
        return self._next() in wanted and bool(self._tokens.pop(0))

    def _list(self, choose: Choose) -> list[Written]:
        """Up to a closing bracket or the end. "or" binds more tightly than a comma or "and"."""
        found: list[Written] = []
        run = 0  # How many maneuvers at the end of `found` are joined by commas.
        while self._next() not in (")", ""):
            if self._next() == "," and self._next(1) == "or":
                self._take(",")
            if self._next() in _AND:
                run = run if self._tokens.pop(0) == "," else 0
            elif found and self._take("or"):
                count = 1
                if run > 1:
                    doubt = "A list such as 'A, B or C' has two readings."
                    count = choose(doubt, {"all": 1, "any": run})
                earlier = [each for need in found[-count:] for each in need.get("any", [need])]
                found[-count:], run = [{"any": [*earlier, self._one(choose)]}], 0
            else:
                found.append(self._one(choose))
                run = run + 1 if "maneuver" in found[-1] else 0
        return found

    def _one(self, choose: Choose) -> Written:
        if self._next() in _ENDS:
            raise RollError("An 'or' or a 'not' lacks its requirement.")
        if known := self._known():
            return known
        if level := self._level_first():
            return level
        if self._take("("):
            inner = self._list(choose)
            if not self._take(")") or not inner:
                raise RollError("A bracket is empty, or is not closed.")
            return inner[0] if len(inner) == 1 else {"all": inner}
        if self._take("not"):
            return {"not": self._one(choose)}
        if self._next().isdecimal() and self._next(1) == "of":
            count, self._tokens = int(self._next()), self._tokens[2:]
            listed = self._list(choose)
            group = listed[0] if len(listed) == 1 else {}
            return {"at_least": count, "of": group.get("all") or group.get("any") or listed}
        if times := re.fullmatch(r"(\d{1,3}) ?[x×]", self._next()) or self._times_before():
            self._tokens = self._tokens[1 + (times[0] != self._next()) :]
            if "maneuver" not in (need := self._one(choose)):
                raise RollError("Only a maneuver can be needed several times.")
            return _repeated(need, int(times[1]))
        return self._other(choose)

    def _times_before(self) -> re.Match[str] | None:
        return re.fullmatch(r"(\d{1,3}) [x×]", f"{self._next()} {self._next(1)}")

    def _known(self) -> Written | None:
        """The longest name that starts here, since books don't always put a comma between two."""
        for length in range(min(_LONGEST_NAME, len(self._tokens)), 0, -1):
            words, rest = self._tokens[:length], self._tokens[length:]
            if words.count("(") != words.count(")") or words[0] == "(" or (words[-1] != ")" and not fold(words[-1])):
                continue
            name = " ".join(words)
            maneuver = self._maneuvers.find(name)
            if (stat := self._stat(name)) and (level := self._level(stat, rest, is_certain=not maneuver)):
                return level
            if maneuver:
                times = re.match(r"(?:[x×] ?(\d{1,3})|\( (?:[x×] ?)?(\d{1,3}) \))(?!\S)", " ".join(rest))
                self._tokens = rest[len(times[0].split()) if times else 0 :]
                return _repeated({"maneuver": maneuver}, int(times[1] or times[2]) if times else 1)
            if fold(name) in self._others:
                self._tokens = rest
                return {"other": self._others[fold(name)]}
        return None

    def _level_first(self) -> Written | None:
        """As in "4D Brawl"."""
        for end in range(min(_LONGEST_NAME, len(self._tokens)), 1, -1) if self._next()[0].isdecimal() else ():
            if fold(self._tokens[end - 1]) and (stat := self._stat(" ".join(self._tokens[1:end]))):
                return self._level(stat, [self._tokens[0], *self._tokens[end:]], is_certain=True)
        return None

    def _stat(self, name: str) -> str | None:
        """By its name or, as with DEX, by the start of it."""
        starting = [key for key, spec in self._inputs.items() if fold(spec["label"]).startswith(fold(name))]
        return self._stats.find(name) or (starting[0] if len(starting) == 1 and len(name) == 3 else None)

    def _level(self, stat: str, rest: list[str], *, is_certain: bool) -> Written | None:
        spec = self._inputs[stat]
        for length in range(min(4 if spec["type"] == "choice" else 1, len(rest)), 0, -1):
            try:
                value = read_value(spec, " ".join(rest[:length]), self._die)
            except RollError:
                if length == 1 and (is_certain or spec["type"] == "dice") and rest[0][0].isdecimal():
                    raise
            else:
                if fold(rest[length - 1]):
                    self._tokens = rest[length:]
                    return {"stat": stat, "at_least": plain(value, self._die)}
        return None

    def _other(self, choose: Choose) -> Written:
        words: list[str] = []
        while self._next() not in _ENDS or (self._next() and words.count("(") > words.count(")")):
            words.append(self._tokens.pop(0))
        name = " ".join(words).replace("( ", "(").replace(" )", ")").replace(" ,", ",")
        hint = did_you_mean(name, [*self._maneuvers.spellings, *self._stats.spellings])
        return {"other": choose(f"'{name}' is no maneuver, and no stat with its level.{hint}", {"other": name})}


def _repeated(need: Written, times: int) -> Written:
    return {**need, "times": times} if times != 1 else need


def shortened(written: Any) -> Any:
    """As an author would write it, with a maneuver's bare id."""
    if isinstance(written, list):
        return list(map(shortened, written))
    if isinstance(written, Mapping):
        return written["maneuver"] if written.keys() == {"maneuver"} else {k: shortened(v) for k, v in written.items()}
    return ("yes" if written else "no") if isinstance(written, bool) else str(written)
