"""Walks the steps once, drawing one result for each throw."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any, assert_never

from fightbook.engine import limits
from fightbook.engine.dice.codes import Dice, shown
from fightbook.engine.dice.details import detail_of
from fightbook.engine.dice.throwing import Options, Throw
from fightbook.engine.errors import RollError
from fightbook.engine.odds.planning import details_needed
from fightbook.engine.odds.remaining import OpenLoop
from fightbook.engine.program.choices import Choices, option_of, value_of
from fightbook.engine.program.definition import (
    ChooseStep,
    Effect,
    LetStep,
    OutcomeStep,
    Part,
    Plain,
    Program,
    RepeatStep,
    RollStep,
    Step,
    TableStep,
    outcome_step,
)
from fightbook.engine.program.formulas import Formula, Value, evaluate, name_of, names_in, operands
from fightbook.engine.program.inputs import plain, resolve
from fightbook.engine.program.rewriting import CASE_MARK, STANDS_MARK, passes, public_name, row_or_error, skipped_values
from fightbook.engine.program.text import filled, flat, shown_value
from fightbook.engine.results import Amount, Answer, Choice, Question, RollResult, StepResult

from .asking import UndecidedError, alternatives
from .hints import hint, keys, may_be_negative
from .sources import ListedFaces, RandomFaces, Request, Source, TypedAnswers, UnansweredError
from .summary import summary

# Hears of each effect on the way, with the values as they stand then.
OnEffect = Callable[[Effect, Mapping[str, Value]], None]


def roll(
    program: Program,
    inputs: Mapping[str, object],
    *,
    seed: int | None = None,
    dice: Sequence[int] | None = None,
    choose: Mapping[str, object] | None = None,
    on_effect: OnEffect | None = None,
) -> RollResult:
    """Rolls by chance, or with the faces in `dice`. A question that `choose` doesn't answer takes its default."""
    if dice is None:
        return _Run(program, inputs, RandomFaces(seed), choose, on_effect).result()
    faces = ListedFaces(dice, "dice")
    result = _Run(program, inputs, faces, choose, on_effect).result()
    faces.finish()
    return result


def roll_asking(
    program: Program,
    inputs: Mapping[str, object],
    *,
    seed: int | None = None,
    choose: Mapping[str, object] | None = None,
    on_effect: OnEffect | None = None,
) -> RollResult | Choice:
    """Rolls by chance, and stops at the first question that `choose` doesn't answer."""
    seed = Random().getrandbits(48) if seed is None else seed  # Small enough for JavaScript to hand back whole.
    run = _Run(program, inputs, RandomFaces(seed), choose, on_effect, asks=True)
    try:
        return run.result()
    except UndecidedError as stop:
        return run.choice(stop, seed)


def roll_by_hand(
    program: Program,
    inputs: Mapping[str, object],
    answers: Sequence[Answer],
    *,
    choose: Mapping[str, object] | None = None,
    on_effect: OnEffect | None = None,
) -> RollResult | Question | Choice:
    """The result if the answers are enough for it, or else the next throw to make or, given `choose`, choice."""
    source = TypedAnswers(answers, details_needed(program, inputs))
    run = _Run(program, inputs, source, choose, on_effect, asks=choose is not None)
    try:
        return run.result()
    except UndecidedError as stop:
        return run.choice(stop, None)
    except UnansweredError as unanswered:
        request = unanswered.request
    return {
        "label": request.label,
        "by": "foe" if request.by_foe else "you",
        "pool": shown(request.pool, program["die"]),
        "hint": hint(request.pool, request.options),
        "keys": keys(request.pool),
        "signed": may_be_negative(request.pool),
        "takes_total": source.takes_total(request),
        "steps": run.steps,
    }


@lru_cache(maxsize=1024)
def _listing(name: str) -> tuple[str, bool]:
    """What a result calls a value with a mark, if it lists it, and whether a namesake comes first."""
    return "" if CASE_MARK in name else public_name(name), not name.endswith(STANDS_MARK)


@lru_cache(maxsize=64)
def _options(*chosen: tuple[str, Any]) -> Options:
    return Options(**dict(chosen))


