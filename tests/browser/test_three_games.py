"""The example games, which are YAML alone, from their files to odds, site, print and roller."""

from itertools import product
from pathlib import Path

import pytest
from playwright.sync_api import expect

import pdf_reading
from fightbook.api import Book

PROJECT = Path(__file__).parents[2] / "examples/three-games"
# Each game: a maneuver, its name, its outcomes, and words from its rule.
GAMES = {
    "lantern-street": ("falling-star", "Falling Star", "botch|miss|hit", "Roll each 10 again"),
    "tall-tales": ("haymaker", "Haymaker", "trouble|bargain|triumph", "from the next county"),
    "iron-ring": ("finisher", "Finisher", "stumble|miss|hit|clean-hit", "ends the evening"),
}


@pytest.fixture(scope="module")
def games():
    return Book(PROJECT)


def test_a_pool_counts_successes_and_botches(games):
    none = 0.6**5  # No die reaches 7.
    none_and_no_one = 0.5**5
    just_one = 5 * 0.4 * 0.6**4

    odds = games.odds("lantern-street/snap-kick", {"body": 2, "fighting": 2, "foe_guard": 2})

    expected = {"botch": none - none_and_no_one, "miss": none_and_no_one + just_one, "hit": 1 - none - just_one}
    assert odds["outcomes"] == pytest.approx(expected)


@pytest.mark.parametrize(("edge", "kept"), [("advantage", slice(1, 3)), ("disadvantage", slice(0, 2))])
def test_three_tiers_with_an_edge(games, edge, kept):
    totals = [sum(sorted(dice)[kept]) - 1 for dice in product(range(1, 7), repeat=3)]
    tiers = ["trouble" if total <= 6 else "bargain" if total <= 9 else "triumph" for total in totals]

    odds = games.odds("tall-tales/look-behind-you", {"grit": 3, "wits": -1, "edge": edge})

    assert odds["outcomes"] == pytest.approx({tier: tiers.count(tier) / 216 for tier in tiers})


def test_rolling_under_with_ranks(games):
    # The chance is 55 + 15 + 2 × 5 - 10.
    odds = games.odds("iron-ring/counterpunch", {"skill": 55, "footwork": 2, "foe_guard": 10})

    assert odds["outcomes"] == pytest.approx({"stumble": 0.01, "miss": 0.29, "hit": 0.63, "clean-hit": 0.07})


def test_the_cheapest_way_through_nested_choices(run):
    # By footwork 3 × 2 + 3 + 6; by Uppercut and Counterpunch 20; by Heavy Hands 19.
    assert "Total: 15 points" in run("path", "iron-ring/finisher", cwd=PROJECT).stdout


def test_each_game_gets_a_site_a_book_a_handout_and_a_roller(run_without_workers, serving, phone, tmp_path):
    for command in (["build", "--out", tmp_path / "site"], ["handout", "party.yaml", "--out", tmp_path]):
        done = run_without_workers(*command, cwd=PROJECT)
        assert done.returncode == 0, done.stderr

    with serving(tmp_path / "site") as url:
        for game, (maneuver, name, outcomes, words) in GAMES.items():
            phone.goto(f"{url}{game}/{maneuver}.html")
            expect(phone.locator("h1")).to_have_text(name)
            phone.locator("[data-roll]").first.tap()
            verdict = phone.locator("[role=status] [data-outcome]").get_attribute("data-outcome", timeout=60_000)
            assert verdict in outcomes.split("|")
            assert words in pdf_reading.text_of((tmp_path / f"site/print/{game}.pdf").read_bytes())
    # Counterpunch: Boxing 55, 15 for the talent and two ranks of Footwork.
    _, words = pdf_reading.words((tmp_path / "corvin.pdf").read_bytes())[0]
    column = next(left for text, left, *_ in words if text == "Form")
    row = next(top for text, _, top, *_ in words if text == "Counterpunch")
    assert [text for text, left, top, *_ in words if abs(left - column) < 1 and abs(top - row) < 1] == ["80"]
