"""A procedure is filled in for each roll that uses it, whatever other rolls do with it."""

import json

import pytest

from fightbook.engine.odds.exact import odds
from fightbook.engine.rolling.run import roll
from tiny_game import FILES, loaded, problems

ENDS = [{"outcome": "hit"}]


def game(procedures, rolls, **files):
    """Each roll is its keys, and ends in a hit unless it has ended before."""
    entries = {
        f"rolls/{name}.yaml": json.dumps({"name": name, **keys, "steps": [*keys["steps"], *ENDS]})
        for name, keys in rolls.items()
    }
    written = "".join(f"{name}: {json.dumps(keys)}\n" for name, keys in procedures.items())
    others = {f"{name}.yaml": json.dumps(content) for name, content in files.items()}
    return {"procedures.yaml": FILES["procedures.yaml"] + written, **entries, **others}


def totals(procedures, rolls, **files):
    made = loaded(game(procedures, rolls, **files)).systems["dojo"].rolls
    return {name: roll(made[name].program, {}, seed=0)["values"]["total"] for name in rolls}


def using(arguments=None, **keys):
    return {**keys, "steps": [{"use": "sum", "with": arguments or {}}]}


def test_each_roll_gets_its_own_stats_tags_and_kind():
    formula = "stats.xp + (10 if 'low' in tags else 0) + (100 if kind == 'kick' else 0)"
    rolls = {
        "a": using(stats={"xp": 1}),
        "b": using(stats={"xp": 2}),
        "c": using(stats={"xp": 2}, tags=["low"]),
        "d": using(stats={"xp": 2}, kind="kick"),
        "e": using(stats={"xp": 1}),
    }

    found = totals({"sum": {"steps": [{"let": "total", "be": formula}]}}, rolls)

    assert found == {"a": 1, "b": 2, "c": 12, "d": 102, "e": 1}


@pytest.mark.parametrize("spelled", ["big_bonus", "Big_Bonus", "ｂig_bonus"])
def test_arguments_count_when_passed_on_and_however_spelled(spelled):
    procedures = {
        "sum": {"parameters": {"big_bonus": 1}, "steps": [{"use": "inner", "with": {"n": f"2 * {spelled}"}}]},
        "inner": {"parameters": {"n": "required"}, "steps": [{"let": "total", "be": "n + 1"}]},
    }

    found = totals(procedures, {"a": using(), "b": using({"big_bonus": 5}), "c": using({"big_bonus": "difficulty"})})

    assert found == {"a": 3, "b": 11, "c": 15}


def test_a_checklist_reads_the_argument_of_the_roll_at_hand():
    steps = [{"let": "total", "be": 0, "modifiers": [{"from": "aid"}]}]
    procedures = {"sum": {"parameters": {"difficulty": 1}, "steps": steps}}
    tables = {"aid": {"name": "Aid", "modifiers": [{"add": "difficulty", "for": "Aid"}]}}

    found = totals(procedures, {"a": using(), "b": using({"difficulty": 4})}, tables=tables)

    assert found == {"a": 1, "b": 4}


def test_the_order_of_a_rolls_own_options_counts():
    procedures = {"sum": {"steps": [{"let": "total", "be": "1 if size > 'low' else 0"}]}}
    rolls = {
        name: using(inputs={"size": {"options": options, "default": "high"}})
        for name, options in {"a": ["low", "high"], "b": ["high", "low"]}.items()
    }

    assert totals(procedures, rolls) == {"a": 1, "b": 0}


def test_what_earlier_steps_set_counts():
    procedures = {"sum": {"steps": [{"let": "total", "be": "start + 1"}]}}
    rolls = {
        name: {"steps": [{"let": "start", "be": start}, {"use": "sum"}]} for name, start in {"a": 1, "b": 5}.items()
    }

    assert totals(procedures, rolls) == {"a": 2, "b": 6}


def test_only_the_roll_that_reads_a_detail_works_it_out():
    procedures = {"sum": {"steps": [{"roll": "total", "dice": "2d6"}]}}
    reader = {"steps": [{"use": "sum"}, {"outcome": "miss", "when": "total.highest < 6"}]}
    made = loaded(game(procedures, {"a": using(), "b": reader, "c": using()})).systems["dojo"].rolls

    assert [made[name].program["steps"][0]["details"] for name in "abc"] == [[], ["highest"], []]
    assert odds(made["b"].program, {})["success"] == pytest.approx(11 / 36)


def test_nesting_is_refused_though_its_inner_part_fitted_elsewhere():
    chain = {f"p{level}": {"steps": [{"use": f"p{level + 1}"}]} for level in range(22)}
    chain["p22"] = {"steps": [{"note": "The end."}]}
    shallow = {"a": {"steps": [{"use": "p10"}]}}

    assert problems(game(chain, shallow)) == []
    assert "nested past the limit" in problems(game(chain, shallow | {"b": {"steps": [{"use": "p0"}]}}))[0]


def test_many_parameters_that_lean_on_one_another():
    parameters = {"p0": 1, "p1": 1} | {f"p{n}": f"p{n - 1} + p{n - 2}" for n in range(2, 80)}
    procedures = {"sum": {"parameters": parameters, "steps": [{"let": "total", "be": "p5", "label": "Сумма"}]}}

    assert totals(procedures, {"a": using(), "b": using({"p0": 2})}) == {"a": 8, "b": 11}


@pytest.mark.parametrize("neighbour", ["a", "z"])
def test_a_list_parameter_passed_on_by_name_gets_one_answer(neighbour):
    procedures = {
        "sum": {"parameters": {"extra": []}, "steps": [{"use": "inner", "with": {"extra": "extra"}}]},
        "inner": {"parameters": {"extra": []}, "steps": [{"let": "total", "be": 1, "modifiers": [{"from": "extra"}]}]},
    }
    rolls = {"m": using({"extra": [{"add": 4, "for": "Luck"}]}), neighbour: {"steps": [{"use": "inner"}]}}

    assert totals(procedures, rolls) == {"m": 5, neighbour: 1}
