"""One character's form and sheet, and what they do to the rest of the site."""

import re
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from browsing import LOADED, follow, settle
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
    expect(page.locator(".fb-sheet-name")).to_be_attached(**LOADED)


def tab(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def open_file(page, text, encoding="utf-8"):
    file = {"name": "party.yaml", "mimeType": "text/plain", "buffer": text.encode(encoding)}
    page.locator("input[type=file]").set_input_files(file)


def notice(page):
    return page.locator(".fb-character-notice")


@pytest.fixture
def mei(phone, site_url):
    phone.goto(character_link(site_url, MEI))
    phone.get_by_role("button", name="Add to my roster").click(**LOADED)
    expect(notice(phone)).to_contain_text("Added Mei.")
    settle(phone)
    return phone


def test_a_character_made_on_the_page_reaches_rollers_trees_and_tables(phone, site_url):
    page = phone
    page.goto(site_url + "conkle/jump.html")
    follow(page, site_url + "character.html")
    expect(page.get_by_label("Game")).to_have_value("conkle")
    page.locator("[name=brawl]").fill("5")
    expect(page.locator("#fb-stat-brawl")).to_contain_text("5D", **LOADED)
    page.reload()
    expect(page.locator(".fb-character-paper .fb-notice-error")).to_contain_text("Brawl: 5 has no dice", **LOADED)
    page.get_by_role("button", name="Mend it").click()
    expect(page.locator("[name=brawl]")).to_be_focused()
    page.locator("[name=brawl]").fill("7d")
    page.locator("[name=dexterity]").fill("5D")
    page.get_by_role("checkbox", name="Flying Kick").check()
    expect(page.locator(".fb-sheet-warnings")).to_have_text("Flying Kick needs Jump.")
    page.get_by_role("checkbox", name="Jump", exact=True).check()
    expect(page.locator(".fb-character-total")).to_have_text("2 picked · 5 XP in all")
    tab(page, "Sheet")
    row = page.locator(".fb-sheet-moves > li", has_text="Flying Kick")
    expect(row).to_contain_text("Attack 8D")
    row.get_by_role("button", name="Roll Flying Kick").click()
    expect(row.locator("[data-outcome]")).to_be_visible()
    tab(page, "Edit")
    page.get_by_label("Name", exact=True).fill("Mei")
    page.get_by_label("Style").select_option("karate")
    expect(page.locator(".fb-lessons:visible legend").first).to_have_text("Taught in Karate")
    page.get_by_label("Style").select_option("")
    tab(page, "Sheet")
    expect(page.locator(".fb-sheet-name")).to_have_text("Mei")
    expect(row.locator("[data-outcome]")).to_be_visible()  # The sheet was redrawn around it.
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    for plain_roll in ("resist-damage", "break-hold"):
        expect(page.locator(f".fb-sheet [data-roll='conkle/{plain_roll}']")).to_be_visible()

    # A stat has one home, so a row and its roll agree wherever it is changed.
    for brawl, attack in (("3D", "Attack 4D"), ("7D", "Attack 8D")):
        row.locator("[name=brawl]").fill(brawl)
        expect(row.locator(".fb-sheet-numbers")).to_contain_text(attack)
        expect(row.locator("[name=brawl]")).to_be_focused()

    follow(page, site_url + "conkle/flying-kick.html")
    expect(page.locator(".fb-roller-headline").first).to_contain_text("8D")
    follow(page, site_url + "conkle/reference/compare.html")
    expect(page.locator("tr[data-maneuver='conkle/neckbreaker']")).to_contain_text("Locked: needs Joint Break")
    page.locator("select[name=kind]").select_option("kick")
    page.locator("select[name=standing]").select_option("known")
    expect(page.locator("tr[data-maneuver]:not([hidden]) a")).to_have_text(["Flying Kick", "Heavy Kick", "Quick Kick"])

    # A fresh load marks the tree from what was kept, without the engine.
    page.route("**/engine/**", lambda route: None)
    page.goto(site_url + "conkle/reference/tree.html")
    for maneuver, state in {"jump": "known", "axe-kick": "available", "joint-break": "locked"}.items():
        expect(page.locator(f"svg [data-maneuver='conkle/{maneuver}']")).to_have_attribute("data-standing", state)
    page.unroute_all(behavior="ignoreErrors")


def test_a_link_is_looked_at_and_replaces_nobody(mei, site_url):
    assert "#" not in mei.url
    name = '<img src=x onerror="alert(1)">'
    other = character_link(site_url, {**MEI, "name": name, "maneuvers": {"jump": 1, "long-gone": 1}})
    mei.goto(other)
    expect(mei.locator(".fb-sheet-name")).to_have_text(name, **LOADED)
    expect(mei.locator(".fb-character-offer")).to_contain_text("long-gone")
    mei.get_by_role("link", name="My roster").click()
    expect(mei.locator(".fb-roster-list a")).to_have_text(["Mei"])

    for link, news in [(other[:-9], "damaged"), (character_link(site_url, MEI), "Mei is on your roster already")]:
        follow(mei, link)
        expect(notice(mei)).to_contain_text(news)
        expect(mei.locator(".fb-sheet-name")).to_have_text("Mei")
    mei.evaluate("location.hash = '%3Cb%3E%22'")
    expect(notice(mei)).to_contain_text("damaged")

    for link, button in [(other, "Add to my roster"), (character_link(site_url, {**MEI, "stats": {}}), "Add as new")]:
        follow(mei, link)
        mei.get_by_role("button", name=button).click()
        settle(mei)
    mei.get_by_role("link", name="Conkle roster").click()
    expect(mei.locator(".fb-roster-list a")).to_have_text(["Mei", name, "Mei 2"])
    expect(mei.get_by_role("button", name="Playing Mei", exact=True)).to_be_visible()
    assert mei.locator(".fb-character img").count() == 0


def test_a_character_lasts_a_campaign(mei, site_url):
    def edit(change):
        mei.evaluate(f"const game = fightbook.gameOf('conkle'); game.edit(game.now.by.id, (mei) => {{ {change} }})")

    left = mei.locator(".fb-sheet-account b")
    edit("mei.notes = 'Cursed'; mei.condition.wound = 'wounded'")
    follow(mei, character_link(site_url, {**MEI, "stats": {**MEI["stats"], "brawl": "6D", "character_points": 5}}))
    expect(mei.locator(".fb-character-offer li")).to_have_text(["Brawl: 5D → 6D", "Character Points: not given → 5"])
    tab(mei, "Update Mei")
    expect(left).to_have_text("5")
    expect(mei.locator(".fb-sheet-notes")).to_have_text("Cursed")
    expect(mei.locator(".fb-condition > summary")).to_contain_text("Wounded")

    mei.locator(".fb-condition > summary").click()
    tab(mei, "One less: Character Points left")
    expect(left).to_have_text("4")
    mei.get_by_label("Points to award or spend").fill("4")
    tab(mei, "Award")
    expect(left).to_have_text("8")

    tab(mei, "Edit")
    for name in ("Joint Lock", "Joint Break"):  # Each costs 4.
        mei.get_by_role("checkbox", name=name, exact=True).click()
        expect(notice(mei)).to_contain_text(f"Paid 4 for {name}")
    neckbreaker = mei.get_by_role("checkbox", name="Neckbreaker", exact=True)
    neckbreaker.click()
    expect(notice(mei)).to_contain_text("Neckbreaker costs 5, and Mei has only 0")
    tab(mei, "Don’t learn it")
    expect(neckbreaker).not_to_be_checked()

    mei.get_by_label("Usual answer to an attack").select_option("none")
    tab(mei, "Sheet")
    expect(left).to_have_text("0")
    with mei.expect_download() as download:
        tab(mei, "Save a party file")
    assert "defense: none" in download.value.path().read_text()


def test_an_untouched_rank_is_the_one_used_and_a_tree_is_marked_throughout(page, site_url):
    visit(page, site_url + "character.html?game=adnd")
    for name in ("Iron Skin", "Jump proficiency"):
        page.get_by_role("checkbox", name=name).first.check()
    expect(page.locator(".fb-character-form [name=rank]")).to_have_value("proficiency")
    follow(page, site_url + "adnd/reference/compare.html")
    expect(page.locator("[data-basis]")).to_contain_text(re.compile("^My character: .*Your rank Proficiency"))

    follow(page, site_url + "adnd/reference/tree.html")
    expect(page.locator(".fb-tree-standalone [data-maneuver='adnd/iron-skin']")).to_contain_text("Known")
    expect(page.locator("[data-outside='Jump proficiency']").first).to_have_attribute("data-standing", "known")
    expect(page.locator("[data-outside]:not([data-standing])")).to_have_count(0)
    expect(page.locator(".fb-tree-text").first.locator("li[data-standing]")).to_have_count(26)


def test_files_links_and_paper_hold_the_same_character(mei, site_url, book, tmp_path):
    mei.get_by_role("button", name="Copy link").click()
    expect(mei.get_by_label("Link to this character")).to_be_visible()
    expect(notice(mei)).to_contain_text("works only on this computer")
    assert mei.get_by_label("Link to this character").input_value().startswith(site_url + "character.html#c1.")
    with mei.expect_download() as download:
        mei.get_by_role("button", name="Save a party file").click()
    assert download.value.suggested_filename == "mei.yaml"
    assert MEI.items() <= read_party(download.value.path(), book)[0].character.items()

    expect(mei.locator(".fb-paper h2")).to_have_text("Mei", **LOADED)  # The engine draws it in the background.
    sides = PdfReader(BytesIO(mei.pdf())).pages
    assert len(sides) <= 2
    printed = " ".join(" ".join(side.extract_text() for side in sides).split())
    for wanted in ("Mei", "Flying Kick 5D 6D 4D+1", "Heavy Kick", "Willpower", "When attacked", "Terms", "2 of 2"):
        assert wanted in printed
    assert "Open a file" not in printed
    assert "Save everything" not in printed

    open_file(mei, PARTY.replace("Leap", "Laep"))
    expect(notice(mei)).to_contain_text("party.yaml:6: There is no AD&D maneuver called 'Laep'. Did you mean 'Leap'?")
    open_file(mei, PARTY.replace("Bo", "Zoë"), "windows-1252")
    expect(notice(mei)).to_contain_text("not UTF-8")
    open_file(mei, PARTY, "utf-16")
    expect(notice(mei)).to_contain_text("Added Bo (WEG), Kenji (AD&D).")
    mei.get_by_label("Game").select_option("adnd")
    (tmp_path / "party.yaml").write_text(PARTY)
    on_paper = read_party(tmp_path / "party.yaml", book)[1].assessment
    expect(mei.locator(".fb-sheet-warnings li")).to_have_text([each["message"] for each in on_paper["warnings"]])
    expect(mei.locator(".fb-sheet-about")).to_contain_text("3 slots")


def test_a_spoiled_or_outdated_saved_character_still_opens(page, site_url):
    spoiled = '{"system": "adnd", "name": 7, "stats": [], "maneuvers": {"fall": 1, "long-gone": 1}}'
    page.add_init_script(f"localStorage['fightbook:1:/some/book/:character.adnd'] ??= '{spoiled}'")
    visit(page, site_url + "character.html")
    expect(page.locator(".fb-character-paper .fb-notice-error")).to_contain_text("long-gone")
    page.get_by_role("button", name="Remove these").click()
    expect(page.locator(".fb-character-paper .fb-notice-error")).to_have_count(0)
    expect(page.get_by_role("checkbox", name="Fall", exact=True)).to_be_checked()

    page.get_by_role("button", name="Delete My character").click()
    expect(page.get_by_role("checkbox", name="Fall", exact=True)).not_to_be_checked()


def test_a_stat_of_one_roll_that_was_typed_in_the_first_release_joins_the_character(page, site_url):
    page.add_init_script("""
        localStorage['fightbook:1:/some/book/:character.geomancy'] = '{"system": "geomancy", "name": "Ori"}';
        localStorage['fightbook:1:/some/book/:stats.geomancy'] = '{"speed": "45"}';
    """)
    visit(page, site_url + "character.html?game=geomancy")
    expect(page.locator(".fb-sheet-stats")).to_contain_text("SPD45")
    page.get_by_role("link", name="New character").click()
    expect(page.get_by_label("Name", exact=True)).to_have_value("")
    expect(page.locator(".fb-character-form [name=speed]")).to_have_value("")
