"""What a link shows of its target in place: one file for each system, loaded when first needed."""

from functools import partial

from fightbook.rules.model import System
from fightbook.views.requirements import needs

from .context import SiteContext, SiteFiles

# Links in a preview are written from the site's root. The browser rebases them for the page that shows it.
ROOT_PAGE = "index.html"


def files(context: SiteContext) -> SiteFiles:
    made: SiteFiles = {}
    for system in context.book.systems.values():
        made |= context.data_file(f"previews/{system.id}", partial(_previews, context, system))
    return made


def _previews(context: SiteContext, system: System) -> dict[str, str]:
    template = context.env.get_template("site/preview.html.j2")
    prose = context.prose(ROOT_PAGE, system, embeds=False)
    return {
        entry.ref: template.render(entry=entry, system=system, prose=prose, needs=needs)
        for entry in (*system.entries(), *system.procedures.values())
    }
