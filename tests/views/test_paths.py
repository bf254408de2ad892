import pytest

from fightbook.views.paths import cheapest as paths
from fightbook.views.paths.cheapest import Paths, path_parts
from made_up_games import chain, game, holds, tangle


def path_to(book, address, style=None):
    system_id, maneuver = address.split("/")
    system = book.systems[system_id]
    return Paths(system, system.styles.get(style)).to(system.maneuvers[maneuver])


def picks(path):
    return [(step.maneuver.id, step.times) for step in path.steps]


def assert_can_be_followed(path):
    held = {}
    for step in path.steps:
        assert all(holds(requirement, held, path.outside) for requirement in step.maneuver.requires)
        held[step.maneuver.id] = step.times
    assert path.cost == sum(step.maneuver.cost * step.times for step in path.steps)


def cheapest_by_brute_force(maneuvers, has):
    """Tries every legal way of holding each maneuver no times, once or twice."""
    holdings = [({}, 0)]
    for name, keys in maneuvers.items():
        holdings += [
            ({**held, name: times}, cost + times * keys["cost"])
            for held, cost in holdings
            if all(holds(requirement, held, has) for requirement in keys["requires"])
            for times in (1, 2)
        ]
    return {name: min((cost for held, cost in holdings if name in held), default=None) for name in maneuvers}


def test_neckbreaker(book):
    path = path_to(book, "conkle/neckbreaker")
    assert picks(path) == [("joint-lock", 1), ("joint-break", 1), ("neckbreaker", 1)]
    sentence = "".join(part["text"] for part in path_parts(path))
    assert sentence == "Joint Lock, then Joint Break, then Neckbreaker: 13 XP in all, with Brawl 6D."


def test_a_repeated_prerequisite_is_shared(book):
    path = path_to(book, "adnd/death-blow")
    assert picks(path) == [("atemi", 3), ("crushing-blow", 1), ("death-blow", 1)]
    assert path.cost_text == "5 slots"


def test_a_style_has_its_own_prices(book):
    table, commando = path_to(book, "conkle/sword-hand"), path_to(book, "conkle/sword-hand", "commando-training")
    assert (table.steps[-1].cost, commando.steps[-1].cost) == (4, 3)


def test_an_outside_requirement_is_avoided_but_offered(book):
    path = path_to(book, "adnd/instant-stand")
    assert (picks(path), path.outside) == ([("fall", 1), ("instant-stand", 1)], ())
    assert picks(path.shortcut) == [("instant-stand", 1)]
    assert "tumbling" in path.shortcut.outside[0].lower()


def test_an_outside_requirement_is_inherited(book):
    assert path_to(book, "adnd/flying-kick").outside == ("Jump proficiency",)


def test_a_dearer_alternative_wins_when_it_serves_twice(book):
    def either(name):
        return {"any": [{"maneuver": name}, {"maneuver": "shared"}]}

    costs = {"left": {"cost": 2}, "right": {"cost": 2}, "shared": {"cost": 3}}
    system = game(book, {**costs, "goal": {"requires": (either("left"), either("right"))}})
    assert picks(Paths(system).to(system.maneuvers["goal"])) == [("shared", 1), ("goal", 1)]


def test_a_free_prerequisite_is_no_step_and_its_needs_are_only_advice(book):
    free = {"free": True, "cost": 0, "requires": ({"stat": "brawl", "at_least": "3D"},)}
    system = game(book, {"jab": free, "cross": {"requires": ({"maneuver": "jab"},)}})
    path = Paths(system).to(system.maneuvers["cross"])
    assert (picks(path), path.stats) == ([("cross", 1)], ())


def test_repeated_purchases_are_made_together(book):
    counter = {"requires": ({"maneuver": "step", "times": 2},)}
    finisher = {"requires": ({"maneuver": "counter"}, {"maneuver": "step", "times": 3})}
    system = game(book, {"step": {}, "counter": counter, "finisher": finisher})
    assert picks(Paths(system).to(system.maneuvers["finisher"])) == [("step", 3), ("counter", 1), ("finisher", 1)]


def test_stats_are_compared_in_dice_order(book):
    first = {"requires": ({"stat": "brawl", "at_least": "10D"},)}
    second = {"requires": ({"stat": "brawl", "at_least": "9D+2"}, {"maneuver": "first"})}
    system = game(book, {"first": first, "second": second})
    assert Paths(system).to(system.maneuvers["second"]).stats == ("Brawl 10D",)


@pytest.mark.parametrize("seed", range(40))
def test_costs_match_brute_force(book, seed):
    maneuvers = tangle(seed, size=9, reach=9, extras=True)
    system = game(book, maneuvers)
    finder = Paths(system)
    within_book, any_way = cheapest_by_brute_force(maneuvers, has=()), cheapest_by_brute_force(maneuvers, has=None)
    for name, maneuver in system.maneuvers.items():
        path = finder.to(maneuver)
        assert path.exact
        assert_can_be_followed(path)
        assert (None if path.outside else path.cost) == within_book[name]
        assert (path.shortcut or path).cost == any_way[name]


def test_a_deep_chain(book):
    system = game(book, chain(1200))
    path = Paths(system).to(system.maneuvers["link-1199"])
    assert picks(path) == [(f"link-{number}", 1) for number in range(1200)]
    assert path.exact


@pytest.mark.slow
def test_nine_hundred_entries_with_nested_alternatives(book):
    system = game(book, tangle(1, size=900, reach=60))
    finder = Paths(system)
    for maneuver in list(system.maneuvers.values())[::10]:
        assert_can_be_followed(finder.to(maneuver))


def test_a_search_that_is_cut_off_says_so_and_a_thorough_one_finishes(book, monkeypatch):
    monkeypatch.setattr(paths, "BUDGET", 0)
    maneuvers = tangle(3, size=10, reach=10)
    system, cheapest = game(book, maneuvers), cheapest_by_brute_force(maneuvers, has=())
    quick = [Paths(system).to(maneuver) for maneuver in system.maneuvers.values()]
    assert not all(path.exact for path in quick)
    for path, (name, maneuver) in zip(quick, system.maneuvers.items(), strict=True):
        assert_can_be_followed(path)
        assert path.cost == cheapest[name] or not path.exact
        thorough = Paths(system).to(maneuver, thorough=True)
        assert (thorough.cost, thorough.exact) == (cheapest[name], True)
