"""An attack and its answer, in the duel game. The order is Bo, Ann, Cy. Bo has 3 hit points, and Ann two attacks."""

import copy
import json

import pytest
from ruamel.yaml import YAML

from brawl_game import RefusedError, Table
from duel_game import FILES, PARTY
from fightbook.api import Book, FightbookError, RollError
from fightbook.rules.load import check, load

SYSTEM = "rules-data/duel/system.yaml"


@pytest.fixture
def project(make_project):
    return make_project(FILES | {"party.yaml": PARTY})


@pytest.fixture
def table(project):
    return Table(load(project).systems["duel"], YAML(typ="safe").load(PARTY)["characters"])


@pytest.fixture
def between(project):
    book = Book(project)
    return lambda method, roll, *inputs, **more: getattr(book, method)(
        f"duel/{roll}", *inputs, **{"party": project / "party.yaml", "by": "Ann", "at": "Bo", **more}
    )


def test_the_target_pays_for_their_usual_answer_while_they_can(table):
    assert [table.roll("Ann", "cut", "Bo", dice)["outcome"] for dice in ([3], [3], [3, 1])] == ["miss", "miss", "hit"]
    assert table.condition("Bo").items() >= {"stamina": 0, "damage": 1}.items()
    assert table.answers("Ann", "cut", "Bo")["parry"]["refusal"] == "That takes 1 Stamina, and Bo has none left."


def test_an_answer_sees_the_real_attack_and_the_fighters_own_choice_comes_first(table):
    assert next(iter(table.answers("Ann", "cut", "Bo"))) == "parry"
    assert "parry" not in table.answers("Ann", "smash", "Bo")
    assert list(table.answers("Ann", "cut", "Cy")) == ["none", "parry"]


@pytest.mark.parametrize(
    ("defense", "success", "defeats", "expected"),
    [
        (None, 3 / 6, 3 / 6 / 2, {"Bo": {"damage": 2.5 * 3 / 6, "stamina": -1}}),
        ("none", 5 / 6, 5 / 6 / 2, {"Bo": {"damage": 2.5 * 5 / 6}}),
        ("Thorns", 5 / 6, 5 / 6 / 2, {"Ann": {"damage": 5 / 6 / 2}, "Bo": {"damage": 2.5 * 5 / 6}}),
        ("sidestep", 2 / 6 * 5 / 6, 2 / 6 * 5 / 6 / 2, {"Bo": {"damage": 2.5 * 2 / 6 * 5 / 6}}),
    ],
)
def test_each_answer_has_its_exact_chances(between, defense, success, defeats, expected):
    odds = between("odds", "cut", defense=defense)
    assert (odds["success"], odds["defeats"]) == pytest.approx((success, defeats))
    assert sum(odds["outcomes"].values()) == pytest.approx(1)
    assert odds["expected"] == {name: pytest.approx(each) for name, each in expected.items()}


def test_odds_follow_effects_through_a_loop(table):
    table.set("Bo", damage=1)
    chances = table.chances("Ann", "flurry", "Bo", "none")
    assert (chances["defeats"]["chance"], chances["harm"]) == (0.25, {"amount": 1, "label": "Damage"})


def test_typing_the_foes_guard_takes_the_place_of_their_answer(between):
    result = between("roll", "cut", {"foe_guard": 6}, dice=[5])
    assert (result["outcome"], result["defense"], result["effects"]) == ("miss", "none", [])


def test_without_a_target_the_roll_keeps_its_default(between):
    assert between("odds", "cut", at=None)["success"] == 0.5


def test_an_unnamed_foe_answers_for_nothing_with_the_stat_typed_for_them(table):
    table.fighters[1] |= {"unnamed": True, "stats": {}, "maneuvers": {}}
    assert table.chances("Ann", "cut", "Bo")["success"] == 0.5
    table.fighters[1]["stats"] = {"skill": "6"}
    assert table.roll("Ann", "cut", "Bo", [5])["line"]["set"] == {}


def test_a_roll_before_the_attack_can_stop_it_and_one_after_needs_the_target_standing(between):
    stopped = between("roll", "cut", defense="sidestep", dice=[3])
    assert (stopped["success"], stopped["dice"], stopped["label"]) == (False, [3], "The attack is never made")
    assert between("roll", "cut", defense="sidestep", dice=[2, 2, 1])["after"]["Bo"]["condition"]["damage"] == 1
    pricked = [between("roll", "cut", defense="thorns", dice=[6, harm])["after"]["Ann"] for harm in (2, 3)]
    assert [each["condition"]["damage"] for each in pricked] == [1, 0]


