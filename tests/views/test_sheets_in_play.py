"""What a sheet says of a fight: the turn, the answers and the hurts. Expected values are from the games' rules."""

from pathlib import Path

import pytest

from fightbook.engine.sheets.contents import sheet
from fightbook.engine.sheets.foes import block
from fightbook.rules.load import load
from fightbook.rules.party import read_party
from fightbook.views.handouts import for_character

EXAMPLES = Path(__file__).parents[2] / "examples"
SAVES = "DEF, Armor AC, STR Skill bonus, CON Skill bonus, Save bonus against spells, SPD"


def by_name(party, book):
    return {member.character["name"]: member for member in read_party(party, book)}


@pytest.fixture(scope="module")
def members(book):
    own = load(EXAMPLES / "three-games", try_odds=False)
    return by_name(EXAMPLES / "party.yaml", book) | by_name(EXAMPLES / "three-games/party.yaml", own)


@pytest.fixture
def sheet_of(members):
    def made(name, **stats):
        member = members[name]
        fighter = {**member.character, "stats": member.character["stats"] | stats}
        return sheet(member.system.game, fighter, member.system.programs())

    return made


def texts(*parts):
    return {note["label"]: note["text"] for part in parts for note in part}


def answers(found):
    return {each["name"]: (each["numbers"].replace("\xa0", " "), each["cost"]) for each in found["answers"]}


def boxes(found):
    notes = [*found["order"], *found["turn"], *found["attacked"], *found["hurt"]]
    return [name or note["label"] for note in notes for name in note["boxes"]]


def test_dara_can_defend_herself_and_knows_what_a_force_point_does(sheet_of):
    found = sheet_of("Dara Voss", reaction_skill="5D")
    (parry,) = [each for each in found["answers"] if each["usual"]]
    assert parry["id"] == "parry-or-dodge"
    assert parry["numbers"].endswith("4D")  # It is her second action of the round.
    assert "doubled" in texts(found["turn"])["Spend a Force Point"]
    assert found["harm_tables"] == ["weg/table:wound-levels"]


def test_points_that_a_fighter_has_none_of_are_not_mentioned(sheet_of):
    assert "Point" not in str([sheet_of("Mei")[part] for part in ("tracks", "turn")])
    assert "Spend a Force Point" in texts(sheet_of("Mei", force_points=1)["turn"])


def test_mei_may_abort_or_interrupt_and_ticks_only_her_hurts(sheet_of):
    found = sheet_of("Mei")
    numbers, cost = answers(found)["Block"]
    assert "Defense 5D" in numbers
    assert cost == "1 action, and 1 Willpower unless declared"
    assert "Interrupt" in answers(found)
    assert "lowest first" in texts(found["order"])["Who goes first"]
    assert boxes(found) == ["Out cold", "Reeling", "Just up", "On the ground"]
    assert "Punch Defense" not in str(found["attacked"] + found["hurt"])


def test_anselm_has_his_attacks_his_save_and_what_his_lock_assumes(sheet_of):
    found = sheet_of("Brother Anselm", saving_throw=12, hit_points=9)
    assert texts(found["order"])["Each round"].startswith("1 attack in odd rounds, and 2 attacks in even ones.")
    stats = {each["label"]: each["value"] for each in found["stats"]}
    assert (stats["Saving throw"], stats["Hit points"], stats["AC"]) == ("12", "9", "7")
    # THAC0 15 against AC 4, with +1 for Specialization and +2 for Basic Parry.
    numbers, cost = answers(found)["Block"]
    assert (numbers.startswith("1d20+3 against 11"), cost) == (True, "1 attack")
    (lock,) = [row for row in found["rows"] if row["id"] == "basic-lock"]
    assert lock["caveat"].startswith("Assumes that you use 2 limbs and you lock 1 limb.")
    assert not {"weapon-attack", "missile-attack"} & {row["id"] for row in found["rows"]}


def test_a_bonus_against_only_some_foes_is_not_counted_in(sheet_of):
    (blow,) = [row for row in sheet_of("Toll Keeper")["rows"] if row["id"] == "weapon-attack"]
    assert [each["value"] for each in blow["numbers"]] == ["1d20", "1d6"]
    assert blow["caveat"] == "Armed against unarmed: add +4 to attack and +4 to damage."


