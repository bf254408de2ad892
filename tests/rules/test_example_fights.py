import pytest

from brawl_game import FILES
from fightbook.rules.load import check, load

# Ann's 3D make 15, against a guard of 3D +1D for Wall: 8. That takes 7 of 10 health, and costs a die for the wound
# and one for the daze. So Bo swings back with 1D, and with 2D once the daze has worn off.
FIGHT = """\
name: A scrap
fight:
  fighters:
    - {name: Ann, stats: {skill: 3D}, maneuvers: [Jab]}
    - {foe: bruiser, name: Bo}
  rounds:
    - beats:
        - text: Ann is *quicker*.
        - {by: Ann, at: Bo, roll: jab, dice: [5, 5, 5, 2, 2, 2, 2], outcome: hit, text: Her 15 beats his 8.}
    - beats:
        - {by: Bo, at: Ann, roll: punch, dice: [6, 3, 3, 3], outcome: miss, text: He swings.}
        - {by: Bo, condition: {prone: yes}, text: He slips.}
    - beats:
        - {by: Bo, action: get-up, text: He gets up.}
        - {by: Bo, at: Ann, roll: punch, dice: [1, 1, 3, 3, 3], outcome: miss, text: He swings again.}
"""


@pytest.fixture
def project(make_project):
    return lambda fight=FIGHT, **more: make_project({**FILES, "rules-data/brawl/chapters/scrap.yaml": fight, **more})


def test_each_beat_starts_from_what_the_last_one_left(project):
    # Bo's punch throws one die just after the jab and two a round later, so the fight loads only if that carries over.
    rounds = load(project()).systems["brawl"].chapters["scrap"].fight.rounds
    assert [(beat.by, beat.roll) for beats in rounds for beat in beats if beat.roll] == [
        ("Ann", "jab"),
        ("Bo", "punch"),
        ("Bo", "punch"),
    ]


@pytest.mark.parametrize(
    ("right", "wrong", "line", "message"),
    [
        ("outcome: hit", "outcome: miss", 9, "ends in 'hit', not 'miss'"),
        ("Her 15", "Her 16", 9, "The text says 16"),
        ("[6, 3, 3, 3]", "[6, 6, 3, 3, 3]", 11, "Too many dice"),
        ("roll: punch, dice: [6", "roll: jab, dice: [6", 11, "Bo doesn't know Jab"),
        ("{prone: yes}", "{ready: yes}", 14, "Bo is in no state to use Get up"),
        ("{prone: yes}", "{prone: yes, health: 0}", 14, "Bo can't act: Health 0"),
        ("at: Bo", "at: Cy", 9, "no fighter called 'Cy'"),
        ("foe: bruiser", "foe: bruser", 5, "Bruiser"),
        ("name: Bo", "name: Ann", 4, "same name"),
        ("skill: 3D", "skil: 3D", 4, "skil"),
    ],
)
def test_an_untrue_fight_is_one_error_at_its_line(project, right, wrong, line, message):
    (problem,) = check(project(FIGHT.replace(right, wrong))).problems
    assert message in problem.message
    assert problem.place.line == line


def test_a_released_fight_in_which_one_who_is_out_gets_up_still_loads(make_project):
    fight = FIGHT.replace("{prone: yes}", "{prone: yes, health: 0}").rpartition("        - {by: Bo, at: Ann")[0]
    files = {**FILES, "rules-data/brawl/chapters/scrap.yaml": fight}
    rounds = load(make_project(files, format=1)).systems["brawl"].chapters["scrap"].fight.rounds
    assert rounds[-1][-1].text == "He gets up."


def test_a_released_fight_in_a_shipped_game_is_printed_as_it_was_told(make_project):
    told = """\
name: Our scrap
fight:
  fighters: [{foe: street-thug, name: Ann}, {foe: street-thug, name: Bo}]
  rounds:
    - beats:
        - {by: Ann, condition: {posture: prone}, text: She slips.}
        - {by: Ann, at: Bo, roll: heavy-kick, dice: [1], outcome: blocked, text: He blocks for free.}
"""
    project = make_project({"rules-data/conkle/chapters/our-scrap.yaml": told}, ["conkle"], format=1)
    (beats,) = load(project).systems["conkle"].chapters["our-scrap"].fight.rounds
    assert [beat.text for beat in beats] == ["She slips.", "He blocks for free."]


def test_a_beat_without_dice_is_offered_some_that_work(project):
    bare = FIGHT.replace("dice: [1, 1, 3, 3, 3], ", "")
    (problem,) = check(project(bare)).problems
    assert check(project(bare.replace("text: He swings again", problem.message.split("'")[1] + ", text: Again"))).book


@pytest.mark.parametrize(
    ("rule", "stands"),
    [
        ("change: brawl/jab, set: {stats.speed: +1D}", True),
        ("change: brawl/input:foe_guard, set: {fill: foe.guard + 1D + 1}", False),  # Still a hit, but not against 8.
        ("ban: brawl/jab", False),
    ],
)
def test_a_house_rule_that_outdates_it_leaves_it_out(project, rule, stands):
    rules = {"rules-data/house-rules.yaml": f"house_rules: [{{{rule}, reason: Ours.}}]"}
    chapter = load(project(**rules)).systems["brawl"].chapters["scrap"]
    assert (bool(chapter.fight), chapter.fight_is_outdated) == (stands, not stands)
