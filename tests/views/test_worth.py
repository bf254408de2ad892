"""Which maneuvers beat which, and the plot of worth against cost."""

import pytest

from fightbook.rules.load import load
from fightbook.views.comparisons.beating import beaten_by_each
from fightbook.views.comparisons.worth import worth

SYSTEM = """
    name: Duel
    die: 6
    stats:
      xp: {type: number}
      attack: {type: dice}
      reach: {type: number, unit: m}
      strain: {type: number, default: 0, better: less}
      noise: {type: number, default: 0}
    learning: {cost: stats.xp, unit: XP}
    inputs:
      skill: {type: dice, default: 2D, whose: you}
      luck: {type: dice, default: 2D, whose: you}
    outcomes: {miss: {success: no}, hit: {success: yes}}
    """


def move(stats="", more="", dice="skill", step="{outcome: miss, when: no}"):
    written = {"xp": 2, "attack": "+0", "reach": "+1 m"} | dict(each.split(": ") for each in stats.split(", ") if each)
    steps = f"[{{roll: blow, dice: {dice} + stats.attack}}, {{outcome: miss, when: blow < 8}}, {step}, outcome: hit]"
    return f"text: A blow.\nstats: {written}\nsteps: {steps}\n{more}"


@pytest.mark.parametrize(
    ("one", "other", "beats"),
    [
        (move("attack: +1D"), move(), True),
        (move("xp: 1"), move(), True),
        (move(), move("strain: 1"), True),
        (
            move("xp: 1", "requires: [{stat: skill, at_least: 3D}]"),
            move("", "requires: [{stat: skill, at_least: 4D}]"),
            True,
        ),
        (move(), move(), False),
        (move("attack: +1D, xp: 3"), move(), False),
        (move("attack: +1D, reach: +0 m"), move(), False),
        (move("attack: +1D, strain: 1"), move(), False),
        (move("attack: +1D, noise: 1"), move(), False),  # The game doesn't say which way is better.
        (move("reach: 5 m"), move(), False),
        (move("reach: +5 m (uphill)"), move(), False),
        (move("attack: +1D"), move(more="tags: [sticky]"), False),
        (move("attack: +1D"), move(step="{note: The foe is numb.}"), False),
        (move("attack: +1D", dice="luck"), move(), False),
        (move("attack: +1D", "requires: [other]"), move(), False),
        (
            move("attack: +1D", "requires: [{stat: skill, at_least: 4D}]"),
            move("", "requires: [{stat: skill, at_least: 3D}]"),
            False,
        ),
    ],
    ids=lambda value: "" if isinstance(value, str) else None,
)
def test_one_beats_another_only_if_it_is_worse_in_nothing(make_project, one, other, beats):
    files = {
        "system.yaml": SYSTEM,
        "maneuvers/one.yaml": f"name: One\n{one}",
        "maneuvers/other.yaml": f"name: Other\n{other}",
    }
    system = load(make_project({f"rules-data/duel/{name}": text for name, text in files.items()})).systems["duel"]
    found = {key: [each.id for each in beaten] for key, beaten in beaten_by_each(system).items()}
    assert found == ({"one": ["other"]} if beats else {})


def test_effects_and_other_skills_keep_shipped_maneuvers_from_being_called_beaten(book):
    beaten = {key: {each.id for each in group} for key, group in beaten_by_each(book.systems["conkle"]).items()}
    assert "heavy-strike" in beaten["quick-kick"]  # The same, but a die sooner.
    assert not {"phoenix-eye-fist", "block", "weapon-block"} & set().union(*beaten.values())


def test_rank_stands_for_a_cost_that_never_differs_and_a_game_without_costs_has_one_row(book):
    assert [band.label for band in worth(book.systems["adnd"]).plots[0].bands][:2] == ["Proficiency", "Expertise"]
    assert [band.label for band in worth(book.systems["geomancy"]).plots[0].bands] == [""]
