"""One condition of one fighter: a lasting value, under changes that wear off."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple, cast

from fightbook.engine.program.definition import Plain
from fightbook.engine.program.formulas import Value
from fightbook.engine.program.inputs import plain

from .fighting import Stored, StoredClock


class Clock(NamedTuple):
    value: Value
    adds: bool
    unit: Literal["rounds", "turns"]
    length: int
    after: int = 0  # Rounds until it starts.
    of: str = ""  # The fighter whose turns count, if not its bearer.
    until_start: bool = False  # It ends as the last of those turns begins, and not as that turn ends.

    @staticmethod
    def read(stored: StoredClock, value: Value) -> "Clock":
        return Clock(
            value,
            "add" in stored,
            "rounds" if "rounds" in stored else "turns",
            stored.get("rounds") or stored["turns"],
            stored.get("after", 0),
            stored.get("of", ""),
            "until" in stored,
        )

    def stored(self, die: int) -> StoredClock:
        stored: StoredClock = {"add": plain(self.value, die)} if self.adds else {"to": plain(self.value, die)}
        stored[self.unit] = self.length
        if self.after:
            stored["after"] = self.after
        if self.of:
            stored["of"] = self.of
        if self.until_start:
            stored["until"] = "start"
        return stored

    def counts_turns_of(self, who: str, bearer: str) -> bool:
        return self.unit == "turns" and not self.after and (self.of or bearer) == who


class Layers(NamedTuple):
    lasting: Value | None = None  # None for the default.
    clocks: tuple[Clock, ...] = ()

    def stored(self, die: int) -> Stored | None:
        lasting = None if self.lasting is None else plain(self.lasting, die)
        return joined(lasting, [clock.stored(die) for clock in self.clocks])

    def running(self) -> list[Clock]:
        return [clock for clock in self.clocks if not clock.after]

    def time_left(self) -> int:
        return max((max(clock.length, 1) for clock in self.running()), default=0)

    def with_clock(self, new: Clock) -> "Layers":
        """Additions stack. Of two clocks that set the same value, the longer stands."""
        twins = [old for old in self.clocks if not new.adds and old._replace(length=new.length) == new]
        # The winner goes last even if it is the older, since the last value is the one in force.
        winner = max([*twins, new], key=lambda clock: clock.length)
        return Layers(self.lasting, (*(old for old in self.clocks if old not in twins), winner))

    def after_round(self) -> "Layers":
        def worn(clock: Clock) -> Clock:
            if clock.after:
                return clock._replace(after=clock.after - 1)
            return clock._replace(length=clock.length - 1) if clock.unit == "rounds" else clock

        return self._with(each for each in map(worn, self.clocks) if each.length or each.unit == "turns")

    def at_turn_start(self, who: str, bearer: str) -> "Layers":
        return self._with(
            clock._replace(length=max(clock.length - 1, 0)) if clock.counts_turns_of(who, bearer) else clock
            for clock in self.clocks
            if not (clock.until_start and clock.length <= 1 and clock.counts_turns_of(who, bearer))
        )

    def after_turn(self, who: str, bearer: str) -> "Layers":
        return self._with(clock for clock in self.clocks if clock.length or not clock.counts_turns_of(who, bearer))

    def _with(self, clocks: Iterable[Clock]) -> "Layers":
        return Layers(self.lasting, tuple(clocks))


UNSET = Layers()


def split(stored: Stored) -> tuple[Plain | None, list[StoredClock]]:
    """A stored condition's lasting value and its clocks."""
    items: list[Any] = stored if isinstance(stored, list) else [stored]
    lasting = next((item for item in items if not isinstance(item, dict)), None)
    return lasting, [cast(StoredClock, item) for item in items if isinstance(item, dict)]


def joined(lasting: Plain | None, clocks: Iterable[StoredClock]) -> Stored | None:
    """The shortest way to store them."""
    items: list[Plain | StoredClock] = [*([] if lasting is None else [lasting]), *clocks]
    return items if len(items) > 1 else items[0] if items else None


def duration(clock: Clock, round_noun: str, name_of: Callable[[str], str]) -> str:
    """Such as "this round and the next"."""
    noun, length = round_noun.lower(), clock.length
    if clock.unit == "turns":
        whose, edge = f"{name_of(clock.of)}’s" if clock.of else "their", "starts" if clock.until_start else "ends"
        short = {0: f"until {whose} turn {edge}", 1: f"until {whose} next turn {edge}"}
        return short.get(length, f"for {length} of {whose} turns")
    if not clock.after:
        return {1: f"this {noun}", 2: f"this {noun} and the next"}.get(length, f"for {length} {noun}s")
    start = f"next {noun}" if clock.after == 1 else f"in {clock.after} {noun}s"
    return start if length == 1 else f"for {length} {noun}s, starting {start}"
