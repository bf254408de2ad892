"""Rolls between two fighters. Ann has 3D, Bo guards with 2D and has 6 Health, and Cy has 2D+1 and knows Wall."""

import json
from random import Random

import pytest

from brawl_game import RefusedError


def test_the_two_fighters_fill_the_inputs_and_a_typed_value_wins(table):
    table.set("Ann", wound="hurt")
    table.set("Cy", dazed=1)
    form = table.form("Ann", "punch", "Cy")
    assert form["defaults"] == {"skill": "3D", "penalty": 1, "foe_guard": "2D+1", "actions": 1}
    result = table.roll("Ann", "punch", "Cy", [1, 1, 1, 4], penalty="0", foe_guard="1D")
    assert [step.get("pool") for step in result["steps"][1:]] == ["3D", "1D"]


def test_a_fill_is_kept_within_what_could_be_typed(table):
    table.set("Ann", dazed=9)
    table.set("Bo", dazed=9)
    defaults = table.form("Ann", "punch", "Bo")["defaults"]
    assert (defaults["penalty"], defaults["foe_guard"]) == (5, "none")


def test_the_verdict_names_the_foe_and_says_what_changes(table):
    result = table.roll("Ann", "punch", "Bo", [3, 3, 3, 2, 2])
    assert result["label"] == "Hit: Bo reels"
    assert result["steps"][-1]["label"] == "Bo's block"
    assert result["summary"].startswith("Ann → Bo · Punch: Hit: Bo reels.")
    assert [change["text"] for change in result["line"]["changes"]] == [
        "Health: 6 → 1 · Wound: well → hurt · Dazed −1D (this round and the next)"
    ]
    assert table.status("Bo")["badges"] == ["Health 1", "Hurt", "Dazed −1D"]


def test_a_name_is_text_whatever_it_holds(table):
    table.fighters[1]["name"] = name = r"\g<0> {x} the foe"
    assert table.roll("Ann", "punch", name, [3, 3, 3, 2, 2])["label"] == f"Hit: {name} reels"


def test_additions_stack_and_wear_off_one_by_one(table):
    table.roll("Ann", "punch", "Bo", [2, 1, 1, 2, 2])
    table.end_round()
    table.roll("Ann", "punch", "Bo", [2, 1, 1, 4])
    dazed = []
    for _ in range(3):
        dazed.append(table.condition("Bo")["dazed"])
        table.end_round()
    assert dazed == [2, 1, 0]


def test_a_change_can_wait_for_the_next_round(table):
    event = table.roll("Ann", "gut-blow", "Bo")["line"]
    assert event["changes"][0]["text"] == "Ready (next round)"
    ready = []
    for _ in range(3):
        ready.append(table.condition("Ann")["ready"])
        table.end_round()
    assert ready == [False, True, False]


def test_a_contest_gives_the_same_odds_from_either_side(table):
    holds = table.chances("Ann", "grab", "Bo")["success"]
    # 2d6 beats 3d6 in 1,182 of their 7,776 throws.
    assert table.chances("Bo", "escape", "Ann")["success"] == pytest.approx(1182 / 7776) == 1 - holds


def test_the_one_who_is_held_is_offered_an_escape_that_frees_them(table):
    assert list(table.options("Ann", "Bo")) == ["jab", "gut-blow", "punch", "grab"]
    table.roll("Ann", "grab", "Bo", [3, 3, 3, 4, 4])
    assert table.status("Bo")["badges"] == ["Held by Ann"]
    assert "escape" in table.options("Bo", "Ann")
    assert "escape" not in list(table.options("Bo", "Cy"))

    result = table.roll("Bo", "escape", "Ann", [1, 1, 1, 2, 2])
    assert [step["by"] for step in result["steps"]] == ["foe", "you"]
    assert result["line"]["changes"] == [{"fighter": table.id("Bo"), "name": "Bo", "text": "No longer held by Ann"}]


