""" "Two of these", "not", later purchases and circles: in checks, locks, paths, trees and rules.json."""

import json
import random
from itertools import product

import pytest

from fightbook.engine.learning.assessment import assess
from fightbook.engine.program.text import flat
from fightbook.views.export import export
from fightbook.views.paths.cheapest import Paths, path_parts
from fightbook.views.requirements import needs
from fightbook.views.trees.panels import Trees
from made_up_games import game, tagged
from tiny_game import loaded, problems


def files(**maneuvers):
    """Each costs 1 XP unless it says otherwise."""
    return {
        f"maneuvers/{key}.yaml": json.dumps({"name": key.title(), "text": "A move.", "stats": {"xp": 1}, **keys})
        for key, keys in maneuvers.items()
    }


SCHOOL = files(
    snap={"tags": ["kick"]},
    side={"tags": ["kick"], "stats": {"xp": 2}},
    hook={"tags": ["Kick"], "stats": {"xp": 5}},
    whirl={"tags": ["kick"], "requires": [{"at_least": 2, "of": {"tag": "kick"}}]},
    trio={"requires": [{"at_least": 2, "of": ["snap", "hook", {"any": ["side", "jump"]}]}]},
    rage={},
    calm={"requires": [{"not": "rage"}]},
    boxer={"requires": [{"not": {"tag": "kick"}}]},
    sage={"requires": ["calm", {"any": ["rage", "hook"]}]},
    palm={"max_times": 4, "again": [{"cost": 2, "requires": ["crush"]}, {"cost": "3.5"}]},
    crush={"requires": ["palm"]},
    death={"requires": [{"maneuver": "palm", "times": 4}]},
    lock={"requires": [{"any": ["throw", "hook"]}]},
    throw={"requires": [{"any": ["lock", "snap"]}]},
)


@pytest.fixture(scope="module")
def school_book():
    return loaded(SCHOOL)


@pytest.fixture(scope="module")
def school(school_book):
    return school_book.systems["dojo"]


def assessed(system, **held):
    character = {"name": "Mei", "system": system.id, "style": "", "stats": {}, "maneuvers": held, "has": []}
    return assess(system.syllabus, character)


@pytest.mark.parametrize(
    ("held", "maneuver", "state", "reason"),
    [
        ({}, "whirl", "locked", "Needs any 2 tagged kick"),
        ({"side": 1}, "whirl", "locked", "Needs 1 more tagged kick"),
        ({"side": 1, "hook": 1}, "whirl", "available", ""),
        ({"side": 1, "whirl": 1}, "whirl", "known", "Needs 1 more tagged kick"),
        ({"hook": 1}, "trio", "locked", "Needs 1 more of (Snap, (Side or Jump))"),
        ({"side": 1, "jump": 1}, "trio", "locked", "Needs 1 more of (Snap, Hook)"),
        ({}, "calm", "available", ""),
        ({"rage": 1}, "calm", "locked", "Ruled out by Rage"),
        ({"calm": 1}, "rage", "locked", "Ruled out by Calm"),
        ({"side": 1}, "boxer", "locked", "Ruled out by Side"),
        ({"snap": 1}, "throw", "available", ""),
    ],
)
def test_locks_and_their_reasons(school, held, maneuver, state, reason):
    found = assessed(school, **held)
    assert (found["standings"][maneuver]["state"], found["standings"][maneuver]["reason"]) == (state, reason)
    assert (maneuver in found["next"]) == (state == "available")


@pytest.mark.parametrize(
    ("held", "messages"),
    [
        ({"calm": 1, "rage": 1}, ["Calm is ruled out by Rage."]),
        ({"palm": 2}, ["Palm needs Crush."]),
        ({"palm": 2, "crush": 1}, []),
        ({"lock": 1, "throw": 1}, ["Lock needs Throw or Hook.", "Throw needs Lock or Snap."]),
        ({"lock": 1, "throw": 1, "snap": 1}, []),
    ],
)
def test_objections(school, held, messages):
    assert [warning["message"] for warning in assessed(school, **held)["warnings"]] == messages


def test_each_purchase_has_its_own_price_and_needs(school):
    once = assessed(school, palm=1)
    assert [once["standings"]["palm"][key] for key in ("price", "reason", "again")] == [2, "", "Needs Crush"]
    assert "palm" not in once["next"]
    assert "palm" in assessed(school, palm=1, crush=1)["next"]
    assert assessed(school, palm=4, crush=1)["cost"] == 1 + 2 + 3.5 + 3.5 + 1


