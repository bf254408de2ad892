"""The roller, as a player uses it. Expected odds are worked out by hand from the rules."""

import re

import pytest
from playwright.sync_api import expect

from browsing import LOADED, follow, roll, verdict, violations

WORKER, RUNTIME = "**/engine/worker.js", "**/engine/runtime-*.bin"


def field(page, name):
    return page.locator(f".fb-roller [name={name}]")


def chance(page):
    return page.locator(".fb-roller-chance b")


def adjust(page):
    page.get_by_role("button", name="Adjust").click()


def test_early_tap_is_queued_and_one_engine_serves_every_page(phone, site_url):
    held, workers = [], []
    phone.context.route(WORKER, lambda route: held.append(route))
    phone.on("worker", lambda worker: workers.append(worker))
    phone.goto(f"{site_url}conkle/axe-kick.html")
    phone.locator("[data-roll]").first.tap()
    phone.locator("[data-roll]").first.tap()
    expect(phone.locator(".fb-roller [role=status]")).to_contain_text("queued")
    expect(phone.locator("[data-roll]").first).to_have_accessible_name(re.compile("loading"))
    field(phone, "brawl").fill("9D")
    while not held:
        phone.wait_for_timeout(20)
    held[0].continue_()
    expect(verdict(phone)).to_be_visible(**LOADED)
    expect(phone.locator(".fb-verdict")).to_be_in_viewport()
    expect(verdict(phone).locator(".fb-throw").first).to_contain_text("Attack 8D")  # An Axe Kick costs 1D.
    expect(phone.locator(".fb-pair")).to_be_hidden()
    assert phone.evaluate("fightbook.store.get('log').length") == 1
    assert phone.evaluate("document.documentElement.scrollWidth") == 360

    adjust(phone)
    assert violations(phone, ".fb-roller") == []
    expect(phone.locator(".fb-roll")).to_be_in_viewport()
    heights = phone.locator(".fb-roller :is(button, select, input[type=text]):visible").evaluate_all(
        "all => all.map(each => each.offsetHeight)"
    )
    assert min(heights) >= 44

    phone.set_viewport_size({"width": 390, "height": 740})
    phone.add_style_tag(content="html { font-size: 200% !important }")
    assert phone.evaluate("document.documentElement.scrollWidth") == 390

    follow(phone, f"{site_url}adnd/pain-touch.html")
    roll(phone)
    assert len(workers) == 1


def test_a_tap_before_the_script_has_come_is_kept(phone, site_url):
    held = []
    phone.context.route("**/main.js", lambda route: held.append(route))
    phone.goto(f"{site_url}weg/disarm.html", wait_until="commit")
    phone.locator("[data-roll]").first.tap()
    expect(phone.locator("[data-roll]").first).to_have_accessible_name(re.compile("loading"))
    held[0].continue_()
    expect(verdict(phone)).to_be_visible(**LOADED)
    expect(phone.locator("[data-roll]").first).to_have_accessible_name("Roll")


def test_a_visitors_wounds_last_and_a_called_total_does_not(page, site_url):
    page.goto(f"{site_url}conkle/heavy-kick.html")
    adjust(page)
    field(page, "dice_lost").fill("2")
    field(page, "willpower_left").fill("3")
    field(page, "foe_stun_tally").fill("1")
    field(page, "foe_parry").fill("4")
    page.get_by_role("button", name="Make it 4D").click(**LOADED)
    expect(page.locator(".fb-roller-notes")).to_be_empty()
    field(page, "foe_parry").fill("17")
    expect(page.locator(".fb-roller-notes")).to_contain_text("17 is a total")
    roll(page)
    expect(verdict(page).locator(".fb-throw", has_text="block").locator(".fb-throw-value")).to_have_text("17")
    expect(field(page, "foe_parry")).to_have_value("4D")
    expect(page.locator(".fb-result-age")).to_have_count(0)
    field(page, "foe_strength").fill("6D")
    expect(page.locator(".fb-result-age")).to_be_visible()

    follow(page, f"{site_url}conkle/axe-kick.html")
    adjust(page)
    expect(field(page, "dice_lost")).to_have_value("2")
    expect(field(page, "willpower_left")).to_have_value("3")
    expect(field(page, "foe_stun_tally")).to_have_value("1")
    page.get_by_role("button", name="New foe").click()
    expect(field(page, "foe_stun_tally")).to_have_value("0")
    expect(field(page, "foe_parry")).to_have_value("3D")
    expect(field(page, "foe_strength")).to_have_value("3D")
    expect(field(page, "dice_lost")).to_have_value("2")


