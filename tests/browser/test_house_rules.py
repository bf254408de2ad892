"""House rules, as the group's players meet them."""

import re

from playwright.sync_api import expect

import site_reading
from browsing import LOADED, follow, roll, verdict, violations

HOUSE_RULES = """
house_rules:
  - change: weg/disarm
    set: {stats: {difficulty: Easy}}
    reason: Blasters should fly.
  - change: weg/input:wild_die
    set: {default: off}
    reason: We lost the red die.
  - change: weg/outcome:miss
    set: {label: Whiff}
    reason: It is what we shout.
  - change: weg/procedure:resist
    set: {name: Soak}
    reason: An older word.
  - change: weg
    set: {summary: Our own dojo.}
    reason: It is ours now.
  - change: weg/procedure:resist
    add: {steps.resistance.modifiers: [{add: +2, for: Hardy foes}]}
    reason: Fights were ending too soon.
  - ban: weg/flying-kick
    reason: Low ceilings.
"""
OWN = {"rules-data/weg/maneuvers/shin-kick.yaml": "name: Shin Kick\nstats: {difficulty: Easy}\ntext: Low."}


def test_pages_odds_and_rollers_all_follow(make_project, run, serving, page):
    project = make_project({"rules-data/house-rules.yaml": HOUSE_RULES, **OWN}, builds_on=["weg"])
    built = run("build", "--no-pdf", cwd=project)
    assert built.returncode == 0, built.stderr
    assert "data-roll=" not in (project / "site/weg/flying-kick.html").read_text("utf-8")
    assert site_reading.faults(project / "site") == []

    with serving(project / "site") as url:
        page.goto(f"{url}weg/disarm.html")
        expect(page.locator(".fb-changes")).to_contain_text("now Easy, was Moderate")
        expect(page.locator(".fb-changes")).to_contain_text("Blasters should fly.")
        page.locator("[name=martial_arts]").fill("2D")
        page.locator("[name=foe_parry]").fill("none")
        expect(page.locator(".fb-roller-chance b")).to_have_text("17%", **LOADED)  # 2d6 reach 10 in 6 ways of 36.
        expect(page.get_by_role("list", name="Odds")).to_contain_text("Whiff 83%")
        roll(page)
        expect(verdict(page)).to_contain_text("against 10")
        expect(verdict(page).locator(".fb-die-wild")).to_have_count(0)
        assert violations(page) == []

        follow(page, f"{url}weg/reference/compare.html")
        expect(page.locator("tr[data-maneuver='weg/disarm']")).to_contain_text("17%")
        expect(page.locator("#fb-page")).not_to_contain_text("Flying Kick")
        page.get_by_label("Origin").select_option("Our own")
        expect(page.locator("tr[data-maneuver]:visible")).to_have_text([re.compile("Shin Kick")])
        page.get_by_role("link", name="Shin Kick").last.click()
        expect(page.locator(".fb-head .fb-kicker")).to_contain_text("Our own")

        page.get_by_role("navigation", name="Contents").get_by_role("link", name="House rules").click()
        expect(page.locator("h1")).to_have_text("House rules")
        for words in (*re.findall("reason: (.*)", HOUSE_RULES), "Flying Kick is banned."):
            expect(page.locator("#fb-page")).to_contain_text(words)
        expect(page.locator("#fb-page")).not_to_contain_text(re.compile("›|steps|modifiers|_"))
        expect(page.locator(".fb-moved").get_by_role("link", name="Elbow Smash")).to_be_visible()  # No rule names it.
        assert violations(page) == []
