"""The fight page. Its script uses the data files of the roster's page and of the roller."""

from .context import SiteContext, SiteFiles


def files(context: SiteContext) -> SiteFiles:
    return context.page(
        "fight.html",
        "site/fight.html.j2",
        "Run a fight",
        lambda: {"systems": [system for system in context.book.systems.values() if system.maneuvers]},
        description="Turn order, wounds and every roll of a fight, for the GM.",
        wide=True,
    )
