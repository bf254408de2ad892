"""The roster's page, and what its script needs of each system."""

from typing import Any

from fightbook.engine.addresses import CHARACTER_PAGE, entry_url
from fightbook.rules.model import Entry, Maneuver, System
from fightbook.views.handouts import rules_used

from .context import SiteContext, SiteFiles


def files(context: SiteContext) -> SiteFiles:
    systems = [system for system in context.book.systems.values() if system.maneuvers]
    found = context.page(
        CHARACTER_PAGE,
        "site/character.html.j2",
        "My characters",
        description="Your roster of characters and foes, ready to roll and to print.",
        wide=True,
        systems=systems,
    )
    for system in systems:
        # Any page may need the syllabus, to mark its rows. Only this page needs the rules text.
        found |= context.data_file(f"syllabus/{system.id}", system.syllabus)
        found |= context.data_file(f"game/{system.id}", system.game)
        found |= context.data_file(f"sheet/{system.id}", _sheet(context, system))
    return found


def _sheet(context: SiteContext, system: System) -> dict[str, object]:
    """All that a character's sheet could show. The script picks out what one character uses."""

    def html(entry: Entry) -> str:
        own_system = context.book.systems[entry.system]
        return context.render(CHARACTER_PAGE, "site/character-rule.html.j2", system=own_system, entry=entry)

    shared: Any = context.env.get_template("shared/entry.html.j2").module
    used: dict[str, Entry] = {}

    def described(maneuver: Maneuver) -> dict[str, object]:
        rules = rules_used(context.book, system, [maneuver])
        entries = [*rules.terms, *rules.tables, *rules.mentioned]
        used.update((entry.ref, entry) for entry in entries)
        return {
            "ref": maneuver.ref,
            "url": entry_url(maneuver.ref),
            "kind": maneuver.kind,
            "html": html(maneuver),
            "uses": [entry.ref for entry in entries],
        }

    maneuvers = [[maneuver.id, described(maneuver)] for maneuver in system.maneuvers.values()]
    return {
        "nouns": system.nouns,
        "kinds": list(system.kinds.items()),
        "resources": [{"label": resource.label, "boxes": resource.boxes} for resource in system.resources],
        "maneuvers": maneuvers,
        "rolls": [
            [roll.id, {"name": roll.title, "ref": roll.ref, "url": entry_url(roll.ref)}]
            for roll in system.rolls.values()
        ],
        "entries": [
            {
                "ref": entry.ref,
                "title": entry.title,
                "summary": entry.summary,
                "html": html(entry) if entry.category in ("term", "table") else "",
            }
            for entry in context.book.project.language.sorted(used.values(), "name")
        ],
        "houseRules": shared.changes(rules_used(context.book, system, []).changes),
    }