def test_odds_follow_the_inputs_which_are_checked_and_remembered(page, site_url):
    page.goto(f"{site_url}weg/disarm.html")
    adjust(page)
    field(page, "wild_die").select_option("off")
    field(page, "foe_parry").fill("none")
    field(page, "difficulty").fill("15")
    field(page, "martial_arts").fill("5D")
    expect(chance(page)).to_have_text("78%", **LOADED)  # 5d6 reaches 15 in 6,054 of 7,776 throws.

    for typed, percent in [("4d + 1", "56%"), ("4D−1", "34%"), ("4d6+2", "66%")]:  # 4d6 reaches 14, 16 and 13.
        field(page, "martial_arts").fill(typed)
        expect(chance(page)).to_have_text(percent)

    for typed, cause in [("101D", "limit"), ("<b>lots</b>", "<b>lots</b>")]:
        field(page, "martial_arts").fill(typed)
        expect(field(page, "martial_arts")).to_have_attribute("aria-invalid", "true")
        expect(field(page, "martial_arts")).to_have_accessible_description(re.compile(cause))
    page.locator("[data-roll]").first.click()
    expect(field(page, "martial_arts")).to_be_focused()
    expect(verdict(page)).to_have_count(0)

    follow(page, f"{site_url}weg/flying-kick.html")
    expect(field(page, "martial_arts")).to_have_value("4d6+2")
    adjust(page)
    expect(field(page, "wild_die")).to_have_value("off")
    expect(field(page, "difficulty")).not_to_have_value("15")

    page.evaluate("fightbook.gameOf('weg').type([{name: 'martial_arts', whose: 'you'}], {martial_arts: '7D'})")
    expect(field(page, "martial_arts")).to_have_value("7D")
    expect(page.locator(".fb-roller-headline")).to_contain_text("7D")


def test_the_engine_loads_unasked_and_the_keyboard_rolls(new_page, site_url):
    page = new_page(idle=True)
    page.goto(f"{site_url}adnd/pain-touch.html")
    page.wait_for_function("fightbook.engine.state === 'ready'", **LOADED)
    expect(page.locator(".fb-roller :is(input, select):visible")).to_have_count(3)
    field(page, "thac0").fill("11")
    page.keyboard.press("ArrowDown")
    field(page, "foe_ac").fill("−2")
    page.keyboard.press("Enter")
    expect(verdict(page).locator("> :first-child")).to_have_class("fb-verdict")
    expect(verdict(page).locator(".fb-throw").first).to_contain_text(re.compile(r"against 12.*−4 \w+"))


def test_no_roller_shows_more_than_three_inputs_at_first(book):
    programs = [program for system in book.systems.values() for program in system.programs().values()]
    assert max(sum(spec["main"] for spec in program["inputs"]) for program in programs) == 3