def test_a_weapons_edge_over_bare_hands_is_said_apart(sheet_of):
    (blow,) = [row for row in sheet_of("Dara Voss", weapon_damage="1D")["rows"] if row["id"] == "weapon-attack"]
    assert (blow["numbers"][0]["value"], blow["caveat"]) == ("3D", "Weapon against bare hands: add +10 to attack.")


@pytest.mark.parametrize(
    ("name", "own", "assumed"),
    [
        ("Dara Voss", "Martial arts, Strength", ""),
        ("Brother Anselm", "THAC0, Rank, Strength, Dexterity, AC", "Hit points, Saving throw"),
        ("Cave Troll", "Attack Bonus, Weapon skill, Weapon damage, AGI Skill bonus, Hit points, Size class", SAVES),
        ("Corvin", "Boxing, Might", "Guard"),
    ],
)
def test_a_default_is_printed_only_where_play_needs_it_and_then_apart(sheet_of, name, own, assumed):
    found = sheet_of(name)
    assert [", ".join(each["label"] for each in found[part]) for part in ("stats", "assumed")] == [own, assumed]


def test_a_check_of_any_skill_has_no_number(sheet_of):
    (check,) = [row for row in sheet_of("Ingrith")["rows"] if row["id"] == "skill-check"]
    assert (check["numbers"], check["against"], check["caveat"]) == ([], "", "")


def test_nobody_loses_what_they_do_not_have(sheet_of):
    assert "Disarmed" in boxes(sheet_of("Dara Voss", weapon_damage="1D"))
    unarmed = sheet_of("Dara Voss")
    assert "Disarmed" not in boxes(unarmed)
    assert "Pick up" not in str(unarmed["turn"])
    assert "Armor ST lost" in texts(sheet_of("Ingrith", armor_ac=2)["hurt"])
    assert "Armor ST lost" not in texts(sheet_of("Ingrith")["hurt"])


def test_only_one_whom_two_wounds_leave_no_dice_is_told_of_giving_up(sheet_of):
    assert "Too hurt to fight" in texts(sheet_of("Dara Voss", martial_arts="2D+2")["hurt"])
    assert "Too hurt to fight" not in texts(sheet_of("Dara Voss")["hurt"])


def test_one_who_knows_no_lock_may_be_held_but_holds_nobody(sheet_of):
    found = sheet_of("Toll Keeper")
    assert "Level" not in str(found["stats"] + found["assumed"])
    assert "Held by" in texts(found["hurt"])
    assert not {"Holding", "Busy holding", "Let go"} & texts(found["turn"], found["hurt"]).keys()


def test_the_foes_page_tells_of_an_armed_foes_attack_of_opportunity(members):
    member = members["Toll Keeper"]
    found = block(member.system.game, [member.character], member.system.programs())
    assert "attack of opportunity" in texts(found["conditions"])["Owed a free attack on"]


def test_a_foe_is_printed_as_they_start(members):
    member = members["Debt Collector"]
    (foe,) = block(member.system.game, [member.character], member.system.programs())["foes"]
    assert foe["starts"].startswith("Wounded −1D")
    assert (foe["tracks"][0]["groups"][0], foe["tracks"][0]["ticked"]) == (["Wounded"], [0])


def test_a_game_with_no_wording_is_explained_from_its_rules(sheet_of):
    found = sheet_of("Sparrow", guard=3, attacks=2)
    assert answers(found) == {"Duck": ("Guard 4", "1 Wind"), "Take it": ("Guard 3", "free")}
    assert texts(found["order"])["Each round"].startswith("2 attacks.")
    assert texts(found["hurt"]) == {
        "Health": "At 0 you are out of the fight.",
        "Sprawled": "You can't use Punch, Snap Kick, Swing, Wall Run or Duck. "
        "Your Guard counts as 1. “Get up” ends it.",
        "Outflanked": "Your Guard counts as 1. It ends when your next turn starts.",
    }
    turn = texts(found["turn"])
    assert (turn["Botch"], turn["Hit"]) == ("You are sprawled.", "The foe's Health falls by the harm.")
    assert "swing" not in {row["id"] for row in sheet_of("Sparrow", weapons="")["rows"]}


def test_a_talent_does_not_repeat_the_steps_of_the_blow_that_it_improves(members):
    own = load(EXAMPLES / "three-games", try_odds=False)
    held = for_character(own, members["Corvin"]).held
    assert [each.maneuver.id for each in held if each.repeats_a_move] == ["footwork", "heavy-hands"]


