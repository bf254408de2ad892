import re
from dataclasses import replace
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest

from fightbook.engine.addresses import entry_url
from fightbook.publish.templating import environment
from fightbook.views.prose import Prose
from fightbook.views.trees.panels import Trees
from made_up_games import chain, game, tangle


def points_along(path):
    """Points on an SVG path of moves, lines and cubic curves."""
    points = []
    for command, text in re.findall(r"([MLC])([^MLC]+)", path):
        numbers = [float(number) for number in text.split()]
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command == "M":
            points += given
            continue
        controls = [points[-1], *given]
        for step in range(1, 13):
            row = controls
            while len(row) > 1:
                row = [(a + (c - a) * step / 12, b + (d - b) * step / 12) for (a, b), (c, d) in pairwise(row)]
            points += row
    return points


def is_near(point, box, margin):
    x, y = point
    return box.x - margin < x < box.x + box.width + margin and box.y - margin < y < box.y + box.height + margin


def overlaps(box, left, top, right, bottom):
    return (
        left < box.x + box.width - 0.2
        and right > box.x + 0.2
        and top < box.y + box.height - 0.2
        and bottom > box.y + 0.2
    )


def assert_sound(panel):
    for box in panel.boxes:
        assert 0 <= box.x <= panel.width - box.width
        assert 0 <= box.y <= panel.height - box.height
    for one, other in combinations(panel.boxes, 2):
        assert not overlaps(one, other.x, other.y, other.x + other.width, other.y + other.height)
    for edge in panel.edges:
        for (x1, y1), (x2, y2) in pairwise(points_along(edge.path)):
            stretch = (min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))
            assert not any(overlaps(box, *stretch) for box in panel.boxes)


def arrows(tree):
    """What a reader sees, from the geometry alone: (from, to, dashed)."""

    def name_at(point, panel, margin):
        nearest = (box for reach in range(1, margin) for box in panel.boxes if is_near(point, box, reach))
        return next(nearest).node.name

    found = set()
    for panel in tree.panels:
        for edge in panel.edges:
            points = points_along(edge.path)
            end = points_along(edge.arrow.split("L")[0])[0] if edge.arrow else points[-1]
            if edge.optional and not edge.arrow and panel.badges:
                end = next((at for at in panel.badges if abs(at[0] - end[0]) + abs(at[1] - end[1]) < 10), end)
            found.add((name_at(points[0], panel, 2), name_at(end, panel, 9), edge.optional))
    return found


def names(tree):
    return {box.node.name for panel in tree.panels for box in panel.boxes}


def notes(tree, name):
    return next(box.node.notes for panel in tree.panels for box in panel.boxes if box.node.name == name)


def drawn(book, system, tree, **options):
    macros = environment(book.project).get_template("shared/learning.html.j2").module
    prose = Prose(replace(book, systems={system.id: system}), system, href=lambda entry: entry_url(entry.ref))
    return str(macros.tree(tree, prose, **options))


def test_every_shipped_tree_is_sound_and_fits_a_phone(book):
    for system in book.systems.values():
        trees = Trees(system)
        every = [
            trees.whole(),
            *map(trees.of_style, system.styles.values()),
            *map(trees.around, system.maneuvers.values()),
        ]
        for panel in {panel for tree in every if tree for panel in tree.panels}:
            assert_sound(panel)
            assert panel.width <= 324
            assert panel.height <= 800


def test_alternatives_counts_gates_and_outside_requirements(book):
    tree = Trees(book.systems["adnd"]).whole()
    assert arrows(tree) >= {
        ("Basic Parry", "Basic Lock", True),
        ("Basic Throw", "Basic Lock", True),
        ("Basic Lock", "Whole Body Lock", False),
        ("Atemi", "3 ×", False),
        ("3 ×", "Death Blow", False),
        ("Crushing Blow", "Death Blow", False),
        ("Jump proficiency", "Leap", False),
    }
    assert notes(tree, "Paralyzing Touch") == ("Mastery rank",)


def test_every_prerequisite_is_an_arrow_and_nothing_else_is(book):
    system = book.systems["conkle"]
    expected = {
        (system.maneuvers[item["maneuver"]].name, maneuver.name, False)
        for maneuver in system.maneuvers.values()
        for item in maneuver.requires
        if "maneuver" in item
    }
    assert arrows(Trees(system).whole()) == expected


