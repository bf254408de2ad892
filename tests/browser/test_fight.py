"""The fight page, used as a GM would."""

import json
import re
from textwrap import dedent

import pytest
from playwright.sync_api import expect

import duel_game
from browsing import LOADED, double_the_text, focus_shows, settle, squeezed, violations

ODD_NAME = '<img src=x onerror="odd=1">'
COUNT_TAPS = """
  window.taps = window.keys = 0;
  addEventListener("pointerdown", () => taps++, true);
  addEventListener("keydown", () => keys++, true);
"""
# A new list of moves is sorted by the chances that arrive within 700 ms, and a busy machine takes longer.
WAIT_FOR_CHANCES = """(() => {
  const schedule = setTimeout;
  window.setTimeout = (task, delay, ...rest) => schedule(task, delay === 700 ? 60_000 : delay, ...rest);
})()"""


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def wait_until_ready(page):
    """Until the last move is drawn or asks something, and a tap would not be the second half of a double tap."""
    page.evaluate("new Promise((resolve) => setTimeout(resolve))")  # A move marks the panel as busy in such a timer.
    expect(page.locator(".fb-fight-decision[aria-busy=true]:not(:has(.fb-fight-asks button))")).to_have_count(0)
    settle(page)


def tap(control):
    wait_until_ready(control.page)
    control.click()


def radio(page, group, name):
    return page.get_by_role("radiogroup", name=group).get_by_role("radio", name=re.compile(rf"^{name}\b")).first


def move(page, name):
    return page.get_by_role("group", name="Moves").get_by_role("button", name=re.compile(f"^{name}"))


def decision(page):
    return page.locator(".fb-fight-decision > header h3")


def log_line(page, text):
    return page.locator(".fb-fight-log").get_by_role("button", name=text)


def tile(page, name):
    return page.locator(".fb-fight-tile").filter(has=page.get_by_text(name, exact=True))


def order(page):
    return page.locator(".fb-fight-order b")


def open_party(page, characters):
    text = json.dumps({"characters": characters}).encode()
    page.get_by_label("Party file").set_input_files({"name": "party.yaml", "mimeType": "text/yaml", "buffer": text})
    expect(page.get_by_role("alert").filter(has_text="Added")).to_be_visible(**LOADED)
    button(page, "Dismiss").click()


def add_samples(page, count, side, position=0):
    page.get_by_label("Add them to").select_option(side)
    row = page.locator(".fb-samples li").nth(position)
    row.get_by_role("combobox").select_option(str(count))
    tap(row.get_by_role("button"))


def damage(page):
    """By name, of those who have any."""
    fighters = page.evaluate("fightbook.gameOf('duel').now.fighters")
    return {each["name"]: each["condition"]["damage"] for each in fighters if "damage" in each["condition"]}


def last_harm(page):
    """A Cut's second die."""
    return page.evaluate("fightbook.gameOf('duel').now.lines.at(-1).result.dice[1]")


@pytest.fixture(scope="module")
def duel_url(tmp_path_factory, run, serving):
    project = tmp_path_factory.mktemp("duel")
    config = "site_name: Duel\nplugins: [fightbook]\nextra: {fightbook: {format: 2}}\n"
    for name, text in (duel_game.FILES | {"mkdocs.yml": config}).items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(dedent(text), "utf-8")
    assert run("build", "--no-pdf", cwd=project).returncode == 0
    with serving(project / "site") as url:
        yield url


def start_duel(page, url):
    """Equally fast, they act in this order. A parry with a skill of 1 stops nothing, so a parried Cut always hits."""
    fighters = [
        {"name": "Ann", "stats": {"attacks": 2, "hit_points": 30}, "maneuvers": ["Smash", "Riposte", "Flurry"]},
        {"name": "Bo", "side": "foes", "stats": {"hit_points": 30}, "maneuvers": ["Thorns"]},
        {"name": "Cy", "side": "Foes", "stats": {"hit_points": 1}},
    ]
    for each in fighters:
        each |= {"system": "duel", "stats": each["stats"] | {"skill": 1}}
    page.goto(f"{url}fight.html")
    open_party(page, fighters)
    expect(page.get_by_text("1 against 2")).to_be_visible()
    tap(button(page, "Start the fight"))
    expect(decision(page)).to_have_text("Ann acts against Bo", **LOADED)


