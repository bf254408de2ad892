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
    def table_with(order, files=()):
        system = FILES[SYSTEM].replace(ORDER, order).replace("  out:", "  defeated: you.health == 0\n          out:")
        project = make_project(FILES | LUCK | {SYSTEM: system} | dict(files))
        return Table(load(project).systems["brawl"], YAML(typ="safe").load(PARTY)["characters"])

    return table_with


@pytest.fixture
def undeclared(table_with):
    table = table_with("{roll: pace, value: pace, first: lowest}")
    table.start()
    return table


def names(table):
    return [name for name, _ in table.order()]


def test_declared_maneuvers_place_each_action_in_its_pass(table):
    table.start()
    assert table.order() == [("Bo", "2D"), ("Cy", "2D+1"), ("Ann", "3D")]
    declarers = []
    for maneuvers in ([], ["punch", "punch"], ["punch", "jab"]):
        declarers.append(table.current())
        (table.declare if maneuvers else table.let_off_declaring)(table.current(), *maneuvers)
    assert declarers == ["Bo", "Cy", "Ann"]
    assert table.order() == [("Cy", "1D+1"), ("Bo", "2D"), ("Ann", "2D"), ("Cy", "1D+1"), ("Ann", "4D")]
    assert [slot["tied"] for slot in table.view()["order"]] == [False, True, True, False, False]
    assert table.form("Ann", "punch", "Bo")["defaults"]["actions"] == 2

    seen = []
    for _ in range(6):
        seen.append((table.view()["moment"], table.current()))
        table.skip()
    first, second = "Round 1 · first pass", "Round 1 · second pass"
    assert seen == [(first, "Cy"), (first, "Bo"), (first, "Ann"), (second, "Cy"), (second, "Ann"), ("Round 2", "Bo")]
    assert table.condition("Ann")["actions"] == 1


def test_a_fighter_is_held_to_what_they_declared_unless_the_gm_overrules(table):
    table.start()
    table.declare("Bo", "grab", at="Ann")
    assert table.options("Bo", "Ann")["punch"]["refusal"] == "Bo declared Grab."
    with pytest.raises(RefusedError, match="declared Grab"):
        table.roll("Bo", "punch", "Ann")
    table.roll("Bo", "punch", "Ann", overrule=True)
    assert table.current() == "Cy"


def test_declaring_again_leaves_those_who_have_acted_where_they_are(table):
    table.start()
    for name in ("Bo", "Cy", "Ann"):
        table.declare(name, "punch")
    table.skip()
    table.declare("Ann", "punch", "punch", "punch")
    assert (names(table), table.current()) == (["Bo", "Ann", "Cy", "Ann", "Ann"], "Ann")


def test_an_action_takes_the_turn_and_one_out_of_turn_takes_the_next(undeclared):
    undeclared.roll("Ann", "grab", "Cy")
    assert undeclared.current() == "Bo"
    assert undeclared.options("Ann", "Bo")["punch"]["refusal"] == "Ann has no turn left in this round."
    undeclared.roll("Bo", "grab", "Ann")
    undeclared.roll("Cy", "grab", "Ann")
    assert (undeclared.turn["round"], undeclared.current()) == (2, "Bo")


def test_a_lost_turn_is_lost_once_whether_or_not_its_bearer_has_acted(undeclared):
    undeclared.skip()
    undeclared.roll("Cy", "gut-blow", "Bo")
    undeclared.roll("Cy", "gut-blow", "Ann", overrule=True)
    acted = []
    for _ in range(6):
        acted.append((undeclared.turn["round"], undeclared.current()))
        undeclared.skip()
    # Ann's turn had begun, so it is her next that she loses, and she is out for the rest of this one.
    assert acted == [(2, "Cy"), (3, "Bo"), (3, "Cy"), (3, "Ann"), (4, "Bo"), (4, "Cy")]


