"""Pools whose dice can't just be added up: some are dropped, or the rule looks at the faces.

The ways for one die to fall are dealt out in turn, the first to be kept first: how many of the dice that are left fall
this way? Hands that agree on what is left and what was seen are merged, so no whole throw is ever listed.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from fightbook.engine import limits

from .arithmetic import Chances, convolve, scaled, too_much_work
from .codes import Groups
from .details import counted_face
from .single import by_first_face, runs
from .throwing import Options

_Seen = tuple[int, ...]  # Each detail's value so far.
_Sets = tuple[tuple[int, int], ...]  # For "alike": faces that more dice may yet show, and how many show each so far.
_ByDetails = dict[_Seen, Chances]
_NEGLIGIBLE = 1e-19  # Work is limited, so all that is dropped for being less likely than this stays under 1e-12.
_NOTHING: Chances = {0: 1.0}
_FAR = 10**9
_HAND_WORK = 5  # Moving a hand on costs about as much as this many of its totals.


class _Fall(NamedTuple):
    group: int
    first: int
    chance: float
    score: Chances


@lru_cache(maxsize=256)
def dealt(groups: Groups, options: Options, details: tuple[str, ...], total: bool) -> tuple[_ByDetails, int]:
    """The chances of each natural by the details' values, and the work done. All of `groups` are main dice."""
    dealer = _Dealer(details, total)
    start = tuple([-_FAR if detail == "highest" else _FAR if detail == "lowest" else 0 for detail in details])
    if options.wild == "off":
        dealer.deal(groups, options, options.keep or _FAR, start, _NOTHING)
        return dealer.done, dealer.work
    ((die, count, factor),) = groups
    others = ((die, count - 1, factor),)
    for face, chance, score in by_first_face(die, Options(explode=True)):
        seen, sets = dealer.noted(start, (), face, 1, is_last=False)
        seen = tuple([face if detail == "wild" else value for detail, value in zip(details, seen, strict=True)])
        if options.wild == "cancel" and face == 1:
            dealer.deal(others, Options(keep_lowest=1), max(count - 2, 0), seen, {0: chance}, sets)
        else:
            totals = {each: chance * share for each, share in (scaled(score, factor) if total else _NOTHING).items()}
            dealer.deal(others, Options(), _FAR, seen, totals, sets)
    return dealer.done, dealer.work


