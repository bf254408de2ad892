"""Which changes a reader can be told of as a plain value, and under what heading."""

from collections.abc import Sequence

from fightbook.engine.names import key_name
from fightbook.engine.program.text import in_sentence

# Keys whose values are words and amounts all the way down.
_PLAIN = {
    *("name", "short_name", "summary", "text", "credit", "aliases", "tags", "kind", "kinds", "noun", "nouns"),
    *("stats", "requires", "free", "foes_only", "max_times", "maneuvers", "also_allows", "dice", "heading", "rows"),
    *("label", "short", "help", "default", "fixed", "options", "min", "max", "success", "fan_work"),
}
_FILLED_IN = ("text", "summary", "stats", "rows")  # Their braces are filled in before a reader sees them.
_DECLARATIONS = ("inputs", "outcomes")
_GO_WITHOUT_SAYING = ("stats", "rows", "maneuvers", *_DECLARATIONS)


def is_plain(path: Sequence[str], *values: str) -> bool:
    keys = [key_name(part) for part in path]
    key = keys[2] if keys[0] in _DECLARATIONS and keys[2:] else keys[0]
    return keys[0] in _FILLED_IN or (key in _PLAIN and not any("{" in value for value in values))


def heading(labels: Sequence[str]) -> str:
    """A path's labels as "Axe Kick, price". A default is known by its input's name alone."""
    said = list(labels[1:] if labels[1:] and key_name(labels[0]) in _GO_WITHOUT_SAYING else labels)
    if key_name(said[-1]) == "default":
        said.pop()
    return ", ".join([*said[:-1], in_sentence(said[-1])] if said[1:] else said)