@pytest.mark.parametrize(("until", "dazed"), [("your-turn-starts", [1, 1, 0, 0]), ("your-turn-ends", [1, 1, 1, 0])])
def test_an_effect_can_last_until_its_givers_next_turn(table_with, until, dazed):
    taunt = (
        f"name: Taunt\nfree: yes\ntext: x\nsteps: [{{effect: foe.dazed, add: 1, until: {until}}}, {{outcome: held}}]"
    )
    table = table_with("{roll: pace, value: pace, first: lowest}", {"rules-data/brawl/maneuvers/taunt.yaml": taunt})
    table.start()
    table.skip()
    told = table.roll("Cy", "taunt", "Ann")["line"]["changes"][0]["text"]
    assert told == f"Dazed −1D (until Cy’s next turn {until.removeprefix('your-turn-')})"
    seen = []
    for _ in range(4):
        seen.append((table.current(), table.condition("Ann")["dazed"]))
        table.skip()
    assert seen == list(zip(["Ann", "Bo", "Cy", "Ann"], dazed, strict=True))


def test_a_fight_in_which_nobody_can_act_does_not_spin(undeclared):
    for name in ("Ann", "Cy", "Bo"):
        undeclared.set(name, winded="yes")
    assert (undeclared.turn["round"], undeclared.view()["over"]) == (2, False)


def test_the_last_side_undefeated_wins_and_the_round_stays(undeclared):
    undeclared.skip()
    undeclared.skip()
    undeclared.set("Cy", health=0)
    undeclared.roll("Ann", "punch", "Bo", [6, 6, 6, 1, 1])
    assert [undeclared.view()[key] for key in ("over", "winner", "moment")] == [True, "party", "Round 1"]


def test_moving_a_fighter_up_on_their_turn_leaves_it_their_turn(undeclared):
    undeclared.skip()
    undeclared.play({"do": "move_slot", "from": 1, "to": 0})
    assert (names(undeclared), undeclared.current()) == (["Cy", "Bo", "Ann"], "Cy")
    undeclared.skip()
    assert undeclared.current() == "Ann"
    undeclared.play({"do": "give_turn", "to": 1})
    assert undeclared.current() == "Bo"
    with pytest.raises(RefusedError, match="order has changed"):
        undeclared.play({"do": "give_turn", "to": 3})


def test_fighters_join_in_their_place_and_the_turn_passes_on_when_its_holder_leaves(table_with):
    table = table_with("{roll: pace, value: pace, first: lowest}")
    cy = table.fighters.pop()
    table.start()
    table.fighters.append(cy)
    table.play({"do": "join", "who": [cy["id"]]})
    assert (names(table), table.current()) == (["Bo", "Cy", "Ann"], "Bo")
    table.play({"do": "leave", "who": [table.id("Bo")]})
    del table.fighters[1]
    assert (names(table), table.current()) == (["Cy", "Ann"], "Cy")


@pytest.mark.parametrize(("once", "stays"), [("yes", True), ("no", False)])
def test_a_rolled_order_is_highest_first_and_lasts_as_the_game_says(table_with, once, stays):
    table = table_with(f"{{roll: luck, value: luck, once: {once}}}")
    table.start(seed=3)
    first = table.order()
    assert [int(value) for _, value in first] == sorted((int(value) for _, value in first), reverse=True)
    table.end_round()
    assert (table.order() == first) == stays


@pytest.mark.parametrize(("follows", "second"), [("yes", "Bo"), ("no", "Cy")])
def test_the_order_can_follow_a_wound_at_once(table_with, follows, second):
    nerve = "name: Nerve\nsteps: [{let: nerve, be: skill - 1D * penalty}, {outcome: miss}]"
    order = f"{{roll: nerve, value: nerve, follows_changes: {follows}}}"
    table = table_with(order, {"rules-data/brawl/rolls/nerve.yaml": nerve})
    table.start()
    table.roll("Ann", "punch", "Cy", [4, 4, 4, 3, 3, 3])
    assert table.current() == second


