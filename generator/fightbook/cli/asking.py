"""Puts a roll's questions to someone at a terminal."""

from collections.abc import Mapping
from typing import cast

from rich.console import Console

from fightbook.engine.names import option_for
from fightbook.engine.program.definition import Program
from fightbook.engine.program.text import flat
from fightbook.engine.results import Alternative, Choice
from fightbook.engine.rolling.run import roll_asking
from fightbook.engine.rolling.summary import working


def answered(
    console: Console, program: Program, inputs: Mapping[str, object], seed: int | None, choose: dict[str, object]
) -> tuple[int | None, dict[str, object]]:
    """Asks whatever `choose` leaves open. Gives the seed and the answers with which the roll goes through."""
    steps_shown = 0
    while "choice" in (stopped := roll_asking(program, inputs, seed=seed, choose=choose)):
        choice = cast(Choice, stopped)
        seed, choose = choice["seed"], {**_ask(console, choice, steps_shown)["choose"]}
        steps_shown = len(choice["steps"]) + 1  # The answer is a step too.
        console.print()
    return seed, choose


def _ask(console: Console, choice: Choice, steps_shown: int) -> Alternative:
    """Shows the steps after the first `steps_shown`, and asks until it gets an answer. Enter takes the default."""
    for step in choice["steps"][steps_shown:]:
        console.print(f"  {working(step)}")
    console.print(flat(choice["ask"]), style="bold")
    numbered = {str(number): option for number, option in enumerate(choice["options"], 1)}
    for number, option in numbered.items():
        console.print(f"  {number}. {option['label']}{_prospects(option)}")
    by_id = {option["id"]: option for option in choice["options"]}
    default = next((number for number, option in numbered.items() if option["default"]), "1")
    while True:
        typed = console.input(f"Your choice [{default}]: ", markup=False).strip() or default
        named = option_for({key: option["label"] for key, option in by_id.items()}, typed)
        if picked := numbered.get(typed) or by_id.get(named or {"y": "yes", "n": "no"}.get(typed.lower(), "")):
            return picked
        console.print(f"Type a number from 1 to {len(numbered)}.")


def _prospects(option: Alternative) -> str:
    if not (bar := option["odds"]):
        return ""
    if bar["percent"]:
        return f": {bar['percent']} to succeed"
    return ": " + ", ".join(f"{segment['label']} {segment['percent']}" for segment in bar["segments"])
