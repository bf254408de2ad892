"""The names that stand for an entry's stats in a standard procedure, which is written for no entry in particular."""

_PREFIX = "stat "  # With a space, so that no formula can write such a name.


def open_name(stat: str, detail: str = "") -> str:
    """`detail` is "then", "given" or "signed"."""
    return f"{_PREFIX}{stat} {detail}".strip()


def is_open(name: str) -> bool:
    return name.startswith(_PREFIX)
