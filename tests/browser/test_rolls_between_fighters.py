"""Rollers with fighters, in a made-up game. A punch costs the foe its margin in Health, and dazes them two rounds."""

import re
from textwrap import dedent

import pytest
from playwright.sync_api import expect

from brawl_game import FILES
from browsing import LOADED, follow, roll, verdict, violations

GAMBLE = """\
    name: Gamble
    free: yes
    text: It may be pushed, at a price.
    steps:
      - {roll: first, label: First die, dice: 1d2}
      - {choose: push, ask: Pay 1 Health for another die?, options: {no: Keep, yes: Push}}
      - {roll: second, label: Second die, dice: 1D, when: push}
      - {effect: you.health, add: -1, when: push}
      - {outcome: miss, when: first + second < 5}
      - {outcome: hit}
    """
PROJECT = {
    **FILES,
    "mkdocs.yml": "site_name: Test book\nplugins: [fightbook]\nextra: {fightbook: {builds_on: []}}",
    "rules-data/brawl/maneuvers/gamble.yaml": GAMBLE,
}
# Ann and Bo throw at least 9 and Cy blocks at most 6, so they always hit.
ANN = {"name": "Ann", "stats": {"skill": "3D+6"}}
OTHERS = [
    {"name": "Bo", "stats": {"skill": "4D+6", "guard": "2D"}},
    {"name": "Cy", "side": "foes", "stats": {"guard": "1D", "body": 99}},
    {"name": "Di", "side": "foes"},
]


@pytest.fixture(scope="module")
def url(run, serving, tmp_path_factory):
    project = tmp_path_factory.mktemp("brawl")
    for name, text in PROJECT.items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(dedent(text), "utf-8")
    built = run("build", "--no-pdf", cwd=project)
    assert built.returncode == 0, built.stderr
    with serving(project / "site") as address:
        yield f"{address}brawl/"


def arrive(page, address, *fighters):
    page.goto(address)
    page.evaluate("fighters => fightbook.gameOf('brawl').add(fighters, {acts: true})", fighters)


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click(**LOADED)


def field(page, name):
    return page.locator(f".fb-roller-controls [name={name}]")


def badges(page):
    return page.locator(".fb-pair-names .fb-condition-badge")


def throw(page, question, total):
    expect(page.locator(".fb-own-question")).to_contain_text(question, **LOADED)
    field(page, "total").fill(str(total))
    field(page, "total").press("Enter")


def test_another_pair_takes_five_taps_and_the_same_pair_two(phone, url):
    arrive(phone, f"{url}punch.html", ANN, *OTHERS)
    tap(phone, "Who acts: Ann", "Bo", "Cy")
    roll(phone)
    expect(phone.locator(".fb-verdict")).to_have_text("Bo → Cy Hit: Cy reels")
    expect(phone.get_by_role("button", name="Apply")).to_be_in_viewport()
    tap(phone, "Apply")
    expect(badges(phone).last).to_have_text("Dazed −1D")
    expect(phone.locator(".fb-result-age")).to_have_count(0)
    tap(phone, "Roll")
    expect(phone.locator(".fb-roll-changes")).to_contain_text("Dazed: 1 → 2")
    tap(phone, "Apply")
    expect(badges(phone).last).to_have_text("Dazed −2D")
    tap(phone, "Undo")
    expect(badges(phone).last).to_have_text("Dazed −1D")

    tap(phone, "Against whom: Cy", "Condition")
    assert violations(phone, ".fb-roller") == []
    assert phone.evaluate("document.documentElement.scrollWidth") == 360

    follow(phone, f"{url}index.html")
    tap(phone, "Roll Grab")
    expect(phone.locator(".fb-verdict")).to_contain_text("Bo → Cy")
    tap(phone, "Apply")
    expect(badges(phone).last).to_have_text("Held by Bo")
    tap(phone, "Close this roll", "Roll log")
    entries = phone.locator(".fb-log-entries > li")
    expect(entries).to_contain_text([re.compile(f"Bo → Cy · {name}Brawl") for name in ("Grab", "Punch", "Punch")])
    entries.first.get_by_role("button", name="Undo").click()
    expect(entries.first.locator(".fb-roll-changes")).to_have_count(0)
    assert "held_by" not in phone.evaluate("fightbook.gameOf('brawl').now.at.condition")
    assert violations(phone, ".fb-log") == []