class _Dealer:
    def __init__(self, details: tuple[str, ...], total: bool) -> None:
        self._details = details
        self._counted = [counted_face(detail) for detail in details]
        self._total = total
        self.done: _ByDetails = {}
        self.work = 0

    def noted(self, seen: _Seen, sets: _Sets, face: int, count: int, *, is_last: bool) -> tuple[_Seen, _Sets]:
        """After `count` more dice show this face. `is_last`: no later fall has the face."""
        alike = count
        if "alike" in self._details:
            showing = dict(sets)
            alike += showing.pop(face, 0)
            sets = tuple(sorted((showing | {face: alike} if alike and not is_last else showing).items()))
        if not (count and seen):
            return seen, sets
        noted = []
        for detail, counted, value in zip(self._details, self._counted, seen, strict=True):
            if detail == "alike":
                noted.append(max(value, alike))
            elif detail in ("highest", "lowest"):
                noted.append(max(value, face) if detail == "highest" else min(value, face))
            else:
                noted.append(value + count * (face == counted))
        return tuple(noted), sets

    def deal(
        self, groups: Groups, options: Options, keep: int, start: _Seen, totals: Chances, sets: _Sets = ()
    ) -> None:
        counts = tuple([count for _, count, _ in groups])
        dropped = max(sum(counts) - keep, 0) if self._total else 0
        hands = {(counts, start, sets): totals}
        falls = self._falls(groups, options, dropped > 0)
        last_with_face = {fall.first: fall for fall in falls}
        for fall, share in _with_shares(falls):
            following: dict[tuple[tuple[int, ...], _Seen, _Sets], Chances] = {}
            score, is_last = scaled(fall.score, groups[fall.group][2]), last_with_face[fall.first] is fall
            sums = [_NOTHING]  # What so many dice that fall this way score together.
            for (left, seen, sets), totals in hands.items():
                room, here = max(sum(left) - dropped, 0), left[fall.group]
                # Once the kept dice are known, the rest only matter to a rule that looks at their faces.
                enough = here if seen else min(here, room)
                self._spend(enough)
                for count, chance in _binomial(here, share, enough):
                    while len(sums) <= min(count, room):
                        self._spend(len(sums[-1]) * len(score))
                        sums.append(convolve(sums[-1], score))
                    rest = (*left[: fall.group], here - count, *left[fall.group + 1 :])
                    now, open_sets = self.noted(seen, sets, fall.first, count, is_last=is_last)
                    finished = not any(rest) if seen else count >= room
                    into = (
                        self.done.setdefault(now, {}) if finished else following.setdefault((rest, now, open_sets), {})
                    )
                    self._add(into, totals, sums[min(count, room)], chance)
            hands = {hand: totals for hand, totals in following.items() if totals}

    def _falls(self, groups: Groups, options: Options, drops: bool) -> list[_Fall]:
        self._spend(sum([len(by_first_face(die, options)) for die, _, _ in groups]))
        if drops:
            ranked: list[tuple[tuple[int, ...], _Fall]] = []
            for group, (die, _, _) in enumerate(groups):
                if options.explode:
                    for face, total, scored, chance in runs(die, options):
                        fall = _Fall(group, face, chance, {scored: 1.0})
                        ranked.append((options.rank(die, face, total, scored), fall))
                else:
                    for face, chance, score in by_first_face(die, options):
                        ranked.append(
                            (options.rank(die, face, face, options.score(face)), _Fall(group, face, chance, score))
                        )
            ranked.sort(key=lambda each: each[0], reverse=bool(options.keep_highest))
            return [fall for _, fall in ranked]
        # The order is free, so the faces that no detail tells apart are dealt as one.
        tells_all = not {"highest", "lowest", "alike"}.isdisjoint(self._details)
        merged: dict[tuple[int, int], Chances] = {}
        for group, (die, _, _) in enumerate(groups):
            for face, chance, score in by_first_face(die, options):
                into = merged.setdefault((face if tells_all or face in self._counted else _FAR, group), {})
                self._add(into, score if self._total else _NOTHING, _NOTHING, chance)
        return [
            _Fall(group, face, chance, {total: share / chance for total, share in totals.items()})
            for (face, group), totals in sorted(merged.items(), reverse=True)
            for chance in [sum(totals.values())]
        ]

    def _add(self, into: Chances, totals: Chances, more: Chances, chance: float) -> None:
        self._spend(_HAND_WORK + len(totals) * len(more))
        for added, share in more.items():
            share *= chance
            for total, before in totals.items():
                if (both := before * share) > _NEGLIGIBLE:
                    into[total + added] = into.get(total + added, 0.0) + both

    def _spend(self, work: int) -> None:
        self.work += work
        if self.work > limits.ODDS_WORK:
            raise too_much_work()


def _with_shares(falls: list[_Fall]) -> Iterator[tuple[_Fall, float]]:
    """Each with its chance for a die that has fallen in none of the earlier ways."""
    left = {
        group: list(accumulate(fall.chance for fall in reversed(falls) if fall.group == group))
        for group in {fall.group for fall in falls}
    }
    return ((fall, fall.chance / left[fall.group].pop()) for fall in falls)


@lru_cache(maxsize=512)
def _binomial(dice: int, share: float, enough: int) -> list[tuple[int, float]]:
    """How many of the dice hit. `enough` stands for that many or more."""
    chances, ways = [], 1.0
    for count in range(enough):
        chances.append(ways * share**count * (1 - share) ** (dice - count))
        ways *= (dice - count) / (count + 1)
    chances.append(share**dice if enough == dice else 1 - sum(chances))
    return [(count, chance) for count, chance in enumerate(chances) if chance > _NEGLIGIBLE]
