"""What a link shows of its target in place: one file for each system, loaded when first needed.

A smaller file lists the words that the browser turns into such links.
"""

from functools import partial

from fightbook.rules.model import Rulebook, System
from fightbook.views.meanings import common_words, input_meanings, spellings, stat_meanings
from fightbook.views.requirements import needs

from .context import SiteContext

# Links in a preview are written from the site's root. The browser rebases them for the page that shows it.
ROOT_PAGE = "index.html"


def add_to(context: SiteContext) -> None:
    for system in context.book.systems.values():
        context.add_data(f"previews/{system.id}", partial(_previews, context, system))
        context.add_data(f"words/{system.id}", partial(_words, context.book, system))


def _words(book: Rulebook, system: System) -> dict[str, object]:
    words = {each.text: [each.ref, each.url, *[True] * each.mid_sentence] for each in spellings(book, system)}
    stats = {each.name: [each.ref, each.url] for each in stat_meanings(system)}
    dice = next(([each.ref, each.url] for each in common_words(book) if each.name == "dice code"), None)
    return {"die": system.die, "dice": dice, "stats": stats, "words": words}


def _previews(context: SiteContext, system: System) -> dict[str, str]:
    template = context.env.get_template("site/preview.html.j2")
    prose = context.prose(ROOT_PAGE, system, embeds=False)
    short = context.env.get_template("site/preview-meaning.html.j2")
    meanings = [*stat_meanings(system), *input_meanings(context.book, system), *common_words(context.book)]
    return {each.ref: short.render(meaning=each, system=system) for each in meanings} | {
        entry.ref: template.render(entry=entry, system=system, prose=prose, needs=needs)
        for entry in (*system.entries(), *system.procedures.values())
    }