def test_a_whole_fight_with_a_double_tap_a_mistake_a_reload_and_back(phone, duel_url):
    phone.add_init_script(WAIT_FOR_CHANCES)
    start_duel(phone, duel_url)
    # A sure hit for 1d4 comes before two even chances of 1.
    expect(move(phone, "Cut")).to_have_text(re.compile(r"Cut 1 attack\s+100% lands\s+0% defeats\s+2.5 harm"))
    expect(phone.locator("[data-move]").last).to_contain_text("Flurry")
    expect(move(phone, "Cut")).to_be_in_viewport()
    assert violations(phone) == []

    settle(phone)
    move(phone, "Cut").dblclick(delay=80)
    expect(phone.locator("[role=status] [data-outcome=hit]")).to_contain_text("Ann → Bo · Cut")
    first = last_harm(phone)
    tap(move(phone, "Cut"))
    expect(decision(phone)).to_have_text("Bo acts against Ann")
    second = last_harm(phone)
    assert damage(phone) == {"Bo": first + second}

    tap(button(phone, "Pass"))
    tap(move(phone, "Cut"))
    phone.reload()
    expect(decision(phone)).to_have_text("Ann answers Cy → Ann · Cut", **LOADED)
    expect(move(phone, "Parry")).to_have_text(re.compile(r"1 Stamina\s+100% is hit"))
    expect(move(phone, "Take it")).to_contain_text("83%")
    tap(move(phone, "Parry"))
    expect(phone.get_by_role("heading", name="Round 2", level=2)).to_be_visible()
    third = last_harm(phone)
    before = {"Ann": third, "Bo": first + second}
    assert damage(phone) == before

    # The first Cut was meant for Cy, who then falls before his own.
    tap(log_line(phone, "Ann → Bo").last)
    assert violations(phone) == []
    tap(button(phone.get_by_role("dialog"), "Cy"))
    expect(phone.get_by_role("alert").filter(has_text="no longer stands")).to_contain_text("Cy → Ann · Cut")
    expect(tile(phone, "Cy")).to_contain_text("Defeated")
    assert damage(phone) == {"Bo": second, "Cy": first}
    button(phone, "Dismiss").click()
    tap(button(phone, "Undo"))
    expect(tile(phone, "Cy")).not_to_contain_text("Defeated")
    assert damage(phone) == before
    tap(button(phone, "Redo"))

    tap(log_line(phone, "Ann → Bo").last)
    tap(phone.get_by_role("link", name="Rule: Cut"))
    expect(phone.get_by_role("heading", level=1)).to_have_text("Cut")
    phone.go_back()
    expect(tile(phone, "Cy")).to_contain_text("Defeated")

    tap(button(phone, "Edit Bo"))
    phone.get_by_role("dialog").get_by_role("textbox", name="Damage").fill("30")
    phone.keyboard.press("Enter")
    expect(tile(phone, "Bo")).to_contain_text("Defeated")
    phone.go_back()
    expect(phone.get_by_role("heading", name="Winner: Party")).to_be_in_viewport()
    tap(button(phone.locator(".fb-fight-over"), "End the fight"))
    phone.evaluate("""() => {
      const game = fightbook.gameOf("duel"), [{ id }] = game.now.fighters;
      game.edit(id, (ann) => Object.assign(ann, { side: "Party" }));
      return game.play({ do: "set", who: [id], name: "damage", value: 30 });
    }""")
    expect(phone.locator(".fb-fight-line-up b[data-defeated]")).to_have_count(3)
    tap(button(phone, "Delete fallen foes"))
    expect(phone.locator(".fb-fight-line-up b")).to_have_text(["Ann"])
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


