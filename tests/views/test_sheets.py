"""What a sheet holds, against the rules and against real rolls."""

import re
from collections import Counter, defaultdict

import pytest

from fightbook.engine.dice.codes import parse_dice, shown
from fightbook.engine.fight.fight import Fight
from fightbook.engine.fight.turn import Move
from fightbook.engine.fighters.party import new_fighter
from fightbook.engine.program.text import typographic
from fightbook.engine.rolling.run import roll
from fightbook.engine.sheets.contents import sheet
from fightbook.engine.sheets.foes import alike, foe_blocks, foes_among
from fightbook.rules.load import load

STATS = {
    "adnd": {"thac0": 9, "rank": "mastery", "strength": 17, "dexterity": 16, "ac": 8},
    "conkle": {"brawl": "7D+1", "strength": "5D+2", "dexterity": "6D", "brawling_parry": "4D+1", "dodge": "5D"},
    "geomancy": {"attack_bonus": 7, "weapon_skill": 5, "weapon_damage": "2d6+1", "shield_damage": "1d4", "ndam": 2}
    | {"shield_ac": 1, "two_handed_sword": "yes", "cast_bonus": 3},
    "weg": {"martial_arts": "9D+1", "strength": "4D+2"},
}


def fighter(system, stats=None, maneuvers=(), **more):
    character = {"name": "Ann", "system": system.id, "style": "", "stats": stats or {}, "has": []}
    return new_fighter({**character, "maneuvers": dict.fromkeys(maneuvers, 1)}, "ann") | more


def sheet_of(system, who):
    programs = {entry.id: entry.program for entry in (*system.maneuvers.values(), *system.rolls.values())}
    return sheet(system.game, who, programs)


def cells(found, row_id):
    row = next(row for row in found["rows"] if row["id"] == row_id)
    return {heading: cell for heading, cell in zip(found["columns"], row["cells"], strict=True) if cell}


def ids(found):
    return {row["id"] for row in found["rows"]}


def seen_in_rolls(program, inputs):
    """By name, the pool that was most often thrown, or else the value that most often came up."""
    thrown, quiet = defaultdict(Counter), defaultdict(Counter)
    for seed in range(25):
        result = roll(program, inputs, seed=seed)
        for step in result["steps"]:
            thrown[step["name"]][step.get("pool", step["value"])] += 1
        for name, value in result["values"].items():
            quiet[name][typographic(str(value))] += 1
    return {name: counts.most_common(1)[0][0] for name, counts in (quiet | thrown).items()}


@pytest.mark.parametrize("game", STATS)
def test_every_number_is_what_the_roller_throws(book, game):
    system = book.systems[game]
    who = fighter(system, STATS[game], [key for key, each in system.maneuvers.items() if not each.free])
    wrong, checked = [], 0
    for row in sheet_of(system, who)["rows"]:
        program = (system.maneuvers | system.rolls)[row["id"]].program
        exchange = Fight.between(system.game, system.programs(), [who]).exchange(Move("roll", "ann", row["id"]))
        seen = seen_in_rolls(program, exchange.own_filling().inputs())
        for number in row["numbers"]:
            if " or " in number["value"]:
                continue  # An earlier throw decides.
            checked += 1
            # A critical may add dice, so the sheet gives the usual pool. A quiet step's value has no unit.
            printed, usual = number["value"].partition(" ÷")[0].strip("()"), seen.get(number["name"])
            if added := re.search(rf"(\+\d+) to {number['label'].lower()}", row["caveat"]):
                printed = shown(parse_dice(printed.replace("−", "-") + added[1], system.die), system.die)
            if usual not in (printed, printed.split()[0]):
                wrong.append((row["id"], number["label"], number["value"], usual))
    assert wrong == []
    assert checked > len(system.maneuvers)


def test_a_slam_is_halved_and_a_bash_is_the_shields(book):
    system = book.systems["geomancy"]
    found = sheet_of(system, fighter(system, STATS["geomancy"]))
    assert cells(found, "slam-attack")["Damage"] == "(2d6+1) ÷ 2"
    assert cells(found, "shield-bash")["Damage"] == "1d4+2"


def test_what_a_fighter_lacks_the_means_for_is_left_out(book):
    system = book.systems["geomancy"]
    plain = sheet_of(system, fighter(system, {"weapon_damage": "1d10"}))
    special = {"cast-spell", "dual-cast", "full-concentration-stance", "shield-bash", "slam-attack"}
    assert not special & ids(plain)
    assert special <= ids(sheet_of(system, fighter(system, STATS["geomancy"])))
    labels = [stat["label"] for stat in plain["stats"] + plain["assumed"]]
    assert {"DEF", "Armor AC", "SPD", "STR Skill bonus", "Save bonus against spells"} <= set(labels)
    assert not [label for label in labels if label.lower().startswith(("shield", "cast", "spell"))]


