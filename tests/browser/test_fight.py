"""The fight page, used as a GM would."""

import json
import re
from collections import Counter

from playwright.sync_api import expect

import brawl_game
from browsing import LOADED, verdict, violations

# In the brawl game, 20D less at most five dice always beats a guard of 1D by 5 or more. So every punch wounds its
# target and dazes them for this round and the next. The lowest skill acts first, and a Jab counts as 2D more.
SIDES = {"Ann": "party", "Bo": "foes", "Cy": "party", "Di": "foes", "Ed": "party", "Flo": "foes", "Gus": "party"}
ODD_NAME = '<img src=x onerror="odd=1">'
COUNT_TAPS = """
  window.taps = window.keys = 0;
  addEventListener("pointerdown", () => taps++, true);
  addEventListener("keydown", () => keys++, true);
"""


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def radio(page, group, name):
    return page.get_by_role("radiogroup", name=group).get_by_role("radio", name=re.compile(rf"^{name}\b")).first


def maneuver(within, name):
    return within.get_by_role("group", name="Maneuvers").get_by_role("button", name=re.compile(f"^{name}"))


def tile(page, name):
    return page.locator(".fb-fight-tile").filter(has=page.get_by_text(name, exact=True))


def order(page):
    return page.locator(".fb-fight-order b")


def whose_turn(page):
    return page.locator(".fb-fight-order [data-state=now] b")


def open_party(page, characters):
    text = json.dumps({"characters": characters}).encode()
    page.get_by_label("Party file").set_input_files({"name": "party.yaml", "mimeType": "text/yaml", "buffer": text})
    expect(page.get_by_role("alert").filter(has_text="Added")).to_be_visible(**LOADED)
    button(page, "Dismiss").click()


def add_samples(page, count, side, position=0):
    page.get_by_label("Add them to").select_option(side)
    row = page.locator(".fb-samples li").nth(position)
    row.get_by_role("combobox").select_option(str(count))
    row.get_by_role("button").click()


def punch(page, by=None, at=None):
    """Gives the number of taps and of keys that it took."""
    page.evaluate("taps = keys = 0")
    if by:
        radio(page, "Who acts", by).click()
    if at:
        radio(page, "Against whom", at).click()
        maneuver(page, "Punch").click()
    else:
        button(page, "Roll again").click()
    button(page, "Apply").click()
    expect(button(page.locator(".fb-roll-changes"), "Undo")).to_be_visible()
    return page.evaluate("[taps, keys]")


def expect_dazed(page, hits):
    for name in SIDES:
        badge = tile(page, name).get_by_text(re.compile("^Dazed"))
        expect(badge).to_have_text([f"Dazed −{hits[name]}D"] if hits[name] else [], **LOADED)


def test_three_rounds_of_four_against_three(make_project, run, serving, new_page):
    project = make_project(brawl_game.FILES | {"mkdocs.yml": "site_name: Yard\nplugins: [fightbook]\n"})
    assert run("build", "--no-pdf", cwd=project).returncode == 0
    party = [
        {
            "name": name,
            "system": "brawl",
            "side": side,
            "stats": {"skill": f"{20 + place}D", "guard": "1D", "body": 999},
            "maneuvers": ["Jab"],
        }
        for place, (name, side) in enumerate(SIDES.items())
    ]
    page = new_page(viewport={"width": 360, "height": 740}, service_workers="allow", idle=True)
    page.context.add_init_script(COUNT_TAPS)
    rounds, costs = [Counter()], []

    def play_round():
        hits = Counter()
        rounds.append(hits)
        for place, name in enumerate(SIDES):
            expect(whose_turn(page)).to_have_text(name, **LOADED)
            opponents = [other for other in SIDES if SIDES[other] != SIDES[name]]
            target = opponents[(place + len(rounds)) % len(opponents)]
            taps, keys = punch(page, at=target)
            costs.append((taps + 1, keys))  # With the tap on Next that brought their turn.
            expect(verdict(page)).to_contain_text(f"Hit: {target} reels")
            hits[target] += 1
            if name != "Gus":
                button(page, "Next").click()
        expect_dazed(page, hits + rounds[-2])

    with serving(project / "site") as url:
        page.goto(url)
        expect(page.locator("[data-offline-status]")).to_have_text("Ready offline", **LOADED)
        page.locator("#fb-page").get_by_role("link", name="Run a fight").click()
        open_party(page, party)
        expect(page.get_by_text("4 against 3")).to_be_visible()
        button(page, "Start the fight").click()
        expect(order(page)).to_have_text(list(SIDES))
        play_round()

        assert punch(page, by="Di", at="Ann") == [4, 0]  # Out of turn.
        assert punch(page) == [2, 0]
        expect_dazed(page, rounds[1] + Counter(Ann=2))
        for label in ("Undo", "Undo", "Redo", "Undo"):
            button(page.locator(".fb-fight-bar"), label).click()
        expect_dazed(page, rounds[1])

        page.reload()
        expect_dazed(page, rounds[1])
        expect(whose_turn(page)).to_have_text("Gus")
        other_tab = page.context.new_page()
        other_tab.goto(page.url)
        button(other_tab, "Next").click()
        expect(page.get_by_role("heading", name="Round 2")).to_be_visible(**LOADED)
        play_round()
        expect_dazed(other_tab, rounds[1] + rounds[2])
        other_tab.close()

    page.context.set_offline(True)
    page.reload()
    button(page, "Next").click()
    expect_dazed(page, rounds[2])
    play_round()
    assert costs == [(4, 0)] * 21  # The limit is 5 taps.

    log = page.locator(".fb-fight-log")
    log.get_by_role("combobox").select_option(label="Gus")
    expect(log.get_by_role("listitem").filter(has_text=re.compile("^Gus → .* · Punch"))).to_have_count(3)
    expect(log).not_to_contain_text("Ann →")

    button(page, "Undo to the start").click()
    button(page, "Take it all back").click()
    expect(page.get_by_role("heading", name="Round 1")).to_be_visible()
    expect(page.locator(".fb-fight-tile .fb-condition-badge")).to_have_count(0)
    expect(log.get_by_role("listitem")).to_have_text(["Round 1"])
    page.problems[:] = [each for each in page.problems if "sw.js" not in each]  # It looks for a new version.


