"""Who wins, in a game small enough to solve: a Cut hits on 4 or more on 1d6, and takes 1d4 hit points."""

import json
from functools import cache

import pytest

from fightbook.api import Book, RollError
from fightbook.engine.fight import overruling
from fightbook.engine.simulation.simulation import Simulation
from fightbook.rules.load import load
from fightbook.rules.party import find_fight

SYSTEM = """\
    name: Fencing
    inputs:
      hit_points: {default: 6, min: 1, whose: you}
      luck: {whose: you}
      luck_left: {fill: you.luck_left}
      foe_guard: {default: 4, whose: foe}
    condition:
      health: {default_from: you.hit_points}
      luck_left: {default_from: you.luck, min: 0}
      tripped: {type: yes-no}
      attacks_left: {default: 1, min: 0, per_round: yes, shown: no}
    fight:
      out: you.health <= 0
      dead: you.health <= -2
      order: {roll: initiative, value: initiative, spent: 1 - you.attacks_left}
      costs: [{id: attack, spend: attacks_left, when: role != 'free'}]
      forbids: [{id: down, when: you.tripped and role != 'free', reason: You are down.}]
      actions:
        get-up: {when: you.tripped, effects: [{effect: you.tripped, to: no}]}
    outcomes: {miss: {}, hit: {success: yes}}
    steps:
      - {roll: attack, dice: 1d6}
      - {choose: spend, ask: Spend luck to hit?, when: luck_left > 0 and attack < foe_guard}
      - {effect: you.luck_left, add: -1, when: spend}
      - {outcome: miss, when: attack < foe_guard and not spend}
      - {roll: harm, dice: 1d4}
      - {effect: foe.health, add: -harm}
      - {outcome: hit}
    """
FILES = {
    "system.yaml": SYSTEM,
    "rolls/initiative.yaml": "name: Initiative\nsteps: [{let: initiative, be: 1}, {outcome: hit}]",
    "maneuvers/cut.yaml": "name: Cut\nfree: yes\ntext: A cut.",
    "maneuvers/poke.yaml": """\
        name: Poke
        free: yes
        text: A point of harm, half of the time.
        steps: [{roll: aim, dice: 1d6}, {outcome: miss, when: aim < 4}, {effect: foe.health, add: -1}, {outcome: hit}]
        """,
    "maneuvers/bow.yaml": "name: Bow\ntext: Harmless.\nsteps: [{effect: foe.tripped, to: no}, {outcome: hit}]",
    "maneuvers/parry.yaml": "name: Parry\ntext: It takes your attack.\nreaction: {sets: {foe_guard: 7}}",
}


@pytest.fixture
def party(make_project):
    """Ann, who acts first, against Bo. Gives the project and its party file."""

    def party(ann="", bo="", *others):
        lines = [f"{{name: Ann, system: fencing, {ann}}}", f"{{name: Bo, system: fencing, side: foes, {bo}}}"]
        lines += [f"{{system: fencing, {other}}}" for other in others]
        files = {f"rules-data/fencing/{name}": text for name, text in FILES.items()}
        project = make_project(files | {"party.yaml": f"characters: [{', '.join(lines)}]"})
        return project, project / "party.yaml"

    return party


def simulate(party, fights=800, seed=1):
    return Book(party[0]).simulate(party[1], fights=fights, seed=seed)


def told(party):
    simulation = Simulation(find_fight(load(party[0]), party[1], None), 1, 1)
    list(simulation.run())
    return simulation, simulation.log(0)


@cache
def solved(mine, theirs):
    """For whoever acts now: the chance to win, and the mean number of turns to come. A Markov chain."""

    def after_hit(own, other):
        ends = [
            (1, 0) if harm >= other else (1 - solved(other - harm, own)[0], solved(other - harm, own)[1])
            for harm in (1, 2, 3, 4)
        ]
        return [sum(column) / 4 for column in zip(*ends, strict=True)]

    (win, turns), (loss, their_turns) = after_hit(mine, theirs), after_hit(theirs, mine)
    # After two misses, which is one time in four, the fight is where it was.
    return (win / 2 + (1 - loss) / 4) * 4 / 3, (1 + turns / 2 + 1 / 2 + their_turns / 4) * 4 / 3


