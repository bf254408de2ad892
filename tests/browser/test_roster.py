"""A GM's roster, in the example game Lantern Street, where Health starts at Body + 4."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect
from ruamel.yaml import YAML

from browsing import LOADED, settle, squeezed, violations
from fightbook.engine.fighters.links import character_link
from small_book import build_small_book

EXAMPLE = Path(__file__).parents[2] / "examples/three-games"
BAN = "house_rules:\n  - {ban: lantern-street/falling-star, reason: Low ceilings.}"
PARTY = """\
characters:
  - name: Ida
    system: lantern-street
    stats: {body: 3}
    maneuvers: [Snap Kick]
    condition: {health: 5, sprawled: yes}
    notes: "Owes Bo: 3 crowns"
  - {name: Bo, system: lantern-street}
  - {name: Thug, system: lantern-street, side: foes, count: 2, stats: {fighting: 1}}
"""


@pytest.fixture(scope="module")
def url(run, serving, tmp_path_factory):
    project = tmp_path_factory.mktemp("roster") / "project"
    shutil.copytree(EXAMPLE, project)
    (project / "rules-data/house-rules.yaml").write_text(BAN)
    built = run("build", "--no-pdf", cwd=project)
    assert built.returncode == 0, built.stderr
    with serving(project / "site") as address:
        yield address


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    settle(page)


def open_file(page, content, name="party.yaml"):
    page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})


def saved(page, button):
    with page.expect_download() as download:
        tap(page, button)
    return Path(download.value.path()).read_bytes()


def names(page):
    return page.locator(".fb-roster-sides a")


def badges(page, name):
    return page.locator(".fb-roster-sides li", has_text=name).locator(".fb-condition-badge")


def test_a_party_is_opened_changed_saved_and_carried_to_another_browser(phone, page, url):
    notice = phone.locator(".fb-character-notice")
    phone.goto(url + "character.html?game=tall-tales")
    expect(phone.get_by_label("Name", exact=True)).to_be_visible()
    open_file(phone, PARTY.replace("health: 5", "helth: 5").encode())
    expect(notice).to_contain_text("party.yaml:6: There is no Lantern Street condition called 'helth'", **LOADED)
    open_file(phone, PARTY.encode())
    expect(names(phone)).to_have_text(["Ida", "Bo", "Thug 1", "Thug 2"])
    expect(badges(phone, "Ida")).to_have_text(["Health 5", "Sprawled"])
    open_file(phone, PARTY.encode())
    expect(notice).to_contain_text("here already")
    open_file(phone, PARTY.replace("body: 3", "body: 4").replace("3 crowns", "nothing").encode())
    expect(notice).to_contain_text("Ida: Body: 3 → 4")
    tap(phone, "Update")
    expect(notice).to_contain_text("notes are not used for Ida")
    expect(badges(phone, "Ida")).to_have_text(["Health 5", "Sprawled"])

    phone.get_by_text("Sample foes").click()
    expect(phone.locator(".fb-samples")).to_contain_text("this book’s own")
    phone.get_by_label("How many: Doorman").select_option("2")
    tap(phone, "Add Doorman")
    expect(badges(phone, "Doorman 2")).to_have_text(["Health 8"])
    assert violations(phone) == []
    tap(phone, "Delete Bo")
    tap(phone, "Undo")
    tap(phone, "Delete all: Foes")
    phone.reload()
    phone.get_by_text("Recently deleted").click()
    tap(phone, "Restore Thug 2")
    tap(phone, "Restore Thug 1")
    expect(names(phone)).to_have_text(["Ida", "Bo", "Thug 1", "Thug 2"])

    phone.get_by_role("link", name="Bo", exact=True).click()
    phone.locator(".fb-condition > summary").click(**LOADED)
    for _ in range(3):
        tap(phone, "One less: Health")
    expect(phone.locator(".fb-condition-badge")).to_have_text(["Health 3"])
    phone.locator(".fb-condition").get_by_role("button", name="Undo").click()
    expect(phone.locator(".fb-condition [name=health]")).to_have_value("4")
    phone.locator(".fb-condition [name=health]").fill("lots")
    phone.keyboard.press("Enter")
    expect(phone.locator(".fb-condition [name=health]")).to_have_attribute("aria-invalid", "true")
    assert violations(phone) == []
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
    tap(phone, "Roll Punch")
    expect(phone.locator("[data-outcome]")).to_be_visible()
    # The dice are real, and a Botch leaves the attacker sprawled.
    fall = {"sprawled": True} if phone.locator("[data-outcome]").get_attribute("data-outcome") == "botch" else {}
    assert phone.evaluate("fightbook.gameOf('lantern-street').now.by.name") == "Bo"

    # Each tab changes a different part of the same fighter.
    with phone.context.new_page() as second:
        second.goto(phone.url)
        tap(second, "Edit")
        second.locator(".fb-character-form [name=fighting]").fill("5")
        tap(phone, "Edit")
        expect(phone.locator(".fb-character-form [name=fighting]")).to_have_value("5")
        phone.get_by_label("Name", exact=True).fill("Boris")
    phone.go_back()
    expect(names(phone)).to_have_text(["Ida", "Boris", "Thug 1", "Thug 2"])

    street = {"system": "lantern-street"}
    thug = {**street, "side": "foes", "stats": {"fighting": 1}}
    ida = {"stats": {"body": 4}, "maneuvers": ["snap-kick"], "condition": {"health": 5, "sprawled": True}}
    assert YAML().load(saved(phone, "Save a party file"))["characters"] == [
        {"name": "Ida", **street, **ida, "notes": "Owes Bo: 3 crowns"},
        {"name": "Boris", **street, "stats": {"fighting": "5"}, "condition": {"health": 4, **fall}},
        {"name": "Thug 1", **thug},
        {"name": "Thug 2", **thug},
    ]

    everything = saved(phone, "Save everything")
    state = "[fightbook.gameOf('lantern-street').now, fightbook.rollLog.entries]"
    page.goto(url + "character.html")
    expect(page.get_by_label("Name", exact=True)).to_be_visible()
    open_file(page, everything[:-20], "all.json")
    expect(page.locator(".fb-character-notice")).to_contain_text("all.json is damaged")
    for news in ("restored Ida, Boris", "here already"):
        open_file(page, everything, "all.json")
        expect(page.locator(".fb-character-notice")).to_contain_text(news)
        assert page.evaluate(state) == phone.evaluate(state)

    # Over a roster that has moved on since, the file replaces nothing unasked.
    page.evaluate(
        "const game = fightbook.gameOf('lantern-street'); game.edit(game.now.fighters[0].id, f => f.name = 'I')"
    )
    tap(page, "Delete Boris")
    open_file(page, everything, "all.json")
    tap(page, "Keep mine, and add those missing")
    expect(page.locator(".fb-character-notice")).to_contain_text("added Boris. Left in the file: its Ida, its log")
    open_file(page, everything, "all.json")
    tap(page, "Restore the file")
    expect(names(page)).to_have_text(["Ida", "Boris", "Thug 1", "Thug 2"])


def test_a_banned_maneuver_is_called_so_with_the_reason(page, url):
    ida = {"name": "Ida", "system": "lantern-street", "style": "", "stats": {}, "has": []}
    page.goto(character_link(url, {**ida, "maneuvers": {"falling-star": 1}}))
    offer = page.locator(".fb-character-offer")
    expect(offer).to_contain_text("Falling Star is banned by a house rule: Low ceilings.", **LOADED)


def test_a_linked_sheet_has_room_for_the_names_of_its_maneuvers(phone, site_url):
    mei = {"name": "Mei", "system": "conkle", "style": "", "stats": {}, "has": []}
    phone.goto(character_link(site_url, {**mei, "maneuvers": {"jump": 1, "flying-kick": 1}}))
    expect(phone.locator(".fb-sheet-moves")).to_contain_text("Flying Kick", **LOADED)
    assert squeezed(phone) == []


def test_a_browser_that_keeps_nothing_says_so(page, url):
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})")
    page.goto(url + "character.html")
    page.get_by_label("Name", exact=True).press_sequentially("Ida")
    expect(names(page)).to_have_text(["Ida"])
    expect(page.get_by_text("would not store")).to_be_visible()


def test_a_folder_on_disk_keeps_its_fighters_when_it_moves(run, new_page, tmp_path):
    page = new_page()
    build_small_book(run, "It lands", "--out", tmp_path / "E", "--portable")
    page.goto((tmp_path / "E/character.html").as_uri())
    page.get_by_label("Name", exact=True).fill("Ida")
    tap(page, "Copy link")
    expect(page.locator(".fb-character-notice")).to_contain_text("works only on this computer", **LOADED)
    page.goto(((tmp_path / "E").rename(tmp_path / "F") / "character.html").as_uri())
    expect(names(page)).to_have_text(["Ida"])
