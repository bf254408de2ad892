"""Stats that hold several options, limits from stats and foes' own maneuvers, in the example game that has them."""

from math import comb

import pytest

from fightbook.api import Book
from fightbook.engine.fighters.characters import CharacterReader
from fightbook.engine.fighters.links import fragment, read_fragment
from fightbook.engine.fighters.party import new_fighter
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.fighters.status import conditions
from fightbook.engine.learning.assessment import assess
from fightbook.engine.program.text import flat
from fightbook.engine.rolling.form import form
from fightbook.engine.sheets.contents import sheet
from fightbook.engine.wording.by_hand import by_hand
from fightbook.rules.load import load
from fightbook.rules.shipped import SHIPPED
from fightbook.views.foes import stat_block
from tiny_game import problems

PROJECT = SHIPPED / "examples" / "three-games"
GAME = "lantern-street"


@pytest.fixture(scope="module")
def street():
    return load(PROJECT, try_odds=False, only=GAME).systems[GAME]


@pytest.fixture(scope="module")
def games():
    return Book(PROJECT)


def read(street, **stats):
    reader = CharacterReader({GAME: street.syllabus})
    character = reader.character({"name": "Ann", "system": GAME, "stats": stats}).character
    return character, [fault.message for fault in reader.faults]


@pytest.mark.parametrize(
    ("written", "held"),
    [
        (["Lit torch", "knife", "KNIFE"], "lit-torch,knife"),
        ("Lit Torch; knife,", "lit-torch,knife"),
        ("Knife", "knife"),
        ([], "none"),
        ("None", "none"),
    ],
)
def test_several_options_are_read_as_people_list_them_and_travel_in_a_link(street, written, held):
    character, faults = read(street, weapons=written)
    assert (character["stats"], faults) == ({"weapons": held}, [])
    assert read(street, **read_fragment(fragment(character))["stats"])[0] == character


def test_a_misspelt_option_is_named(street):
    [fault] = read(street, weapons=["Knife", "Cudgle"])[1]
    assert fault.startswith("Weapons carried: 'Cudgle' is not one of")


def test_only_what_is_carried_is_offered_and_the_first_is_in_hand(street):
    character = read(street, weapons=["Lit torch", "Knife"])[0]
    fields = conditions(Scene(street.game, [new_fighter(character, "#")]), fields=True)["#"]["fields"]
    in_hand = next(field for field in fields if field["name"] == "in_hand")
    assert (in_hand["value"], [each["label"] for each in in_hand["options"]]) == (
        "lit-torch",
        ["Bare hands", "Knife", "Lit torch"],
    )
    roller = form(street.programs()["swing"], character["stats"])
    assert (roller["defaults"]["weapon"], roller["options"]["weapon"]) == ("lit-torch", in_hand["options"])
    assert {"label": "Weapons carried", "value": "Lit torch, knife"} in stat_block(street, character).traits


