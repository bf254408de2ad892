"""Sentences as lists of parts, so that links stay links and users' text stays text."""

import re
from collections.abc import Callable, Iterable

from .dice import Dice, shown
from .formulas import Value
from .program import Formula, Name, Part
from .results import RollResult, StepResult

NO_DICE_NEEDED = "No dice are needed"


def in_sentence(label: str) -> str:
    """ "Left leg" becomes "left leg"; "Very Easy" and "AC" stay."""
    rest = label[1:]
    return label[:1].lower() + rest if rest == rest.lower() and rest[:1].isalpha() else label


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def shown_value(value: Value, die: int, name: Name | None = None) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return name.get("options", {}).get(value, value) if name else value
    unit = name.get("unit") if name else None
    text = "none" if isinstance(value, Dice) and not value else shown(value, die)
    return f"{text} {unit}" if unit else text


def filled(parts: Iterable[Part], describe: Callable[[Formula], str]) -> list[Part]:
    """Fills in each {formula}, and settles "round(s)" by the value before it."""
    result: list[Part] = []
    singular = False
    for part in parts:
        if "formula" in part:
            text = describe(part["formula"])
            singular = text == "1"
            result.append({"text": text})
        elif "(s)" in part["text"]:
            result.append({**part, "text": re.sub(r"(?<=\w)\(s\)", "" if singular else "s", part["text"])})
        else:
            result.append(part)
    return result


def flat(parts: Iterable[Part]) -> str:
    return "".join([part["text"] for part in parts])


def working(step: StepResult) -> str:
    """One line of a roll: "Attack 4D+1: [6*] [2*] [4] [1] [3] +1 = 17 against 15"."""
    if "pool" not in step:
        return f"{step['label']}: {step['value']}"
    faces = [
        f"{'(' if 'dropped' in face else '['}{face['value']}{'*' if 'wild' in face else ''}"
        f"{')' if 'dropped' in face else ']'}"
        for face in step["faces"]
    ]
    if faces and step["bonus"]:
        faces.append(shown(step["bonus"], signed=True))
    thrown = f"{' '.join(faces)} = " if faces else ""
    against = f" against {shown(step['against'])}" if "against" in step else ""
    return f"{step['label']} {step['pool']}: {thrown}{step['value']}{against}"


def summary(name: str, result: RollResult) -> str:
    verdict = result["label"] if result["label"][-1:] in ".!?" else f"{result['label']}."
    values = [f"{amount['label']}: {amount['value']}." for amount in result["shown"]]
    opening = " ".join([f"{name}: {verdict}", *map(flat, result["text"]), *values])
    return "\n".join([opening, *map(working, result["steps"])])
