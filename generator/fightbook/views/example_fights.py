"""What the book says under each beat of an example fight."""

from fightbook.engine.dice.codes import shown
from fightbook.engine.results import StepResult
from fightbook.rules.model import Beat


def working(beat: Beat) -> list[str]:
    """Each throw with its total, and then the verdict: "Attack 5D: 17 against 12"."""
    if not beat.result:
        return []
    return [*(_throw(step) for step in beat.result["steps"] if "pool" in step), beat.result["label"].rstrip(".")]


def _throw(step: StepResult) -> str:
    against = f" against {shown(step['against'])}" if "against" in step else ""
    pool = f" {step['pool']}" if step["faces"] else ""  # A total that stands from earlier is not thrown.
    return f"{step['label']}{pool}: {step['value']}{against}"
