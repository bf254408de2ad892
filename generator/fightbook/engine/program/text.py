"""Sentences as lists of parts, so that links stay links and users' text stays text."""

import re
from collections.abc import Callable, Iterable

from fightbook.engine.addresses import entry_url
from fightbook.engine.dice.codes import MINUS, Dice, plain_signs, shown

from .definition import Input, Name, Part, Plain
from .formulas import Formula, Value
from .several import labels_of

NO_DICE_NEEDED = "No dice are needed"


def in_sentence(label: str) -> str:
    """ "Left leg" becomes "left leg"; "Very Easy" and "AC" stay."""
    rest = label[1:]
    is_word = rest[:1].isalpha() or label.startswith("A ")
    return label[:1].lower() + rest if rest == rest.lower() and is_word else label


def with_article(label: str) -> str:
    """ "Margin" becomes "the margin", "Foe's Strength" "the foe's Strength", and "Your AC" "your AC"."""
    first, space, rest = label.partition(" ")
    if first.lower() in ("your", "the"):
        return first.lower() + space + rest
    return f"the {first.lower()} {rest}" if first.lower() in ("foe's", "foe’s") else f"the {in_sentence(label)}"


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def shown_value(value: Value, die: int, name: Name | None = None) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        labels = name.get("options", {}) if name else {}
        return labels.get(value) or (labels_of(value, labels) if labels and "," in value else value)
    unit = name.get("unit") if name else None
    text = "none" if isinstance(value, Dice) and not value else shown(value, die)
    return f"{text} {unit}" if unit else text


def shown_input(spec: Input, value: Plain) -> str:
    """An input's value as a form holds it, for a cell of its own."""
    if isinstance(value, bool):
        return capitalized(shown_value(value, 0))
    labels = {option["id"]: option["label"] for option in spec.get("options", [])}
    if spec["type"] == "several":
        return capitalized(labels_of(value, labels))
    return labels.get(str(value), typographic(str(value)))


def typographic(amount: str) -> str:
    """A number or dice code as it was typed, with a typographic minus."""
    return plain_signs(amount).replace("-", MINUS)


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
            result.append(linked({**part, "text": re.sub(r"(?<=\w)\(s\)", "" if singular else "s", part["text"])}))
        else:
            result.append(linked(part))
    return result


def linked(part: Part) -> Part:
    return {"text": part["text"], "url": entry_url(part["ref"]), "ref": part["ref"]} if "ref" in part else part


def flat(parts: Iterable[Part]) -> str:
    return "".join([part["text"] for part in parts])
