"""Rollers with fighters, in made-up games. A punch costs the foe its margin in Health, and dazes them two rounds."""

import re
from textwrap import dedent

import pytest
from playwright.sync_api import expect

import brawl_game
import duel_game
from browsing import LOADED, follow, roll, settle, verdict, violations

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
ENDURE = """\
    name: Endure
    role: tool
    inputs: {blow: {label: The blow, default: 1, whose: foe, main: yes}}
    steps: [{effect: you.damage, add: blow}, {outcome: hit}]
    """
FEINT = """\
    name: Feint
    free: yes
    text: It reads the skill of both fighters.
    steps: [{roll: attack, dice: 1d6}, {outcome: miss, when: attack < foe_guard}, {let: a, be: skill}, {outcome: hit}]
    """
PROJECT = {
    **brawl_game.FILES,
    **duel_game.FILES,
    "rules-data/duel/maneuvers/feint.yaml": FEINT,
    "rules-data/duel/rolls/endure.yaml": ENDURE,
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
    game = address.split("/")[-2]
    page.evaluate("([game, fighters]) => fightbook.gameOf(game).add(fighters, {acts: true})", [game, fighters])


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click(**LOADED)
        settle(page)


def field(page, name):
    return page.locator(f".fb-roller-controls [name={name}]")


def badges(page):
    return page.locator(".fb-pair-names .fb-condition-badge")


def throw(page, question, total):
    expect(page.locator(".fb-own-question")).to_contain_text(question, **LOADED)
    field(page, "total").fill(str(total))
    field(page, "total").press("Enter")


def test_a_roll_counts_at_once_and_only_once_and_can_be_taken_back_later(phone, url):
    arrive(phone, f"{url}punch.html", ANN, *OTHERS)
    tap(phone, "Who acts: Ann", "Bo", "Cy")
    roll(phone)
    expect(phone.locator(".fb-verdict")).to_have_text(re.compile("^Bo → Cy · Punch.* Hit: Cy reels"))
    expect(phone.get_by_role("button", name="Undo")).to_be_in_viewport()
    expect(badges(phone).last).to_have_text("Dazed −1D")
    expect(phone.locator(".fb-result-age")).to_have_count(0)
    settle(phone)
    phone.get_by_role("button", name="Roll", exact=True).dblclick(delay=40)
    expect(phone.locator(".fb-roll-changes")).to_contain_text("Dazed: 1 → 2")
    phone.reload()
    expect(badges(phone).last).to_have_text("Dazed −2D", **LOADED)
    tap(phone, "Undo")
    expect(badges(phone).last).to_have_text("Dazed −1D")
    expect(phone.locator(".fb-result-age")).to_contain_text("Taken back")

    tap(phone, "Against whom: Cy", "Condition")
    assert violations(phone, ".fb-roller") == []
    assert phone.evaluate("document.documentElement.scrollWidth") == 360

    follow(phone, f"{url}index.html")
    tap(phone, "Roll Grab")
    expect(badges(phone).last).to_have_text("Held by Bo")
    tap(phone, "Close this roll", "Roll log")
    entries = phone.locator(".fb-log-entries > li")
    expect(entries).to_contain_text(["Bo → Cy · Grab", "Taken back", "Bo → Cy · Punch"])
    entries.last.get_by_role("button", name="Undo").click()
    expect(entries.last).to_contain_text("Taken back")
    assert list(phone.evaluate("fightbook.gameOf('brawl').now.at.condition")) == ["held_by"]
    assert violations(phone, ".fb-log") == []


def test_the_target_answers_inside_the_attack_and_a_refusal_can_be_overruled(phone, url):
    duel = url.replace("brawl", "duel")
    bo = {"name": "Bo", "side": "foes", "stats": {"hit_points": 3}, "condition": {"stamina": 1}}
    arrive(phone, f"{duel}cut.html", {"name": "Ann"}, bo)
    tap(phone, "Against whom: The foe", "Bo")
    answers = phone.locator(".fb-answers label")
    # A d6 must reach 4 or 2, and then half of a d4's faces take 3 points. They take 2.5 on average.
    both = [re.compile(r"Parry 1 \w+.*lands 50%\s+defeats 25%", re.S), re.compile(r"Take it.*83%\s+defeats 42%", re.S)]
    expect(answers).to_have_text(both, **LOADED)
    answers.last.tap()
    expect(phone.locator(".fb-roller-worth")).to_have_text(re.compile(r"Defeats Bo 42%\s+Expected harm 2.1"))
    answers.first.tap()
    assert violations(phone, ".fb-roller") == []
    tap(phone, "I rolled my own dice")
    throw(phone, "throw 1d6", 3)
    expect(verdict(phone)).to_have_attribute("data-outcome", "miss")
    expect(phone.locator(".fb-own-dice")).to_have_count(0)
    expect(phone.locator(".fb-roll-changes")).to_contain_text("Stamina left: 1 → 0")

    expect(phone.locator(".fb-roller-refusal")).to_contain_text("Bo has none left")
    tap(phone, "Roll")
    expect(phone.locator(".fb-problem")).to_contain_text("Bo has none left")
    tap(phone, "Roll anyway")
    expect(verdict(phone)).to_contain_text("(Parry)")
    phone.evaluate("fightbook.gameOf('duel').undo()")  # A miss has no Undo, as it changes nothing.

    follow(phone, f"{duel}reference/compare.html")
    tap(phone, "Defeats")
    rows = phone.locator("tr[data-maneuver]")
    expect(rows.first.locator("[data-worth]")).to_have_text(["42%", "2.1"])
    expect(phone.locator("[data-maneuver='duel/flurry'] [data-worth]")).to_have_text(["0%", "1.0"])


def test_an_unnamed_foe_has_one_skill_and_a_tool_asks_for_the_gms_number(page, url):
    duel = url.replace("brawl", "duel")
    arrive(page, f"{duel}feint.html", {"name": "Ann"})
    tap(page, "Adjust")
    field(page, "foe_guard").fill("6")
    expect(page.locator(".fb-roller-chance b")).to_have_text("17%", **LOADED)
    tap(page, "Swap")
    expect(field(page, "skill")).to_have_value("6")
    field(page, "skill").fill("5")
    expect(page.locator(".fb-roller-chance b")).to_have_text("50%")
    tap(page, "Swap")
    expect(field(page, "foe_guard")).to_have_value("5")
    expect(page.locator(".fb-roller-chance b")).to_have_text("33%")

    follow(page, url.replace("brawl/", "character.html?game=duel"))
    tap(page, "Roll Endure")
    expect(field(page, "blow")).to_be_focused()
    assert page.evaluate("fightbook.rollLog.entries") == []
    page.keyboard.type("4\n")
    expect(page.locator(".fb-roll-changes")).to_contain_text("Damage: 0 → 4")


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
    throw(page, "Bo throws 2D", 9)
    expect(page.locator(".fb-roll-changes")).to_contain_text("Health: 10 → 7")
    tap(page, "Correct it")
    expect(badges(page)).not_to_contain_text(["Health 7"])
    assert page.evaluate("fightbook.rollLog.entries") == []
    throw(page, "Bo throws 2D", 8)
    expect(page.locator(".fb-roll-changes")).to_contain_text("Health: 10 → 6")

    tap(page, "Swap", "Condition")
    expect(page.locator(".fb-result-age")).to_be_visible()
    page.locator(".fb-condition summary").first.click()
    page.get_by_role("button", name="One more: Dazed").first.click()  # For as long as a punch dazes.
    expect(page.locator(".fb-condition").first).to_contain_text("this round and the next")
    health = page.locator(".fb-condition [name=health]").first
    health.fill("0")
    health.press("Enter")
    expect(page.locator(".fb-roller-refusal")).to_contain_text("Bo can't act")


def test_a_lone_player_keeps_their_state_and_lets_rounds_pass(phone, url):
    arrive(phone, f"{url}punch.html", ANN)
    tap(phone, "Swap", "I rolled my own dice")
    throw(phone, "throw 2D", 12)
    throw(phone, "Ann throws 3D+6", 10)
    expect(verdict(phone)).to_be_visible()
    tap(phone, "Swap", "I rolled my own dice")
    throw(phone, "throw 2D+6", 9)
    throw(phone, "the foe throws 1D", 6)
    expect(verdict(phone)).to_be_visible()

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
    settle(phone)
    answers.last.tap()
    throw(phone, "Second die", 3)
    expect(verdict(phone)).to_have_attribute("data-outcome", "hit")


def test_a_stat_typed_while_storage_is_full_gives_a_warning(page, url):
    arrive(page, f"{url}punch.html", ANN)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') } }")
    field(page, "skill").fill("5D")
    field(page, "skill").blur()
    expect(page.get_by_text("would not store")).to_be_visible(**LOADED)
