"""A finished roll as plain text."""

from fightbook.engine.dice.codes import MINUS, shown
from fightbook.engine.dice.throwing import Face
from fightbook.engine.program.text import flat
from fightbook.engine.results import RollResult, StepResult

_LEGEND = {
    "wild": "* marks the wild die.",
    "dropped": "A die in round brackets is dropped.",
    "rerolled": "→ leads to its reroll.",
}


def working(step: StepResult) -> str:
    """One line of a roll: "Attack 4D+1: [6*] [2*] [4] [1] [3] +1 = 17 against 15"."""
    against = f" against {shown(step['against'])}" if "against" in step else ""
    if step.get("pool", step["value"]) == step["value"]:  # Nothing was thrown, as for a total that stands from earlier.
        return f"{step['label']}: {step['value']}{against}"
    faces = list(map(_face, step["faces"]))
    if faces and step["bonus"]:
        faces.append(shown(step["bonus"], signed=True))
    thrown = f"{' '.join(faces)} = " if faces else ""
    return f"{step['label']} {step['pool']}: {thrown}{step['value']}{against}"


def origin(step: StepResult) -> str:
    """How modifiers made its dice or number, if any did: "from 4D −1D (Wounds)"."""
    if not step.get("modifiers"):
        return ""
    return " ".join(["from", step["base"], *[f"{each['value']} ({each['label']})" for each in step["modifiers"]]])


def legend(steps: list[StepResult]) -> list[str]:
    """What the marks in their `working` mean."""
    marks = {mark for step in steps for face in step.get("faces", ()) for mark in face}
    return [meaning for mark, meaning in _LEGEND.items() if mark in marks]


def _face(face: Face) -> str:
    times = face.get("times", 1) * (10 if "tens" in face else 1)
    text = f"{face.get('text', face['value'])}{'*' if 'wild' in face else ''}{f'×{times}' if times > 1 else ''}"
    text = f"({text})" if "dropped" in face else f"[{text}]"
    return f"{MINUS if 'subtracted' in face else ''}{text}{' →' if 'rerolled' in face and 'tens' not in face else ''}"


def summary(name: str, result: RollResult) -> str:
    verdict = result["label"] if result["label"][-1:] in ".!?" else f"{result['label']}."
    values = [f"{amount['label']}: {amount['value']}." for amount in result["shown"]]
    opening = " ".join([f"{name}: {verdict}", *map(flat, result["text"]), *values])
    lines = [", ".join(filter(None, (working(step), origin(step)))) for step in result["steps"]]
    return "\n".join(filter(None, [opening, *lines, " ".join(legend(result["steps"]))]))
