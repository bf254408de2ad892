"""A GM comes back to four fights that an earlier release kept in their browser, or saved to a file."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browsing import LOADED, settle

CORPUS = Path(__file__).parents[1] / "release/corpus-fights"
SHOWN = json.loads((CORPUS / "fights-shown.json").read_text("utf-8"))
REWORDED = {"Arm numb": "Numb in one arm"}
NEW_BADGES = re.compile(r"^AC \d|attacks in")


def from_storage(page, site_url):
    # An empty page at the site's address, so that none of today's code runs before the storage is filled.
    page.route(
        "**/empty.html", lambda route: route.fulfill(content_type="text/html", body="<link rel=icon href=data:,>")
    )
    page.goto(site_url + "empty.html")
    stored = json.loads((CORPUS / "storage.json").read_text("utf-8"))
    page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)


def from_saved_file(page, site_url):
    page.goto(site_url + "character.html")
    page.get_by_label("Party file").set_input_files(CORPUS / "everything.json")
    expect(page.get_by_label("Game")).to_contain_text("Conkle (4)", **LOADED)


@pytest.mark.parametrize("restore", [from_storage, from_saved_file])
def test_each_fight_stands_where_it_stood_and_goes_on(page, site_url, restore):
    restore(page, site_url)
    page.goto(site_url + "fight.html")
    current = page.locator(".fb-fight-order [data-state=now] b")
    for game, then in SHOWN.items():
        page.get_by_label("Game").select_option(game)
        expect(page.locator(".fb-fight-order b")).to_have_text(then["order"], **LOADED)
        expect(page.locator(".fb-fight-bar h2")).to_have_text(then["heading"])
        expect(current).to_have_text(then["turn"])
        for name, badges in then["badges"].items():
            tile = page.locator(".fb-fight-tile").filter(has=page.get_by_text(name, exact=True))
            expect(tile.locator(".fb-condition-badge").filter(has_not_text=NEW_BADGES)).to_have_text(
                [REWORDED.get(each, each) for each in badges]
            )
        expect(page.locator(".fb-fight-warnings")).to_have_count(0)
        lines = [re.sub(r"\s", "", each) for each in page.locator(".fb-fight-log .fb-fight-line").all_inner_texts()]
        told = [re.sub(r"\s", "", each) for each in then["log"] if not re.fullmatch(r"\w+ \d", each)]
        assert [each for each in lines if each in told] == told

        settle(page)
        page.get_by_role("button", name=re.compile("^(Pass|No attack)$")).click()
        expect(current).not_to_have_text(then["turn"])
        page.get_by_role("button", name="Undo", exact=True).click()
        expect(current).to_have_text(then["turn"])