def test_an_order_a_counter_and_a_tally_are_explained_from_the_rules(sheet_of):
    corvin = sheet_of("Corvin")
    assert "The highest goes first." in texts(corvin["order"])["Who goes first"]
    assert texts(corvin["attacked"], corvin["hurt"]) == {
        "Free blow at": "You may attack that foe at once, out of turn, with Straight.",
        "Damage taken": "At 28 you are out of the fight.",
    }
    assert texts(sheet_of("Big Odile")["hurt"])["Bruises"] == "At 3 you are out of the fight."


GAME = """\
name: Dojo
kinds: {blow: Blows}
outcomes: {done: {label: Done, success: yes}}
steps: [{outcome: done}]
"""
CRITICAL = "[{roll: attack, dice: 1d20}, {roll: damage, dice: (2d8 if attack.natural == 20 else 1d8) + 3}"
FLURRY = """[{repeat: 3, keep: {size: {start: 2, next: size + 1}}, steps: [{roll: damage, dice: "dice(size, 6)"}]}"""
COUNTED = """[{roll: hits, dice: 1d4}, {roll: damage, dice: "dice(hits, 6)"}"""


@pytest.mark.parametrize(
    ("steps", "damage"), [(CRITICAL, "1d8+3 or 2d8+3"), (FLURRY, "2d6 at first"), (COUNTED, "as many d6 as the hits")]
)
def test_a_throw_that_rests_on_another_has_its_dice(tmp_path, steps, damage):
    (folder := tmp_path / "rules-data/dojo/maneuvers").mkdir(parents=True)
    (tmp_path / "mkdocs.yml").write_text("site_name: Ours\nextra: {fightbook: {format: 2, builds_on: []}}")
    (folder.parent / "system.yaml").write_text(GAME)
    (folder / "cut.yaml").write_text(f"name: Cut\nkind: blow\ntext: A cut.\nsteps: {steps}, {{outcome: done}}]")
    system = load(tmp_path, try_odds=False).systems["dojo"]
    fighter = {"name": "Ann", "system": "dojo", "style": "", "stats": {}, "maneuvers": {"cut": 1}, "has": []}
    (row,) = sheet(system.game, fighter, system.programs())["rows"]
    assert {each["label"]: each["value"] for each in row["numbers"]}["Damage"] == damage


ARMS = """\
name: Dojo
inputs:
  blade: {whose: you, default: 0}
  level: {whose: you, default: 6}
  guard: {whose: you, default: 9}
  foe_guard: {whose: foe, default: 9, fill: foe.guard}
  edge: {whose: moment, by_hand: no, fill: you.sharpness}
condition:
  dropped: {label: Blade dropped, type: yes-no}
  sharpness: {be: you.blade if you.blade > 0 and not you.dropped else 0}
  hurts: {label: Hurts, min: 0, shown: "Hurts {you.hurts} ({you.bruises} bruises)"}
  bruises: {label: Bruises, min: 0, shown: no}
fight: {out: you.hurts >= 5}
outcomes:
  miss: {}
  hit:
    success: yes
    effects: [{effect: foe.dropped, to: yes}, {effect: foe.hurts, add: 2}, {effect: foe.bruises, add: 1}]
steps: [{roll: attack, dice: 1d20 + level + edge}, {outcome: miss, when: attack < foe_guard}, {outcome: hit}]
"""


def test_an_authors_game_shows_only_what_the_fighter_has(tmp_path):
    (folder := tmp_path / "rules-data/dojo/maneuvers").mkdir(parents=True)
    (tmp_path / "mkdocs.yml").write_text("site_name: Ours\nextra: {fightbook: {format: 2, builds_on: []}}")
    (folder.parent / "system.yaml").write_text(ARMS)
    (folder / "cut.yaml").write_text("name: Cut\ntext: A cut.")
    system = load(tmp_path, try_odds=False).systems["dojo"]
    fighter = {"name": "Ann", "system": "dojo", "style": "", "maneuvers": {"cut": 1}, "has": []}
    bare, armed = (sheet(system.game, fighter | {"stats": each}, system.programs()) for each in ({}, {"blade": 2}))
    assert (boxes(bare), boxes(armed)) == ([], ["Blade dropped"])
    assert (bare["stats"], bare["assumed"]) == ([], [{"label": "Guard", "value": "9"}])
    assert [(each["label"], each["boxes"]) for each in bare["tracks"]] == [("Hurts", 5), ("Bruises", 5)]
