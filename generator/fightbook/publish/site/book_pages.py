"""The pages that belong to the whole book, and rules.json."""

import json

from fightbook.publish.runtime.notices import NOTICES, notices
from fightbook.rules.model import Maneuver, Rulebook, System
from fightbook.views.credits import is_fan_work
from fightbook.views.export import export
from fightbook.views.meanings import COMMON_WORDS_PAGE, common_words
from fightbook.views.odds_moved import odds_moved

from .context import SiteContext, SiteFiles

HOME = "index.html"


def files(context: SiteContext) -> SiteFiles:
    book = context.book
    pages = context.page(HOME, "site/home.html.j2", book.project.title, lambda: {"samples": samples(book)}, wide=True)
    pages |= context.page("printing.html", "site/printing.html.j2", "Printing")
    pages |= context.page("credits.html", "site/credits.html.j2", "Credits", lambda: {"fan_work": is_fan_work(book)})
    words = common_words(book)
    pages |= context.page(COMMON_WORDS_PAGE, "site/words.html.j2", "Common words", lambda: {"meanings": words})
    if book.changes:
        pages |= context.page(
            "house-rules.html", "site/house-rules.html.j2", "House rules", lambda: {"moved": odds_moved(book)}
        )
    pages["rules.json"] = lambda: json.dumps(export(book), ensure_ascii=False)
    pages[NOTICES] = notices
    return pages


def samples(book: Rulebook) -> list[Maneuver]:
    """One maneuver from each system for a visitor to roll, the best showpiece first."""
    best = [max(rolled, key=_interest) for system in book.systems.values() if (rolled := _rolled(system))]
    return sorted(best, key=_interest, reverse=True)


def _rolled(system: System) -> list[Maneuver]:
    return [maneuver for maneuver in system.maneuvers.values() if maneuver.program["throws"]]


def _interest(maneuver: Maneuver) -> float:
    """The chance that two rolls end differently, marked down for a rule that takes long to read."""
    if not maneuver.default_odds:
        return 0
    repeats = sum(chance**2 for chance in maneuver.default_odds["outcomes"].values())
    return (1 - repeats) / (1 + len(maneuver.text) / 2000)
