"""A player's main tasks, in Firefox and WebKit. Each test has a port, and so a storage, of its own."""

import json
import shutil

import pytest

from browsing import A_SECOND_LATER
from fightbook.engine.fighters.links import character_link

VERDICT = "[role=status] [data-outcome]"
SEARCH = "[role=search] input[type=search]"
MEI = {
    "name": "Mei",
    "system": "conkle",
    "style": "",
    "stats": {"brawl": "7D", "dexterity": "5D"},
    "maneuvers": {"jump": 1, "flying-kick": 1},
    "has": [],
}


@pytest.fixture
def shipped(serving, site_folder):
    with serving(site_folder) as url:
        yield url


def roll(tab, verdict=""):
    tab.click("[data-roll]")
    tab.see(VERDICT, verdict)


def find(tab, query, title):
    tab.type(SEARCH, keys=query)
    tab.click("[role=search] a", title)
    tab.see("h1", title)


def test_search_roll_reload_and_own_dice(tab, shipped):
    tab.open(shipped + "adnd/index.html")
    find(tab, "crushng blow", "Crushing Blow")
    roll(tab)

    tab.open(shipped + "weg/elbow-smash.html")
    roll(tab)
    tab.reload()  # Now the engine starts from its snapshot.
    roll(tab)

    tab.click("button", "I rolled my own dice")
    tab.see("[data-roller]", "throw 5D")
    tab.type("label", "Faces", keys="2 1 1 1 1\n")
    tab.see("[data-roller]", "the foe throws")
    tab.type("label", "Or the total", keys="15\n")
    tab.see(f"{VERDICT}[data-outcome=parried]")  # 6 reaches the difficulty of 5, but not the parry.


def test_a_character_is_kept_and_reaches_the_roller(tab, shipped):
    tab.open(character_link(shipped, MEI))
    tab.see("#fb-page", "Attack 8D")
    tab.click("button", "Add to my roster")

    tab.open(shipped + "conkle/flying-kick.html")
    tab.see("[data-roller]", "8D")
    tab.see(".fb-own-standing [data-standing]")

    tab.open(shipped + "character.html")
    tab.see("#fb-page", "Mei")
    tab.click("[data-roll='conkle/flying-kick']")
    tab.see(VERDICT)


def test_a_round_with_an_abort(tab, shipped):
    def tap(selector, text):
        tab.see(".fb-fight-decision[aria-busy=false]")
        tab.run(A_SECOND_LATER)
        tab.click(selector, text)

    tab.open(shipped + "fight.html?game=conkle")
    tab.see("button", "Start the fight")
    # The slower thug attacks first, and a block of 40D leaves no doubt.
    mei = {"name": "Mei", "stats": {"dexterity": "4D", "brawling_parry": "40D", "willpower": 6, "character_points": 0}}
    thug = {"name": "Thug", "side": "foes", "stats": {"dexterity": "2D", "character_points": 0}}
    tab.run(f"void fightbook.gameOf('conkle').add({json.dumps([mei, thug])})")
    tab.click("button[aria-disabled=false]", "Start the fight")
    for heading in ("Thug declares", "Mei declares"):
        tab.see(".fb-fight-decision h3", heading)
        tap("[data-move]", "Quick Strike")
    tab.see(".fb-fight-decision h3", "Mei answers")

    tab.reload()
    tap("[data-move]", "Abort to Block")
    tab.see(".fb-fight-tile", "WP 5")
    tab.see(".fb-fight-bar h2", " 2")  # The abort took her action, and so ended the round.
    tap("[aria-label='Edit Thug']", "")
    tab.see("dialog", "Wound")


def test_offline_and_an_update(tab, serving, editions, tmp_path):
    first, second = editions
    site = shutil.copytree(first, tmp_path / "site")
    with serving(site) as url:
        tab.open(url)
        tab.see("[data-offline-status]", "Ready offline")
        shutil.copytree(second, site, dirs_exist_ok=True, copy_function=shutil.copy)
        tab.run("void dispatchEvent(new Event('online'))")  # It looks for a new version when a connection returns.
        tab.see("button", "Update")

    find(tab, "reap", "Big Reap")
    roll(tab, "First edition")

    tab.click("button", "Update")
    tab.see("[aria-label=Odds]", "Second edition")
    roll(tab, "Second edition")

    tab.open(url + "yard/jab.html")
    roll(tab, "Second edition")


def test_a_portable_folder_rolls_from_disk(tab, portable_folder):
    tab.open((portable_folder / "yard/jab.html").as_uri())
    roll(tab, "It lands")