def test_fighters_fill_the_form_and_anything_can_be_overruled(page, url):
    arrive(page, f"{url}punch.html", ANN, *OTHERS)
    tap(page, "Against whom: The foe", "Bo", "Adjust")
    expect(field(page, "foe_guard")).to_have_value("2D", **LOADED)
    expect(field(page, "foe_guard")).to_have_accessible_description("Bo")
    field(page, "foe_guard").fill("5D")
    expect(field(page, "foe_guard")).to_have_accessible_description("by hand")
    expect(page.locator(".fb-roller-headline")).to_contain_text("5D")
    page.locator(".fb-roller-notes").get_by_role("button", name="Reset").click()

    tap(page, "I rolled my own dice")
    throw(page, "throw 3D+6", 12)
    throw(page, "the foe throws 2D", 9)
    expect(page.locator(".fb-roll-changes")).to_contain_text("Health: 10 → 7")

    # Bo is hurt some other way before the blow is applied.
    tap(page, "Swap", "Condition")
    page.locator(".fb-condition summary").first.click()
    health = page.locator(".fb-condition [name=health]").first
    health.fill("3")
    health.press("Enter")
    expect(page.locator(".fb-roll-changes")).to_contain_text("Health: 3 → 0")
    expect(page.locator(".fb-result-age")).to_be_visible()
    tap(page, "Apply")
    expect(page.locator(".fb-roller-notes")).to_contain_text("Bo can't act")
    expect(field(page, "penalty")).to_have_value("1")

    tap(page, "Correct it")
    expect(health).to_have_value("3")
    assert page.evaluate("fightbook.rollLog.entries") == []


def test_a_lone_player_keeps_their_state_and_lets_rounds_pass(phone, url):
    arrive(phone, f"{url}punch.html", ANN)
    tap(phone, "Swap", "I rolled my own dice")
    throw(phone, "throw 2D", 12)
    throw(phone, "the foe throws 3D+6", 10)
    tap(phone, "Apply", "Swap")
    throw(phone, "throw 2D+6", 9)
    throw(phone, "the foe throws 1D", 6)
    tap(phone, "Apply")

    phone.goto(f"{url}jab.html")
    expect(badges(phone)).to_contain_text(["Health 8", "Dazed −1D", "Dazed −1D"], **LOADED)  # The last is the foe's.
    expect(phone.locator(".fb-roller-headline")).to_contain_text("Attack 2D+6")
    tap(phone, "New foe")
    expect(badges(phone)).to_have_text(["Health 8", "Dazed −1D"])
    tap(phone, "Next round")
    expect(phone.locator(".fb-pair-news")).to_contain_text("Next round")
    tap(phone, "Next round")
    expect(badges(phone)).to_have_text(["Health 8"])
    tap(phone, "Undo")
    expect(phone.locator(".fb-roller-headline")).to_contain_text("Attack 2D+6")


def test_a_roll_stops_to_ask_with_the_chance_of_each_answer(phone, url):
    arrive(phone, f"{url}gamble.html", ANN)
    answers = phone.locator(".fb-choice-answers button")
    tap(phone, "Roll")
    first = phone.locator(".fb-choice .fb-throw-value").inner_text(**LOADED)
    pushed = {"1": "50%", "2": "67%"}[first]  # A d6 must show 4 or more, or 3 or more.
    expect(answers).to_have_text(["Keep 0% success", f"Push {pushed} success"])
    assert phone.evaluate("fightbook.rollLog.entries") == []
    assert violations(phone, ".fb-roller") == []
    answers.last.tap()
    expect(verdict(phone).locator(".fb-throw-value").first).to_have_text(re.compile(f"^{first}"))
    expect(phone.locator(".fb-roll-changes")).to_contain_text("Ann Health: 10 → 9")

    tap(phone, "I rolled my own dice")
    throw(phone, "First die", 1)
    expect(answers.last).to_contain_text("50%")
    tap(phone, "Back")
    throw(phone, "First die", 2)
    expect(answers.last).to_contain_text("67%")
    answers.last.tap()
    throw(phone, "Second die", 3)
    expect(verdict(phone)).to_have_attribute("data-outcome", "hit")
