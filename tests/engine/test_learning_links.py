import base64
import zlib

import pytest

from fightbook.engine.errors import RollError
from fightbook.engine.fighters.links import character_link, fragment, read_fragment
from fightbook.engine.requests import open_link

MEI = {
    "name": "Mei",
    "system": "conkle",
    "style": "karate",
    "stats": {"brawl": "5D", "strength": "3D+1", "dexterity": "5D"},
    "maneuvers": {"jump": 1, "flying-kick": 1, "roundhouse-kick": 1},
    "has": [],
}
KENJI = {
    "name": "健二 <b>",
    "system": "adnd",
    "style": "",
    "stats": {"thac0": 15, "ac": -1, "rank": "mastery"},
    "maneuvers": {"atemi": 3, "leap": 1},
    "has": ["Jump proficiency"],
}


def packed(text):
    return "c1." + base64.urlsafe_b64encode(zlib.compress(text)).decode().rstrip("=")


def opened(book, text):
    return open_link({system.id: system.game for system in book.systems.values()}, text)


@pytest.mark.parametrize("character", [MEI, KENJI])
def test_a_character_survives_a_link(book, character):
    fresh = {"id": "#1", "side": "party", "notes": "", "condition": {}, "unnamed": False}
    fresh |= {"defense": "", "favorites": []}
    assert opened(book, fragment(character)) == {"characters": [character | fresh], "faults": []}


def test_the_first_layout_stays_readable(book):
    text = packed(b'["Bo","adnd","",{"thac0":9},["fall",{"atemi":2}],[]]')
    [character] = opened(book, text)["characters"]
    assert (character["stats"], character["maneuvers"]) == ({"thac0": 9}, {"fall": 1, "atemi": 2})


def test_a_link_is_short():
    link = character_link("https://example.org/book/", MEI)
    assert link.startswith("https://example.org/book/character.html#c1.")
    assert len(link) < 200


def test_no_cut_or_changed_letter_gives_another_character():
    text = fragment(MEI)
    cut = [text[:end] for end in range(len(text))]
    changed = [text[:at] + letter + text[at + 1 :] for at in range(3, len(text)) for letter in "Az"]
    refused = 0
    for damaged in cut + changed:
        try:
            assert read_fragment(damaged) == read_fragment(text)
        except RollError:
            refused += 1
    assert refused > 2.8 * len(text)


@pytest.mark.parametrize(
    "text", ["", "c1.é", "<img>", packed(b"{}"), packed(b"[" * 50_000), packed(b" " * 10**7)], ids=range(6)
)
def test_nonsense_is_a_damaged_link(text):
    with pytest.raises(RollError, match="damaged"):
        read_fragment(text)


def test_a_newer_layout_says_so():
    with pytest.raises(RollError, match="newer version"):
        read_fragment("c2.abc")


def test_values_of_the_wrong_kind_are_faults(book):
    answer = opened(book, packed(b'[["x"],"adnd",7,[1],[{"atemi":1e99},[],{"a":1,"b":2}],{"a":[]}]'))
    assert {fault["trail"][2] for fault in answer["faults"]} == {"name", "style", "stats", "maneuvers", "has"}
