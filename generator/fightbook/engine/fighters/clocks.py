"""One condition as it is stored: a lasting value, under changes that wear off."""

from typing import NamedTuple

from fightbook.engine.program.definition import Plain

from .fighting import Clock, Stored


class Layers(NamedTuple):
    lasting: Plain | None  # None for the default.
    clocks: tuple[Clock, ...] = ()

    @staticmethod
    def of(stored: Stored | None) -> "Layers":
        if stored is None or isinstance(stored, int | str):
            return Layers(stored)
        items = stored if isinstance(stored, list) else [stored]
        lasting = next((item for item in items if not isinstance(item, dict)), None)
        return Layers(lasting, tuple(item for item in items if isinstance(item, dict)))

    def stored(self) -> Stored | None:
        items: list[Plain | Clock] = [*([] if self.lasting is None else [self.lasting]), *self.clocks]
        return items if len(items) > 1 else items[0] if items else None

    def running(self) -> list[Clock]:
        return [clock for clock in self.clocks if not clock.get("after")]

    def time_left(self) -> int:
        return max((clock.get("rounds") or max(clock["turns"], 1) for clock in self.running()), default=0)

    def with_clock(self, new: Clock) -> "Layers":
        """Additions stack. Of two clocks that set the same value, the longer stands."""
        unit = "rounds" if "rounds" in new else "turns"
        twins = [old for old in self.clocks if "to" in new and {**old, unit: 0} == {**new, unit: 0}]
        if twins and _length(twins[0]) >= _length(new):
            new = twins[0]  # It still moves to the end, since the latest value is the one in force.
        return Layers(self.lasting, (*(old for old in self.clocks if old not in twins), new))

    def after_round(self) -> "Layers":
        clocks = [clock.copy() for clock in self.clocks]
        for clock in clocks:
            if clock.get("after"):
                if after := clock.pop("after") - 1:
                    clock["after"] = after
            elif "rounds" in clock:
                clock["rounds"] -= 1
        return Layers(self.lasting, tuple(clock for clock in clocks if clock.get("rounds") != 0))

    def at_turn_start(self) -> "Layers":
        clocks = [clock.copy() for clock in self.clocks]
        for clock in clocks:
            if clock.get("turns") and not clock.get("after"):
                clock["turns"] -= 1
        return Layers(self.lasting, tuple(clocks))

    def after_turn(self) -> "Layers":
        return Layers(self.lasting, tuple(each for each in self.clocks if each.get("turns") != 0 or each.get("after")))


def _length(clock: Clock) -> int:
    return clock.get("rounds") or clock["turns"]


def duration(clock: Clock, round_noun: str) -> str:
    """Such as "this round and the next"."""
    noun, after = round_noun.lower(), clock.get("after", 0)
    if "turns" in clock:
        turns = clock["turns"]
        return {0: "until their turn ends", 1: "until their next turn ends"}.get(turns, f"for {turns} of their turns")
    rounds = clock["rounds"]
    if not after:
        return {1: f"this {noun}", 2: f"this {noun} and the next"}.get(rounds, f"for {rounds} {noun}s")
    start = f"next {noun}" if after == 1 else f"in {after} {noun}s"
    return start if rounds == 1 else f"for {rounds} {noun}s, starting {start}"