class _Run:
    def __init__(
        self,
        program: Program,
        inputs: Mapping[str, object],
        source: Source,
        choose: Mapping[str, object] | None,
        on_effect: OnEffect | None,
        *,
        asks: bool = False,
    ) -> None:
        self._choices = Choices(program, choose)
        self._asks = asks
        self._chosen: dict[str, list[str]] = {}
        self._on_effect = on_effect
        self._program = program
        self._die = program["die"]
        self._names = program["names"]
        self._source = source
        self._values = resolve(program["inputs"], inputs, self._die)
        self._notes: dict[str, list[Part]] = {}  # By their words, so that a loop gives each once.
        self._dice: list[int] = []
        self._set: set[str] = set()
        self._throws: dict[str, StepResult] = {}  # The latest of each roll step, by its name.
        self._steps_run = 0
        self._pass = ""
        self.steps: list[StepResult] = []

    def result(self) -> RollResult:
        ending = self._run(self._program["steps"])
        assert ending, "The loader refuses steps that can run out without an outcome."
        self._choices.finish()
        outcome_id = evaluate(ending["value"], self._values)
        if outcome_id not in self._program["outcomes"]:
            raise RollError(f"The roll ends in '{outcome_id}', which is no outcome.")
        outcome = self._program["outcomes"][outcome_id]
        if self._on_effect:
            for effect in outcome["effects"]:
                self._on_effect(effect, self._values)
        sentences = [self._filled(outcome["text"]), self._filled(ending["text"]), *self._notes.values()]
        result: RollResult = {
            "outcome": outcome_id,
            "success": outcome["success"] if ending["success"] is None else ending["success"],
            "label": outcome["label"],
            "text": [sentence for sentence in sentences if sentence],
            "shown": [self._amount(name) for name in ending["show"] if self._worth_showing(name)],
            "dice": self._dice,
            "choices": self._chosen,
            "steps": self.steps,
            "values": self._named_values(),
            "summary": "",
        }
        if not result["success"]:
            self._note_target(ending["when"])
        result["summary"] = summary(self._program["name"], result)
        return result

    def choice(self, stop: UndecidedError, seed: int | None) -> Choice:
        return {
            "choice": public_name(stop.step["name"]),
            "ask": self._filled(stop.step["ask"]),
            "options": alternatives(self._program, stop, self._values, self._choices),
            "steps": self.steps,
            "seed": seed,
        }

    def _named_values(self) -> dict[str, Plain]:
        """A name that a procedure keeps to itself is listed only where no other has it."""
        named: dict[str, Plain] = {}
        for name, value in self._values.items():
            if "." not in name:
                listed_as, gives_way = _listing(name) if "#" in name else (name, False)
                if listed_as and not (gives_way and listed_as in named):
                    named[listed_as] = plain(value, self._die) if isinstance(value, Dice) else value
        return named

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
                    self._let(step)
                case "outcome":
                    ending = step
                case "table":
                    self._table(step)
                case "effect":
                    assert self._on_effect
                    self._on_effect(step["effect"], values)
                case "choose":
                    self._choose(step)
                case "note":
                    note = self._filled(step["text"])
                    self._notes.setdefault(flat(note), note)
                case "group":
                    ending = self._run(step["steps"])
                case "repeat":
                    ending = self._repeat(step)
                case _:
                    assert_never(step)
            if ending:
                return ending
        return None

    def _let(self, step: LetStep) -> None:
        base = evaluate(step["value"], self._values)
        value, modifiers = self._modified(step, base)
        self._store(step["name"], value)
        # A zero or a "no" that nothing went into tells the player nothing. A margin of zero does.
        if not step["quiet"] and (value or modifiers or self._is_margin(step["value"], value)):
            record = self._record(step)
            if modifiers:
                record.update({"base": shown(base, self._die), "modifiers": modifiers})

    def _is_margin(self, formula: Formula, value: Value) -> bool:
        return type(value) is int and not self._throws.keys().isdisjoint(names_in(formula))

    def _note_target(self, when: Formula) -> None:
        """A throw that fails by how it compares with a number is shown against that number."""
        sides = operands(when, "<", "<=", ">", ">=")
        for thrown, other in (sides, sides[::-1]) if sides else ():
            if name_of(thrown) in self._throws and self._throws.keys().isdisjoint(names_in(other)):
                self._throws[name_of(thrown)].setdefault("against", evaluate(other, self._values))
        for condition in operands(when, "and"):
            self._note_target(condition)

    def _choose(self, step: ChooseStep) -> None:
        option = self._choices.take(step)
        if option is None and self._asks:
            raise UndecidedError(step)
        value = evaluate(step["value"], self._values) if option is None else value_of(step, option)
        self._store(step["name"], value)
        self._chosen.setdefault(public_name(step["name"]), []).append(option := option_of(value))
        labels = {each["id"]: each["label"] for each in step["options"]}
        self._record(step)["value"] = labels.get(option, option)

    def _roll(self, step: RollStep) -> OutcomeStep | None:
        name, values = step["name"], self._values
        base = evaluate(step["value"], values)
        pool, modifiers = self._modified(step, base)
        assert isinstance(pool, Dice)
        if step["if_no_dice"] and pool.count < 1:
            self._store(name, 0)
            record = self._record(step)
            record.update({"value": "less than one die", "base": shown(base, self._die), "modifiers": modifiers})
            return outcome_step(step["if_no_dice"])
        options = _options(*[(option, evaluate(formula, values)) for option, formula in step["options"].items()])
        thrown = self._throw(step, pool, options)
        total = thrown.natural + pool.pips
        values[f"{name}.natural"] = thrown.natural
        for detail in step["details"]:
            values[f"{name}.{detail}"] = detail_of(detail, thrown, options)
        self._store(name, total)
        record = self._throws[name] = self._record(step)
        self._add_throw(record, pool, thrown)
        unmodified = shown(base, self._die) if modifiers else record["pool"]
        record["by"], record["base"], record["modifiers"] = step["by"], unmodified, modifiers
        if step["against"] is not None:
            record["against"] = evaluate(step["against"], values)
        return None

    def _table(self, step: TableStep) -> None:
        value = evaluate(step["value"], self._values)
        if not step["thrown"]:
            self._store(step["name"], row_or_error(step, value))
            if not step["quiet"]:
                self._record(step)
            return
        thrown = self._throw(step, value, Options())
        self._store(step["name"], row_or_error(step, thrown.natural + value.pips))
        self._add_throw(self._record(step), value, thrown)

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
            for name, value in [(kept["name"], evaluate(kept["next"], values)) for kept in step["keep"]]:
                self._store(name, value)
            if evaluate(step["until"], values):
                break
        self._pass = outer_pass
        return None

    def _throw(self, step: RollStep | TableStep, pool: Dice, options: Options) -> Throw:
        if not pool.groups:
            return Throw([], 0)
        label = self._names[step["name"]]["label"] + self._pass
        by_foe = step["kind"] == "roll" and step["by"] == "foe"
        details = step["details"] if step["kind"] == "roll" else ()
        thrown = self._source.throw(Request(step["name"], label, by_foe, pool, options, details))
        self._dice += [face["value"] for face in thrown.faces]
        if len(self._dice) > limits.FACES:
            raise RollError(f"The roll throws more than the limit of {limits.FACES:,} dice.")
        return thrown

    def _modified(self, step: RollStep | LetStep, value: Value) -> tuple[Value, list[Amount]]:
        applied: list[Amount] = []
        for modifier in step["modifiers"]:
            applies = modifier["when"] is True or evaluate(modifier["when"], self._values)
            if applies and (amount := evaluate(modifier["add"], self._values)):
                value += amount
                applied.append({"label": modifier["label"], "value": shown(amount, self._die, signed=True)})
        return value, applied

    def _store(self, name: str, value: Value) -> None:
        self._values[name] = value
        self._set.add(name)

    def _worth_showing(self, name: str) -> bool:
        return name in self._set or self._values[name] not in (0, "none")

    def _amount(self, name: str) -> Amount:
        words = self._names[name]
        return {"label": words["label"], "value": shown_value(self._values[name], self._die, words)}

    def _record(self, step: RollStep | TableStep | LetStep | ChooseStep) -> StepResult:
        name, words = step["name"], self._names[step["name"]]
        label, value = words["label"] + self._pass, shown_value(self._values[name], self._die, words)
        self.steps.append({"kind": step["kind"], "name": public_name(name), "label": label, "value": value})
        return self.steps[-1]

    def _add_throw(self, record: StepResult, pool: Dice, thrown: Throw) -> None:
        record["pool"], record["faces"] = shown(pool, self._die), thrown.faces
        record["bonus"], record["total"] = pool.pips, thrown.natural + pool.pips

    def _filled(self, parts: list[Part]) -> list[Part]:
        return parts and filled(parts, lambda formula: shown_value(evaluate(formula, self._values), self._die))
