"""`explain` finds the place for a house rule, and `diff` shows what it does."""

import json
from itertools import product
from pathlib import Path

import pytest

from fightbook.engine.names import fold
from fightbook.engine.odds.exact import odds
from fightbook.engine.rolling.run import roll
from fightbook.rules.house_rules.edits import Edit, Editor
from fightbook.rules.load import load
from fightbook.rules.lookup import find_program
from fightbook.rules.problems import Place
from fightbook.rules.shipped import SHIPPED
from fightbook.rules.step_paths import StepPaths, logic_of
from fightbook.views.comparisons.controls import filters
from fightbook.views.odds_moved import odds_moved
from tiny_game import write

MANUAL = (Path(__file__).parents[2] / "docs/house-rules.md").read_text("utf-8")
_, TIES, CLEAN_HIT = (block.split("```")[0] for block in MANUAL.split("```yaml\n")[1:])
RULES = """\
- {change: 'dojo/procedure:attack', set: {steps.miss.when: attack.margin <= 0}, reason: Ties miss.}
- {change: dojo/limb, set: {rows.leg.range: 1, rows.arm.range: 2-6}, reason: Arms are in the way.}
- {change: dojo/prone, set: {text: Down.}, reason: Shorter.}
"""


@pytest.fixture
def dojo(tmp_path):
    return write(tmp_path, {"../house-rules.yaml": RULES})


def test_diff_lists_the_rolls_that_no_rule_names_largest_first(run, dojo):
    changed = json.loads(run("diff", "--json", cwd=dojo).stdout)["changed"]
    assert list(changed) == ["dojo/limb", "dojo/axe-kick", "dojo/jump"]
    assert [changed["dojo/jump"][side]["success"] for side in ("before", "after")] == pytest.approx([21 / 36, 15 / 36])
    assert changed["dojo/limb"]["after"]["outcomes"] == pytest.approx({"leg": 1 / 6, "arm": 5 / 6})


def test_diff_takes_inputs_and_refuses_wrong_ones(run, dojo):
    assert "Success 50% → 33%" in " ".join(run("diff", "--set=skill=1D", "--set=difficulty=4", cwd=dojo).stdout.split())
    for setting, words in (("skil=1D", "Did you mean 'skill'?"), ("skill=lots", "lots")):
        done = run("diff", "--set", setting, cwd=dojo)
        assert (done.returncode, done.stdout) == (1, "")
        assert words in done.stderr


@pytest.mark.parametrize(
    "roll",
    [
        "steps: [{use: luck, when: no}, END]",
        "stats: {bonus: '{@luck.edge.otherwise}'}\nsteps: [{let: edge, be: stats.bonus}, END]",
    ],
    ids=["a procedure that is skipped", "a stat that quotes"],
)
def test_diff_finds_a_roll_that_runs_no_step_of_what_changed(make_project, roll):
    end = "{roll: die, dice: 1d6}, {outcome: hit, when: die <= edge}, {outcome: miss}"
    files = {
        "rules-data/dojo/system.yaml": "name: Dojo\nstats: {bonus: {}}\noutcomes: {hit: {success: yes}, miss: {}}",
        "rules-data/dojo/procedures.yaml": "luck: {steps: [{let: edge, be: 1, otherwise: 3}]}",
        "rules-data/dojo/rolls/try.yaml": f"name: Try\n{roll.replace('END', end)}",
        "rules-data/house-rules.yaml": "- {change: 'dojo/procedure:luck', set: {steps.edge.otherwise: 6}, reason: So.}",
    }
    [moved] = odds_moved(load(make_project(files)))
    assert (moved.before["success"], moved.after["success"]) == pytest.approx((3 / 6, 1))


@pytest.mark.parametrize("note", ["{note: Lucky., when: edge > 0}", "{cases: [{note: 'An edge of {edge}.'}]}"])
def test_a_note_that_needs_a_house_rule_does_not_hide_the_odds_before_it(make_project, note):
    steps = f"[{{use: luck}}, {note}, {{outcome: hit, when: throw > 4}}, {{outcome: miss}}]"
    edits = "add: {steps: [{let: edge, be: 1}]}, set: {steps.throw.dice: 1d8}"
    files = {
        "rules-data/dojo/system.yaml": "name: Dojo\noutcomes: {hit: {success: yes}, miss: {}}",
        "rules-data/dojo/procedures.yaml": "luck: {steps: [{roll: throw, dice: 1d6}]}",
        "rules-data/dojo/rolls/try.yaml": f"name: Try\nsteps: {steps}",
        "rules-data/house-rules.yaml": f"- {{change: 'dojo/procedure:luck', {edits}, reason: So.}}",
    }
    [moved] = odds_moved(load(make_project(files)))
    assert (moved.before["success"], moved.after["success"]) == pytest.approx((2 / 6, 4 / 8))


