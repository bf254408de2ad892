"""Standard procedures, and the entries that point to them."""

import pytest

from fightbook.engine.program.text import flat
from fightbook.rules.load import load
from fightbook.views.entries import how_to_roll, procedures_needed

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
    - {note: The foe is winded., when: "'winding' in tags"}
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
    "shove": "tags: [winding]\nsteps: [{use: blow}]",
    "flurry": """
inputs: {adv: {type: yes-no, called: you have advantage}, dis: {type: yes-no, called: you have disadvantage}}
steps:
  - {roll: attack, dice: 1d20 if adv == dis else 2d20}
  - {roll: landed, dice: 1d4}
  - {outcome: hit, say: "{landed} hit(s) for {attack} damage."}
""",
    "shout": "steps: [{outcome: hit}]",
}


@pytest.fixture
def duel(make_project):
    def duel(house_rule="", glossary=""):
        files = {f"duel/maneuvers/{key}.yaml": f"name: {key}\ntext: A move.\n{rest}" for key, rest in MANEUVERS.items()}
        files |= {"duel/system.yaml": SYSTEM, "duel/procedures.yaml": PROCEDURES}
        files |= {"duel/glossary.yaml": glossary} if glossary else {}
        files |= {"house-rules.yaml": f"house_rules: [{house_rule}]"} if house_rule else {}
        return load(make_project({f"rules-data/{path}": text for path, text in files.items()})).systems["duel"]

    return duel


def in_short(system, key):
    steps = how_to_roll(system, system.maneuvers.get(key) or system.procedures[key]).steps
    return list(lines(steps))


def lines(sentences):
    for each in sentences:
        yield flat(each["text"])
        yield from map(flat, each["items"])
        yield from lines(each["steps"])


STAGGERS = "The foe staggers back, and must spend their next action to regain their footing."


def test_a_procedure_names_the_stats_and_an_entry_that_differs_only_in_them_is_one_line(duel):
    system = duel()
    assert in_short(system, "aim")[:2] == [
        "If the maneuver's Cost is more than 0, spend [maneuver's Cost] points.",
        "Roll your skill + the maneuver's Attack for your attack, with this modifier:",
    ]
    assert in_short(system, "jab") == in_short(system, "kick") == ["Roll it as a single blow."]


def test_an_entry_with_steps_of_its_own_prints_them_in_order(duel):
    system = duel()
    assert in_short(system, "sweep") == [
        "Make the attack roll, with this modifier to your attack:",
        "+3 if you crouch",
        "The foe falls.",
        "Work out the soak: the foe's armor + 1.",
        "Roll 2D − the soak for the damage.",
        STAGGERS,
        "The result: Hit.",
    ]
    assert in_short(system, "spear") == [
        "Make the attack roll.",
        "Roll 2D for the damage.",
        STAGGERS,
        "The result: Hit.",
    ]
    assert in_short(system, "grab") == ["Make the attack roll.", "You hold on.", "The result: Hit."]
    assert in_short(system, "choke")[2:4] == ["Roll your skill for the grip.", "The foe is silenced."]


def test_what_a_tag_does_is_left_to_the_glossary_only_if_it_is_there(duel):
    assert in_short(duel(), "shove")[1] == "The foe is winded."
    assert in_short(duel(glossary="winding: {name: winding, text: The foe is winded.}"), "shove") == [
        "Roll it as a single blow."
    ]


def test_a_procedure_points_to_an_earlier_one_which_a_sheet_then_carries(duel):
    system = duel()
    assert in_short(system, "blow")[0] == "Make the attack roll."
    assert [each.id for each in procedures_needed(system, [system.maneuvers["jab"]])] == ["aim", "blow"]
    assert procedures_needed(system, [system.maneuvers["shout"]]) == []


def test_a_house_rule_on_a_procedure_changes_its_text_and_no_entrys(duel):
    system = duel("{change: 'duel/procedure:aim', set: {steps.miss.when: attack < 12}, reason: Harder.}")
    assert "less than 12" in in_short(system, "aim")[-1]
    assert in_short(system, "jab") == ["Roll it as a single blow."]


def test_a_shared_house_rule_is_not_told_with_one_entrys_numbers(duel):
    rule = "{change: 'duel/procedure:aim', set: {steps.attack.dice: skill + stats.attack + 2}, reason: Easier.}"
    [change] = duel(rule).maneuvers["kick"].changes
    assert change.telling.now.startswith("Roll your skill + the maneuver's Attack + 2 for your attack")


def test_yes_or_no_values_are_compared_in_words_and_a_verdicts_numbers_are_blanks(duel):
    assert in_short(duel(), "flurry")[0].startswith(
        "Roll 1d20 if both or neither of these hold (you have advantage; you have disadvantage), otherwise 2d20"
    )
    assert in_short(duel(), "flurry")[-1] == "The result: Hit. [Landed] hits for [attack] damage."
