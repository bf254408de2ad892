"""Diagrams, stat blocks, conditions and costs say only what is so, and nothing meant for a form."""

import re
from pathlib import Path

import pytest

from fightbook.engine.program.text import flat
from fightbook.engine.wording.by_hand import by_hand
from fightbook.rules.load import load
from fightbook.views import conditions
from fightbook.views.comparisons.controls import assumed
from fightbook.views.costs import in_a_fight
from fightbook.views.diagrams import turn
from fightbook.views.entries import other_names, paragraphs
from fightbook.views.foes import stat_block


def test_the_turn_says_who_acts_first_as_the_game_does(book):
    def acting(game):
        return next(flat(phase.text) for phase in turn(book.systems[game]).each_round if phase.name == "Act")

    assert "chooses" in acting("weg")
    assert acting("conkle").startswith("The lowest goes first.")


def test_a_stat_block_has_final_numbers_and_the_same_cells_as_the_games_others(book):
    for system in book.systems.values():
        blocks = [stat_block(system, foe) for foe in system.foes]
        [labels] = {tuple(stat["label"] for stat in block.stats) for block in blocks}
        assert labels
        assert not [label for label in labels if label.startswith("You") or "Spell" in label]
    adnd = book.systems["adnd"]
    abbess = stat_block(adnd, next(foe for foe in adnd.foes if foe["id"] == "mountain-abbess"))
    assert "AC 5" in abbess.badges  # 8, less two Evades and one Iron Skin.
    assert not [stat for stat in abbess.stats if stat["label"].endswith("AC")]


def test_a_stat_block_reads_as_a_books_and_not_as_a_form(book):
    def block(game, key):
        system = book.systems[game]
        return stat_block(system, next(foe for foe in system.foes if foe["id"] == key))

    brute = block("adnd", "bridge-brute")
    assert brute.badges == ["HP 26", "Armed", "AC 6"]
    traits = {each["label"]: each["value"] for each in brute.traits}
    assert (traits["Height"], traits["Knows neither martial arts nor wrestling"]) == ("3 meters", "")
    goblin = block("geomancy", "ditch-goblin")
    assert "1 size below Medium" in goblin.badges
    assert goblin.columns == ["Roll", "Damage"]
    # A d20 and the AGI Skill bonus of 3.
    assert [(each.cells, each.others) for each in goblin.throws if each.moves[0].id == "dodge"] == [
        (["1d20+3", ""], "")
    ]
    # Only a weapon's block depends on what it meets.
    assert not block("conkle", "street-thug").notes
    assert {"label": "Block", "value": "Assumes that the attack is a punch."} in block("conkle", "knife-fighter").notes


def test_conkles_move_step_reads_well_for_any_maneuver_and_for_one(book):
    conkle = book.systems["conkle"]

    def move_step(entry):
        return flat(by_hand(entry.program)[1]["text"])

    assert move_step(conkle.procedures["declare"]) == (
        "If it has a sign, add the maneuver's Move to your usual Move to see how far you may go. "
        "If it has none, you may go no farther than the maneuver's Move."
    )
    assert move_step(conkle.maneuvers["axe-kick"]) == "Add −4 m to your usual Move to see how far you may go."
    assert move_step(conkle.maneuvers["knee-strike"]) == "You cannot move."


def test_print_leaves_out_a_name_that_is_only_another_spelling(book):
    maneuvers = book.systems["conkle"].maneuvers
    assert other_names(maneuvers["missile-deflection"]) == ["Arrow Catching"]
    assert other_names(maneuvers["head-butt"]) == other_names(maneuvers["kick-defense"]) == []


def test_a_short_beat_of_an_example_fight_runs_on():
    long = "She swings. " * 20
    assert paragraphs(["He rolls 3.", "She rolls 7.", long, long]) == [f"He rolls 3. She rolls 7. {long}", long]


