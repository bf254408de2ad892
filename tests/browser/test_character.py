"""The My character page, and what a saved character does to the rest of the site."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from browsing import LOADED, follow
from fightbook.engine.fighters.links import character_link
from fightbook.rules.party import read_party

MEI = {
    "name": "Mei",
    "system": "conkle",
    "style": "karate",
    "stats": {"brawl": "5D", "strength": "3D+1", "dexterity": "5D"},
    "maneuvers": {"jump": 1, "flying-kick": 1},
    "has": [],
}
PARTY = """\
characters:
  - {name: Bo, system: weg}
  - name: Kenji
    system: ADND
    stats: {THAC0: +12, rank: Mastery}
    maneuvers: [Atemi, atemi, Leap]
    has: ~
"""


def visit(page, url):
    page.goto(url)
    expect(page.locator(".fb-sheet-name")).to_be_visible(**LOADED)


def open_file(page, text, encoding="utf-8"):
    file = {"name": "party.yaml", "mimeType": "text/plain", "buffer": text.encode(encoding)}
    page.locator("input[type=file]").set_input_files(file)


def notice(page):
    return page.locator(".fb-character-notice")


@pytest.fixture
def mei(phone, site_url):
    phone.goto(character_link(site_url, MEI))
    expect(notice(phone)).to_contain_text("Mei is your character", **LOADED)
    return phone


def test_a_character_made_on_the_page_reaches_rollers_trees_and_tables(phone, site_url):
    page = phone
    visit(page, site_url + "character.html")
    page.get_by_label("Game").select_option("conkle")
    page.locator("[name=brawl]").fill("lots")
    expect(page.locator("#fb-stat-brawl")).to_contain_text("'lots'")
    page.locator("[name=brawl]").fill("7d")
    page.locator("[name=dexterity]").fill("5D")
    page.get_by_role("checkbox", name="Flying Kick").check()
    expect(page.locator(".fb-sheet-warnings")).to_have_text("Flying Kick needs Jump.")
    page.get_by_role("checkbox", name="Jump", exact=True).check()
    expect(page.locator(".fb-character-total")).to_have_text("2 picked · 5 XP in all")
    row = page.locator(".fb-sheet-moves > li", has_text="Flying Kick")
    expect(row).to_contain_text("Attack 8D")
    row.get_by_role("button", name="Roll Flying Kick").click()
    expect(row.locator("[data-outcome]")).to_be_visible()
    page.get_by_label("Name", exact=True).fill("Mei")
    expect(page.locator(".fb-sheet-name")).to_have_text("Mei")
    expect(row.locator("[data-outcome]")).to_be_visible()  # The sheet was redrawn around it.
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    follow(page, site_url + "conkle/flying-kick.html")
    expect(page.locator(".fb-roller-headline").first).to_contain_text("8D")
    follow(page, site_url + "conkle/reference/compare.html")
    expect(page.locator("tr[data-maneuver='conkle/neckbreaker']")).to_contain_text("Locked: needs Joint Break")
    page.locator("select[name=kind]").select_option("kick")
    page.locator("select[name=standing]").select_option("known")
    expect(page.locator("tr[data-maneuver]:not([hidden]) a")).to_have_text(["Flying Kick"])

    # A fresh load marks the tree from what was kept, without the engine.
    page.route("**/engine/**", lambda route: None)
    page.goto(site_url + "conkle/reference/tree.html")
    for maneuver, state in {"jump": "known", "axe-kick": "available", "joint-break": "locked"}.items():
        expect(page.locator(f"svg [data-maneuver='conkle/{maneuver}']")).to_have_attribute("data-standing", state)
    page.unroute_all(behavior="ignoreErrors")


def test_a_link_never_silently_replaces_a_character(mei, site_url):
    assert "#" not in mei.url
    name = '<img src=x onerror="alert(1)">'
    other = character_link(site_url, {**MEI, "name": name, "maneuvers": {"jump": 1, "long-gone": 1}})
    mei.goto(other)
    expect(notice(mei)).to_contain_text(f"Replace Mei with {name}?")
    mei.get_by_role("button", name="Keep the saved one").click()
    expect(mei.locator(".fb-sheet-name")).to_have_text("Mei")

    for damaged in (other[:-9], site_url + "character.html#%3Cb%3E%22"):
        mei.goto(character_link(site_url, MEI))
        expect(notice(mei)).to_contain_text("Mei is your character")
        mei.goto(damaged)
        expect(notice(mei)).to_contain_text("damaged")
        expect(mei.locator(".fb-sheet-name")).to_have_text("Mei")

    mei.goto(other)
    mei.get_by_role("button", name="Replace it").click()
    expect(mei.locator(".fb-sheet-name")).to_have_text(name)
    expect(notice(mei)).to_contain_text("long-gone")
    assert mei.locator(".fb-character img").count() == 0


def test_files_links_and_paper_hold_the_same_character(mei, site_url, book, tmp_path):
    mei.get_by_role("button", name="Copy link").click()
    expect(mei.get_by_label("Link to this character")).to_be_visible()
    assert mei.get_by_label("Link to this character").input_value().startswith(site_url + "character.html#c1.")
    with mei.expect_download() as download:
        mei.get_by_role("button", name="Save a party file").click()
    assert download.value.suggested_filename == "mei.yaml"
    assert read_party(download.value.path(), book)[0].character == MEI

    sides = PdfReader(BytesIO(mei.pdf())).pages
    assert len(sides) <= 2
    printed = " ".join(" ".join(side.extract_text() for side in sides).split())
    for wanted in ("Mei", "Attack 6D", "Heavy Kick", "Willpower", "Terms and tables", "You can learn next"):
        assert wanted in printed
    assert "Open a party file" not in printed

    open_file(mei, PARTY.replace("Leap", "Laep"))
    expect(notice(mei)).to_contain_text("party.yaml:6: There is no AD&D maneuver called 'Laep'. Did you mean 'Leap'?")
    open_file(mei, PARTY.replace("Bo", "Zoë"), "windows-1252")
    expect(notice(mei)).to_contain_text("not UTF-8")
    open_file(mei, PARTY, "utf-16")
    mei.get_by_role("button", name="Kenji").click()
    (tmp_path / "party.yaml").write_text(PARTY)
    on_paper = read_party(tmp_path / "party.yaml", book)[1].assessment
    expect(mei.locator(".fb-sheet-warnings li")).to_have_text([each["message"] for each in on_paper["warnings"]])
    expect(mei.locator(".fb-sheet-about")).to_contain_text("3 slots")


def test_a_spoiled_or_outdated_saved_character_still_opens(page, site_url):
    spoiled = '{"system": "adnd", "name": 7, "stats": [], "maneuvers": {"fall": 1, "long-gone": 1}}'
    page.add_init_script(f"localStorage['fightbook:1:/some/book/:character.adnd'] ??= '{spoiled}'")
    visit(page, site_url + "character.html")
    expect(page.locator(".fb-notice-error")).to_contain_text("long-gone")
    page.get_by_role("button", name="Remove these").click()
    expect(page.locator(".fb-notice-error")).to_have_count(0)
    expect(page.get_by_role("checkbox", name="Fall", exact=True)).to_be_checked()

    page.get_by_role("button", name="Delete").click()
    page.get_by_role("button", name="Delete it").click()
    expect(page.get_by_role("checkbox", name="Fall", exact=True)).not_to_be_checked()