def test_a_fight_is_played_and_corrected_by_keyboard_with_text_of_twice_the_size(narrow, duel_url):
    page = narrow
    page.emulate_media(color_scheme="dark")
    double_the_text(page)
    start_duel(page, duel_url)
    expect(decision(page)).to_be_in_viewport()

    def press(control, then):
        wait_until_ready(page)
        page.keyboard.press("Shift")
        control.press("Enter")
        expect(then).to_be_focused()
        assert any(focus_shows(page) for _frame in range(30))  # A control that moves is refocused a frame later.
        assert squeezed(page) == []

    press(button(page, "Change the order"), then=button(page, "Done"))
    press(button(page, "Later: Ann").first, then=button(page, "Later: Ann").first)
    press(button(page, "Done"), then=button(page, "Change the order"))
    press(move(page, "Cut"), then=page.locator(".fb-fight-decision :focus"))
    expect(page.locator(".fb-fight-latest")).to_be_in_viewport()
    press(log_line(page, "Cut").first, then=button(page, "Done"))
    assert violations(page) == []
    press(button(page, "Take it back"), then=page.locator(".fb-fight :focus"))
    press(button(page, "End the fight"), then=page.get_by_role("heading", name="Who fights"))
    for _ in range(12):
        page.keyboard.press("Tab")
        assert focus_shows(page), page.evaluate("document.activeElement.outerHTML")


def test_a_move_that_arrives_late_does_not_scroll_away_from_the_keyboard(narrow, duel_url):
    page = narrow
    double_the_text(page)
    start_duel(page, duel_url)
    page.keyboard.press("Shift")
    button(page, "Change the order").focus()
    page.evaluate("fightbook.gameOf('duel').play({ do: 'move_slot', from: 0, to: 1 })")
    expect(order(page)).to_have_text(["Bo", "Ann", "Cy"])
    expect(page.get_by_role("group", name="Moves")).to_have_attribute("aria-busy", "false")
    assert focus_shows(page)


def test_refusals_answers_counterattacks_and_own_dice(page, duel_url):
    start_duel(page, duel_url)
    dialog = page.get_by_role("dialog")
    tap(button(page, "Edit Bo"))
    dialog.get_by_label("Usual answer").select_option(label="Take it")
    tap(button(dialog, "Done"))
    expect(move(page, "Cut")).to_contain_text("83%")
    tap(button(page, "Edit Bo"))
    dialog.get_by_label("Ask when attacked").check()
    tap(button(dialog, "Done"))
    tap(move(page, "Smash"))
    tap(move(page, "Take it"))

    tap(page.get_by_text("Not allowed now (1)"))
    expect(page.locator(".fb-fight-refused")).to_contain_text("That takes 2 Stamina, and Ann has none left.")
    radio(page, "Against whom", "Cy").click()
    page.get_by_label("Own dice").check()
    tap(button(page, "Overrule: Smash"))
    page.get_by_label("Faces").fill("1")
    tap(button(page, "Next"))
    expect(page.locator(".fb-fight-latest")).to_contain_text("Ann → Cy · Smash: Miss")
    expect(page.locator(".fb-own-dice")).to_have_count(0)
    page.get_by_label("Own dice").uncheck()

    radio(page, "Who acts", "Cy").click()
    expect(decision(page)).to_have_text("Cy acts out of turn against Ann")
    tap(move(page, "Cut"))
    tap(move(page, "Riposte"))
    expect(decision(page)).to_have_text("Ann may counterattack against Cy")
    tap(button(page, "Let it go"))
    expect(decision(page)).to_have_text("Bo acts against Ann")
    expect(page.locator(".fb-fight-place", has_text="Cy")).to_contain_text("Done")

    page.get_by_label("Adjust first").check()
    tap(move(page, "Cut"))
    tap(button(page, "Close this roll"))
    tap(page.get_by_text("Tools", exact=True))
    tap(button(page, "Prick"))
    tap(button(dialog, "Roll"))
    expect(page.locator(".fb-fight-latest")).to_contain_text("Bo → Ann · Prick")
    expect(decision(page)).to_have_text("Bo acts against Ann")


