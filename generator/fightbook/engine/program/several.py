"""The value of an input that holds several options: their ids as one text, "fire,cold", in the order given."""

from collections.abc import Iterable, Mapping

NONE_HELD = "none"


def held_in(value: object) -> list[str]:
    return [] if value == NONE_HELD else str(value).split(",")


def holding(options: Iterable[str]) -> str:
    return ",".join(dict.fromkeys(options)) or NONE_HELD


def labels_of(value: object, labels: Mapping[str, str]) -> str:
    return ", ".join(labels.get(option, option) for option in held_in(value)) or NONE_HELD
