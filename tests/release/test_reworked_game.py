"""A shipped game is reworked, and a project that was written for the old one gives what it gave."""

import textwrap

import pytest

from fightbook.engine.odds.exact import odds
from fightbook.rules import project
from fightbook.rules.load import check, load
from fightbook.rules.migrations import released
from fightbook.rules.reading import files
from tiny_game import FILES, write

OLD = """\
    attack:
      parameters: {edge: 0}
      steps:
        - {let: bonus, be: edge}
        - {roll: attack, dice: 1d6, modifiers: [{add: bonus, for: Bonus}, {add: +1, for: Reach}]}
        - when: attack < 7
          steps:
            - {outcome: miss, when: attack < 3}
            - {outcome: miss, when: attack == 4}
        - {outcome: hit}
    """
REWORKED = """\
    attack:
      parameters: {lead: 0}
      steps:
        - {let: tired, be: 0}
        - id: aim
          steps:
            - {let: help, id: bonus, be: lead}
            - {roll: swing, id: attack, dice: 1d6, modifiers: [{add: +1, for: Long arms}, {add: help, for: Bonus}]}
        - {let: attack, be: swing - tired}
        - {use: luck}
        - id: short
          when: attack < 7
          steps:
            - {outcome: miss, when: attack < 0}
            - {id: weak, outcome: miss, when: attack < 3}
        - {outcome: hit, when: attack > 20}
        - {id: hit, outcome: hit}
    luck:
      steps: [{id: unlucky, outcome: miss, when: attack == 4}]
    """
FROZEN = """{"declared": ["input:skill", "input:difficulty", "outcome:hit", "outcome:miss"], "second": [], "entries": {
"system": {}, "maneuver:jump": {}, "procedure:attack": {"items": {
  "steps.bonus": "let be", "steps.attack": "roll dice modifiers", "steps.attack.modifiers.Bonus": "add for",
  "steps.attack.modifiers.Reach": "add for", "steps.(3)": "when steps", "steps.(3).steps.(1)": "outcome when",
  "steps.(3).steps.(2)": "outcome when", "steps.hit": "outcome say"}}}}"""
MOVED = """\
    procedure:attack steps.attack.modifiers.Reach: steps.aim.steps.attack.modifiers.long-arms
    procedure:attack steps.(3): steps.short
    procedure:attack steps.(3).steps.(1): steps.short.steps.weak
    procedure:attack steps.(3).steps.(2): procedure:luck steps.unlucky
    procedure:attack parameters.edge: parameters.lead
    procedure:attack name:bonus: help
    input:difficulty: input:target
    """
# The reworked game also gains an input, a condition and an outcome.
SYSTEM = (
    FILES["system.yaml"]
    .replace("  difficulty:", "  luck: {default: 100}\n  target:")
    .replace("outcomes:\n", "condition: {dazed: {type: yes-no}}\noutcomes:\n  graze: {label: Theirs, success: no}\n")
)


@pytest.fixture
def shipping(tmp_path, monkeypatch, make_project):
    """Ships the old or the reworked game, and gives a project of format 1 that builds on it."""

    def shipping(game, own, moved=MOVED):
        is_new = game == "reworked"
        write(tmp_path, {"procedures.yaml": REWORKED, "system.yaml": SYSTEM} if is_new else {"procedures.yaml": OLD})
        (tmp_path / "rules-data/vocabulary.yaml").write_text("")
        (tmp_path / "dojo.released.json").write_text(FROZEN)
        (tmp_path / "dojo.moved.yaml").write_text(textwrap.dedent(moved))
        for module, name in ((files, "SHIPPED"), (project, "SHIPPED"), (released, "GAMES_FOLDER")):
            monkeypatch.setattr(module, name, tmp_path)
        released.release_of.cache_clear()
        # The old game read such a project as it stood.
        return make_project({f"rules-data/{name}": text for name, text in own.items()}, ["dojo"], 1 if is_new else 2)

    yield shipping
    released.release_of.cache_clear()


def house_rules(*changes):
    rules = "".join(f"- {{change: dojo/attack, {change}, reason: We agreed.}}\n" for change in changes)
    return {"house-rules.yaml": rules}


def success(folder, roll="jump"):
    return odds(load(folder).systems["dojo"].programs()[roll], {})["success"]