def test_two_tabs_that_roll_at_the_same_moment_both_count(page, duel_url):
    start_duel(page, duel_url)
    other = page.context.new_page()
    other.goto(page.url)
    expect(decision(other)).to_have_text("Ann acts against Bo", **LOADED)
    prick = """(start) => {
      const game = fightbook.gameOf("duel"), [by, at] = game.now.fight.map(({ id }) => id);
      const play = () => game.play({ do: "roll", what: "prick", by, at });
      for (let n = 0; n < 10; n++) setTimeout(play, start + 150 * n - Date.now());
    }"""
    start = page.evaluate("Date.now() + 500")
    for each in (page, other):
        each.evaluate(prick, start)
    page.wait_for_timeout(3000)
    for each in (page, other):
        expect(tile(each, "Bo")).to_contain_text("Damage 20")
    other.close()


def test_what_the_rules_or_storage_have_lost_is_named(page, duel_url):
    start_duel(page, duel_url)
    key = page.evaluate("Object.keys(localStorage).find((key) => key.endsWith('table.duel'))")
    page.wait_for_function("(key) => JSON.parse(localStorage[key]).table.turn", arg=key)
    stored = json.loads(page.evaluate("(key) => localStorage[key]", key))
    ann, _, cy = stored["table"]["fight"]
    stored["table"]["fighters"][ann]["condition"]["bruises"] = 2
    stored["table"]["fighters"][cy] = "spoiled"
    stored["table"]["turn"]["declared"] = {ann: [{"do": "roll", "by": ann, "what": "renamed"}]}
    page.evaluate("([key, text]) => localStorage[key] = text", [key, json.dumps(stored)])
    page.reload()
    expect(page.locator(".fb-fight-warnings")).to_contain_text("Ann: The rules have no condition 'bruises'", **LOADED)
    expect(page.locator(".fb-fight-warnings")).to_contain_text("could not be read")
    tap(button(page, "Pass"))
    expect(order(page)).to_have_text(["Ann", "Bo"])
    expect(decision(page)).to_have_text("Bo acts against Ann")
    assert page.evaluate("fightbook.gameOf('duel').saved.damaged") == [json.dumps(stored)]
    tap(button(page, "Forget those conditions"))
    expect(page.locator(".fb-fight-warnings")).not_to_contain_text("bruises")


def test_three_conkle_rounds_of_four_against_three_take_at_most_three_taps_a_roll(narrow, site_url):
    page = narrow
    page.add_init_script(COUNT_TAPS)
    page.goto(f"{site_url}fight.html?game=conkle")
    # Armour keeps everyone standing. The foes are slower, so each of their attacks asks for an answer.
    party, foes = ["Mei", "Kai", "Lau", "Ana"], ["Gus", "Hal", "Ivo"]
    stats = {"brawl": "4D", "dexterity": "2D", "strength": "1D", "armor": "20D", "character_points": 0}
    sides = [(party, {"side": "party", "stats": stats | {"dexterity": "4D"}}), (foes, {"side": "foes", "stats": stats})]
    open_party(page, [{"name": name, "system": "conkle", **more} for names, more in sides for name in names])
    tap(button(page, "Start the fight"))
    panel, aborts = page.locator(".fb-fight-decision[aria-busy=false]"), []
    page.evaluate("taps = keys = 0")
    while True:
        wait_until_ready(page)
        expect(panel.locator(".fb-fight-moves")).to_be_visible(**LOADED)
        heading = page.locator(".fb-fight-bar h2").inner_text()
        if heading.endswith("4"):
            break
        to, who = panel.get_attribute("data-to"), decision(page).locator("b").inner_text()
        if to == "declare":  # Each foe picks one of the party, who pick anew in every round.
            own, others = (party, foes) if who in party else (foes, party)
            target = radio(
                page, "Against whom", others[(own.index(who) + int(heading[-1]) * (who in party)) % len(others)]
            )
            if not target.is_checked():
                target.click()
        if to != "answer":
            tap(move(page, "Quick Strike"))
        elif not aborts:
            before = page.evaluate("taps")
            tap(move(page, "Abort").first)
            expect(tile(page, who)).to_contain_text("WP")
            aborts.append(page.evaluate("taps") - before)
        else:
            tap(move(page, "Take it"))
    rolls = page.evaluate("fightbook.gameOf('conkle').now.lines.filter(({ result }) => result).length")
    taps, keys = page.evaluate("[taps, keys]")
    print(f"{taps} taps for {rolls} rolls")
    assert (aborts, keys) == ([1], 0)
    assert rolls >= 15
    assert taps / rolls <= 3


