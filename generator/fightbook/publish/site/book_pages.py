"""The pages that belong to the whole book, and rules.json."""

import json

from fightbook.engine.addresses import CHARACTER_PAGE
from fightbook.publish.runtime.notices import NOTICES, notices
from fightbook.rules.model import Maneuver, Rulebook
from fightbook.views.credits import is_fan_work
from fightbook.views.export import export
from fightbook.views.meanings import COMMON_WORDS_PAGE, common_words
from fightbook.views.odds_moved import odds_moved

from .context import SiteContext


def add_to(context: SiteContext) -> None:
    book = context.book
    context.add_page("index.html", "home", book.project.title, lambda: {"samples": _samples(book)}, wide=True)
    context.add_page("printing.html", "printing", "Printing")
    context.add_page("credits.html", "credits", "Credits", lambda: {"fan_work": is_fan_work(book)})
    context.add_page(COMMON_WORDS_PAGE, "words", "Common words", lambda: {"meanings": common_words(book)})
    if book.changes:
        context.add_page("house-rules.html", "house-rules", "House rules", lambda: {"moved": odds_moved(book)})
    playable = {"systems": [system for system in book.systems.values() if system.maneuvers]}
    about = "Your roster of characters and foes, ready to roll and to print."
    context.add_page(CHARACTER_PAGE, "character", "My characters", lambda: playable, description=about, wide=True)
    about = "Turn order, wounds and every roll of a fight, for the GM."
    context.add_page("fight.html", "fight", "Run a fight", lambda: playable, description=about, wide=True)
    context.add({"rules.json": lambda: json.dumps(export(book), ensure_ascii=False), NOTICES: notices})


def _samples(book: Rulebook) -> list[Maneuver]:
    """The maneuvers that a visitor can roll, the best showpiece first."""
    maneuvers = (each for system in book.systems.values() for each in system.maneuvers.values())
    return sorted((each for each in maneuvers if each.program["throws"]), key=_interest, reverse=True)


def _interest(maneuver: Maneuver) -> float:
    """The chance that two rolls end differently, marked down for a rule that takes long to read."""
    if not maneuver.default_odds:
        return 0
    repeats = sum(chance**2 for chance in maneuver.default_odds["outcomes"].values())
    return (1 - repeats) / (1 + len(maneuver.text) / 2000)
