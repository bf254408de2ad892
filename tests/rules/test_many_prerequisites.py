"""Tags that stand for many maneuvers, and faults that must not be taken for circles."""

import pytest

from fightbook.rules import limits
from fightbook.rules.load import check


def game(maneuvers):
    files = {
        f"rules-data/ours/maneuvers/{key}.yaml": f"{{name: {key}, text: Hit., {more}}}"
        for key, more in maneuvers.items()
    }
    return files | {"rules-data/ours/system.yaml": "name: Ours"}


def kicks(tagged, needing):
    return game(
        {f"kick-{n}": "tags: [kick]" for n in range(tagged)}
        | {f"combo-{n}": "requires: [{at_least: 2, of: {tag: kick}}]" for n in range(needing)}
        | {"y": "requires: [{any: [z, {tag: kick}]}]", "z": "requires: [{any: [y, {tag: kick}]}]"}
    )


def test_140_maneuvers_can_each_need_two_of_150_kicks(make_project):
    checked = check(make_project(kicks(150, 140)), try_odds=False)
    assert checked.problems == []
    [needed] = checked.book.systems["ours"].maneuvers["combo-139"].requires
    assert (needed["at_least"], len(needed["of"])) == (2, 150)


def test_past_the_limit_there_is_one_error(make_project, monkeypatch):
    monkeypatch.setattr(limits, "TAGGED", 20)
    assert [each.rule for each in check(make_project(kicks(10, 5))).problems] == ["limit"]


@pytest.mark.parametrize("way_in", ["jmup", "{tag: kcik}", "{stat: brawll, at_least: 3}", "{all: [jump, jmup]}"])
def test_a_slip_in_the_way_into_a_circle_is_the_only_error(make_project, way_in):
    files = game({"jump": "tags: [kick]", "y": f"requires: [{{any: [z, {way_in}]}}]", "z": "requires: [y]"})
    assert [each.rule for each in check(make_project(files)).problems] == ["unknown-reference"]