def test_a_forbidden_move_fails_with_its_reason(project, run):
    (project / "down.yaml").write_text(PARTY.replace("Flurry]", "Flurry], condition: {tripped: yes}"))
    command = ["duel/cut", "--party", "down.yaml", "--by", "Ann", "--at", "Bo", "--json"]
    rolled, odds = (json.loads(run(name, *command, cwd=project).stdout) for name in ("roll", "odds"))
    assert (rolled["success"], rolled["text"], rolled["effects"]) == (False, [[{"text": "You are on the floor."}]], [])
    assert (odds["success"], odds["outcomes"]["refused"], odds["defeats"]) == (0, 1, 0)
    assert json.loads(run("odds", *command, "--overrule", "--defense", "none", cwd=project).stdout)["success"] > 0.8


def test_an_unknown_defense_is_named(between):
    with pytest.raises(RollError, match="Choose from: parry, riposte, sidestep, thorns, none"):
        between("odds", "cut", defense="duck")


def test_a_turn_goes_on_while_attacks_are_left_and_each_has_its_own_target(table):
    table.start()
    table.skip()
    table.roll("Ann", "cut", "Bo", [1])
    assert (table.current(), table.options("Ann", "Cy")["smash"]["cost"]) == ("Ann", "2 Stamina, 1 attack")
    table.roll("Ann", "cut", "Cy", [1])
    assert table.current() == "Cy"
    table.end_round()
    assert table.condition("Ann")["attacks_left"] == 2


def test_an_attack_waits_for_a_target_who_has_a_choice(table):
    table.start()
    table.play(table.move("Bo", "cut", "Ann"))
    assert table.view()["decision"] == {"to": "answer", "who": table.id("Ann")}
    line = table.play(table.answers("Bo", "cut", "Ann")["parry"]["move"])
    assert (line["label"], table.current()) == ("Bo → Ann · Cut (Parry)", "Ann")


def test_only_a_faster_target_interrupts_and_the_attacker_then_needs_to_be_standing(table):
    table.start()
    assert "interrupt" not in table.answers("Cy", "cut", "Ann")
    table.play(table.answers("Bo", "cut", "Ann")["interrupt"]["move"])
    assert table.current() == "Ann"
    assert "interrupt" not in table.answers("Ann", "cut", "Bo")
    table.roll("Ann", "cut", "Bo", [6, 3])
    table.skip()
    assert table.current() == "Cy"


def test_a_counterattack_comes_at_once_and_is_free(table):
    table.start()
    table.roll("Bo", "cut", "Ann", [1])
    table.roll("Ann", "cut", "Bo", [1], defense="riposte")
    assert table.view()["decision"] == {"to": "counter", "who": table.id("Bo")}
    assert table.options("Bo", "Cy")["cut"] == {
        "move": table.move("Bo", "cut", "Ann"),
        "label": "Cut",
        "cost": "",
        "refusal": "",
    }
    table.roll("Bo", "cut", "Ann", [1])
    assert (table.view()["decision"]["to"], table.current()) == ("act", "Ann")


def test_only_an_exempt_move_is_left_to_one_who_is_down(table):
    table.start()
    table.set("Bo", tripped="yes")
    assert {key: bool(each["refusal"]) for key, each in table.options("Bo", "Ann").items()} == {
        "cut": True,
        "get-up": False,
    }
    with pytest.raises(RefusedError, match="on the floor"):
        table.roll("Ann", "cut", "Bo", defense="parry")
    table.act("Bo", "get-up")
    assert table.current() == "Ann"


def replay(table, start, commands):
    table.fighters, table.turn = copy.deepcopy(start), None
    return [table.apply(table.ask("replay", command=command)) for command in commands]


@pytest.fixture
def played(table):
    """Ann fells Bo and cuts Cy. Cy cuts her, and in the next round she cuts Cy again."""
    start = copy.deepcopy(table.fighters)
    table.start()
    table.skip()
    for by, at, dice in [("Ann", "Bo", [6, 3]), ("Ann", "Cy", [2, 1]), ("Cy", "Ann", [5, 4]), ("Ann", "Cy", [3, 2])]:
        table.roll(by, "cut", at, dice)
    return start, [line["command"] for line in table.log]


def damage(table):
    return [table.condition(name)["damage"] for name in ("Ann", "Bo", "Cy")]


def test_a_log_plays_again_the_same(table, played):
    lines = table.log[:]
    assert replay(table, *played) == lines


def test_taking_a_line_back_leaves_the_later_rolls_their_dice(table, played):
    start, commands = played
    lines = replay(table, start, commands[:2] + commands[3:])
    assert [line["result"]["dice"] for line in lines[2:]] == [[2, 1], [5, 4], [3, 2]]
    assert (damage(table), table.turn["round"], table.current()) == ([4, 0, 3], 2, "Ann")


def test_a_line_moved_to_another_target_names_those_that_no_longer_stand(table, played):
    start, commands = played
    start[2]["stats"]["hit_points"] = 4
    commands[2] |= {"at": table.id("Cy"), "defense": "usual"}
    lines = replay(table, start, commands[:5])
    assert [line.get("fault", "") for line in lines[2:]] == ["", "", "Cy no longer has that turn."]
    assert damage(table) == [0, 0, 4]