def test_a_target_who_spends_points_keeps_the_dice_through_a_reload_back_and_a_stray_tap(phone, site_url):
    phone.goto(f"{site_url}fight.html?game=conkle")
    mei = {"name": "Mei", "stats": {"dexterity": "4D", "strength": "3D+90", "character_points": 1}}
    gus = {"name": "Gus", "side": "foes", "stats": {"dexterity": "2D", "brawl": "3D+90"}}
    open_party(phone, [each | {"system": "conkle"} for each in (mei, gus, gus | {"name": "Hal"})])
    tap(button(phone, "Start the fight"))
    expect(decision(phone)).to_contain_text("declares", **LOADED)
    expect(phone.locator(".fb-fight-stats")).to_contain_text("3D+90")
    tap(button(phone, "Skip declaring"))
    expect(phone.get_by_label("Adjust first")).to_be_in_viewport()
    tap(move(phone, "Quick Strike"))
    tap(move(phone, "Abort to Block"))
    question = phone.locator(".fb-choice")
    expect(question).to_contain_text("Mei decides")
    dice = question.text_content()
    radio(phone, "Who acts", "Hal").click()
    phone.reload()
    expect(question).to_have_text(dice, **LOADED)
    phone.goto(site_url)
    phone.go_back()
    expect(question).to_have_text(dice, **LOADED)
    tap(question.get_by_role("button", name="Spend"))
    expect(phone.locator(".fb-fight-latest")).to_contain_text("Character Points left: 1 → 0")
    phone.reload()
    expect(phone.locator(".fb-fight-latest")).to_contain_text("Character Points left: 1 → 0", **LOADED)
    expect(question).to_have_count(0)


