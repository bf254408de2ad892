"""One roll with its words: each step as the result shows it, the verdict, and any question on the way."""

from collections.abc import Container, Mapping, Sequence
from typing import assert_never

from fightbook.engine.dice.codes import Dice, shown
from fightbook.engine.dice.throwing import Throw
from fightbook.engine.odds.planning import details_needed
from fightbook.engine.program.choices import Choices, option_of
from fightbook.engine.program.definition import (
    ChooseStep,
    LetStep,
    NoteStep,
    Part,
    Plain,
    Program,
    RollStep,
    TableStep,
)
from fightbook.engine.program.formulas import Formula, Value, evaluate, name_of, names_in, operands
from fightbook.engine.program.inputs import plain, resolve
from fightbook.engine.program.rewriting import CASE_MARK, STANDS_MARK, public_name
from fightbook.engine.program.text import filled, flat, shown_value
from fightbook.engine.results import Amount, Answer, Choice, Question, RollResult, StepResult

from .asking import UndecidedError, alternatives
from .hints import hint, keys, may_be_negative
from .sources import ListedFaces, RandomFaces, Source, TypedAnswers, UnansweredError, new_seed
from .summary import summary
from .walk import OnEffect, Walk


def roll(
    program: Program,
    inputs: Mapping[str, object],
    *,
    seed: int | None = None,
    dice: Sequence[int] | None = None,
    choose: Mapping[str, object] | None = None,
) -> RollResult:
    """Rolls by chance, or with the faces in `dice`. A question that `choose` doesn't answer takes its default."""
    if dice is None:
        return _run_of(program, inputs, RandomFaces(seed), choose).result()
    faces = ListedFaces(dice, "dice")
    result = _run_of(program, inputs, faces, choose).result()
    faces.finish()
    return result


def roll_asking(
    program: Program,
    inputs: Mapping[str, object],
    *,
    seed: int | None = None,
    choose: Mapping[str, object] | None = None,
) -> RollResult | Question | Choice:
    """Rolls by chance, and stops at the first question that `choose` doesn't answer."""
    source = RandomFaces(new_seed() if seed is None else seed)
    return _run_of(program, inputs, source, choose, asks=True).as_far_as_answered(source)


def roll_by_hand(
    program: Program,
    inputs: Mapping[str, object],
    answers: Sequence[Answer],
    *,
    choose: Mapping[str, object] | None = None,
) -> RollResult | Question | Choice:
    """The result if the answers are enough for it, or else the next throw to make or, given `choose`, choice."""
    source = TypedAnswers(answers, details_needed(program, inputs))
    return _run_of(program, inputs, source, choose, asks=choose is not None).as_far_as_answered(source)


def _run_of(
    program: Program,
    inputs: Mapping[str, object],
    source: Source,
    choose: Mapping[str, object] | None,
    asks: bool = False,
) -> "Run":
    choices, sides = Choices(program, choose), ("you", "foe") if asks else ()
    return Run(program, resolve(program["inputs"], inputs, program["die"]), source, choices, asks=sides)


