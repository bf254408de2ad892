"""The order of search results, from the browser's own code under Node."""

import random
import re
from collections import defaultdict
from functools import partial
from pathlib import Path

import pytest
from markupsafe import Markup

import tiny_game
from fightbook.engine.addresses import entry_url
from fightbook.publish.site.assembly import assemble
from score_search import misses, ranked, read_questions

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def site(book):
    return assemble(book)


@pytest.fixture(scope="module")
def rank(site):
    return partial(ranked, site)


@pytest.fixture
def search(rank):
    """The addresses that each query finds from a page outside the games."""
    return lambda queries: {query: urls(found) for (query, _), found in rank((each, "") for each in queries).items()}


def urls(results):
    return [result["url"] for result in results]


@pytest.mark.parametrize(("name", "least"), [("questions.txt", 95), ("fresh-questions.txt", 90)])
def test_a_question_has_its_rule_in_the_first_three(site, name, least):
    asked = read_questions(HERE / name)
    missed = misses(site, asked)
    assert len(asked) - len(missed) >= least, missed


def test_a_players_own_words_find_the_rule(site):
    asked = {
        ("can I attack twice", "conkle"): {"conkle/chapter:the-turn"},
        ("can I change my mind and block", "conkle"): {"conkle/term:abort"},
        ("aoo", "adnd"): {"adnd/term:attack-of-opportunity"},
        ("what happens if I drop to 0 hp", "adnd"): {"adnd/chapter:attacks-and-damage", "adnd/term:temporary-damage"},
        ("dual wield", "geomancy"): {"geomancy/term:off-hand"},
        ("headshot", "geomancy"): {"geomancy/term:called-shot", "geomancy/chapter:called-shots"},
    }
    assert misses(site, asked) == {}


@pytest.mark.parametrize("here", ["conkle", ""])
def test_a_newcomers_question_finds_the_rule_first(rank, here):
    expected = {
        "who goes first": "initiative|the-turn|turn-order",
        "am I dying": "mortally-wounded|survival-roll",
        "what is brawl": "#brawl|#martial-arts",
        "what does 4D mean": "#die-code",
        "what does 7D mean": "#die-code",
    }
    first = {query: found[0]["url"] for (query, _), found in rank((query, here) for query in expected).items()}
    assert {query: url for query, url in first.items() if not re.search(expected[query], url)} == {}


def test_an_own_game_gets_the_shared_words_and_adds_its_own():
    files = {
        "questions.yaml": "Axe Kick: Can I come down from above?",
        "../vocabulary.yaml": "PRONE: [kissing the mat]\njump: boing",
    }
    asked = {
        ("floored", "dojo"): {"dojo/term:prone"},
        ("kissing the mat", "dojo"): {"dojo/term:prone"},
        ("boing", "dojo"): {"dojo/maneuver:jump"},
        ("attack from above", "dojo"): {"dojo/maneuver:axe-kick"},
    }
    assert misses(assemble(tiny_game.loaded(files)), asked) == {}


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        (
            "questions.yaml",
            "jump: [how high]\naxe-kik: [how hard]",
            "questions.yaml:2:1: warning [unknown-link] Nothing is called",
        ),
        ("questions.yaml", "jump:\n  - how high\n  - Q: why", "questions.yaml:3:5: error [shape] 'jump' must be text"),
        ("questions.yaml", "- how high", "questions.yaml:1:1: error [shape] Expected a mapping"),
        ("../vocabulary.yaml", "jump: {meens: Up.}", "vocabulary.yaml:1:8: error [unknown-key] Unknown key 'meens'"),
        ("../vocabulary.yaml", "jump: hop, boing", "vocabulary.yaml:1:7: error [shape] Write a list"),
    ],
)
def test_a_slip_in_those_files_is_reported_with_its_line(name, text, problem):
    assert [line[: len(problem)] for line in tiny_game.problems({name: text})] == [problem]


def test_a_banned_rule_is_found_at_its_old_address_with_the_reason():
    bans = "house_rules:\n- {ban: dojo/axe-kick, reason: Too sharp.}\n- {ban: dojo/table:limb, reason: Too slow.}"
    site = assemble(
        tiny_game.loaded({"house-rules.yaml": bans}, ("maneuvers/axe-kick.yaml", "kind", "aliases: Chop\nkind"))
    )
    expected = {
        "axe kick": "dojo/axe-kick.html",
        "chop": "dojo/axe-kick.html",
        "limb hit": "dojo/reference/tables.html#limb",
    }
    assert {
        query: found[0]["url"] for (query, _), found in ranked(site, [(each, "") for each in expected]).items()
    } == expected
    for url, reason in [("dojo/axe-kick.html", "Too sharp."), ("dojo/reference/tables.html#limb", "Too slow.")]:
        [shown] = [entry["summary"] for entry in site.findables if entry["url"] == url]
        assert shown == f"Banned by a house rule. {reason}"
        assert f"is banned. {reason}" in Markup(site.files[url.partition("#")[0]].html).striptags()