def test_a_stat_that_stands_in_for_another_is_named(book):
    system = book.systems["geomancy"]
    found = sheet_of(system, fighter(system, {"weapon_damage": "1d10", "shield_ac": 1}))
    (bash,) = [row for row in found["rows"] if row["id"] == "shield-bash"]
    assert bash["caveat"] == "Shield damage is not given, so weapon damage stands in."


def test_a_row_says_what_to_beat(book):
    adnd, weg = book.systems["adnd"], book.systems["weg"]
    assert cells(sheet_of(adnd, fighter(adnd, {"thac0": 12})), "strike")["Against"] == "12 − foe's AC"
    kicker = sheet_of(weg, fighter(weg, maneuvers=["flying-kick"]))
    assert cells(kicker, "flying-kick")["Against"] == "both 20 and foe's parry or dodge"  # It is Difficult.


def test_a_counterattack_costs_no_action(book):
    weg = book.systems["weg"]
    found = sheet_of(weg, fighter(weg))
    owed = next(each for each in found["attacked"] if each["label"] == "Owed a free attack on")
    assert cells(found, "punch")["Costs"] == "1 action"
    assert owed["blank"]
    assert "It is not an action" in str(owed)


def test_a_game_that_marks_no_numbers_gets_its_throws(run, tmp_path):
    assert run("new", "game", "--empty", cwd=tmp_path).returncode == 0
    (system,) = load(tmp_path / "game").systems.values()
    found = sheet_of(system, fighter(system, {"skill": 4}, ["jab"]))
    assert cells(found, "jab") == {"Attack": "1d20+6", "Damage": "1d4", "Against": "foe's defense"}


def test_wounds_do_not_change_the_sheet(book):
    system = book.systems["conkle"]
    hurt = fighter(system, condition={"wound": "wounded-twice", "stunned": 1, "willpower_left": 2})
    assert sheet_of(system, hurt) == sheet_of(system, fighter(system))


@pytest.mark.parametrize(
    ("game", "stats", "boxes"),
    [
        ("conkle", {"strength": "3D+2", "willpower": 7, "force_points": 2}, [5, 3, 7, 2]),
        ("weg", {"strength": "2D+1", "force_points": 3}, [5, 2, 3]),
        ("adnd", {"hit_points": 23}, [23, 23]),
        ("geomancy", {"hit_points": 61, "sp": 4}, [0, 4]),  # So many hit points are written, not ticked.
    ],
)
def test_tracks_follow_from_the_condition(book, game, stats, boxes):
    """Five wound levels, a stun for each die of Strength, and a box for each point, whether real or temporary."""
    system = book.systems[game]
    found = sheet_of(system, fighter(system, stats))
    assert [sum(map(len, track["groups"])) for track in found["tracks"]] == boxes


@pytest.mark.parametrize(
    ("sides", "foes"),
    [("party party", ""), ("foes party rats", "foes rats"), ("foes red blue", "foes blue"), ("foes", "foes")],
)
def test_the_foes_are_all_but_the_players(book, sides, foes):
    fighters = [fighter(book.systems["weg"], side=side) for side in sides.split()]
    assert [each["side"] for each in foes_among(fighters)] == foes.split()


def test_only_foes_who_are_alike_share_a_block(book):
    weg = book.systems["weg"]
    foes = [
        fighter(weg, name="Thug 1"),
        fighter(weg, {"strength": "5D"}, name="Thug 2"),
        fighter(weg, name="Thug 3", condition={"wound": "wounded"}),
        fighter(weg, name="Boss"),
    ]
    assert [[each["name"] for each in group] for group in alike(foes)] == [["Thug 1", "Thug 3"], ["Thug 2"], ["Boss"]]


def test_a_crowded_page_of_foes_runs_their_numbers_on(book):
    system = book.systems["geomancy"]
    programs = {entry.id: entry.program for entry in (*system.maneuvers.values(), *system.rolls.values())}
    foes = [fighter(system, {"attack_bonus": n, "weapon_damage": "1d6"}, side="foes") for n in range(1, 9)]
    assert [each["lines"] for each in foe_blocks(system.game, foes[:2], programs)] == [[], []]
    lines = {each["names"]: each["numbers"] for each in foe_blocks(system.game, foes, programs)[2]["lines"]}
    assert lines["Striking"].split() == ["strike", "1d20+3,", "damage", "1d6"]
    assert "Bull Rush, Charge" in lines
