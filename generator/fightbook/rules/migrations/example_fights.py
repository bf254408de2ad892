"""Example fights are now played by the rules of a fight, which refuse some of what format 1 let pass."""

from fightbook.engine.names import slug
from fightbook.rules.reading.nodes import Map, child, maps_in, text_of

from .draft import Draft


def keep_example_fights(draft: Draft, game: str) -> None:
    entries = draft.own_entries(game)
    maneuvers = {entry.id for entry in entries if entry.category == "maneuver"}
    for entry in entries:
        if entry.category != "chapter" or not isinstance(fight := child(entry.node, "fight"), Map):
            continue
        if draft.shipped_entries(game):
            fight.put("checked", "no")
            draft.note(fight.place, "The fight says 'checked: no', as it was told under the game's earlier rules.")
        elif child(draft.system(game), "fight", "out"):
            beats = (beat for each in maps_in(child(fight, "rounds")) for beat in maps_in(child(each, "beats")))
            for beat in beats:
                roll = slug(text_of(beat, "roll"))
                if text_of(beat, "action") or (roll and roll not in maneuvers):
                    beat.put("overrule", "yes")
                    draft.note(beat.place, "The beat says 'overrule: yes', as one who is out is now refused it.")
