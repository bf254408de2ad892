"""What the book says under each beat of an example fight."""

import re

from fightbook.engine.dice.codes import shown
from fightbook.engine.results import StepResult
from fightbook.rules.model import Beat, Roll, Table


def working(beat: Beat, rolled: Roll | Table) -> list[str]:
    """Each throw with its total, and then the verdict: "Attack 5D: 17 against 12"."""
    if not beat.result:
        return []
    throws = [_throw(step) for step in beat.result["steps"] if "pool" in step]
    verdict = beat.result["label"].rstrip(".")
    # A roll that always ends alike has no news, and the beat's own text says what happens to "you".
    is_idle = (rolled.program and len(rolled.program["outcomes"]) == 1) or re.match(r"You\b", verdict)
    lines = throws if throws and is_idle else [*throws, verdict]
    return [f"{beat.by}'s{line.removeprefix('Your')}" if line.startswith("Your ") else line for line in lines]


def _throw(step: StepResult) -> str:
    against = f" against {shown(step['against'])}" if "against" in step else ""
    pool = f" {step['pool']}" if step["faces"] else ""  # A total that stands from earlier is not thrown.
    return f"{step['label']}{pool}: {step['value']}{against}"