def test_declaring_overruling_joining_and_resting(page, site_url):
    def conkle(name, dexterity, **more):
        return {"name": name, "system": "conkle", "stats": {"dexterity": dexterity, "strength": "3D"}, **more}

    page.goto(f"{site_url}fight.html?game=conkle")
    expect(button(page, "Start the fight")).to_be_disabled()
    broken = b"characters:\n  - name: Mei\n    system: conkle\n    condition: {wound: woonded}\n"
    page.get_by_label("Party file").set_input_files({"name": "bad.yaml", "mimeType": "text/yaml", "buffer": broken})
    expect(page.get_by_role("alert").filter(has_text="bad.yaml:4")).to_contain_text("wounded", **LOADED)
    mei, odd = conkle("Mei", "4D", maneuvers=["Axe Kick"]), conkle(ODD_NAME, "3D+1", side="foes")
    open_party(page, [mei, odd, conkle("Lau", "5D")])
    page.get_by_role("checkbox", name="Lau").uncheck()
    assert violations(page) == []
    button(page, "Start the fight").click()
    expect(order(page)).to_have_text([ODD_NAME, "Mei"])

    # An Axe Kick takes 1D from initiative, and so does a second action: Mei's 4D becomes 2D. The lowest acts first.
    dialog = page.get_by_role("dialog")
    button(page, "Declare").click()
    button(dialog, "One more action").click()
    maneuver(dialog, "Axe Kick").dblclick()
    expect(dialog).to_contain_text(f"{ODD_NAME}, with odds against Mei")
    assert violations(page) == []
    button(dialog, "Nothing").click()
    expect(order(page)).to_have_text(["Mei", ODD_NAME, "Mei"])
    expect(page.locator(".fb-fight-order [data-state=now]")).to_have_text("Mei 2D Axe Kick")
    first = page.get_by_role("group", name="Maneuvers").get_by_role("button").first
    expect(first).to_have_text(re.compile(r"Axe Kick declared \d+%"))
    first.click()
    expect(page.locator(".fb-roller-chance b")).to_have_text(first.locator("b").inner_text())
    assert violations(page) == []
    button(page, "Close this roll").click()
    expect(first).to_be_focused()

    button(page, "Edit Mei").click()
    dialog.get_by_role("combobox", name="Wound").select_option("wounded")
    dialog.get_by_label("The next change lasts").select_option(label="This round")
    button(dialog, "One more: Stunned").click()
    page.go_back()
    expect(tile(page, "Mei")).to_contain_text(re.compile("Wounded.*Stunned"))

    button(page, "Next").focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Round 1 · second pass")).to_be_visible()
    page.keyboard.press("Enter")
    button(dialog, "The rest as last round").click()
    expect(page.get_by_role("heading", name="Round 2 · first pass")).to_be_visible()
    expect(order(page)).to_have_text(["Mei", ODD_NAME, "Mei"])
    expect(tile(page, "Mei")).not_to_contain_text("Stunned")

    button(page, "Join or leave").click()
    dialog.get_by_role("checkbox", name="Lau").click()
    expect(order(page)).to_have_text(["Mei", ODD_NAME, "Lau", "Mei"])
    button(dialog, "Done").click()
    button(page, "Change the order").click()
    button(dialog, "Earlier: Lau").press("Enter")
    expect(order(page)).to_have_text(["Mei", "Lau", ODD_NAME, "Mei"])
    page.keyboard.press("Enter")  # The button has kept the focus.
    expect(whose_turn(page)).to_have_text("Lau")
    page.keyboard.press("Escape")
    radio(page, "Who acts", "Lau").press("ArrowDown")
    expect(page.locator(".fb-fight-acting h3")).to_have_text(f"Mei → {ODD_NAME}")

    button(page, f"Edit {ODD_NAME}").click()
    button(dialog, "Leave the fight").click()
    expect(page.locator(".fb-fight-log")).to_contain_text(f"{ODD_NAME} leaves the fight")
    expect(order(page)).to_have_text(["Lau", "Mei", "Mei"])
    expect(page.locator("#fb-page img")).to_have_count(0)

    button(page, "End the fight").click()
    badges = page.locator(".fb-fight-line-up .fb-condition-badge")
    expect(badges).to_have_text([re.compile("^Wounded")])
    button(page, "Wounds are healed").click()
    expect(badges).to_have_count(0)
    button(page, "Undo").click()
    expect(badges).to_have_count(1)


