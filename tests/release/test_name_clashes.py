"""A shipped game gains names, and a project may be using them already. Names that it has today stand in for those."""

import pytest

from fightbook.api import Book
from fightbook.rules.load import check

# Without the wild die, 1D hits difficulty 5 on two faces.
ONE_DIE = {"brawl": "1D", "foe_parry": "none", "wild_die": "off"}
ROLLS = {
    # The procedure sets `foe_blocks` and reads the input `difficulty`.
    "step-before": ("foe_blocks", "steps: [{let: foe_blocks, be: 7}, {use: attack},"),
    "step-after": ("foe_blocks", "steps: [{use: attack}, {let: foe_blocks, be: 7},"),
    "step-like-an-input": ("difficulty", "steps: [{let: difficulty, be: 7}, {use: attack},"),
    "input-like-a-step": ("foe_blocks", "inputs: {foe_blocks: {default: 7}}\nsteps: [{use: attack},"),
    "kept-value": (
        "attack",
        "steps: [{use: attack}, {repeat: 7, steps: [{let: one, be: 1}], keep: {attack: {sum: one}}},",
    ),
}


def test_each_side_reads_its_own(make_project):
    files = {
        f"rules-data/conkle/rolls/{key}.yaml": (
            f"name: {key}\n{start} {{outcome: landed, when: {name} == 7}}, {{outcome: miss}}]\n"
            f"examples: [{{set: {ONE_DIE}, dice: [5], outcome: landed, values: {{{name}: 7}}}}]"
        )
        for key, (name, start) in ROLLS.items()
    }
    book = Book(make_project(files, ["conkle"]))
    for key in ROLLS:
        assert book.odds(f"conkle/{key}", ONE_DIE)["outcomes"]["landed"] == pytest.approx(2 / 6), key


def test_the_project_still_cannot_use_one_name_twice(make_project):
    steps = "[{use: attack}, {let: attack, be: 1}, {let: attack, be: 2}, {outcome: landed}]"
    project = make_project({"rules-data/conkle/rolls/twice.yaml": f"name: Twice\nsteps: {steps}"}, ["conkle"])
    [problem] = check(project, try_odds=False).problems
    assert "'attack' is set by an earlier step" in problem.message