def test_maneuvers_on_their_own_are_listed_and_not_drawn(book):
    system = book.systems["adnd"]
    trees = Trees(system)
    assert "Iron Skin" not in names(trees.whole())
    assert "Iron Skin" in [part["text"] for part in trees.whole().standalone]
    assert trees.around(system.maneuvers["iron-skin"]) is None


def test_a_maneuvers_own_tree_goes_both_ways(book):
    system = book.systems["adnd"]
    tree = Trees(system).around(system.maneuvers["basic-lock"])
    assert names(tree) == {"Basic Parry", "Basic Throw", "Basic Lock", "Whole Body Lock"}


def test_a_styles_tree_marks_what_its_package_lacks(book):
    system = book.systems["conkle"]
    tree = Trees(system).of_style(system.styles["commando-training"])
    assert "Not in package" in notes(tree, "Jump")
    assert "Flying Kick" not in names(tree)


@pytest.mark.parametrize("system_id", ["weg", "geomancy"])
def test_a_ladder_holds_every_maneuver_once(book, system_id):
    system = book.systems[system_id]
    tree = Trees(system).whole()
    assert tree.ladder
    assert sorted(box.maneuver.id for panel in tree.panels for box in panel.boxes) == sorted(system.maneuvers)


def test_a_ladder_climbs_by_difficulty(book):
    rungs = [panel.title for panel in Trees(book.systems["weg"]).whole().panels]
    assert rungs.index("Easy") < rungs.index("Moderate") < rungs.index("Difficult") < rungs.index("Very Difficult")


def test_nested_alternatives_get_joints(book):
    both = {"all": [{"maneuver": "a"}, {"maneuver": "b"}]}
    goal = {"requires": ({"any": [both, {"stat": "brawl", "at_least": "5D"}]}, {"maneuver": "c"})}
    tree = Trees(game(book, {"a": {}, "b": {}, "c": {}, "goal": goal})).whole()
    solid = {("A", "and"), ("B", "and"), ("or", "Goal"), ("C", "Goal")}
    assert arrows(tree) == {*((*pair, False) for pair in solid), ("and", "or", True), ("Brawl 5D", "or", True)}
    assert "".join(part["text"] for part in tree.rows[-1].parts) == "((A and B) or Brawl 5D), C"


@pytest.mark.parametrize("seed", range(8))
def test_no_edge_crosses_a_box_in_a_tangle(book, seed):
    for panel in Trees(game(book, tangle(seed, size=20, reach=8, extras=True))).whole().panels:
        assert_sound(panel)


def test_a_deep_chain_is_cut_into_panels_that_fit(book):
    system = game(book, chain(200))
    trees = Trees(system)
    assert all(panel.fits for panel in trees.whole().panels)
    assert arrows(trees.whole()) == {(f"Link-{number}", f"Link-{number + 1}", False) for number in range(199)}
    own = trees.around(system.maneuvers["link-100"])
    assert own.cut_short
    assert {"Link-99", "Link-101"} <= names(own)
    assert len(names(own)) < 40


@pytest.mark.slow
def test_nine_hundred_entries_with_nested_alternatives(book):
    system = game(book, tangle(1, size=900, reach=60))
    tree = Trees(system).whole()
    assert names(tree) >= {maneuver.name for maneuver in system.maneuvers.values() if maneuver.requires}
    for panel in tree.panels[::25]:
        assert_sound(panel)


def test_names_stay_text_and_nodes_are_links(book):
    name = '<script>"x" & y</script>'
    system = game(book, {"odd": {"name": name}, "next": {"requires": ({"maneuver": "odd"},)}})
    html = drawn(book, system, Trees(system).whole())
    assert "<script" not in html
    links = ElementTree.fromstring(re.search("<svg.*</svg>", html, re.S)[0]).findall("{*}a")
    assert [link.get("href") for link in links] == ["conkle/odd.html", "conkle/next.html"]
    assert "".join("".join(links[0].itertext()).split()) == name.replace(" ", "")


def test_print_gets_links_over_the_boxes(book):
    system = book.systems["adnd"]
    html = drawn(book, system, Trees(system).around(system.maneuvers["back-attack"]), overlay=True, text=False)
    overlaid = re.findall(r'<a href="([^"]+)"[^>]*position: absolute', html)
    assert overlaid == ["adnd/all-around-sight.html", "adnd/back-attack.html"]
