"""Answers to a roll's `choose` steps, as people give them."""

from collections.abc import Mapping

from fightbook.engine.errors import RollError, did_you_mean
from fightbook.engine.names import key_name, option_for

from .definition import ChooseStep, Program
from .formulas import Value
from .inputs import read_option, read_yes_no
from .rewriting import public_name, walk

_FIELD = "choose"


def value_of(step: ChooseStep, option: str) -> Value:
    return option == "yes" if step["yes_no"] else option


def option_of(value: Value) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def choose_steps(program: Program) -> dict[str, ChooseStep]:
    return {public_name(step["name"]): step for step in walk(program["steps"]) if step["kind"] == "choose"}


class Choices:
    """By name: one answer for every time that it is asked, or a list ("yes,no") with an answer for each time."""

    def __init__(self, program: Program, given: Mapping[str, object] | None, *, exact: bool = True) -> None:
        """If it is `exact`, every listed answer must be asked for."""
        self._exact = exact
        self._standing: dict[str, str] = {}
        self._listed: dict[str, list[str]] = {}
        self._used: dict[str, int] = {}
        steps = choose_steps(program) if given else {}
        for written, raw in (given or {}).items():
            if (name := key_name(written)) not in steps:
                hint = did_you_mean(name, steps) or f" It asks {', '.join(steps) or 'nothing'}."
                raise RollError(f"There is no choice '{written[:60]}'.{hint}", _FIELD)
            if isinstance(raw, list | tuple):
                self._listed[name] = [str(each) for each in raw]
            elif "," in str(raw):
                self._listed[name] = str(raw).split(",")
            else:
                self._standing[name] = str(raw)
        for name, answer in self._standing.items():  # A slip is an error even if this roll never gets to ask.
            _read([step for step in walk(program["steps"]) if step["kind"] == "choose" and _is(step, name)], answer)

    def standing(self, step: ChooseStep) -> str | None:
        """The option that replaces the step's default, if one does."""
        answer = self._standing.get(public_name(step["name"]))
        return None if answer is None else _read([step], answer)

    def take(self, step: ChooseStep) -> str | None:
        """The option for this time of asking, if one was given."""
        name = public_name(step["name"])
        used = self._used.get(name, 0)
        if used < len(self._listed.get(name, ())):
            self._used[name] = used + 1
            return _read([step], self._listed[name][used])
        return self.standing(step)

    def followed_by(self, step: ChooseStep, option: str) -> dict[str, str | list[str]]:
        """What was given, with one more answer to this step."""
        name = public_name(step["name"])
        return {**self._standing, **self._listed, name: [*self._listed.get(name, ()), option]}

    def refuse_lists(self) -> None:
        for name in self._listed:
            raise RollError(f"Odds take one answer for {name}, which holds every time that it is asked.", _FIELD)

    def finish(self) -> None:
        for name, answers in self._listed.items():
            if self._exact and (used := self._used.get(name, 0)) < len(answers):
                raise RollError(f"Too many answers for {name}: this takes {used}, not {len(answers)}.", _FIELD)


def _is(step: ChooseStep, name: str) -> bool:
    return public_name(step["name"]) == name


def _read(steps: list[ChooseStep], answer: str) -> str:
    """The option that the answer names in any of these steps, which share a name."""
    labels, text = {option["id"]: option["label"] for step in steps for option in step["options"]}, answer.strip()
    try:
        if steps[0]["yes_no"]:
            return option_for(labels, text) or option_of(read_yes_no(text))
        return read_option(labels, text)
    except RollError as error:
        raise RollError(f"{public_name(steps[0]['name'])}: {error.message}", _FIELD) from None