class Run(Walk):
    _choices: Choices

    def __init__(
        self,
        program: Program,
        values: dict[str, Value],
        source: Source,
        choices: Choices,
        on_effect: OnEffect | None = None,
        *,
        asks: Container[str] = (),
    ) -> None:
        super().__init__(program, values, source, choices, on_effect, asks=asks)
        self._chosen: dict[str, list[str]] = {}
        self._die = program["die"]
        self._names = program["names"]
        self._notes: dict[str, list[Part]] = {}  # By their words, so that a loop gives each once.
        self._dice: list[int] = []
        self._set: set[str] = set()  # The names whose steps have run.
        self._throws: dict[str, StepResult] = {}  # The latest of each roll step, by its name.
        self.steps: list[StepResult] = []

    def result(self) -> RollResult:
        ending, (outcome_id, success) = self._end()
        self._choices.finish()
        outcome = self._program["outcomes"][outcome_id]
        sentences = [self._filled(outcome["text"]), self._filled(ending["text"]), *self._notes.values()]
        result: RollResult = {
            "outcome": outcome_id,
            "success": success,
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

    def as_far_as_answered(self, source: Source) -> RollResult | Question | Choice:
        """The result, or else what the roll waits for. `source` is where its faces come from."""
        try:
            return self.result()
        except UndecidedError as stop:
            return {
                "choice": public_name(stop.step["name"]),
                "by": stop.step["by"],
                "ask": self._filled(stop.step["ask"]),
                "options": alternatives(self._program, stop, self._values, self._choices),
                "steps": self.steps,
                "seed": source.seed if isinstance(source, RandomFaces) else None,
            }
        except UnansweredError as unanswered:
            request = unanswered.request
            return {
                "label": request.label,
                "by": "foe" if request.by_foe else "you",
                "pool": shown(request.pool, self._die),
                "hint": hint(request.pool, request.options),
                "keys": keys(request.pool),
                "signed": may_be_negative(request.pool),
                "takes_total": unanswered.takes_total,
                "steps": self.steps,
            }

    def _named_values(self) -> dict[str, Plain]:
        """A name that a procedure keeps to itself is listed only where no other has it."""
        named: dict[str, Plain] = {}
        for name, value in self._values.items():
            gives_way = "#" in name and not name.endswith(STANDS_MARK) and public_name(name) in named
            if not ("." in name or CASE_MARK in name or gives_way):
                named[public_name(name)] = plain(value, self._die)
        return named

    def _keep(self, kept: list[tuple[str, Value]]) -> None:
        super()._keep(kept)
        self._set.update(name for name, _ in kept)

    def _tell(
        self, step: RollStep | TableStep | LetStep | ChooseStep | NoteStep, thrown: tuple[Dice, Throw] | None = None
    ) -> None:
        if step["kind"] == "note":
            note = self._filled(step["text"])
            self._notes.setdefault(flat(note), note)
            return
        self._set.add(step["name"])
        match step["kind"]:
            case "roll":
                self._tell_roll(step, thrown)
            case "let":
                self._tell_let(step)
            case "choose":
                option = option_of(self._values[step["name"]])
                self._chosen.setdefault(public_name(step["name"]), []).append(option)
                self._record(step)["value"] = {each["id"]: each["label"] for each in step["options"]}.get(
                    option, option
                )
            case "table":
                if thrown:
                    self._add_throw(self._record(step), *thrown)
                elif not step["quiet"]:
                    self._record(step)
            case _:
                assert_never(step)

    def _tell_roll(self, step: RollStep, thrown: tuple[Dice, Throw] | None) -> None:
        record, modifiers = self._record(step), self._modifiers(step)
        base = shown(evaluate(step["value"], self._values), self._die)
        if not thrown:
            record.update({"value": "less than one die", "base": base, "modifiers": modifiers})
            return
        self._throws[step["name"]] = record
        self._add_throw(record, *thrown)
        record["by"], record["base"], record["modifiers"] = step["by"], base, modifiers
        if step["against"] is not None:
            record["against"] = evaluate(step["against"], self._values)

    def _tell_let(self, step: LetStep) -> None:
        if step["quiet"]:
            return
        value, modifiers = self._values[step["name"]], self._modifiers(step)
        # A zero or a "no" that nothing went into tells the player nothing. A margin of zero does.
        if value or modifiers or self._is_margin(step["value"], value):
            record = self._record(step)
            if modifiers:
                record.update({"base": shown(evaluate(step["value"], self._values), self._die), "modifiers": modifiers})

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

    def _modifiers(self, step: RollStep | LetStep) -> list[Amount]:
        return [
            {"label": modifier["label"], "value": shown(amount, self._die, signed=True)}
            for modifier in step["modifiers"]
            if evaluate(modifier["when"], self._values) and (amount := evaluate(modifier["add"], self._values))
        ]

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
        self._dice += [face["value"] for face in thrown.faces]
        record["pool"], record["faces"] = shown(pool, self._die), thrown.faces
        record["bonus"], record["total"] = pool.pips, thrown.natural + pool.pips

    def _filled(self, parts: list[Part]) -> list[Part]:
        return parts and filled(parts, lambda formula: shown_value(evaluate(formula, self._values), self._die))
