"""Whom a book has to credit."""

from fightbook.rules.model import Rulebook

_FAN_NOTICE = "An unofficial fan work. The names of the games belong to their owners."


def notice(book: Rulebook) -> str:
    """For the foot of whatever is printed."""
    return _FAN_NOTICE if is_fan_work(book) else ""


def is_fan_work(book: Rulebook) -> bool:
    return any(system.fan_work for system in book.systems.values())