def test_the_game_being_read_comes_first_unless_another_is_named(rank):
    expected = {
        ("prone", "conkle"): "conkle/reference/glossary.html#knockdown",
        ("multiple actions", "conkle"): "conkle/chapters/the-turn.html",
        ("grapple", "adnd"): "adnd/basic-lock.html",
        ("stun", "geomancy"): "geomancy/reference/glossary.html#stunned",
        ("what does stunned mean", "adnd"): "adnd/reference/glossary.html#stunned",
        ("how do I dodge", "conkle"): "conkle/dodge.html",
        ("how do I dodge in geomancy", "conkle"): "geomancy/dodge.html",
        ("what is THAC0", "weg"): "adnd/reference/glossary.html#thac0",
        ("axe kick", "adnd"): "conkle/axe-kick.html",
    }
    assert {asked: found[0]["url"] for asked, found in rank(expected).items()} == expected


def test_in_its_own_game_every_name_finds_itself_first(book, rank):
    owners = {system.id: named(system.entries()) for system in book.systems.values()}
    found = rank({(entry.name, system.id) for system in book.systems.values() for entry in system.entries()})
    assert [
        (name, here) for (name, here), got in found.items() if got[0]["url"] not in owners[here][letters(name)]
    ] == []


def test_every_sentence_and_heading_that_a_result_can_show_is_on_its_page(site):
    lost = []
    for entry in site.findables:
        html = str(site.files[entry["url"].partition("#")[0]].html)
        text = letters(Markup(html).striptags())
        for section in entry["sections"]:
            lost += [(entry["url"], each) for each in section["sentences"] if letters(each) not in text]
            if section["anchor"] and f'id="{section["anchor"]}"' not in html:
                lost.append((entry["url"], section["anchor"]))
    assert lost == []


def letters(name):
    return re.sub(r"[\W_]", "", name.casefold())


def named(entries):
    """The addresses of the entries that go by each name or alias."""
    urls = defaultdict(set)
    for entry in entries:
        for name in (entry.name, *entry.aliases):
            urls[letters(name)].add(entry_url(entry.ref))
    return urls


def maneuvers(book):
    return [maneuver for system in book.systems.values() for maneuver in system.maneuvers.values()]


def test_every_name_and_alias_ranks_first_with_its_namesakes(book, search):
    entries = [entry for system in book.systems.values() for entry in system.entries()]
    owners = named(entries)
    found = search({name for entry in entries for name in (entry.name, *entry.aliases)})
    wrong = {
        name: urls for name, urls in found.items() if set(urls[: len(owners[letters(name)])]) != owners[letters(name)]
    }
    assert wrong == {}


def test_a_maneuver_leads_the_terms_and_aliases_that_share_its_name(book, search):
    names = {entry_url(maneuver.ref): maneuver.name for maneuver in maneuvers(book)}
    found = search(set(names.values()))
    assert {name: urls for name, urls in found.items() if names.get(urls[0]) != name} == {}


def test_one_slip_leaves_each_maneuver_in_the_top_three(book, search):
    chance = random.Random(1)
    taken = named(entry for system in book.systems.values() for entry in system.entries())
    meant = defaultdict(set)
    for maneuver in maneuvers(book):
        name = maneuver.name.lower()
        at = chance.randrange(1, len(name) - 1)
        typos = [
            name[:at] + name[at + 1 :],
            name[:at] + "q" + name[at + 1 :],
            name[:at] + "z" + name[at:],
            name[:at] + name[at + 1] + name[at] + name[at + 2 :],
            name[:-1],
        ]
        spacings = [letters(name), re.sub(r"\W+", "-", name), f"{name[:at]} {name[at:]}"]
        for query in spacings + [typo for typo in typos if letters(typo) not in taken]:
            meant[query].add(entry_url(maneuver.ref))
    found = search(meant)
    assert {query: found[query][:3] for query in meant if not meant[query] <= set(found[query][:3])} == {}


def test_prefixes_british_spelling_and_rules_text(search):
    expected = {
        "neckb": "conkle/neckbreaker.html",
        "roundh": "conkle/roundhouse-kick.html",
        "flyng kick": "weg/flying-kick.html",
        "kick axe": "conkle/axe-kick.html",
        "paralysing touch": "adnd/paralyzing-touch.html",
        "grappling defence": "conkle/grappling-defense.html",
        "kick defnce": "conkle/kick-defense.html",
        "conkle disarm": "conkle/disarm.html",
        "thac0": "adnd/reference/glossary.html#thac0",
        "my character": "character.html",
        "drop your heel": "conkle/axe-kick.html",
    }
    found = search(expected)
    assert {query: found[query][:3] for query, url in expected.items() if url not in found[query][:3]} == {}
