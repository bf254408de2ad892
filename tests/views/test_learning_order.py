from fightbook.engine.learning.requirements import certain_needs
from fightbook.rules.load import load
from fightbook.views.learning_order import in_learning_order


def test_no_shipped_maneuver_comes_before_one_of_its_kind_that_it_needs(book):
    pairs = 0
    for system in book.systems.values():
        for group in in_learning_order(system):
            ids = [each.id for each in group.maneuvers]
            for place, maneuver in enumerate(group.maneuvers):
                needs = {need.get("maneuver") for need in certain_needs(maneuver.purchases[0])} & set(ids)
                assert needs <= set(ids[:place]), maneuver.id
                pairs += len(needs)
    assert pairs > 10


def test_free_comes_first_and_a_cheap_maneuver_waits_for_its_dear_prerequisite(make_project):
    files = {"system": "name: Dojo\nstats: {xp: {}}\nlearning: {cost: stats.xp, unit: XP}"}
    files["system"] += "\noutcomes: {done: {}}\nsteps: [{outcome: done}]"
    for name, more in {"a": "1}, requires: [c]", "b": "9}", "c": "5}", "d": "2}", "e": "0}, free: yes"}.items():
        files[f"maneuvers/{name}"] = f"{{name: {name}, text: Hit., stats: {{xp: {more}}}"
    book = load(make_project({f"rules-data/dojo/{name}.yaml": text for name, text in files.items()}))
    (group,) = in_learning_order(book.systems["dojo"])
    assert "".join(each.id for each in group.maneuvers) == "edcab"