def test_explain_shows_a_procedure_as_the_house_rules_leave_it(run, dojo):
    said = " ".join(run("explain", "dojo/procedure:attack", cwd=dojo).stdout.split())
    assert "steps.miss outcome: miss, when: attack.margin <= 0 it and later steps can read: attack steps.hit" in said
    assert "The game's inputs: skill, belt, difficulty Used by: axe-kick, jump" in said


@pytest.mark.parametrize("game", ["adnd", "conkle", "geomancy", "weg"])
def test_each_path_that_explain_gives_is_made_of_names_and_leads_to_its_step(game):
    paths, faults = StepPaths(SHIPPED, f"{game}/"), []
    system = paths.book.systems[game]
    rolls = [*system.maneuvers.values(), *system.rolls.values()]
    holders = {("", ""), *((roll.category, roll.id) for roll in rolls)}
    holders |= {("procedure", each) for roll in rolls for each in roll.procedures}
    for category, key in sorted(holders):
        node = paths.node(game, category, key)
        for spot in paths.spots(node):
            parts = tuple(spot.path.split("."))
            editor = Editor(Edit("set", parts, "1", Place("")), fold)
            if not parts[-1].isdecimal():
                editor.applied(node)
            if editor.before is None or logic_of(editor.before) != spot.logic:
                faults.append(f"{category}:{key} {spot.path} ({spot.logic[:60]})")
    assert not faults, "Give each of these an 'id':\n" + "\n".join(faults)


def manuals(make_project, example, *, in_full=False):
    assert len(example.splitlines()) <= 5
    return load(make_project({"rules-data/house-rules.yaml": example}, ["conkle"]), try_odds=in_full)


@pytest.mark.parametrize("game", ["adnd", "conkle", "geomancy", "weg"])
def test_the_odds_before_house_rules_are_those_of_the_game_as_shipped(make_project, book, game):
    shipped = book.systems[game].maneuvers | book.systems[game].rolls
    rule = f"- {{change: '{game}/maneuver:{next(iter(shipped))}', set: {{summary: Short.}}, reason: So.}}"
    ruled = load(make_project({"rules-data/house-rules.yaml": rule}, [game]), try_odds=False)
    before = ruled.without_house_rules({game: set(shipped)})[game]
    for key, each in (before.maneuvers | before.rolls).items():
        assert (each.program and odds(each.program, {})) == shipped.pop(key).default_odds, key
    assert not shipped


def test_ties_go_to_the_defender(make_project):
    book, even = manuals(make_project, TIES), {"brawl": "2D", "foe_parry": "2D", "wild_die": "off"}
    # Two rolls of 2d6 tie in 146 ways of 1296, and each side wins half of the rest.
    blocking = {"brawling_parry": "2D", "foe_attack": "2D", "wild_die": "off"}
    assert odds(find_program(book, "conkle/block"), blocking)["success"] == pytest.approx((575 + 146) / 1296)
    assert odds(find_program(book, "conkle/heavy-strike"), even)["success"] == pytest.approx(575 / 1296)


def test_beat_the_block_by_10(make_project):
    book = manuals(make_project, CLEAN_HIT, in_full=True)
    inputs = {"brawl": "2D", "foe_parry": "1D", "strength": "1D", "foe_strength": "1D", "wild_die": "off"}
    # Heavy Strike has no attack dice and +1D damage. Damage that falls short of the resistance does nothing.
    unhurt = 0
    for first, second, block in product(range(1, 7), repeat=3):
        if first + second >= block:
            throws = list(product(range(1, 7), repeat=3 + (first + second >= block + 10)))
            unhurt += sum(sum(damage) < resistance for resistance, *damage in throws) / len(throws) / 216
    assert odds(find_program(book, "conkle/heavy-strike"), inputs)["outcomes"]["unhurt"] == pytest.approx(unhurt)
    assert "for damage, with this modifier: +1D if you beat the block by 10." in book.changes[0].telling.now


