"""A roll that has stopped at a `choose` step: its question, and the odds of each answer from there on."""

from collections.abc import Mapping

from fightbook.engine import limits
from fightbook.engine.errors import RollError
from fightbook.engine.odds.bar import bar_of
from fightbook.engine.odds.exact import odds_of_plan
from fightbook.engine.odds.planning import answerer, names_needed
from fightbook.engine.odds.remaining import OpenLoop, plan_remaining
from fightbook.engine.program.choices import Choices, option_of, value_of
from fightbook.engine.program.definition import ChooseStep, Program, Step
from fightbook.engine.program.formulas import Formula, Value, evaluate, is_constant, reference
from fightbook.engine.results import Alternative


class UndecidedError(Exception):
    """The roll has come to a choice that the player has yet to make. On its way out it notes what is left to do."""

    def __init__(self, step: ChooseStep) -> None:
        self.step = step
        self.unfinished: list[list[Step] | OpenLoop] = []


def alternatives(
    program: Program, stop: UndecidedError, values: Mapping[str, Value], choices: Choices
) -> list[Alternative]:
    step, found, work = stop.step, [], 0
    default = option_of(evaluate(step["value"], values))
    for option in step["options"]:
        alternative: Alternative = {
            "id": option["id"],
            "label": option["label"],
            "default": option["id"] == default,
            "chance": None,
            "odds": None,
            "assumes": [],
            "choose": choices.followed_by(step, option["id"]),
        }
        found.append(alternative)
        if work > limits.ODDS_WORK:
            continue
        answered = {**values, step["name"]: value_of(step, option["id"])}
        try:
            chances, spent = odds_of_plan(program, plan_remaining(stop.unfinished, answered, answerer(choices)))
            alternative["assumes"] = _assumed(program, stop, answered)
        except RollError:  # The question can be answered without its odds.
            work += limits.ODDS_WORK // 2
        else:
            work += spent
            alternative["chance"], alternative["odds"] = chances["success"], bar_of(program, chances)
    return found


def _assumed(program: Program, stop: UndecidedError, values: Mapping[str, Value]) -> list[str]:
    """The later questions that bear on the outcome, each with its default, unless that is to do nothing."""
    steps: dict[str, ChooseStep] = {}

    def left_open(step: ChooseStep) -> Formula:
        if is_constant(step["value"]) and not step["value"]:
            return step["value"]  # What follows only from another answer to it then never comes up.
        steps[mark := f"answer to {step['name']}"] = step
        return reference(mark)

    read = names_needed(plan_remaining(stop.unfinished, values, left_open))
    said = (
        f"“{option['label']}” at each later “{program['names'][step['name']]['label']}”"
        for mark, step in steps.items()
        if mark in read and is_constant(step["value"])
        for option in step["options"]
        if option["id"] == option_of(evaluate(step["value"], {}))
    )
    return list(dict.fromkeys(said))
