"""Characters over a campaign: their account of points, and newer versions of them."""

import pytest

from brawl_game import FILES
from fightbook.engine.fight.fight import Fight
from fightbook.engine.fight.log import played
from fightbook.engine.fighters.party import PartyReader, save_party
from fightbook.engine.fighters.updates import update_of
from fightbook.engine.rolling.run import roll_by_hand
from fightbook.engine.rolling.sources import RandomFaces
from fightbook.rules.load import check

LEFT = "character_points_left"


def read(system, /, **written):
    reader = PartyReader({system.id: system.game})
    [listed] = reader.fighters({"characters": [{"name": "Kenji", "system": system.id, **written}]})
    assert reader.faults == []
    return listed.fighter


def left(system, fighter, points):
    fighter = {**fighter, "stats": {"character_points": points}}
    return Fight.between(system.game, {}, [fighter]).scene.value(fighter["id"], LEFT)


@pytest.mark.parametrize("game", ["conkle", "weg"])
def test_what_was_spent_stays_spent_after_an_award_and_after_healing(book, game):
    system = book.systems[game]
    kenji = read(system, stats={"character_points": 5})
    fight = Fight.between(system.game, {}, [kenji])
    fight, line = played(fight, {"do": "set", "who": ["#1"], "name": LEFT, "value": 4}, RandomFaces(0))
    kenji["condition"] = line["set"]["#1"]
    assert [left(system, kenji, points) for points in (5, 9, 0)] == [4, 8, 0]
    assert played(fight, {"do": "refresh", "who": ["#1"]}, RandomFaces(0))[0].scene.value("#1", LEFT) == 4


@pytest.mark.parametrize("written", ["4", {"spent": "1"}])
def test_a_party_file_gives_what_is_left_or_what_was_spent(book, written):
    system = book.systems["conkle"]
    kenji = read(system, stats={"character_points": 5}, condition={LEFT: written})
    [saved] = save_party({"conkle": system.game}, [kenji])["characters"]
    assert [left(system, each, 9) for each in (kenji, read(system, **saved))] == [8, 8]


def test_an_account_needs_a_stat(make_project):
    name = "rules-data/brawl/system.yaml"
    text = FILES[name].replace("default_from: you.body", "account: yes, default_from: 1 + you.body")
    assert any("An account is a number" in each.message for each in check(make_project(FILES | {name: text})).problems)


def test_a_newer_version_lists_what_differs_and_leaves_the_gms_own(book):
    system = book.systems["adnd"]
    kept = read(system, stats={"thac0": 15, "rank": "mastery"}, maneuvers="Atemi, Leap", side="guests", notes="Cursed")
    kept["condition"], kept["stats"]["rank"] = {"damage_taken": 3}, "Mastery "
    newer = read(system, stats={"thac0": 14, "rank": "mastery"}, maneuvers="2 x Atemi, Fall", notes="Mine")
    update = update_of(system.game, kept, newer)
    assert update["differences"] == ["Your THAC0: 15 → 14", "Atemi: × 1 → × 2", "Loses Leap", "Learns Fall"]
    assert update["fields"] == {"stats": {"thac0": 14, "rank": "mastery"}, "maneuvers": {"atemi": 2, "fall": 1}}
    assert update_of(system.game, kept | update["fields"], newer) == {"fields": {}, "differences": []}


def test_a_questions_chance_says_which_later_answers_it_counts_on(book):
    inputs = {"character_points": 5, "foe_attack": 29, "brawling_parry": "4D"}
    question = roll_by_hand(book.systems["conkle"].programs()["block"], inputs, [{"total": "12"}], choose={})
    assumed = {option["label"]: option["assumes"] for option in question["options"]}
    assert assumed == {"Keep": [], "Spend": ["“Spend” at each later “Another Character Point”"]}
    # Nobody starts spending on the damage unasked, so keeping the points assumes nothing there either.
    strike = book.systems["conkle"].programs()["quick-strike"]
    question = roll_by_hand(strike, {"character_points": 5}, [{"total": "9"}, {"total": "13"}], choose={})
    assert question["options"][0]["assumes"] == []