def test_own_dice_are_asked_for_step_by_step(page, site_url):
    page.goto(f"{site_url}weg/elbow-smash.html")
    adjust(page)
    field(page, "wild_die").select_option("cancel")
    typed = {"martial_arts": "4D", "foe_parry": "3D", "strength": "3D", "foe_strength": "3D"}
    for name, value in typed.items():
        field(page, name).fill(value)
    page.get_by_role("button", name="I rolled my own dice").click()

    def answer(question, name, text):
        expect(page.locator(".fb-own-question")).to_contain_text(question, **LOADED)
        field(page, name).fill(text)
        field(page, name).press("Enter")

    answer("throw 4D", "faces", "7 2 3 4")
    expect(field(page, "faces")).to_have_accessible_description(re.compile("can't show 7"))
    answer("throw 4D", "faces", "62345")  # The wild 6 and its extra throw make 20 in all.
    answer("the foe throws 3D", "total", "71")
    expect(field(page, "total")).to_have_accessible_description(re.compile("Is it right"))
    answer("the foe throws 3D", "total", "9")
    answer("Damage", "faces", "1.6.5.3.2")  # Strength and 2D; the wild 1 cancels the 6, which leaves 10.
    expect(page.locator(".fb-own-question")).to_contain_text("the foe throws 3D")
    field(page, "foe_strength").fill("2D")
    answer("the foe throws 2D", "total", "11")
    expect(verdict(page)).to_have_attribute("data-outcome", "unhurt")
    page.get_by_role("button", name="Correct it").click()
    expect(field(page, "total")).to_have_value("11")
    answer("the foe throws 2D", "total", "5")

    expect(verdict(page)).to_have_attribute("data-outcome", "wounded")  # A margin of 4 to 8.
    effect = verdict(page).get_by_role("link", name="prone")
    expect(effect).to_have_attribute("href", f"{site_url}weg/reference/glossary.html#prone")
    expect(verdict(page).locator(".fb-dice .fb-die-extra")).to_have_text(re.compile("^2"))
    expect(verdict(page).locator(".fb-dice .fb-die-dropped")).to_have_text([re.compile("^1"), re.compile("^6")])
    assert page.evaluate("fightbook.rollLog.entries.map(each => each.label)") == ["Hit: the foe is wounded"]


def test_rows_roll_in_place_and_the_log_keeps_every_roll(narrow, site_url):
    page = narrow
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"{site_url}conkle/reference/compare.html")
    page.get_by_role("button", name="Roll Axe Kick").click()
    expect(page.locator("tr[data-maneuver='conkle/axe-kick'] + tr [data-outcome]")).to_be_visible(**LOADED)
    box = verdict(page).bounding_box()
    assert 0 <= box["x"] < box["x"] + box["width"] <= 360
    page.get_by_role("button", name="Roll Heavy Kick").click()
    expect(page.locator("tr[data-maneuver='conkle/heavy-kick'] + tr [data-outcome]")).to_be_visible()
    expect(verdict(page)).to_have_count(1)
    label = page.locator(".fb-verdict").inner_text()

    page.reload()
    page.get_by_role("button", name="Roll log").click()
    entries = page.locator(".fb-log-entries > li")
    expect(entries).to_contain_text(["Heavy Kick", "Axe Kick"])
    expect(entries.first).to_contain_text("Conkle")
    entries.first.get_by_role("button", name="Copy").click()
    assert page.evaluate("navigator.clipboard.readText()").startswith(f"Conkle · Heavy Kick: {label}")
    entries.last.get_by_role("button", name="Roll again").click()
    expect(entries).to_contain_text(["Axe Kick", "Heavy Kick", "Axe Kick"], **LOADED)


def test_each_visit_throws_different_dice_from_the_kept_snapshot(new_page, site_url):
    page = new_page()
    throw = "fightbook.ask({do: 'roll', program: 'weg/disarm', inputs: {martial_arts: '30D'}}).then(roll => roll.dice)"
    has_snapshot = """async () => {
        const name = (await caches.keys()).find(name => name.startsWith('fightbook-python'));
        return Boolean(name) && (await (await caches.open(name)).keys()).some(({url}) => url.includes('snapshot'));
    }"""
    page.goto(site_url)
    throws = [page.evaluate(throw)]
    for _ in range(200):
        if page.evaluate(has_snapshot):
            break
        page.wait_for_timeout(50)
    assert page.evaluate(has_snapshot)
    for _ in range(2):
        page.reload()
        throws.append(page.evaluate(throw))
    assert len({tuple(dice) for dice in throws}) == 3


