"""Half a point and a metre and a half: shown as they are written, and added up exactly."""

import json

import pytest

from command_line import fightbook
from fightbook.rules.party import read_party
from fightbook.views.export import export
from tiny_game import loaded, problems, write

KICK, JUMP = "maneuvers/axe-kick.yaml", "maneuvers/jump.yaml"
REACH = ("system.yaml", "stats:", "stats:\n  reach: {type: number, unit: m}")
UNSTATED = ("styles.yaml", "stated_total: 4", "")


@pytest.mark.parametrize(
    ("written", "cost"), [("0.5", 0.5), (".5", 0.5), ("1/2", 0.5), ("½", 0.5), ("1 1/4", 1.25), ("2½", 2.5), ("4/2", 2)]
)
def test_a_cost(written, cost):
    dojo = loaded({}, (JUMP, "xp: 1", f"xp: {written}"), UNSTATED).systems["dojo"]
    assert dojo.maneuvers["jump"].cost == dojo.maneuvers["jump"].stats["xp"].exported == cost
    assert dojo.styles["crane"].cost == cost + 3


@pytest.mark.parametrize(("formula", "cost"), [("0.5", 0.5), ("1/2", 0.5), ("stats.xp * 3 + 1", 1.3)])
def test_a_systems_formula_for_costs(formula, cost):
    book = loaded({}, (JUMP, "xp: 1", "xp: 0.1"), ("system.yaml", "stats.xp", formula), UNSTATED)
    assert book.systems["dojo"].maneuvers["jump"].cost == cost


@pytest.mark.parametrize(("jump", "kick", "total"), [("0.1", "0.2", "0.3"), ("1/2", "3.5", "4")])
def test_sums_are_exact_everywhere(tmp_path, jump, kick, total):
    edits = [(JUMP, "xp: 1", f"xp: {jump}"), (KICK, "xp: 3", f"xp: {kick}"), UNSTATED]
    book = loaded({}, *edits)
    (tmp_path / "party.yaml").write_text("characters: [{name: Mei, system: dojo, maneuvers: [jump, axe-kick]}]")
    assert read_party(tmp_path / "party.yaml", book)[0].assessment["cost_text"] == f"{total} XP"
    assert f'"cost": {total}' + "}" in json.dumps(export(book))
    assert f"Total: {total} XP" in fightbook(write(tmp_path, {}, *edits), "path", "dojo/axe-kick").lines


def test_a_styles_own_price_and_its_total():
    priced = ("styles.yaml", "[jump,", "[{maneuver: jump, price: 1/2},")
    assert problems({}, priced, ("styles.yaml", "total: 4", "total: 3.5")) == []
    [problem] = problems({}, priced)
    assert "is said to cost 4, but its prices add up to 3.5." in problem
    [problem] = problems({}, ("styles.yaml", "[jump,", "[{maneuver: jump, price: -0.5},"), UNSTATED)
    assert "greater than or equal to 0" in problem


def test_the_cheapest_path_counts_fractions(tmp_path):
    files = {"maneuvers/hop.yaml": "name: Hop\nstats: {xp: 1.25}\ntext: Up."}
    write(tmp_path, files, (JUMP, "xp: 1", "xp: 1.2"), (KICK, "[jump]", "{any: [hop, jump]}"), UNSTATED)
    assert fightbook(tmp_path, "path", "dojo/axe-kick", "--json").json["cost"] == 4.2


def test_a_stat_is_shown_as_written_and_sorted_by_size():
    edits = [(JUMP, "xp:", "reach: 1.5 m, xp:"), (KICK, "xp:", "reach: -1/2, xp:")]
    kick, jump = (each.stats["reach"] for each in loaded({}, REACH, *edits).systems["dojo"].maneuvers.values())
    assert (kick.shown, jump.shown) == ("−1/2 m", "1.5 m")
    assert kick.order < (0,) < (1,) < jump.order < (2,)


@pytest.mark.parametrize(
    ("written", "cure"), [("1.000", "without a point"), ("1/3", "0.33"), ("'1,5'", "1.5"), ("1/0", "not a number")]
)
def test_what_is_unclear_is_refused(written, cure):
    [problem] = problems({}, REACH, (JUMP, "xp:", f"reach: {written}, xp:"))
    assert cure in problem


def test_a_roll_never_rounds_one_in_silence():
    reads_it = ("procedures.yaml", "against: difficulty", "against: difficulty + stats.reach")
    [problem] = problems({}, REACH, reads_it, (JUMP, "xp:", "reach: 1.5, xp:"))
    assert "a stat of 1.5 m, and rolls count in whole numbers" in problem