def test_tied_fighters_fell_one_another_but_one_felled_earlier_is_skipped(table_with):
    table = table_with("{roll: pace, value: pace, simultaneous: yes}")
    table.fighters.append({**table.fighters[1], "id": "#4", "name": "Di", "side": "party"})
    table.fighters.append({**table.fighters[1], "id": "#5", "name": "Ed"})
    table.start()
    assert names(table) == ["Ann", "Cy", "Bo", "Di", "Ed"]
    table.roll("Ann", "punch", "Ed", [6, 6, 6, 1, 1])
    table.skip()
    table.roll("Bo", "punch", "Di", [6, 6, 1, 1])
    assert (table.status("Di")["out"], table.current()) == (True, "Di")
    table.roll("Di", "grab", "Bo")
    assert (table.turn["round"], table.current()) == (2, "Ann")


def test_a_side_shares_one_roll_and_extra_actions_come_in_a_second_pass(table_with):
    table = table_with("{roll: pace, value: pace, by_side: you.skill, passes: you.actions}")
    table.start()
    table.set("Ann", actions=2)
    assert table.order() == [("Ann", "3D"), ("Bo", "2D+1"), ("Cy", "2D+1"), ("Ann", "3D")]
    assert not any(slot["tied"] for slot in table.view()["order"])


def test_leaving_ends_holds_and_declared_actions_but_not_wounds(table):
    table.start()
    table.declare("Cy", "punch", "punch")
    table.set("Cy", wound="hurt", held_by=table.id("Ann"))
    table.set("Bo", held_by=table.id("Cy"))
    table.set("Ann", held_by=table.id("Bo"))

    assert table.play({"do": "leave", "who": [table.id("Cy")]})["label"] == "Out of the fight: Cy"

    assert table.order() == [("Bo", "2D"), ("Ann", "3D")]
    assert table.condition("Cy").items() >= {"wound": "hurt", "held_by": "none", "actions": 1}.items()
    assert [table.condition(name)["held_by"] for name in ("Bo", "Ann")] == ["none", "Bo"]
    assert table.play({"do": "end"})["turn"] is None


def test_one_who_is_out_keeps_a_turn_while_a_roll_is_due(table_with):
    rally = "name: Rally\noffered: you.wound == 'hurt'\nsteps: [{effect: you.wound, to: maimed}, {outcome: miss}]"
    order = "{roll: pace, value: pace, first: lowest}\n          rolls_when_out: [Rally]"
    table = table_with(order, {"rules-data/brawl/rolls/rally.yaml": rally})
    table.start()
    table.set("Cy", wound="hurt", health=0)

    table.skip()
    assert table.current() == "Cy"
    assert {key: each["refusal"] for key, each in table.options("Cy", "Ann").items()} == {"rally": ""}
    assert "can't act" in table.form("Cy", "punch", "Ann")["refusal"]

    table.roll("Cy", "rally")
    table.end_round()
    table.skip()
    assert table.current() == "Ann"


def test_a_free_move_can_be_kept_to_its_makers_turn(table_with):
    brace = "name: Brace\nrole: free\nforbids: [{when: not on_turn, reason: Wait.}]\nsteps: [{outcome: held}]"
    table = table_with("{roll: pace, value: pace, first: lowest}", {"rules-data/brawl/rolls/brace.yaml": brace})
    assert table.options("Cy")["brace"]["refusal"] == ""
    table.start()
    table.skip()
    assert [table.options(who)["brace"]["refusal"] for who in ("Bo", "Cy", "Ann")] == ["Wait.", "", "Wait."]


def test_a_move_can_be_offered_only_to_those_whose_sheet_gives_a_stat(table_with):
    brace = "name: Brace\nrole: free\noffered: you.guard.given\nsteps: [{outcome: held}]"
    system = table_with("{roll: pace, value: pace}", {"rules-data/brawl/rolls/brace.yaml": brace}).system
    stats = {"Ann": {"guard": "2D"}, "Bo": {}}  # Bo's default guard is 2D too.
    table = Table(system, [{"name": name, "system": "brawl", "stats": own} for name, own in stats.items()])
    assert ["brace" in table.options(who) for who in stats] == [True, False]
