"""Pages that help a reader to find a move, or to see that there is none."""

import re
from dataclasses import replace

import pytest
from markupsafe import Markup

from fightbook.publish.site.assembly import assemble, plan
from fightbook.publish.site.context import Page
from fightbook.rules.load import load
from fightbook.views.comparisons.controls import filters
from fightbook.views.entries import extent
from fightbook.views.trees import sections


@pytest.fixture(scope="module")
def texts(book):
    return {
        path: Markup(page.html).striptags() for path, page in assemble(book).files.items() if isinstance(page, Page)
    }


def test_a_game_that_lacks_a_move_is_said_to(texts):
    assert re.findall(r"(\S+) has nothing like it", texts["across/disarm.html"]) == ["AD&D"]
    assert re.findall(r"(\S+) has nothing like it", texts["weg/disarm.html"]) == ["AD&D"]
    assert "Disarm None Disarm" in texts["across/index.html"]


def test_a_roll_without_dice_has_no_chance_of_success(texts):
    assert "% success" not in texts["conkle/turn-order.html"]
    assert "% success" in texts["conkle/heavy-kick.html"]


def test_house_rules_come_before_any_odds_and_phrases_are_quoted(make_project):
    rules = """
        house_rules:
          - {change: conkle/input:wild_die, set: {default: cancel}, reason: First reason.}
          - {change: weg/disarm, set: {stats.difficulty: Easy}, reason: Second reason.}
    """
    book = load(make_project({"rules-data/house-rules.yaml": rules}, builds_on=["conkle", "weg"]), try_odds=False)
    before, _ = Markup(plan(book).files["house-rules.html"].html).striptags().split("What they do to the odds")
    assert "First reason." in before
    assert "Second reason." in before
    assert "“A 1 cancels the highest die”, was “A 1 is added, and may bring a complication”" in before


def test_free_maneuvers_are_counted_apart(book):
    assert extent(book.systems["weg"]).startswith("20 techniques to learn, 2 free · ")
    assert extent(book.systems["adnd"]).startswith("26 skills · ")


def test_a_kind_keeps_the_basic_maneuvers_of_that_kind(book):
    conkle = book.systems["conkle"]
    sprint = replace(conkle.maneuvers["sprint"], tags=("kind/athletic",))
    by_kind = filters(replace(conkle, maneuvers=conkle.maneuvers | {"sprint": sprint}))[0]
    kept = {choice.value: set(choice.maneuvers) for choice in by_kind.choices}
    assert {each for each in conkle.maneuvers if each.endswith("-kick")} <= kept["kick"]
    assert {"heavy-strike", "quick-strike", "haymaker"} <= kept["punch"]
    assert "sprint" in kept["athletic"] & kept["basic"]
    assert "heavy-kick" in kept["basic"] - kept["punch"]


@pytest.mark.parametrize("chained", [True, False], ids=["tree", "ladder"])
def test_a_long_tree_has_headings_and_an_index_that_leads_to_each_box(make_project, monkeypatch, chained):
    monkeypatch.setattr(sections, "MOST_WHOLE", 2)
    count = 80
    files = {
        f"rules-data/yard/maneuvers/m{n}.yaml": f"name: Move {n}\ntext: Hit.\nkind: {'cut' if n < 60 else 'guard'}\n"
        + (f"requires: [m{n - 1}]" if chained and (n % 2 or n % 14 == 2) else "")
        for n in range(count)
    }
    files["rules-data/yard/system.yaml"] = """
        name: Yard
        kinds: {cut: Cuts, guard: Guards}
        outcomes: {done: {label: Done, success: yes}}
        steps: [{outcome: done}]
    """
    html = assemble(load(make_project(files), try_odds=False)).files["yard/reference/tree.html"].html
    top, *parts = re.split(r'<h2 id="(?=part-)', str(html))
    drawn = {part.partition('"')[0]: part for part in parts}
    assert {re.search(r">(\w+)", part)[1] for part in parts} == {"Cuts", "Guards"}
    starts = [int(number) for number in re.findall(r'<h2 id="part-\d+">Cuts, from Move (\d+)', str(html))]
    assert starts == sorted(starts)
    assert all(0 < part.count("<svg") <= 8 for part in parts)
    index = re.findall(r'<li><a href="#(part-\d+)">Move (\d+)</a>', top)
    assert sorted(int(number) for _, number in index) == list(range(count))
    assert all(f'data-maneuver="yard/m{number}"' in drawn[part] for part, number in index)
