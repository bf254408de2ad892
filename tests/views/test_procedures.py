"""Standard procedures, and the exceptions that an entry lists."""

import pytest

from fightbook.engine.program.text import flat
from fightbook.rules.load import load
from fightbook.views.procedures import how_to_roll, opening, procedures_needed

SYSTEM = """
format: 1
name: Duel
die: 6
stats: {attack: {type: dice}, cost: {type: number}}
inputs:
  skill: {type: dice, default: 3D, called: your skill}
  armor: {called: the foe's armor}
outcomes: {miss: {}, hit: {success: yes}}
"""
PROCEDURES = """
format: 1
aim:
  name: The attack roll
  standard: {called: the attack roll, stats: {attack: +1D, cost: any}}
  parameters: {extra: []}
  steps:
    - {note: "Spend {stats.cost} points.", when: stats.cost > 0}
    - roll: attack
      called: your attack
      dice: skill + stats.attack
      modifiers: [{add: -2, if: You are prone}, {from: extra}]
    - {outcome: miss, when: attack < 10}
blow:
  name: A single blow
  standard: {stats: {attack: +1D, cost: any}}
  parameters: {extra: [], on_hit: []}
  steps:
    - {use: aim, with: {extra: [{from: extra}]}}
    - {insert: on_hit}
    - {let: soak, be: armor + 1, when: "'pierces' not in tags"}
    - {roll: damage, dice: 2D - soak}
    - {note: 'The foe staggers back, and must spend their next action to regain their footing.'}
    - {outcome: hit}
hold:
  name: A hold
  standard: {stats: {cost: any}}
  parameters: {on_grip: []}
  steps:
    - {note: Take the foe by the collar and the sleeve.}
    - when: armor < 3
      steps: [{roll: grip, dice: skill}, {insert: on_grip}, {outcome: miss, when: grip < 9}]
    - {outcome: hit}
"""
MANEUVERS = {
    "jab": "stats: {attack: +2D}\nsteps: [{use: blow}]",
    "kick": "stats: {attack: -1D, cost: 2}\nsteps: [{use: blow}]",
    "sweep": "steps: [{use: blow, with: {extra: [{add: +3, if: You crouch}], on_hit: [{note: The foe falls.}]}}]",
    "spear": "tags: [pierces]\nsteps: [{use: blow}]",
    "grab": "stats: {cost: 1}\nsteps: [{use: aim}, {note: You hold on.}, {outcome: hit}]",
    "choke": "steps: [{use: hold, with: {on_grip: [{note: The foe is silenced.}]}}]",
    "shout": "steps: [{outcome: hit}]",
}


@pytest.fixture
def duel(make_project):
    def duel(house_rule=""):
        files = {f"duel/maneuvers/{key}.yaml": f"name: {key}\ntext: A move.\n{rest}" for key, rest in MANEUVERS.items()}
        files |= {"duel/system.yaml": SYSTEM, "duel/procedures.yaml": PROCEDURES}
        files |= {"house-rules.yaml": f"house_rules: [{house_rule}]"} if house_rule else {}
        return load(make_project({f"rules-data/{path}": text for path, text in files.items()})).systems["duel"]

    return duel


def in_short(system, key):
    way = how_to_roll(system, system.maneuvers[key])
    exceptions = [(each.place, flat(each.sentence["text"])) for each in way.exceptions]
    return [flat(way.lead), *exceptions, *(flat(each["text"]) for each in way.steps)]


def test_a_procedure_names_the_stats_and_an_entry_that_differs_only_in_them_has_no_exceptions(duel):
    system = duel()
    assert [flat(each["text"]) for each in system.procedures["blow"].steps[:2]] == [
        "If the maneuver's Cost is more than 0, spend the maneuver's Cost points.",
        "Roll your skill + the maneuver's Attack for your attack, with this modifier:",
    ]
    assert in_short(system, "jab") == in_short(system, "kick") == ["Roll it as a single blow."]


def test_exceptions_put_new_rules_first_and_count_steps_as_the_procedure_prints_them(duel):
    system = duel()
    assert in_short(system, "sweep") == [
        "Roll it as a single blow, except:",
        ("after step 3", "The foe falls."),
        ("", "Your attack: +3 if you crouch."),
    ]
    assert in_short(system, "spear")[1:] == [
        ("in place of step 5", "Roll 2D for the damage."),
        ("", "Skip step 4: “Work out the soak: the foe's armor + 1.”"),
    ]


def test_an_entry_goes_on_from_a_procedure_that_does_not_end_and_a_sheet_needs_each_once(duel):
    system = duel()
    assert in_short(system, "grab") == ["Begin with the attack roll. Then:", "You hold on.", "The result: Hit."]
    assert in_short(system, "shout") == ["", "The result: Hit."]
    held = [system.maneuvers[key] for key in ("jab", "kick", "grab", "shout")]
    assert [each.id for each in procedures_needed(system, held)] == ["aim", "blow"]


def test_a_house_rule_on_a_procedure_changes_its_text_and_makes_no_exceptions(duel):
    system = duel("{change: 'duel/procedure:aim', set: {steps.miss.when: attack < 12}, reason: Harder.}")
    assert "less than 12" in flat(system.procedures["blow"].steps[2]["text"])
    assert in_short(system, "jab") == ["Roll it as a single blow."]


def test_an_exception_inside_a_group_names_its_lettered_step(duel):
    assert in_short(duel(), "choke") == ["Roll it as a hold, except:", ("after step 2a", "The foe is silenced.")]


def test_a_procedure_leaves_its_opening_to_an_earlier_one_which_a_sheet_then_carries(duel):
    system = duel()
    aim, blow, hold = system.procedures.values()
    assert flat(opening(system, blow).lead) == "Steps 1 to 3 are those of the attack roll. Then:"
    assert opening(system, aim) is opening(system, hold) is None
    assert procedures_needed(system, [system.maneuvers["jab"]]) == [aim, blow]