@pytest.mark.parametrize("fault", ["missing", "stalled"])
def test_a_load_that_goes_wrong_says_so_and_can_be_retried(new_page, site_url, fault):
    page = new_page()  # The clock belongs to the whole context.
    page.clock.install()
    asked = []
    page.context.route(RUNTIME, lambda route: asked.append(route.fulfill(status=404) if fault == "missing" else 0))
    page.goto(f"{site_url}geomancy/striking.html")
    page.locator("[data-roll]").first.click()
    retry = page.get_by_role("button", name="Try again")
    while not asked:
        page.wait_for_timeout(20)
    if fault == "stalled":
        page.clock.fast_forward(21_000)
    expect(page.locator(".fb-roller [role=status]")).to_contain_text("could not load")

    expect(retry).to_be_in_viewport()
    page.context.unroute(RUNTIME)
    retry.click()
    expect(verdict(page)).to_be_visible(**LOADED)
    page.problems[:] = [problem for problem in page.problems if "/runtime-" not in problem]


def test_blocked_storage_is_warned_of_and_loses_only_the_remembered_values(page, site_url):
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})")
    page.goto(f"{site_url}weg/disarm.html")
    field(page, "martial_arts").fill("9D")
    expect(page.locator(".fb-roller-notes")).to_contain_text("would not store")
    roll(page)
    expect(verdict(page)).to_contain_text("9D")


def test_corrupt_storage_is_passed_over(page, site_url):
    page.goto(f"{site_url}weg/disarm.html")
    default = field(page, "martial_arts").input_value()
    page.evaluate("""() => {
        const typed = {martial_arts: 'rubbish', foe_parry: {a: 1}, wild_die: 7};
        fightbook.store.set('game.weg', {fighters: [null, {id: 3}], events: [{id: 'e'}], by: 'gone', typed});
        fightbook.store.set('log', [null, 3, {name: 'half an entry'}]);
    }""")
    roll(page)
    expect(field(page, "martial_arts")).to_have_value(default)

    page.evaluate("for (const key of Object.keys(localStorage)) localStorage.setItem(key, '{not json')")
    follow(page, f"{site_url}weg/headbutt.html")
    roll(page)
    page.get_by_role("button", name="Roll log").click()
    expect(page.locator(".fb-log-entries > li")).to_have_count(1)


def test_a_total_called_by_the_gm_means_the_same_in_the_field_as_among_own_dice(page, site_url):
    page.goto(f"{site_url}weg/elbow-smash.html")
    adjust(page)
    field(page, "foe_armed").check()
    page.get_by_role("button", name="I rolled my own dice").click()

    def answer(question, total):
        expect(page.locator(".fb-own-question")).to_contain_text(question, **LOADED)
        field(page, "total").fill(total)
        field(page, "total").press("Enter")

    answer("Attack", "22")
    answer("the foe throws 3D+5", "20")
    expect(page.locator(".fb-own-question")).to_contain_text("Damage")
    field(page, "foe_parry").fill("20")
    expect(page.locator(".fb-own-dice .fb-throw").last).to_have_text(re.compile(r"parry or dodge\s+20\s*$"))
    expect(page.locator(".fb-own-question")).to_contain_text("Damage")


def test_a_fighters_roller_never_shows_a_number_that_is_not_theirs(page, site_url):
    held = []
    page.context.route(WORKER, lambda route: held.append(route))
    page.goto(f"{site_url}conkle/flying-kick.html")
    mei = {"name": "Mei", "stats": {"strength": "5D", "willpower": 6}, "condition": {"wound": "wounded"}}
    page.evaluate("mei => fightbook.gameOf('conkle').add([mei], {acts: true})", mei)
    follow(page, f"{site_url}conkle/axe-kick.html")
    adjust(page)
    theirs = {"brawl": "5D", "willpower_left": "6", "dice_lost": "1"}  # Untrained, Brawl is Strength.
    for name in theirs:
        expect(field(page, name)).to_have_value("")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    for name, value in theirs.items():
        expect(field(page, name)).to_have_value(value, **LOADED)