def test_a_roll_that_asks_survives_a_reload_and_can_apply_itself(phone, site_url):
    # Mei's 2D always falls short of a parry of 40D, so each attack asks whether she spends a point, two at most.
    mei = {"name": "Mei", "stats": {"dexterity": "2D", "brawl": "2D", "character_points": 9}}
    wall = {"name": "Wall", "side": "foes", "stats": {"dexterity": "4D", "brawling_parry": "40D"}}
    dying = {"name": "Lau", "stats": {"dexterity": "3D"}, "condition": {"wound": "mortally-wounded"}}
    phone.goto(f"{site_url}fight.html?game=conkle")
    open_party(phone, [each | {"system": "conkle"} for each in (mei, wall, dying)])
    expect(phone.get_by_text("1 against 1")).to_be_visible()
    phone.get_by_role("checkbox", name="Lau").check()
    button(phone, "Start the fight").tap()
    expect(order(phone)).to_have_text(["Mei", "Lau", "Wall"])
    answers = phone.locator(".fb-choice-answers").get_by_role("button")

    def spend_one_point():
        answers.filter(has_text="Spend").tap()
        expect(phone.locator(".fb-question")).to_contain_text("another?")
        answers.filter(has_text="Keep").tap()

    maneuver(phone, "Quick Strike").tap()
    asked = phone.locator(".fb-question").inner_text()
    phone.reload()
    expect(phone.locator(".fb-question")).to_have_text(asked, use_inner_text=True, **LOADED)
    spend_one_point()
    expect(button(phone, "Apply")).to_be_visible()
    shown = phone.locator(".fb-fight-result [role=status]").text_content()
    phone.locator(".fb-fight-result").get_by_role("link", name="Quick Strike").tap()
    expect(phone.get_by_role("heading", level=1)).to_have_text("Quick Strike")
    phone.go_back()
    expect(phone.locator(".fb-fight-result [role=status]")).to_have_text(shown)
    expect(tile(phone, "Mei")).not_to_contain_text("CP 8")
    button(phone, "Apply").tap()
    expect(tile(phone, "Mei")).to_contain_text("CP 8")

    phone.get_by_label("Apply at once").check()
    button(phone, "Roll again").tap()
    spend_one_point()
    expect(tile(phone, "Mei")).to_contain_text("CP 7")
    button(phone.locator(".fb-roll-changes"), "Undo").tap()
    phone.reload()
    expect(button(phone, "Apply")).to_be_visible(**LOADED)  # What was taken back is not applied again.
    expect(tile(phone, "Mei")).to_contain_text("CP 8")
    assert phone.evaluate("fightbook.rollLog.entries.length") == 2

    button(phone, "Close this roll").tap()
    button(phone, "Next").tap()
    expect(phone.locator(".fb-fight-bar")).to_contain_text("Lau to roll")
    expect(phone.get_by_role("group", name="Maneuvers").get_by_role("button")).to_have_text(["Survival roll 100%"])


def test_a_first_fight_of_sample_foes_in_every_game(phone, site_url):
    phone.goto(f"{site_url}fight.html")
    for game in ("adnd", "weg", "geomancy", "conkle"):
        phone.get_by_label("Game").select_option(game)
        add_samples(phone, 1, "party", position=1)
        add_samples(phone, 2, "foes")
        expect(phone.get_by_text("1 against 2")).to_be_visible()
        button(phone, "Start the fight").tap()
        expect(order(phone)).to_have_count(3, **LOADED)
        offered = phone.locator(".fb-fight-maneuvers:not([aria-busy])")
        expect(offered).to_contain_text(re.compile(r"\d%"))
        expect(offered).not_to_contain_text("?")
        offered.get_by_role("button").first.tap()
        expect(phone.locator(".fb-fight-result").locator("[data-outcome], .fb-choice")).to_be_in_viewport()
        button(phone, "Close this roll").tap()
        for _ in range(3):
            button(phone, "Next").tap()
        expect(phone.locator(".fb-fight-bar h2")).to_contain_text(" 2")
        assert phone.evaluate("document.documentElement.scrollWidth") == 360