def test_a_program_plays_a_fight_to_its_end_and_the_old_values_stay(project):
    first = fight = Book(project).fight(project / "party.yaml", seed=1)
    while not fight.over:
        fight = fight.play(fight.moves()[0])
    losers = {"party": ["Bo", "Cy"], "foes": ["Ann"]}[fight.winner]
    assert all(fight.condition(name)["damage"] >= {"Bo": 3}.get(name, 6) for name in losers)
    assert (first.round, first.winner, first.condition("Ann")["damage"], fight.moves()) == (1, None, 0, [])
    with pytest.raises(RollError, match="not one of the moves"):
        fight.play(first.moves()[0])


def test_a_fight_needs_two_sides(project):
    (project / "alone.yaml").write_text("characters: [{name: Ann, system: duel}]")
    with pytest.raises(FightbookError, match="two sides"):
        Book(project).fight(project / "alone.yaml")


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("maneuvers/parry.yaml", "attack.heavy", "attack.hevy", "Did you mean 'heavy'"),
        ("maneuvers/parry.yaml", "you.skill", "skill", "'skill' can't be read here"),
        ("maneuvers/parry.yaml", "{foe_guard", "{foe_gaurd", "Did you mean 'foe_guard'"),
        ("maneuvers/smash.yaml", "spend: stamina", "spend: tripped", "stores a number"),
        ("maneuvers/thorns.yaml", "roll: prick", "roll: prik", "Did you mean"),
        ("system.yaml", "exempt: [down]", "exempt: [dwon]", "Did you mean 'down'"),
        ("system.yaml", "counter: riposte", "counter: damage", "stores a fighter"),
        ("system.yaml", "add: harm}", "add: harm, until: dawn}", "your-turn-starts or your-turn-ends"),
    ],
)
def test_a_slip_in_a_moves_rules_is_reported_where_it_stands(make_project, file, old, new, said):
    path = f"rules-data/duel/{file}"
    problems = check(make_project(FILES | {path: FILES[path].replace(old, new)})).problems
    line = next(number for number, text in enumerate(FILES[path].splitlines(), 1) if old in text)
    assert [(each.place.file.endswith(file), each.place.line, said in each.message) for each in problems] == [
        (True, line, True)
    ]


def test_the_page_aims_at_the_last_target_while_they_stand(table):
    table.start()
    table.skip()
    last = {table.id("Ann"): table.id("Cy")}
    assert table.ask("page", last_targets=last)["choice"]["at"] == table.id("Cy")
    table.set("Cy", damage=6)
    assert table.ask("page", last_targets=last)["choice"]["at"] == table.id("Bo")


def test_a_fight_goes_on_when_the_fighter_whose_turn_it_is_has_been_deleted(table):
    table.start()
    table.fighters = [each for each in table.fighters if each["name"] != "Bo"]
    assert table.current() == "Ann"
    table.roll("Ann", "cut", "Cy", [1])
    table.skip()
    assert table.order() == [("Ann", "2"), ("Cy", "3")]


def test_answers_with_one_label_are_listed_once_and_either_can_be_given(make_project):
    twin = "name: Deft Parry\nfree: yes\ntext: A parry.\nreaction: {label: Parry, usual: no, sets: {foe_guard: 6}}\n"
    project = make_project(FILES | {"rules-data/duel/maneuvers/deft-parry.yaml": twin})
    table = Table(load(project).systems["duel"], YAML(typ="safe").load(PARTY)["characters"])
    assert [key for key in table.answers("Ann", "cut", "Bo") if "parry" in key] == ["parry"]
    assert table.roll("Ann", "cut", "Bo", [5], defense="deft-parry")["outcome"] == "miss"


def test_a_condition_takes_the_number_of_the_round_while_a_fight_runs(make_project):
    system = FILES[SYSTEM].replace(
        "        fight:\n", "          now: {}\n        fight:\n          round_number: now\n"
    )
    table = Table(load(make_project(FILES | {SYSTEM: system})).systems["duel"], YAML().load(PARTY)["characters"])
    table.start()
    assert table.condition("Cy")["now"] == 1
    table.end_round()
    assert table.condition("Cy")["now"] == 2
    table.play({"do": "leave", "who": [table.id("Cy")]})
    assert [table.condition(who)["now"] for who in ("Ann", "Cy")] == [2, 0]


def test_a_faster_target_who_is_not_asked_strikes_first(table):
    table.start()
    assert next(iter(table.answers("Bo", "cut", "Ann"))) == "interrupt"
    line = table.play(table.move("Bo", "cut", "Ann", defense="unasked"))
    assert (line["label"], table.current()) == ("Ann interrupts Bo", "Ann")
