"""What the scripts of the roster and the fight need of each system."""

from typing import Any

from fightbook.engine.addresses import CHARACTER_PAGE, entry_url
from fightbook.rules.model import Change, Entry, Maneuver, Roll, Style, System
from fightbook.views import entries
from fightbook.views.credits import notice
from fightbook.views.handouts import is_retold, rules_used, stat_line

from .context import SiteContext


def add_to(context: SiteContext) -> None:
    for system in context.book.systems.values():
        if system.maneuvers:
            _add_data(context, system)


def _add_data(context: SiteContext, system: System) -> None:
    # Any page may need the syllabus, to mark its rows. Only a printed sheet needs the rules text.
    context.add_data(f"syllabus/{system.id}", lambda: system.syllabus)
    context.add_data(f"game/{system.id}", lambda: system.game)
    context.add_data(f"sheet/{system.id}", lambda: _sheet(context, system))


def _sheet(context: SiteContext, system: System) -> dict[str, object]:
    """All that a character's sheet could show. The script picks out what one character uses."""
    book = context.book
    shared: Any = context.env.get_template("shared/entry.html.j2").module
    used: dict[str, Entry] = {}
    changes: dict[object, Change] = {}

    def html(entry: Entry, with_steps: bool = False) -> str:
        own_system = book.systems[entry.system]
        cells = stat_line(system, entry) if isinstance(entry, Maneuver) else []
        facts = {"entry": entry, "with_steps": with_steps, "cells": cells}
        # A table or roll that a rule shows in place is printed once, after the rules.
        prose = context.prose(CHARACTER_PAGE, own_system, embeds=False)
        return context.render(CHARACTER_PAGE, "character-rule", system=own_system, prose=prose, **facts)

    def needs(printed: list[Roll], style: Style | None = None) -> dict[str, object]:
        rules = rules_used(book, system, printed, style)
        named = [*rules.procedures, *rules.terms, *rules.tables, *rules.mentioned]
        used.update((entry.ref, entry) for entry in named)
        changes.update((change.telling, changes.get(change.telling, change)) for change in rules.changes)
        places = {telling: place for place, telling in enumerate(changes)}
        return {
            "uses": [entry.ref for entry in named],
            "changes": [places[each.telling] for each in rules.changes],
            "retold": all(map(is_retold, printed)),
        }

    def described(maneuver: Maneuver) -> dict[str, object]:
        return {
            "ref": maneuver.ref,
            "url": entry_url(maneuver.ref),
            "kind": maneuver.kind,
            "summary": maneuver.summary,
            "free": maneuver.free,
            "tags": ", ".join(tag.label for tag in entries.tags(system, maneuver)),
            "changed": bool(maneuver.changes),
            "html": html(maneuver, with_steps=True),
            **needs([maneuver]),
        }

    def plain_roll(roll: Roll) -> dict[str, object]:
        named = {"name": roll.title, "ref": roll.ref, "url": entry_url(roll.ref), "summary": roll.summary}
        return {**named, "html": html(roll, with_steps=True), **needs([roll])}

    rolls = [[roll.id, plain_roll(roll)] for roll in system.rolls.values()]
    styles = [["", needs([])], *([style.id, needs([], style)] for style in system.styles.values())]
    maneuvers = [[maneuver.id, described(maneuver)] for maneuver in system.maneuvers.values()]
    procedures = [each for each in system.procedures.values() if each.ref in used]
    others = book.project.language.sorted([each for each in used.values() if each.category != "procedure"], "name")
    return {
        "name": system.name,
        "shortName": system.short_name,
        "nouns": system.nouns,
        "kinds": list(system.kinds.items()),
        "styles": styles,
        "maneuvers": maneuvers,
        "rolls": rolls,
        "notice": notice(book),
        "entries": [
            {"ref": entry.ref, "category": entry.category, "title": entry.title, "html": html(entry)}
            for entry in (*procedures, *others)
        ],
        "houseRules": [shared.change(change) for change in changes.values()],
    }
