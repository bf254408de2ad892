"""Moves an error that a house rule causes to that rule, and names the rolls that it breaks."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace

from fightbook.rules import limits
from fightbook.rules.problems import Place, Problem, Report, RulesError


def blamed(report: Report, rules: Sequence[Place], problems_with: Callable[[int], set[Problem]]) -> list[Problem]:
    """`rules` are in the order applied, and `problems_with(n)` checks the project with just the first n."""
    files = {place.file for place in rules}
    known = {len(rules): set(report.problems)}

    def arises(problem: Problem, count: int) -> bool:
        if count not in known:
            if len(known) > limits.HOUSE_RULE_REPLAYS:
                raise RulesError([])
            known[count] = problems_with(count)
        return problem in known[count]

    def cause(problem: Problem) -> Place | None:
        if problem.place.file in files:
            return problem.place
        try:
            if arises(problem, 0):
                return None
            return rules[bisect_left(range(1, len(rules)), True, key=lambda count: arises(problem, count))]
        except RulesError:
            return None

    # One missing name fails every later step that reads it, so a rule gets just its first error in rolls.
    result: list[Problem] = []
    in_rolls: dict[Place, list[Problem]] = {}
    for problem in dict.fromkeys([*report.rolls_broken, *report.problems]):
        place = cause(problem) if problem.severity == "error" else None
        if place and problem in report.rolls_broken:
            in_rolls.setdefault(place, []).append(problem)
        else:
            result.append(_moved(problem, place, "") if place else problem)
    for place, problems in in_rolls.items():
        rolls = dict.fromkeys(roll for problem in problems for roll in report.rolls_broken[problem])
        result.append(_moved(problems[0], place, _breaks(list(rolls))))
    return sorted(result)


def _moved(problem: Problem, place: Place, remark: str) -> Problem:
    origin = "" if place == problem.place else f" See {problem.place}."
    return replace(problem, place=place, message=f"{problem.message}{remark}{origin}")


def _breaks(rolls: list[str]) -> str:
    others = len(rolls) - 1
    more = "" if others < 1 else f" and {rolls[1]}" if others == 1 else f" and {others} other rolls"
    return f" This house rule breaks {rolls[0]}{more}."