@pytest.mark.parametrize("hit_points", [6, 9])
def test_a_duel_solved_as_a_markov_chain_lies_within_the_margin(party, hit_points):
    figures = simulate(party(bo=f"stats: {{hit_points: {hit_points}}}"))
    wins, turns = solved(6, hit_points)
    assert abs(figures["wins"]["party"] - wins) < figures["margin"] < 0.035
    # Ann wins on an odd turn, which is half a round short of the round's end.
    assert figures["rounds"] == pytest.approx((turns + wins) / 2, rel=0.05)
    assert figures["defeated"] == {"Ann": figures["wins"]["foes"], "Bo": figures["wins"]["party"]}
    assert 0 == figures["undecided"] < figures["dead"]["Bo"] < figures["defeated"]["Bo"]


def test_equal_sides_differ_only_by_turn_order(party):
    project, file = party()
    first = simulate((project, file), 200)
    file.write_text("characters: [{name: Bo, system: fencing, side: foes}, {name: Ann, system: fencing}]")
    assert simulate((project, file), 200)["wins"] == {"foes": first["wins"]["party"], "party": first["wins"]["foes"]}


def test_the_command_and_the_program_agree_for_one_seed(party, run):
    project, file = party()
    expected = simulate((project, file), 60, 7)
    assert expected != simulate((project, file), 60, 8)
    for game in ([], ["--system", "fencing"]):
        done = run("simulate", file, *game, "--fights", 60, "--seed", 7, "--json", cwd=project)
        assert json.loads(done.stdout) == expected


def test_the_log_is_the_fight_that_was_counted(party):
    simulation, lines = told(party())
    fallen = [each["name"] for each in lines[-1]["changes"] if each["text"].endswith("Defeated")]
    assert fallen == [name for name, share in simulation.figures()["defeated"].items() if share]
    assert lines[-1]["moment"] == f"Round {simulation.figures()['rounds']:.0f}"


def test_a_fighter_gets_up_picks_the_best_blow_or_a_favorite_and_spends_points(party):
    _, lines = told(party("condition: {tripped: yes}, stats: {luck: 20}", "favorites: [Poke]"))
    assert [line["label"] for line in lines[:3]] == ["Ann · Get up", "Ann → Bo · Cut", "Bo → Ann · Poke"]
    assert {line["result"]["outcome"] for line in lines if line["label"] == "Ann → Bo · Cut"} == {"hit"}


@pytest.mark.parametrize(("hit_points", "friends", "parries"), [(1, 1, True), (30, 1, False), (1, 0, False)])
def test_a_defense_that_costs_a_blow_is_made_only_when_it_pays(party, hit_points, friends, parries):
    # Alone, Bo could parry for ever and never strike.
    bo, friend = (
        f"maneuvers: [Parry], stats: {{hit_points: {hit_points}}}",
        "name: Cy, side: foes, maneuvers: [Parry]",
    )
    _, lines = told(party("favorites: [Cut]", bo, *[friend] * friends))
    assert lines[0]["label"] == "Ann → Bo · Cut" + " (Parry)" * parries


def test_a_fight_that_cannot_end_is_undecided(party):
    figures = simulate(party(*["maneuvers: [Bow], favorites: [Bow]"] * 2), 3)
    assert (figures["undecided"], figures["rounds"], figures["wins"]) == (1, 100, {"party": 0, "foes": 0})


def test_it_goes_on_from_the_present_moment(party):
    project, file = party()
    fight = find_fight(load(project), file, None).start(1)
    fight = overruling.set_condition(fight.play(fight.moves()[-1]), "#1", "health", 1)
    simulation = Simulation(fight, 800, 1)
    list(simulation.run())
    assert simulation.figures()["wins"]["foes"] == pytest.approx(solved(6, 1)[0], abs=simulation.figures()["margin"])


@pytest.mark.parametrize(
    ("bo", "fights", "said"), [("", 100_001, "1 to 100,000 fights"), ("count: 40", 1, "at most 40")]
)
def test_too_much_is_refused(party, bo, fights, said):
    with pytest.raises(RollError, match=said):
        simulate(party(bo=bo), fights)
