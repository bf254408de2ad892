"""The tactic in the four games, between their sample foes."""

from itertools import combinations
from random import Random

import pytest

from fightbook.engine.fight.fight import Fight
from fightbook.engine.fighters.party import new_fighter
from fightbook.engine.simulation.simulation import Simulation
from fightbook.engine.simulation.tactic import Tactic

GAMES = ["adnd", "conkle", "geomancy", "weg"]
pytestmark = pytest.mark.slow


def between(system, *sides):
    fighters = [
        new_fighter(foe, f"{side} {number}") | {"name": f"{side} {number}", "side": side}
        for side, foes in zip("ab", sides, strict=True)
        for number, foe in enumerate(foes)
    ]
    return Fight.between(system.game, system.programs(), fighters)


def figures(fight, fights):
    simulation = Simulation(fight, fights, 1)
    list(simulation.run())
    return simulation.figures()


@pytest.mark.parametrize("game", GAMES)
def test_the_tactic_clearly_beats_random_play(book, game):
    system, random, wins = book.systems[game], Random(1), []
    for foe in system.foes[1:4]:
        twins = between(system, [foe], [foe])
        tactic = Tactic(twins)
        list(tactic.prepare())
        for seed in range(20):
            fight, tried, careful = twins.start(seed), set(), "ab"[seed % 2]
            while not fight.over and fight.turn.round < 100:
                is_careful = fight.decision.who.startswith(careful)
                move = tactic.move(fight, tried) if is_careful else random.choice(fight.moves())
                # Each side gives its own answers.
                fight = fight.play(move._replace(defense="") if fight.decision.to != "answer" else move)
            wins.append(fight.winner == careful)
    # An even contest gives 42 or more of 60 about once in 750.
    assert sum(wins) >= 42


def test_a_force_point_is_judged_by_an_attack_that_is_on_offer(book):
    # Doubled dice add little to a Silent Strike at 9D, but this foe is aware, and they double a punch's Strength.
    system = book.systems["weg"]
    foe = system.foes[3] | {"maneuvers": []}
    sneak = foe | {"stats": foe["stats"] | {"martial_arts": "9D", "force_points": 1}, "maneuvers": ["silent-strike"]}
    duel = between(system, [sneak], [foe | {"stats": foe["stats"] | {"perception": "1D"}}])
    tactic = Tactic(duel)
    list(tactic.prepare())
    fight = next(each for each in map(duel.start, range(20)) if each.decision.who == "a 0")
    assert tactic.move(fight, set()).what == "force-point"


@pytest.mark.parametrize("game", GAMES)
def test_few_duels_of_sample_foes_are_undecided(book, game):
    system = book.systems[game]
    duels = [figures(between(system, [one], [other]), 10) for one, other in combinations(system.foes, 2)]
    # Two who fell each other, as with a Simo-Strike, have no winner, but their fight has ended.
    both_fall = [(sum(each["defeated"].values()) - sum(each["wins"].values())) / 2 for each in duels]
    assert [each["all_fell"] for each in duels] == pytest.approx(both_fall)
    assert sum(each["undecided"] - each["all_fell"] for each in duels) / len(duels) < 0.02


def test_a_fighter_with_speed_uses_it_for_more_attacks(book):
    system = book.systems["adnd"]
    abbess = system.foes[4]
    duel = between(system, [abbess | {"maneuvers": abbess["maneuvers"] | {"speed": 1}}], [system.foes[3]])
    tactic = Tactic(duel)
    list(tactic.prepare())
    fight = next(each for each in map(duel.start, range(20)) if each.decision.who == "a 0")
    assert tactic.move(fight, set()).what == "use-speed"


@pytest.mark.parametrize(("friends", "answer"), [(0, "interrupt"), (1, "kick-defense")])
def test_a_fighter_gives_up_their_action_to_block_only_while_a_friend_fights_on(book, friends, answer):
    # The wrestler's kick is the deadlier, and the kicker's block nearly always stops it.
    system = book.systems["conkle"]
    fight = between(system, [system.foes[2]], [system.foes[3]] * (1 + friends))
    tactic = Tactic(fight)
    list(tactic.prepare())
    fight = fight.start(1)
    while (move := tactic.move(fight, set())).declares:
        fight = fight.play(move)
    assert (move.by, move.defense) == ("a 0", answer)
