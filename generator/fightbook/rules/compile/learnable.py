"""The checks that every maneuver can really be learned: no circle without a way in, and no "not" that bars the way."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from graphlib import CycleError, TopologicalSorter

from fightbook.engine.collecting import grouped, reached
from fightbook.engine.learning.order import possible_purchases
from fightbook.engine.learning.requirements import Leaf, alternatives, certain_needs, holds, maneuvers_in, times_needed
from fightbook.rules.model import Maneuver

_MOST_REPORTED = 100  # More would only bury the first.


def closed_circles(maneuvers: Mapping[str, Maneuver]) -> Iterator[list[str]]:
    """Chains of ids that end where they start, and that nobody can enter."""
    purchases = {key: maneuver.purchases for key, maneuver in maneuvers.items()}
    times = Counter(possible_purchases(purchases))

    def met(leaf: Leaf) -> bool:
        if leaf["kind"] != "maneuver" or leaf["maneuver"] not in maneuvers:
            return True
        return times[leaf["maneuver"]] >= min(times_needed(leaf), len(purchases[leaf["maneuver"]]))

    stuck = {key: each[times[key]] for key, each in purchases.items() if times[key] < len(each)}
    graph = {
        key: set(maneuvers_in(need for need in needs if not holds(need, met, waives_not=True))) & stuck.keys()
        for key, needs in stuck.items()
    }
    for _ in range(_MOST_REPORTED):
        try:
            TopologicalSorter({key: sorted(needs) for key, needs in graph.items()}).prepare()
            return
        except CycleError as error:
            chain = error.args[1][::-1]
        yield chain
        graph[chain[0]].remove(chain[1])


def ruled_out_by(maneuver: Maneuver) -> list[str]:
    """The maneuvers that whoever learns this one must not hold at all."""
    refusals = (need["not"] for need in certain_needs(maneuver.purchases[0]) if need["kind"] == "not")
    refused = (each for refusal in refusals for each in alternatives(refusal))
    return [each["maneuver"] for each in refused if each["kind"] == "maneuver" and times_needed(each) == 1]


def contradictions(maneuvers: Mapping[str, Maneuver]) -> Iterator[tuple[Maneuver, Maneuver, Maneuver]]:
    """A maneuver, and two that it can't do without (or is), of which the first rules out the second."""
    needs = ((key, need) for key, maneuver in maneuvers.items() for need in certain_needs(maneuver.purchases[0]))
    leads_to = grouped((need["maneuver"], key) for key, need in needs if need["kind"] == "maneuver")
    barred = [(key, refused) for key, maneuver in maneuvers.items() for refused in ruled_out_by(maneuver)]

    @cache
    def onward(start: str) -> dict[str, None]:
        """The maneuver and all that can't do without it, nearest first."""
        return dict.fromkeys(reached([start], lambda key: leads_to.get(key, ())))

    for key, refused_id in barred:
        if refused_id in maneuvers:
            both = (each for each in onward(key) if maneuvers[refused_id].free or each in onward(refused_id))
            if first := next(both, None):
                yield maneuvers[first], maneuvers[key], maneuvers[refused_id]