def test_the_shipped_prose_has_no_hyphen_for_a_minus_and_no_ruling_about_an_unnamed_it(book):
    for system in book.systems.values():
        for entry in system.entries():
            examples = [each.text for each in getattr(entry, "examples", ())]
            assert not [text for text in [entry.text, *examples] if re.search(r"\d - \d| -\d", text)]
            assert not [each.source for each in entry.rulings if re.search(r"(^|\. )It does not say", each.source)]


SYSTEM = """
name: Duel
inputs: {grit: {whose: you, default: 3}, guard: {whose: foe, default: 8}}
condition:
  health: {label: Health, default_from: you.grit, min: 0}
  stamina: {label: Stamina, default: 5, min: 0, shown: no}
  hands: {label: Hands, default: 1, min: 0, per_round: yes}
  prone: {label: Prone, type: yes-no}
  held_by: {label: Held by, type: fighter, help: Win a contest to get free.}
outcomes: {miss: {}, hit: {success: yes, effects: [{effect: foe.health, add: -1}]}}
fight:
  out: you.health == 0
  forbids: [{when: you.held_by != nobody and role == 'action', reason: "{you.held_by} holds you."}]
  actions: {stand: {label: Stand up, when: you.prone, effects: [{effect: you.prone, to: no}]}}
steps: [{roll: attack, dice: 1d20}, {outcome: miss, when: attack < guard}, {outcome: hit}]
"""
MOVES = {
    "jab": "",
    "cross": "",
    "lunge": "costs: [{spend: stamina, amount: 2}, {spend: hands}]",
    "duck": "reaction: {sets: {guard: 12}}\nforbids: [{when: you.prone, reason: You are down.}]",
    "parry": "reaction: {sets: {guard: 14}}\ncosts: [{spend: stamina}]",
}


@pytest.fixture
def duel(make_project):
    files = {
        f"rules-data/duel/maneuvers/{key}.yaml": f"name: {key}\ntext: A move.\n{rest}" for key, rest in MOVES.items()
    }
    return load(make_project({"rules-data/duel/system.yaml": SYSTEM, **files})).systems["duel"]


def test_the_table_of_conditions_is_made_from_the_rules(duel):
    assert conditions.table(duel) == [
        ("Health at 0", "", "You can't act.", "You can't defend.", False),
        ("Prone", "“Stand up” ends it.", "", "No duck.", False),
        ("Held by someone", "Win a contest to get free.", "The foe holds you.", "", False),
    ]


def test_a_reason_that_only_names_the_condition_gives_way_to_the_moves_that_are_left():
    street = load(Path(__file__).parents[2] / "examples/three-games", try_odds=False).systems["lantern-street"]
    assert [row.acting for row in conditions.table(street) if row.name == "Sprawled"] == ["Only get up."]


def test_the_table_of_conditions_says_shared_words_once(book):
    rows = {row.name: row for game in ("adnd", "geomancy") for row in conditions.table(book.systems[game])}
    assert rows["Paralyzed in the right or left leg"].acting == "No Flying Kick."
    stance = rows["Full Defensive"]
    assert (stance.is_option, stance.effect, stance.defending) == (True, "", "Only Parry.")
    assert stance.acting.startswith("You cannot strike, cast or run in Full Defensive Stance.")
    assert "Attacks in two rounds" not in rows  # A stat that is worked out, and nothing that befalls a fighter.


def test_an_entry_says_that_it_is_a_reaction_and_what_it_costs(duel):
    assert {key: in_a_fight(duel, duel.maneuvers[key]) for key in MOVES} == {
        "jab": "",
        "cross": "",
        "lunge": "On your turn, it costs 2 Stamina. Use it at most once a round.",
        "duck": "It is a reaction to an attack.",
        "parry": "It is a reaction to an attack, and costs 1 Stamina.",
    }


def test_the_stats_behind_the_odds_name_their_exceptions(book):
    assert {"label": "Foe's Strength", "value": "3D (2D for Maka Wara)"} in assumed(book.systems["conkle"])
