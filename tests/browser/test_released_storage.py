"""A player comes back with what the first release kept in their browser."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from browsing import LOADED, follow, roll

STORAGE = json.loads((Path(__file__).parents[1] / "release/corpus/storage.json").read_text("utf-8"))
# For a roll of each game: what its form showed, from the character and from earlier rolls.
FORMS = {
    "conkle/flying-kick": {"brawl": "7D", "dexterity": "5D", "foe_parry": "4D+1", "wild_die": "cancel"},
    "adnd/pain-touch": {"thac0": "15", "rank": "mastery", "strength": "16", "foe_ac": "−2"},
    "weg/elbow-smash": {"martial_arts": "5D+2", "strength": "3D+2", "foe_strength": "4D", "wild_die": "off"},
    "geomancy/striking": {"attack_bonus": "9", "weapon_damage": "1d10+2"},
}
SHEETS = {
    "conkle": ("Mei", ["Jump", "Flying Kick"]),
    "adnd": ("Kenji Ōta", ["Atemi × 2", "Basic Parry", "Instant Stand"]),
    "weg": ("Dara Voss", ["Elbow Smash", "Foot Sweep", "Disarm"]),
}


def test_the_theme_marks_stats_log_and_characters_are_all_still_there(page, site_url):
    # An empty page at the site's address, so that none of today's code runs before the storage is filled.
    page.route(
        "**/empty.html", lambda route: route.fulfill(content_type="text/html", body="<link rel=icon href=data:,>")
    )
    page.goto(site_url + "empty.html")
    page.evaluate("(stored) => Object.assign(localStorage, stored)", STORAGE)

    page.goto(site_url + "conkle/reference/tree.html")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    for maneuver, state in {"jump": "known", "axe-kick": "available", "joint-break": "locked"}.items():
        box = page.locator(f"svg [data-maneuver='conkle/{maneuver}']").first
        expect(box).to_have_attribute("data-standing", state, **LOADED)

    for address, values in FORMS.items():
        follow(page, f"{site_url}{address}.html")
        page.get_by_role("button", name="Adjust").click()
        for name, value in values.items():
            shown = re.compile(f"^{re.escape(value)}$", re.I)
            expect(page.locator(f".fb-roller [name={name}]")).to_have_value(shown, **LOADED)

    roll(page)
    page.reload()
    page.get_by_role("button", name="Roll log").click()
    entries = page.locator(".fb-log-entries > li")
    expect(entries).to_contain_text(
        ["Striking", "You act on 7", "Striking", "Elbow Smash", "Pain Touch", "Flying Kick"]
    )
    page.keyboard.press("Escape")

    follow(page, site_url + "character.html")
    for game, (name, maneuvers) in SHEETS.items():
        page.get_by_label("Game").select_option(game)
        expect(page.locator(".fb-sheet-name")).to_have_text(name, **LOADED)
        for maneuver in maneuvers:
            expect(page.locator(".fb-sheet-moves > li", has_text=maneuver).first).to_be_visible()
