"""Walks a roll's steps once, drawing one result for each throw. It makes no sentences: `run.py` adds those."""

from collections.abc import Callable, Container, Iterator, Mapping
from typing import NamedTuple, assert_never

from fightbook.engine import limits
from fightbook.engine.dice.codes import Dice
from fightbook.engine.dice.details import detail_of
from fightbook.engine.dice.throwing import Options, Throw
from fightbook.engine.errors import RollError
from fightbook.engine.odds.remaining import OpenLoop
from fightbook.engine.program.choices import Choices, value_of
from fightbook.engine.program.definition import (
    ChooseStep,
    Effect,
    LetStep,
    NoteStep,
    OutcomeStep,
    Program,
    RepeatStep,
    RollStep,
    Step,
    TableStep,
    outcome_step,
)
from fightbook.engine.program.formulas import Value, evaluate
from fightbook.engine.program.rewriting import passes, public_name, row_or_error, skipped_values

from .asking import UndecidedError
from .sources import Request, Source

# Hears of each effect on the way, with the values as they stand then.
OnEffect = Callable[[Effect, Mapping[str, Value]], None]


class Ending(NamedTuple):
    outcome: str
    success: bool


class Walk:
    def __init__(
        self,
        program: Program,
        values: dict[str, Value],
        source: Source,
        choices: Choices | None = None,
        on_effect: OnEffect | None = None,
        *,
        asks: Container[str] = (),
    ) -> None:
        """`values` holds the inputs, and takes each step's value.

        A question without an answer among the `choices` takes its default, unless the roll `asks` that side.
        """
        self._program, self._values, self._source, self._on_effect = program, values, source, on_effect
        self._choices, self._asks = choices, asks
        self._faces_thrown = self._steps_run = 0
        self._pass = ""  # The numbers of the passes of open loops, to put after a label.

    def ending(self) -> Ending:
        return self._end()[1]

    def as_far_as(self, name: str) -> Value | None:
        """The value of a step, without rolling those after it. None if the roll ends first."""
        for step in self._program["steps"]:
            if self._run([step]) or name in self._values:
                break
        # A procedure may keep the name to itself.
        return next((value for key, value in reversed(self._values.items()) if public_name(key) == name), None)

    def _decide(self, step: ChooseStep) -> Value:
        if self._choices and (option := self._choices.take(step)) is not None:
            return value_of(step, option)
        if step["by"] in self._asks:
            raise UndecidedError(step)
        default: Value = evaluate(step["value"], self._values)
        return default

    def _tell(
        self, step: RollStep | TableStep | LetStep | ChooseStep | NoteStep, thrown: tuple[Dice, Throw] | None = None
    ) -> None:
        """Called after each step that a result could show."""

    def _end(self) -> tuple[OutcomeStep, Ending]:
        step = self._run(self._program["steps"])
        assert step, "The loader refuses steps that can run out without an outcome."
        outcome_id = evaluate(step["value"], self._values)
        if outcome_id not in self._program["outcomes"]:
            raise RollError(f"The roll ends in '{outcome_id}', which is no outcome.")
        outcome = self._program["outcomes"][outcome_id]
        if self._on_effect:
            for effect in outcome["effects"]:
                self._on_effect(effect, self._values)
        return step, Ending(outcome_id, outcome["success"] if step["success"] is None else step["success"])

    def _run(self, steps: list[Step]) -> OutcomeStep | None:
        """The step that ends the roll, if one of these does."""
        rest = iter(steps)
        try:
            return self._run_each(rest)
        except UndecidedError as stop:
            stop.unfinished.append(list(rest))
            raise

    def _run_each(self, steps: Iterator[Step]) -> OutcomeStep | None:
        values = self._values
        for step in steps:
            if step["kind"] == "effect" and not self._on_effect:
                continue
            if step["when"] is not True and not evaluate(step["when"], values):
                for name, formula in skipped_values(step):
                    values[name] = evaluate(formula, values) if isinstance(formula, dict) else formula
                continue
            ending = None
            match step["kind"]:
                case "roll":
                    ending = self._roll(step)
                case "let":
                    values[step["name"]] = self._modified(step)
                    self._tell(step)
                case "outcome":
                    ending = step
                case "table":
                    self._table(step)
                case "effect":
                    assert self._on_effect
                    self._on_effect(step["effect"], values)
                case "choose":
                    values[step["name"]] = self._decide(step)
                    self._tell(step)
                case "note":
                    self._tell(step)
                case "group":
                    ending = self._run(step["steps"])
                case "repeat":
                    ending = self._repeat(step)
                case _:
                    assert_never(step)
            if ending:
                return ending
        return None

    def _roll(self, step: RollStep) -> OutcomeStep | None:
        name, values = step["name"], self._values
        pool = self._modified(step)
        assert isinstance(pool, Dice)
        if step["if_no_dice"] and pool.count < 1:
            values[name] = 0
            self._tell(step)
            return outcome_step(step["if_no_dice"])
        options = Options(**{option: evaluate(formula, values) for option, formula in step["options"].items()})
        thrown = self._throw(step, pool, options)
        values[f"{name}.natural"] = thrown.natural
        for detail in step["details"]:
            values[f"{name}.{detail}"] = detail_of(detail, thrown, options)
        values[name] = thrown.natural + pool.pips
        self._tell(step, (pool, thrown))
        return None

    def _table(self, step: TableStep) -> None:
        value = evaluate(step["value"], self._values)
        thrown = self._throw(step, value, Options()) if step["thrown"] else None
        self._values[step["name"]] = row_or_error(step, thrown.natural + value.pips if thrown else value)
        self._tell(step, thrown and (value, thrown))

    def _repeat(self, step: RepeatStep) -> OutcomeStep | None:
        values, outer_pass = self._values, self._pass
        for kept in step["keep"]:
            values[kept["name"]] = evaluate(kept["start"], values)
        count = passes(evaluate(step["value"], values))
        for number in range(1, count + 1):
            self._steps_run += step["weight"]
            if self._steps_run > limits.STEPS_RUN:
                raise RollError(f"The roll takes more than the limit of {limits.STEPS_RUN:,} steps.")
            values[step["counter"]] = number
            self._pass = f"{outer_pass} {number}" if count > 1 else outer_pass
            try:
                if ending := self._run(step["steps"]):
                    return ending
            except UndecidedError as stop:
                stop.unfinished.append(OpenLoop(step, number, count))
                raise
            self._keep([(kept["name"], evaluate(kept["next"], values)) for kept in step["keep"]])
            if evaluate(step["until"], values):
                break
        self._pass = outer_pass
        return None

    def _keep(self, kept: list[tuple[str, Value]]) -> None:
        self._values.update(kept)

    def _throw(self, step: RollStep | TableStep, pool: Dice, options: Options) -> Throw:
        if not pool.groups:
            return Throw([], 0)
        label = self._program["names"][step["name"]]["label"] + self._pass
        by_foe = step["kind"] == "roll" and step["by"] == "foe"
        details = step["details"] if step["kind"] == "roll" else ()
        thrown = self._source.throw(Request(step["name"], label, by_foe, pool, options, details))
        self._faces_thrown += len(thrown.faces)
        if self._faces_thrown > limits.FACES:
            raise RollError(f"The roll throws more than the limit of {limits.FACES:,} dice.")
        return thrown

    def _modified(self, step: RollStep | LetStep) -> Value:
        value: Value = evaluate(step["value"], self._values)
        for modifier in step["modifiers"]:
            applies = modifier["when"] is True or evaluate(modifier["when"], self._values)
            if applies and (amount := evaluate(modifier["add"], self._values)):
                value += amount
        return value
