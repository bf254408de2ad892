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

    def moved(problem: Problem) -> Problem:
        breaks = _breaks(report.rolls_broken.get(problem, []))
        if problem.place.file in files:
            return replace(problem, message=f"{problem.message}{breaks}")
        try:
            if arises(problem, 0):
                return problem
            culprit = bisect_left(range(1, len(rules)), True, key=lambda count: arises(problem, count))
        except RulesError:
            return problem
        return replace(problem, place=rules[culprit], message=f"{problem.message}{breaks} See {problem.place}.")

    return sorted(moved(problem) if problem.severity == "error" else problem for problem in report.problems)


def _breaks(rolls: list[str]) -> str:
    others = len(rolls) - 1
    more = "" if others < 1 else f" and {rolls[1]}" if others == 1 else f" and {others} other rolls"
    return f" This house rule breaks {rolls[0]}{more}." if rolls else ""