def test_beating_the_block_by_10_counts_wherever_a_blocked_attack_does_damage(make_project):
    book = manuals(make_project, CLEAN_HIT)

    def dice_of_damage(maneuver, block):
        inputs = {"brawl": "9D", "strength": "6D", "foe_parry": block, "wild_die": "off"}
        steps = roll(maneuver.program, inputs, seed=1)["steps"]
        return [int(step["pool"].partition("D")[0]) for step in steps if step.get("name") == "damage"]

    reached = set()
    for maneuver in book.systems["conkle"].maneuvers.values():
        if {"damage", "attack-roll"} <= set(maneuver.procedures) and "ignores-blocks" not in maneuver.tags:
            # This seed's attack is well over 11, so it beats a block of 1 by 10. Nobody beats a block that isn't made.
            plain, clean = dice_of_damage(maneuver, "none"), dice_of_damage(maneuver, "1")
            assert clean == [dice + 1 for dice in plain], maneuver.id
            reached |= {maneuver.id} if plain else set()
    assert reached >= {"heavy-kick", "hyper-fist", "double-kick", "bear-hug", "throw", "choke-throw", "iron-broom"}


def test_one_change_to_a_holds_bonuses_reaches_both_sides(make_project):
    rule = (
        "- {change: conkle/hold-bonuses, set: {rows.pin.bonus: +1D, rows.grappling-defense.bonus: +1D}, reason: Less.}"
    )
    book, even = manuals(make_project, rule), {"strength": "1D", "foe_strength": "1D", "wild_die": "off"}
    # Each side now rolls 2d6, and the victim must roll higher: half of the 1296 ways, less the 146 ties.
    holder = odds(find_program(book, "conkle/pin"), even | {"holding": True, "foe_grappling_defense": True})
    victim = odds(find_program(book, "conkle/grappling-defense"), even | {"held": True, "holder_pins": True})
    assert [holder["outcomes"]["escaped"], victim["success"]] == pytest.approx([575 / 1296] * 2)
    assert "you add 1D to your Strength" in book.systems["conkle"].maneuvers["pin"].text


def test_a_projects_own_maneuvers_can_be_filtered(make_project, book):
    files = {
        "rules-data/weg/maneuvers/shin-kick.yaml": "name: Shin Kick\nstats: {difficulty: Easy}\ntext: Low.",
        "rules-data/house-rules.yaml": "- {change: weg/disarm, set: {stats.difficulty: Easy}, reason: Fun.}",
    }
    system = load(make_project(files, ["weg"]), try_odds=False).systems["weg"]
    [origin] = (each for each in filters(system) if each.key == "origin")
    assert [choice.maneuvers for choice in origin.choices[:2]] == [("shin-kick",), ("disarm",)]
    assert "origin" not in [each.key for each in filters(book.systems["weg"])]


# Rolls that set an attack against a defense, from one side or the other.
CONTESTS = {
    "conkle": ("defender", "heavy-strike block dodge double-kick grapple break-hold iron-broom deflecting-punch"),
    "weg": ("defender", "punch disarm parry-or-dodge power-block counterattack keep-a-hold break-free"),
    "geomancy": ("defender", "striking dodge parry simo-strike trip multiple-attacks"),
    "adnd": ("attacker", "basic-throw basic-lock block basic-parry break-lock escape-lock"),
}


@pytest.mark.parametrize("game", CONTESTS)
def test_one_option_settles_ties_on_both_sides_of_every_contest(book, game):
    winner, rolls = CONTESTS[game]
    for key in rolls.split():
        program = book.systems[game].programs()[key]
        assert odds(program, {"foe_parry": "3D", "ties": winner}) != odds(program, {"foe_parry": "3D"}), key


@pytest.mark.parametrize(
    ("address", "inputs", "chance"),
    [
        ("conkle/heavy-strike", {"brawl": "2D", "foe_parry": "none", "base_difficulty": 10}, 6 / 36),
        ("weg/punch", {"martial_arts": "2D", "foe_parry": "none", "base_difficulty": 10}, 6 / 36),
    ],
)
def test_the_base_difficulty(book, address, inputs, chance):
    assert odds(find_program(book, address), inputs | {"wild_die": "off"})["success"] == pytest.approx(chance)


def test_criticals(book):
    assert odds(find_program(book, "geomancy/striking"), {"critical_from": 18})["outcomes"]["critical"] == 3 / 20
    # An 18 that only just hits is critical if no margin is needed.
    strike, inputs = find_program(book, "adnd/strike"), {"thac0": 20, "foe_ac": 2}
    seed = next(seed for seed in range(999) if roll(strike, inputs, seed=seed)["dice"][0] == 18)
    results = [roll(strike, inputs | {"criticals": each}, seed=seed) for each in ("margin", "natural", "off")]
    assert [result["values"]["critical"] for result in results] == [False, True, False]
