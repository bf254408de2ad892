"""Puts a roll's questions to someone at a terminal."""

from collections.abc import Callable, Mapping
from typing import cast

from rich.console import Console

from fightbook.engine.names import option_for
from fightbook.engine.program.text import flat
from fightbook.engine.results import Alternative, Choice
from fightbook.engine.rolling.summary import working


def answered(
    console: Console, attempt: Callable[[dict[str, object]], Mapping[str, object] | None], choose: dict[str, object]
) -> dict[str, object]:
    """Asks whatever `choose` leaves open. `attempt` makes the roll with some answers, always with the same dice."""
    steps_shown = 0
    while (stopped := attempt(choose)) and "choice" in stopped:
        choice = cast(Choice, stopped)
        choose = {**_ask(console, choice, steps_shown)["choose"]}
        steps_shown = len(choice["steps"]) + 1  # The answer is a step too.
        console.print()
    return choose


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