# The total is 2 to 7, and 2 and 4 miss.
@pytest.mark.parametrize(
    ("changes", "faces_that_hit"),
    [
        (["set: {steps.1.be: 3}"], 6),
        (["set: {steps.2.dice: 1d6 + 1}"], 5),
        (["set: {steps.attack.dice: 1d6 + 1}"], 5),
        (["set: {steps.2.modifiers.2.add: +4}"], 6),
        (["set: {steps.attack.modifiers.reach.add: 0}"], 3),
        (["set: {steps.3.steps.1.when: attack < 4}"], 3),
        (["set: {steps.3.steps.2.when: 'attack in [4, 5, 6]'}"], 2),
        (["remove: {steps.3.steps: [2]}"], 5),
        (["remove: {steps.2.modifiers: [{for: Reach}]}"], 3),
        (["set: {steps.3.steps.1: ~}"], 5),
        (["set: {steps.1.be: 1, steps.3.steps.2.when: attack == 3 + bonus + 1}"], 5),
        (["after: {steps.1: {let: tired, be: 3}}", "set: {steps.attack.dice: 1d6 + tired}"], 6),
        # Each change counts the list as the changes before it left it.
        (["remove: {steps.3.steps: [1]}", "set: {steps.3.steps.1.when: attack == 3 or attack == 5}"], 4),
        (["add: {steps.3.steps: [{steps: [{outcome: miss}]}]}", "set: {steps.3.steps.3.when: attack == 5}"], 3),
        (["set: {steps.2.modifiers.2.for: Spear, steps.2.modifiers.spear.add: +4}"], 6),
        (["set: {steps.2.modifiers: [{add: 0, for: A}, {add: 0, for: B}], steps.2.modifiers.1.add: +4}"], 6),
    ],
)
@pytest.mark.parametrize("game", ["old", "reworked"])
def test_a_house_rule_gives_the_same_odds_after_a_rework(shipping, game, changes, faces_that_hit):
    assert success(shipping(game, house_rules(*changes))) == pytest.approx(faces_that_hit / 6)


@pytest.mark.parametrize(
    ("roll", "faces_that_hit"),
    [
        ("steps: [{use: attack, with: {edge: 3}}]", 6),
        ("steps: [{let: tired, be: 3}, {use: attack, with: {edge: tired}}]", 6),
        ("steps: [{use: attack, with: {edge: difficulty - 4}}]", 6),
        ("inputs: {difficulty: {default: 2}}\nsteps: [{use: attack, with: {edge: difficulty}}]", 5),
        ("inputs: {luck: {}}\nsteps: [{use: attack, with: {edge: luck}}]", 4),
        ("outcomes: {graze: {success: yes}}\nsteps: [{outcome: graze}]", 6),
    ],
)
@pytest.mark.parametrize("game", ["old", "reworked"])
def test_an_own_roll_gives_the_same_odds_after_a_rework(shipping, game, roll, faces_that_hit):
    folder = shipping(game, {"dojo/rolls/ours.yaml": f"name: Ours\n{roll}"})
    assert success(folder, "ours") == pytest.approx(faces_that_hit / 6)


def test_what_house_rules_declare_stays_apart_from_what_the_game_gains(shipping):
    rules = """\
        - change: dojo
          set: {inputs.luck: {default: 3}, condition.dazed: {min: 0}, fight.out: you.dazed > 2}
          reason: Luck.
        - {change: dojo/attack, set: {steps.1.be: luck}, reason: Luck.}
        """
    folder = shipping("reworked", {"house-rules.yaml": rules})
    conditions = load(folder).systems["dojo"].fighting["conditions"]
    assert {name: (each["field"]["type"], each["field"]["label"]) for name, each in conditions.items()} == {
        "dazed": ("yes-no", "Dazed"),
        "dazed_own": ("number", "Dazed"),
    }
    assert success(folder) == pytest.approx(1)


@pytest.mark.parametrize(
    ("change", "moved", "rule"),
    [
        ("set: {steps.4.say: Ouch.}", f"{MOVED}procedure:attack steps.hit: gone", "warning [house-rule-outdated]"),
        ("set: {steps.4.say: ~}", MOVED, "warning [house-rule-outdated]"),
        ("set: {steps.4.sya: ~}", MOVED, "warning [house-rule-target] There is no 'sya' to delete"),
    ],
)
def test_a_change_to_what_is_gone_is_told_from_a_typo(shipping, change, moved, rule):
    [problem] = check(shipping("reworked", house_rules(change), moved)).problems
    assert "house-rules.yaml:1:" in str(problem)
    assert rule in str(problem)


def test_of_two_rules_on_items_that_are_now_one_the_first_stands(shipping):
    moved = MOVED.replace("procedure:luck steps.unlucky", "steps.short.steps.weak")
    rules = house_rules("set: {steps.3.steps.1.when: attack < 4}", "set: {steps.3.steps.2.when: attack < 7}")
    folder = shipping("reworked", rules, moved)
    assert [(each.rule, each.place.line) for each in check(folder).problems] == [("house-rule-outdated", 2)]
    assert success(folder) == pytest.approx(3 / 6)


def test_a_new_step_is_reached_by_name(shipping):
    assert (
        check(shipping("reworked", house_rules("set: {steps.tired.be: 1, steps.aim.steps.bonus.be: 1}"))).problems == []
    )