@pytest.mark.parametrize(("in_hand", "divisor"), [("Knife", 1), ("Cudgel", 2)])
def test_a_resistance_halves_the_harm_of_the_weapon_in_hand(games, tmp_path, in_hand, divisor):
    party = tmp_path / "party.yaml"
    party.write_text(
        f"characters: [{{name: Ann, system: {GAME}, stats: {{weapons: [Knife, Cudgel]}},"
        f" condition: {{in_hand: {in_hand}}}}}, {{foe: canal-eel, system: {GAME}}}]"
    )
    # Four dice, each a success on 7 or more, against a Guard of 1. Either weapon's harm is 2.
    mean = sum(comb(4, n) * 0.4**n * 0.6 ** (4 - n) * ((2 + n - 1) // divisor) for n in range(1, 5))
    odds = games.odds(f"{GAME}/swing", party=party, by="Ann", at="Canal Eel")
    assert odds["expected"]["Canal Eel"]["health"] == pytest.approx(-mean)


def test_the_by_hand_text_names_the_resistance(street):
    said = " ".join(flat(sentence["text"]) for sentence in by_hand(street.programs()["bite"]))
    assert "half the full harm (rounded down) if edged is among the kinds that the foe resists" in said


def test_health_stops_at_the_fighters_own_limit(street):
    scene = Scene(street.game, [new_fighter(read(street, body=3)[0], "#") | {"condition": {"health": 5}}])
    scene.add("#", "health", 4)
    assert (scene.value("#", "health"), scene.field("#", "health")["max"]) == (7, 7)
    weakened = new_fighter(read(street, body=1)[0], "#") | {"condition": {"health": 6}}
    assert Scene(street.game, [weakened]).value("#", "health") == 5


def test_a_player_is_not_offered_a_bite_and_the_eel_is_not_questioned(street):
    assert assess(street.syllabus, read(street)[0])["next"] == ["duck", "snap-kick"]
    eel = assess(street.syllabus, next(foe for foe in street.foes if foe["id"] == "canal-eel"))
    assert (eel["warnings"], eel["cost"], eel["known"][:2]) == ([], 0, ["bite", "tail-lash"])


def test_a_sheet_has_the_weapons_carried_and_no_swing_without_one(street):
    armed = sheet(street.game, read(street, fighting=3, weapons=["Knife", "Cudgel"])[0], street.programs())
    (in_hand,) = [track for track in armed["tracks"] if track["label"] == "In hand"]
    assert (in_hand["groups"], in_hand["ticked"]) == ([["Bare hands"], ["Cudgel"], ["Knife"]], [2])
    assert {"label": "Fighting", "value": "3"} in armed["stats"]  # Its Wind is the same number.
    unarmed = sheet(street.game, read(street)[0], street.programs())
    assert [[row["id"] for row in each["rows"]] for each in (armed, unarmed)] == [["punch", "swing"], ["punch"]]
    assert "In hand" not in [track["label"] for track in unarmed["tracks"]]


def test_ducking_costs_wind_and_raises_the_guard(games):
    fighters = {"party": PROJECT / "party.yaml", "by": "Canal Eel", "at": "Sparrow"}
    one_success = [7, 2, 2, 2, 2]
    ducked = games.roll(f"{GAME}/bite", dice=one_success, **fighters)
    assert (ducked["outcome"], ducked["after"]["Sparrow"]["condition"]["wind"]) == ("miss", 2)
    taken = games.roll(f"{GAME}/bite", dice=one_success, defense="none", **fighters)
    assert (taken["outcome"], taken["after"]["Sparrow"]["condition"]["health"]) == ("hit", 5)


@pytest.mark.parametrize("seed", range(4))
def test_the_eel_bites_and_then_lashes_until_one_side_has_won(games, seed):
    fight, attacks = games.fight(PROJECT / "party.yaml", system=GAME, seed=seed), {}
    while not fight.over:
        move = fight.moves()[0]
        if str(move).startswith("Canal Eel → Sparrow"):
            attacks.setdefault(fight.round, []).append(move.id)
        fight = fight.play(move)
    *whole_rounds, last = attacks.values()
    assert whole_rounds == [["bite", "tail-lash"]] * len(whole_rounds)
    assert last == ["bite", "tail-lash"] or (last, fight.winner) == (["bite"], "foes")
    assert fight.condition({"party": "Canal Eel", "foes": "Sparrow"}[fight.winner])["health"] == 0


@pytest.mark.parametrize(
    ("declared", "problem"),
    [
        ("{from: you.belt}", "picks one option of an input that has 'type: several'"),
        ("{type: several}", "needs 'options' or 'from'"),
    ],
)
def test_a_faulty_declaration_is_reported(declared, problem):
    [found] = problems(None, ("system.yaml", "inputs:\n", f"inputs:\n  odd: {declared}\n"))
    assert problem in found