@pytest.mark.parametrize(
    ("maneuver", "needed", "path"),
    [
        ("whirl", "any 2 tagged kick", "Snap, then Side, then Whirl: 4 XP in all."),
        ("sage", "Calm, (Rage or Hook)", "Calm, then Hook, then Sage: 7 XP in all, without Rage."),
        ("calm", "not Rage", "Calm: 1 XP in all, without Rage."),
        ("palm", "2 XP and Crush for the 2nd purchase; 3.5 XP from the 3rd purchase on", "Palm: 1 XP in all."),
        ("death", "4 × Palm", "Palm, then Crush, then 3 × Palm, then Death: 12 XP in all."),
        ("lock", "Throw or Hook", "Snap, then Throw, then Lock: 3 XP in all."),
    ],
)
def test_needs_and_paths_in_words(school, maneuver, needed, path):
    assert flat(needs(school, school.maneuvers[maneuver])) == needed
    assert flat(path_parts(Paths(school).to(school.maneuvers[maneuver]))) == path


def test_the_tree_draws_every_link_of_a_circle_and_keeps_an_either_or_out_of_a_count(school):
    tree = Trees(school).around(school.maneuvers["lock"])
    names = [box.node.name for panel in tree.panels for box in panel.boxes]
    assert (set(names), len(names)) == ({"Snap", "Hook", "Lock", "Throw"}, 5)
    assert sum(len(panel.edges) for panel in tree.panels) == 4
    tree = Trees(school).around(school.maneuvers["trio"])
    assert {box.node.name for panel in tree.panels for box in panel.boxes if not box.maneuver} == {"2 of", "or"}
    rows = {row.label: flat(row.parts) for row in Trees(school).whole().rows}
    assert rows["Trio"] == "2 of (Snap, Hook, (Side or Jump))"


def test_rules_json(school_book):
    exported = json.loads(json.dumps(export(school_book)))["systems"]["dojo"]["maneuvers"]
    kicks = [{"maneuver": kick} for kick in ("snap", "side", "hook")]
    [whirl] = exported["whirl"]["requires"]
    assert (whirl["at_least"], whirl["tag"], sorted(whirl["of"], key=kicks.index)) == (2, "kick", kicks)
    assert exported["calm"]["requires"] == [{"not": {"maneuver": "rage"}}]
    assert exported["palm"]["again"][0] == {"cost": 2, "requires": [{"maneuver": "crush"}]}
    assert exported["rage"]["unlocks"] == ["sage"]


def style(*taught):
    return {"styles.yaml": json.dumps({"odd": {"name": "Odd", "maneuvers": taught}})}


def bans(*ids):
    return {
        "../house-rules.yaml": "house_rules:\n"
        + "".join(f"- {{ban: dojo/{each}, reason: Too strong.}}\n" for each in ids)
    }


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, ""),
        (files(snap={"tags": ["kick"], "requires": ["lock"]}), ""),
        (files(rage={"requires": [{"at_least": 2, "of": ["snap", "sage"]}]}), ""),
        (files(crush={"requires": [{"maneuver": "palm", "times": 2}]}), "[prerequisite-cycle]"),
        (files(lock={"requires": ["throw"]}, throw={"requires": [{"any": ["lock", "throw"]}]}), "[prerequisite-cycle]"),
        (files(sage={"requires": ["calm", "rage"]}), "Nobody can learn Sage: its prerequisite Calm rules out Rage"),
        (files(trio={"requires": [{"at_least": 3, "of": ["snap", "hook", "snap"]}]}), "only 2 to choose from"),
        (files(trio={"requires": [{"tag": "kik"}]}), "There is no tag 'kik'. Did you mean 'kick'?"),
        (files(rage={"again": [{"cost": 2}]}), "Set 'max_times: 2'."),
        (bans("rage"), ""),
        (bans("side"), ""),
        (bans("side", "hook"), "strands Whirl"),
        (bans("crush"), "Banning Crush strands Palm"),
        (style("snap", "side", "whirl", "throw", "lock"), ""),
        (style("snap", "whirl"), "teaches Whirl but too few of its prerequisites"),
        (style("calm", "rage"), "teaches Calm and also Rage, which rules it out"),
        (style("lock", "throw"), "teaches Lock but no way into it"),
    ],
)
def test_checks(changes, expected):
    found = problems(SCHOOL | changes)
    assert any(expected in problem for problem in found) if expected else found == []


