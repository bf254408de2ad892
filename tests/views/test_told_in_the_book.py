"""Diagrams, stat blocks and example fights say only what is so, and nothing meant for a form."""

from fightbook.engine.program.text import flat
from fightbook.views.diagrams import turn
from fightbook.views.example_fights import working
from fightbook.views.foes import stat_block


def beats(system):
    fights = [chapter.fight for chapter in system.chapters.values() if chapter.fight]
    return [beat for fight in fights for each in fight.rounds for beat in each]


def test_the_turn_says_who_acts_first_as_the_game_does(book):
    def acting(game):
        return next(flat(phase.text) for phase in turn(book.systems[game]).each_round if phase.name == "Act")

    assert "chooses" in acting("weg")
    assert acting("conkle").startswith("The lowest goes first.")


def test_a_stat_block_has_no_shield_or_spell_that_was_not_given_and_addresses_nobody(book):
    labels = {
        (system.id, foe["id"]): [stat["label"] for stat in stat_block(system, foe).stats]
        for system in book.systems.values()
        for foe in system.foes
    }
    assert "Shield damage" in labels["geomancy", "gate-guard"]
    assert "Shield damage" not in labels["geomancy", "ditch-goblin"]
    assert [foe for (_, foe), each in labels.items() if "Spell damage" in each] == ["hedge-mage"]
    assert "THAC0" in labels["adnd", "gate-guard"]
    assert [label for each in labels.values() for label in each if label.startswith("You")] == []


def test_an_example_fight_shows_no_bookkeeping_and_addresses_nobody(book):
    for system in book.systems.values():
        hidden = [each["field"]["label"].lower() for each in system.fighting["conditions"].values() if each["hidden"]]
        changes = [change.lower() for beat in beats(system) for change in beat.changes]
        assert changes
        assert [change for change in changes for label in hidden if f": {label}" in change] == []
        rolled = system.maneuvers | system.rolls | system.tables
        lines = [line for beat in beats(system) if beat.roll for line in working(beat, rolled[beat.roll])]
        assert [line for line in lines if line.startswith("You")] == []
