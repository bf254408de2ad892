"""The order of turns. Undeclared, Bo has a pace of 2D, Cy 2D+1 and Ann 3D, and the lowest goes first."""

import pytest
from ruamel.yaml import YAML

from brawl_game import FILES, PARTY, RefusedError, Table
from fightbook.rules.load import load

SYSTEM = "rules-data/brawl/system.yaml"
ORDER = "{roll: pace, value: pace, first: lowest, declared: actions}"
LUCK = {"rules-data/brawl/rolls/luck.yaml": "name: Luck\nsteps: [{roll: luck, dice: skill + 1d1000}, {outcome: miss}]"}


@pytest.fixture
def table_with(make_project):
    def table_with(order):
        project = make_project(FILES | LUCK | {SYSTEM: FILES[SYSTEM].replace(ORDER, order)})
        return Table(load(project).systems["brawl"], YAML(typ="safe").load(PARTY)["characters"])

    return table_with


def test_declared_maneuvers_place_each_action_in_its_pass(table):
    table.move()
    assert table.order() == [("Bo", "2D"), ("Cy", "2D+1"), ("Ann", "3D")]
    table.declare("Ann", "punch", "jab")
    table.declare("Cy", "punch", "punch")
    assert table.order() == [("Cy", "1D+1"), ("Bo", "2D"), ("Ann", "2D"), ("Cy", "1D+1"), ("Ann", "4D")]
    assert [slot["tied"] for slot in table.turn["order"]] == [False, True, True, False, False]
    assert table.ask("form", "Ann", "Bo", "punch")["defaults"]["actions"] == 2

    seen = []
    for _ in range(6):
        seen.append((table.turn["title"], table.current()))
        table.move(next=True)
    first, second = "Round 1 · first pass", "Round 1 · second pass"
    assert seen == [(first, "Cy"), (first, "Bo"), (first, "Ann"), (second, "Cy"), (second, "Ann"), ("Round 2", "Bo")]
    assert table.condition("Ann")["actions"] == 1


def test_declaring_leaves_those_who_have_acted_where_they_are(table):
    table.move()
    table.move(next=True)
    table.declare("Ann", "punch", "punch", "punch")
    assert [name for name, _ in table.order()] == ["Bo", "Ann", "Cy", "Ann", "Ann"]
    assert table.current() == "Ann"


def test_a_lost_turn_is_lost_once_whether_or_not_its_bearer_has_acted(table):
    table.move()
    table.move(next=True)
    table.roll("Cy", "gut-blow", "Bo")
    table.roll("Cy", "gut-blow", "Ann")
    acted = []
    for _ in range(5):
        table.move(next=True)
        acted.append((table.turn["round"], table.current()))
    assert acted == [(2, "Cy"), (2, "Ann"), (3, "Bo"), (3, "Cy"), (3, "Ann")]


def test_a_fight_in_which_nobody_can_act_does_not_spin(table):
    table.move()
    for name in ("Ann", "Bo", "Cy"):
        table.set(name, health=0)
    table.move(next=True)
    assert table.turn["round"] == 2


def test_fighters_join_and_leave_and_are_moved_by_hand(table):
    cy = table.fighters.pop()
    table.move()
    table.move(**{"from": 1, "to": 0})
    table.move(next=True)
    table.fighters.append(cy)
    table.move()
    assert ([name for name, _ in table.order()], table.current()) == (["Ann", "Bo", "Cy"], "Bo")
    del table.fighters[0]
    table.move()
    assert ([name for name, _ in table.order()], table.current()) == (["Bo", "Cy"], "Bo")
    with pytest.raises(RefusedError, match="order has changed"):
        table.move(goto=2)


def test_the_turn_passes_on_when_the_one_who_has_it_leaves(table):
    table.move()
    del table.fighters[1]
    table.move(next=True)
    assert table.current() == "Cy"


@pytest.mark.parametrize(("once", "stays"), [("yes", True), ("no", False)])
def test_a_rolled_order_is_highest_first_and_lasts_as_the_game_says(table_with, once, stays):
    table = table_with(f"{{roll: luck, value: luck, once: {once}}}")
    table.move(seed=3)
    first = table.order()
    assert [int(value) for _, value in first] == sorted((int(value) for _, value in first), reverse=True)
    table.end_round()
    assert (table.order() == first) == stays


def test_a_side_shares_one_roll_and_extra_actions_come_in_a_second_pass(table_with):
    table = table_with("{roll: pace, value: pace, by_side: you.skill, passes: you.actions}")
    table.move()
    table.set("Ann", actions=2)
    table.move(next=True)
    assert table.order() == [("Ann", "3D"), ("Bo", "2D+1"), ("Cy", "2D+1"), ("Ann", "3D")]
    assert not any(slot["tied"] for slot in table.turn["order"])


def test_several_declare_in_one_event(table):
    table.move()
    event = table.move(declare_all={table.id("Ann"): ["jab"], table.id("Cy"): ["punch", "punch"]})
    assert event["label"] == "Ann declares Jab; Cy declares Punch, Punch"
    assert table.order() == [("Cy", "1D+1"), ("Bo", "2D"), ("Ann", "5D"), ("Cy", "1D+1")]


def test_leaving_ends_holds_and_declared_actions_but_not_wounds(table):
    table.move()
    table.declare("Cy", "punch", "punch")
    table.set("Cy", wound="hurt", held_by=table.id("Ann"))
    table.set("Bo", held_by=table.id("Cy"))
    table.set("Ann", held_by=table.id("Bo"))

    assert table.move(leave=[table.id("Cy")])["label"] == "Cy leaves the fight"

    assert table.order() == [("Bo", "2D"), ("Ann", "3D")]
    assert table.condition("Cy").items() >= {"wound": "hurt", "held_by": "none", "actions": 1}.items()
    assert [table.condition(name)["held_by"] for name in ("Bo", "Ann")] == ["none", "Bo"]


def test_everyone_can_leave_at_once(table):
    table.move()
    table.move(leave=[fighter["id"] for fighter in table.fighters])
    assert (table.turn["round"], table.order()) == (1, [])


def test_one_who_is_out_keeps_a_turn_while_a_roll_is_due(make_project):
    rally = "name: Rally\noffered: you.wound == 'hurt'\nsteps: [{effect: you.wound, to: maimed}, {outcome: miss}]"
    system = FILES[SYSTEM].replace(ORDER, f"{ORDER}\n          rolls_when_out: [Rally]")
    project = make_project(FILES | {SYSTEM: system, "rules-data/brawl/rolls/rally.yaml": rally})
    table = Table(load(project).systems["brawl"], YAML(typ="safe").load(PARTY)["characters"])
    table.move()
    table.set("Ann", wound="hurt")
    table.set("Cy", wound="hurt", health=0)
    assert [table.status(name)["due"] for name in ("Ann", "Cy")] == [[], ["rally"]]

    table.move(next=True)
    assert table.current() == "Cy"
    assert table.ask("offers", "Cy", "Ann") == [{"id": "rally", "urgent": True}]
    assert table.ask("form", "Cy", "Ann", "rally")["warnings"] == []
    assert "can't act" in table.ask("form", "Cy", "Ann", "punch")["warnings"][0]

    table.roll("Cy", "rally")
    table.end_round()
    table.move(next=True)
    assert table.current() == "Ann"