def test_a_style_does_not_answer_for_a_circle_that_is_closed_to_all():
    [problem] = problems(files(lock={"requires": ["throw"]}, throw={"requires": ["lock"]}) | style("lock", "throw"))
    assert "[prerequisite-cycle]" in problem


def random_requirement(chance, names, depth):
    kind = chance.choice(["any", "any", "all", "at_least", "not", "maneuver"]) if depth else "maneuver"
    if kind == "maneuver":
        return {"maneuver": chance.choice(names), **({"times": 2} if chance.random() < 0.2 else {})}
    members = [random_requirement(chance, names, depth - 1) for _ in range(3 if kind == "at_least" else 2)]
    return {"at_least": 2, "of": members} if kind == "at_least" else {kind: members[0] if kind == "not" else members}


def met(requirement, so_far, in_the_end, wanted=True):
    """What is needed must come earlier, and what is refused may never come."""
    if "maneuver" in requirement:
        times = requirement.get("times", 1)
        return so_far[requirement["maneuver"]] >= times if wanted else in_the_end[requirement["maneuver"]] < times
    if "not" in requirement:
        return met(requirement["not"], so_far, in_the_end, not wanted)
    members = requirement.get("any") or requirement.get("all") or requirement["of"]
    count = 1 if "any" in requirement else requirement.get("at_least", len(members))
    return sum(met(each, so_far, in_the_end, wanted) for each in members) >= (
        count if wanted else len(members) - count + 1
    )


def can_be_bought(needed, holding):
    so_far = dict.fromkeys(holding, 0)
    while ready := [
        name
        for name, times in so_far.items()
        if times < holding[name] and all(met(each, so_far, holding) for each in needed[name][times])
    ]:
        so_far[ready[0]] += 1
    return so_far == holding


@pytest.mark.slow
def test_paths_against_brute_force(book):
    compared = 0
    for seed in range(60):
        chance, names = random.Random(seed), list("abcdef")
        costs = {name: (chance.randint(1, 5), chance.randint(1, 5)) for name in names}
        needed = {
            name: [[random_requirement(chance, names, 2)] if chance.random() < odds else [] for odds in (0.6, 0.3)]
            for name in names
        }
        again = {name: ({"cost": costs[name][1], "requires": list(map(tagged, needed[name][1]))},) for name in names}
        keys = {n: {"cost": costs[n][0], "requires": needed[n][0], "again": again[n], "max_times": 2} for n in names}
        system = game(book, keys)
        holdings = [dict(zip(names, times, strict=True)) for times in product(range(3), repeat=len(names))]
        legal = [holding for holding in holdings if can_be_bought(needed, holding)]
        if not all(any(holding[name] == 2 for holding in legal) for name in names):
            continue  # Something can't be learned, which is for `check` to say.
        for name in names:
            path = Paths(system).to(system.maneuvers[name], thorough=True)
            least = min(sum(sum(costs[each][: held[each]]) for each in names) for held in legal if held[name])
            assert (path.cost, path.exact) == (least, True)
            in_the_end = {each: sum(step.times for step in path.steps if step.maneuver.id == each) for each in names}
            so_far = dict.fromkeys(names, 0)
            for bought in (step.maneuver.id for step in path.steps for _ in range(step.times)):
                assert all(met(each, so_far, in_the_end) for each in needed[bought][so_far[bought]])
                so_far[bought] += 1
            assert assessed(system, **{key: times for key, times in in_the_end.items() if times})["warnings"] == []
            compared += 1
        assert Trees(system).whole()
    assert compared > 60


def test_a_wide_circle_is_solved_within_the_budget(book):
    names = [f"kick-{number}" for number in range(40)]
    keys = {name: {"cost": 1 + number % 7} for number, name in enumerate(names)}
    for name in names[10:]:
        keys[name]["requires"] = [{"at_least": 3, "of": [{"maneuver": other} for other in names if other != name]}]
    system = game(book, keys)
    path = Paths(system).to(system.maneuvers["kick-20"])
    assert path.cost == 1 + 1 + 2 + 7
