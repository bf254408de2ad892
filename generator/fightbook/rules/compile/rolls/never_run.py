"""Refuses steps, cases and effects that can never run, as their author wrote them."""

import ast
import re
from contextlib import suppress

from fightbook.engine.errors import RollError
from fightbook.engine.names import key_name
from fightbook.engine.program.formulas import COMPARISONS
from fightbook.rules import limits
from fightbook.rules.compile.types import FormulaError
from fightbook.rules.problems import Report
from fightbook.rules.reading.files import SystemFiles
from fightbook.rules.reading.nodes import Map, child, mappings_in, maps_in, text_of
from fightbook.rules.schema.rolls import STEP_KINDS

from .parsing import SIGNS, parse

NEVER_RUNS = "never-runs"
_LONGEST_WEIGHED = 120  # Letters in a condition. Each of its terms is compared with each of the other's.
_TESTS = {kind: COMPARISONS[sign] for kind, sign in SIGNS.items()}


def check_never_run(files: SystemFiles, report: Report) -> None:
    for node in mappings_in(*files.nodes("maneuver", "roll", "procedure")):
        for key, value in node.items():
            if (name := key_name(key)) == "steps":
                _check_steps(maps_in(value), report)
            elif name == "cases" and len(maps_in(value)) <= limits.CASES:
                _check_cases(maps_in(value), report)
            elif name == "rounds" and text_of(node, "effect") and re.fullmatch(r"0+|-\s*\d+", str(value)):
                message = "This effect would end before it began. 'rounds' counts the present round, so start from 1."
                report.error(node.place_of(key), NEVER_RUNS, message)


def is_house_rules_step(step: Map) -> bool:
    return not step.amended.isdisjoint(STEP_KINDS)


def _check_steps(steps: list[Map], report: Report) -> None:
    """A house rule may end a roll early on purpose, which leaves the game's later steps unused."""
    end = next((index for index, step in enumerate(steps) if _always_ends(step)), len(steps))
    for step in steps[end + 1 :]:
        if is_house_rules_step(step) or not any(node.amended for node in mappings_in(steps[end])):
            message = "This step can never run, as an earlier one always ends the roll. Put it before that outcome."
            report.error(step.place, NEVER_RUNS, message)
            return


def _always_ends(step: Map) -> bool:
    if text_of(step, "when") or text_of(step, "repeat"):
        return False
    if cases := maps_in(child(step, "cases")):
        ends = (text_of(each, "outcome") or text_of(each, "outcome_of") or text_of(step, "outcome") for each in cases)
        return all(ends) and not text_of(cases[-1], "when")
    inner = maps_in(child(step, "steps"))
    return bool(text_of(step, "outcome") or text_of(step, "outcome_of")) or any(map(_always_ends, inner))


def _check_cases(cases: list[Map], report: Report) -> None:
    for index, case in enumerate(cases):
        for earlier in cases[:index]:
            is_overruled = "when" in earlier.amended and "when" not in case.amended
            if not is_overruled and _hides(text_of(earlier, "when"), text_of(case, "when") or "yes"):
                message = f"This case can never run, as an earlier one has 'when: {text_of(earlier, 'when')}'."
                report.error(case.place, NEVER_RUNS, f"{message} Put this one first.")
                break


def _hides(earlier: str, later: str) -> bool:
    if max(len(earlier), len(later)) > _LONGEST_WEIGHED:
        return earlier == later
    with suppress(FormulaError, RollError):  # Compiling reports a faulty formula.
        return bool(earlier) and _implies(parse(later), parse(earlier))
    return False


def _implies(given: ast.expr, then: ast.expr) -> bool:
    """False where it can't tell."""
    if ast.dump(given) == ast.dump(then) or ast.unparse(then).lower() in ("yes", "true"):
        return True
    if isinstance(given, ast.BoolOp) and isinstance(given.op, ast.Or):
        return all(_implies(each, then) for each in given.values)
    if isinstance(then, ast.BoolOp):
        return (all if isinstance(then.op, ast.And) else any)(_implies(given, each) for each in then.values)
    if isinstance(given, ast.BoolOp):
        return any(_implies(each, then) for each in given.values)
    return isinstance(given, ast.Compare) and isinstance(then, ast.Compare) and _narrows(given, then)


def _narrows(given: ast.Compare, then: ast.Compare) -> bool:
    """For two comparisons of one value with constants: `x > 5` narrows `x > 3`, and `x == 'a'` narrows `x in ['a']`."""
    if given.ops[1:] or then.ops[1:] or ast.dump(given.left) != ast.dump(then.left):
        return False
    try:
        first, second = (ast.literal_eval(each.comparators[0]) for each in (given, then))
    except (ValueError, TypeError):
        return False
    if isinstance(then.ops[0], ast.In) and isinstance(given.ops[0], ast.Eq):
        return isinstance(second, list) and first in second
    holds, must_hold = _TESTS.get(type(given.ops[0])), _TESTS.get(type(then.ops[0]))
    if not (holds and must_hold and isinstance(first, int) and isinstance(second, int)):
        return False
    # Either test changes its answer only at its own number.
    near = [bound + step for bound in (first, second) for step in (-1, 0, 1)]
    return all(must_hold(value, second) for value in near if holds(value, first))
