"""Whom a book has to credit."""

from fightbook.rules.model import Rulebook
from fightbook.rules.shipped import RULES_FOLDER, SHIPPED

_FAN_NOTICE = "An unofficial fan work. The names of the games belong to their owners."


def notice(book: Rulebook) -> str:
    """For the foot of whatever is printed."""
    return _FAN_NOTICE if is_fan_work(book) else ""


def is_fan_work(book: Rulebook) -> bool:
    """The shipped systems add to other people's games. A project's own may be wholly its own."""
    shipped = SHIPPED / RULES_FOLDER
    return any(folder.is_relative_to(shipped) for system in book.systems.values() for folder in system.folders)