def test_consequences_follow_one_another_and_can_be_overruled(table):
    table.set("Cy", held_by=table.id("Bo"))
    table.roll("Ann", "punch", "Bo", [6, 6, 6, 1, 1])
    assert (table.condition("Bo")["health"], table.condition("Bo")["prone"]) == (0, True)
    assert table.condition("Cy")["held_by"] == "none"
    assert "can't act" in table.form("Bo", "punch", "Ann")["refusal"]
    table.set("Bo", prone="no")
    assert table.condition("Bo")["prone"] is False


def test_rest_heals_by_the_rule_and_ends_what_would_wear_off(table):
    table.roll("Ann", "punch", "Bo", [3, 3, 3, 2, 2])
    table.act("Bo", "sleep")
    assert table.status("Bo")["badges"] == ["Health 4", "Hurt"]
    table.act("Bo", "sleep")
    assert table.fighters[1]["condition"] == {"wound": "hurt"}
    table.play({"do": "refresh", "who": [table.id("Bo")]})
    assert table.fighters[1]["condition"] == {}


def test_an_unnamed_foe_keeps_a_condition_but_has_no_stats(table):
    table.fighters[2] |= {"unnamed": True, "stats": {}}
    assert "foe_guard" not in table.form("Ann", "punch", "Cy")["filled"]
    result = table.roll("Ann", "punch", "Cy", [3, 3, 3, 2])
    assert result["label"] == "Hit: the foe reels"
    assert table.status("Cy")["badges"] == ["Hurt", "Dazed −1D"]


def test_without_a_foe_only_the_actor_changes(table):
    assert list(table.roll("Ann", "gut-blow")["line"]["set"]) == [table.id("Ann")]


def test_a_value_that_can_no_longer_be_read_is_named_and_the_default_stands_in(table):
    table.fighters[0]["stats"]["skill"] = "5"
    table.fighters[0]["condition"] = {"wound": "singed", "dazed": {"add": "lots", "rounds": 1}, "gone": 3}
    form = table.form("Ann", "punch", "Bo")
    assert (form["defaults"]["skill"], form["defaults"]["penalty"]) == ("2D", 0)
    for named, warning in zip(["Wound", "lots", "'gone'", "Skill"], form["warnings"], strict=True):
        assert named in warning
    table.roll("Ann", "gut-blow", "Bo")
    assert table.fighters[0]["condition"]["gone"] == 3


@pytest.mark.parametrize(
    ("name", "value", "message"), [("wound", "sore", "not one of"), ("dice_lost", 1, "no condition")]
)
def test_a_bad_value_by_hand_is_refused(table, name, value, message):
    with pytest.raises(RefusedError, match=message):
        table.set("Ann", **{name: value})


def test_any_state_saves_and_gives_the_odds_of_its_numbers_typed(table):
    random, games = Random(5), {"brawl": table.system.game}
    for seed in range(100):
        by, at = random.sample(["Ann", "Bo", "Cy"], 2)
        program = random.choice(["punch", "grab", "escape", "gut-blow"])
        move = table.move(by, program, at, overrule=True)
        plain = table._send(do="odds", program=f"brawl/{program}", inputs=table.form(by, program, at)["defaults"])
        assert table.ask("chances", move=move)["success"] == plain["success"]
        table.play(move, seed)
        if random.random() < 0.5:
            table.play({"do": "next_round"} if random.random() < 0.6 else {"do": "refresh", "who": [table.id(by)]})
        document = json.loads(json.dumps(table._send(do="save_party", games=games, fighters=table.fighters)))
        opened = table._send(do="open_party", games=games, document=document)
        assert opened == {"characters": table.fighters, "faults": []}


def test_the_arrow_between_hebrew_names_is_kept_left_to_right(table):
    table.fighters[0]["name"], table.fighters[1]["name"] = "דנה", "יוסי"
    label = table.roll("דנה", "grab", "יוסי")["line"]["label"]
    assert label == "\u200e\u2068דנה\u2069\u200e → \u200e\u2068יוסי\u2069\u200e · Grab"
