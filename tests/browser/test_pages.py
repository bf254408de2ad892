"""What must hold of every page of the shipped site."""

import re

import pytest
from playwright.sync_api import expect

import site_reading
from browsing import FOLLOW, LOADED, double_the_text, focus_shows, follow, roll, squeezed, verdict, violations
from fightbook.engine.addresses import entry_url, system_url

# One page from each template, and between them every system's colour.
KINDS = [
    "index.html",
    "how-to-roll.html",
    "credits.html",
    "common-words.html",
    "printing.html",
    "fight.html",
    "across/index.html",
    "across/disarm.html",
    "geomancy/index.html",
    "geomancy/initiative.html",
    "geomancy/reference/compare.html",
    "geomancy/reference/rulings.html",
    "weg/chapters/counterattacks.html",
    "weg/reference/conditions.html",
    "weg/reference/glossary.html",
    "weg/reference/quick.html",
    "weg/reference/tables.html",
    "weg/reference/tree.html",
    "adnd/basic-lock.html",
    "adnd/reference/foes.html",
    "adnd/reference/tree.html",
    "conkle/reference/styles.html",
    "conkle/styles/commando-training.html",
]
TOO_WIDE = f"""async (urls) => {{
  const wide = [];
  for (const url of urls) {{
    await ({FOLLOW})(url);
    for (const details of document.querySelectorAll("details")) details.open = true;
    document.querySelector(".fb-roller-tools button")?.click();
    if (document.documentElement.scrollWidth > 360) wide.push(url);
  }}
  return wide;
}}"""


def test_no_link_or_anchor_is_broken(site_folder):
    assert site_reading.faults(site_folder) == []


def test_everything_has_its_page_with_links_both_ways(book, site_folder):
    pages = site_reading.documents(site_folder)
    for system in book.systems.values():
        listed = pages[system_url(system.id)].values("href")
        for entry in (*system.maneuvers.values(), *system.styles.values(), *system.chapters.values()):
            assert entry.title in pages[entry_url(entry.ref)].text
            assert entry_url(entry.ref).removeprefix(f"{system.id}/") in listed
        for maneuver in system.maneuvers.values():
            assert pages[entry_url(maneuver.ref)].values("data-roll")[0] == maneuver.address
            for later in maneuver.unlocks:
                assert f"{later}.html" in pages[entry_url(maneuver.ref)].values("href")
                assert f"{maneuver.id}.html" in pages[f"{system.id}/{later}.html"].values("href")


def test_no_page_scrolls_sideways_on_a_phone(phone, site_folder, site_url):
    """Like any test here, it also fails on an error in the console or a request to another host."""
    paths = sorted(path.relative_to(site_folder).as_posix() for path in site_folder.rglob("*.html"))
    paths.remove("404.html")
    phone.goto(site_url)
    phone.evaluate("document.fonts.ready")
    assert len(paths) > 200
    assert phone.evaluate(TOO_WIDE, [site_url + path for path in paths]) == []


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_every_kind_of_page_is_accessible(new_page, site_url, scheme, width):
    page = new_page(color_scheme=scheme, viewport={"width": width, "height": 740}, reduced_motion="reduce", idle=True)
    page.goto(f"{site_url}404.html")
    found = {"404.html": violations(page)}
    page.goto(f"{site_url}character.html")
    expect(page.locator(".fb-sheet-name")).to_be_attached(**LOADED)
    page.get_by_role("checkbox", name="Basic Parry").check()  # From here on, this system's pages carry marks.
    expect(page.locator(".fb-sheet-moves")).to_contain_text("Basic Parry")
    found["character.html"] = violations(page)
    for path in KINDS:
        follow(page, site_url + path)
        if page.locator("[data-roll]").count():
            roll(page)
            expect(page.locator(".fb-outdated, [aria-busy]")).to_have_count(0, **LOADED)
        found[path] = violations(page)

    follow(page, f"{site_url}weg/flying-kick.html")
    page.get_by_role("button", name="Adjust").click()
    page.get_by_role("button", name="I rolled my own dice").click()
    expect(page.locator(".fb-own-question")).to_be_visible()
    found["open roller"] = violations(page)
    page.get_by_role("button", name="Roll log").click()
    found["roll log"] = violations(page)
    assert [f"{where}: {fault}" for where, faults in found.items() for fault in faults] == []


def test_every_kind_of_page_has_room_for_text_of_twice_the_size(narrow, site_url):
    page = narrow
    page.goto(f"{site_url}character.html")
    double_the_text(page)
    assert page.locator("input[type=search]").bounding_box()["width"] > 180
    page.get_by_role("checkbox", name="Basic Parry").check(**LOADED)  # From here on, rollers show who acts.
    found = {"form": squeezed(page)}
    for path in [*KINDS, "character.html?game=adnd"]:
        follow(page, site_url + path)
        if path == "adnd/basic-lock.html":
            expect(page.locator(".fb-pair-names")).to_be_visible(**LOADED)
        found[path] = squeezed(page)
    assert {path: faults for path, faults in found.items() if faults} == {}


@pytest.mark.parametrize("width", [390, 1280])
def test_the_bar_of_ticked_rows_stays_small_and_never_hides_the_focus(page, site_url, width):
    page.set_viewport_size({"width": width, "height": 844})
    page.goto(f"{site_url}conkle/reference/compare.html")
    double_the_text(page)
    for name in ("Aerial Throw", "Atemi Strike", "Axe Kick"):
        page.get_by_label(f"Compare {name}", exact=True).check()
    assert page.locator(".fb-picks").bounding_box()["height"] < 150
    for _ in range(24):
        page.keyboard.press("Tab")
        assert focus_shows(page), page.evaluate("document.activeElement.outerHTML")


def test_a_rule_reads_in_full_without_javascript(new_page, site_url):
    page = new_page(java_script_enabled=False, viewport={"width": 360, "height": 740})
    page.goto(site_url)
    page.get_by_role("button", name="Menu", exact=True).click()
    page.get_by_role("navigation", name="Contents").get_by_role("link", name="Conkle").click()
    page.get_by_role("link", name="Neckbreaker").click()
    for words in ("paralyzed", "exploding die is cut off", "How to roll it by hand", "Cheapest way to learn", "Ruling"):
        expect(page.locator("#fb-page").get_by_text(words).first).to_be_visible()
    expect(page.locator(".fb-path")).to_contain_text(re.compile("Joint Lock.*Joint Break.*13 XP.*Brawl 6D", re.DOTALL))
    expect(page.locator("svg").get_by_role("link", name="Joint Lock")).to_be_visible()
    expect(page.get_by_role("list", name="Odds")).to_contain_text("%")
    expect(page.locator("#fb-page").get_by_role("button")).to_have_count(0)


def test_the_home_page_rolls_at_once_and_a_result_covers_nothing(page, site_url):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(site_url)
    expect(page.locator("[data-roll]").first).to_be_in_viewport()
    roll(page)
    follow(page, f"{site_url}conkle/flying-kick.html")
    roll(page)
    rule = page.locator(".fb-entry-body")
    result, text = verdict(page).bounding_box(), rule.bounding_box()
    assert result["y"] + result["height"] <= text["y"]
    page.set_viewport_size({"width": 1280, "height": 800})
    result, text = verdict(page).bounding_box(), rule.bounding_box()
    assert text["x"] + text["width"] <= result["x"]


def test_the_choice_of_dark_colours_is_kept(page, site_url):
    page.goto(f"{site_url}credits.html")
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    page.get_by_role("button", name="Dark colours").click()
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