def test_declaring_ordering_joining_and_resting(page, site_url):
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
    tap(button(page, "Start the fight"))
    expect(decision(page)).to_have_text(f"{ODD_NAME} declares against Mei", **LOADED)
    tap(button(page, "Nothing"))

    # A Heavy Kick takes 1D from initiative, and so does a second action: Mei's 4D becomes 2D. The lowest acts first.
    expect(decision(page)).to_contain_text("Mei declares")
    expect(move(page, "Block")).to_have_text(re.compile(r"\d%\s+works\s*$"))
    page.get_by_label("Then another").check()
    tap(move(page, "Heavy Kick"))
    tap(move(page, "Heavy Kick"))
    expect(order(page)).to_have_text(["Mei", ODD_NAME, "Mei"])
    expect(page.locator(".fb-fight-order [data-state=now]")).to_have_text("Mei 2D Heavy Kick")
    assert violations(page) == []
    for _ in range(2):  # One who has declared nothing has no turn to pass.
        tap(button(page, "Pass"))
    tap(button(page, "Everyone as last round"))
    expect(page.get_by_role("heading", name="Round 2 · first pass", level=2)).to_be_visible()
    expect(order(page)).to_have_text(["Mei", ODD_NAME, "Mei"])

    dialog = page.get_by_role("dialog")
    tap(button(page, "Join or leave"))
    dialog.get_by_role("checkbox", name="Lau").click()
    tap(button(dialog, "Done"))
    tap(button(page, "Skip declaring"))
    expect(order(page)).to_have_text(["Mei", ODD_NAME, "Lau", "Mei"])
    tap(button(page, "Change the order"))
    tap(button(dialog, "Earlier: Lau"))
    expect(order(page)).to_have_text(["Mei", "Lau", ODD_NAME, "Mei"])
    page.keyboard.press("Escape")
    radio(page, "Who acts", "Mei").press("ArrowDown")
    expect(decision(page)).to_contain_text("Lau acts out of turn")

    tap(button(page, "Edit Mei"))
    dialog.get_by_role("combobox", name="Wound").select_option("wounded")
    page.go_back()
    tap(button(page, f"Edit {ODD_NAME}"))
    tap(button(dialog, "Leave the fight"))
    expect(page.locator(".fb-fight-log")).to_contain_text(f"Out of the fight: {ODD_NAME}")
    expect(page.locator("#fb-page img")).to_have_count(0)

    tap(button(page, "End the fight"))
    badges = page.locator(".fb-fight-line-up .fb-condition-badge")
    expect(badges).to_have_text([re.compile("^Wounded")])
    tap(button(page, "Wounds are healed"))
    expect(badges).to_have_count(0)
    expect(page.locator(".fb-fight-latest")).to_be_in_viewport()
    button(page, "Undo").click()
    expect(badges).to_have_count(1)


def test_a_first_fight_of_sample_foes_in_every_game(phone, site_url):
    phone.goto(f"{site_url}fight.html")
    for game in ("adnd", "weg", "geomancy", "conkle"):
        phone.get_by_label("Game").select_option(game)
        add_samples(phone, 1, "party", position=1)
        add_samples(phone, 2, "foes")
        expect(phone.get_by_text("1 against 2")).to_be_visible()
        tap(button(phone, "Start the fight"))
        expect(order(phone)).to_have_count(3, **LOADED)
        offered = phone.locator(".fb-fight-moves[aria-busy=false] [data-move]").first
        expect(offered).to_contain_text(re.compile(r"\d%"))
        expect(offered).to_be_in_viewport()
        tap(offered)
        expect(phone.locator(".fb-fight-decision")).not_to_have_text(
            re.compile(r"^\s*The fight begins(?!.*Cancel)", re.S)
        )
        assert phone.evaluate("document.documentElement.scrollWidth") == 360


def test_who_wins_follows_the_line_up_and_the_fight(phone, duel_url):
    """In 100 rounds nobody can lose 9,000 hit points, or Ann her 1,000."""
    phone.goto(f"{duel_url}fight.html")
    weak = {"system": "duel", "side": "foes", "stats": {"hit_points": 1}}
    champion = {"name": "Ann", "system": "duel", "stats": {"hit_points": 1000}}
    open_party(phone, [champion, weak | {"name": "Bo"}, weak | {"name": "Cy", "stats": {"hit_points": 9000}}])
    chances = phone.get_by_role("table", name="Each side's chance to win").get_by_role("row")
    expect(chances).to_have_text(
        [re.compile(each) for each in (r"party\s*0%", r"foes\s*0%", r"Undecided\s*100%")], **LOADED
    )

    phone.get_by_role("checkbox", name="Cy").uncheck()
    expect(chances).to_have_text([re.compile(r"party\s*100%"), re.compile(r"foes\s*0%")], **LOADED)
    phone.get_by_text("Who falls, and how they play").click()
    expect(phone.get_by_text("Range and position are left out")).to_be_visible()
    assert violations(phone) == []
    tap(button(phone, "Read one of the fights"))
    expect(phone.get_by_role("dialog").get_by_role("listitem").last).to_contain_text("Defeated")
    phone.keyboard.press("Escape")

    tap(button(phone, "Start the fight"))
    phone.get_by_text("Who wins from here?").click()
    expect(chances.first).to_contain_text("100%", **LOADED)
