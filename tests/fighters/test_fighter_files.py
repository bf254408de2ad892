"""Fighters on the command line and in `Book`, and mistakes in the files that describe them."""

import json

import pytest

from brawl_game import FILES, PARTY
from fightbook.api import Book, FightbookError
from fightbook.rules.load import check, load
from fightbook.rules.party import read_party

SYSTEM = "rules-data/brawl/system.yaml"


@pytest.mark.slow
def test_a_roll_gives_its_effects_and_conditions_that_a_party_file_takes(project, run):
    fighters = ("--party", "party.yaml", "--by", "ann", "--at", "Bo")
    result = json.loads(run("roll", "brawl/punch", *fighters, "--dice", "3,3,3,2,2", "--json", cwd=project).stdout)
    assert result == Book(project).roll(
        "brawl/punch", dice=[3, 3, 3, 2, 2], party=project / "party.yaml", by="Ann", at="Bo"
    )
    assert result["effects"][0] == {"fighter": "Bo", "condition": "health", "from": 6, "to": 1}
    after = result["after"]["Bo"]["condition"]
    assert (after["health"], after["wound"], after["dazed"]) == (1, "hurt", {"add": 1, "rounds": 2})
    assert result["after"]["Ann"]["condition"]["wound"] == "well"
    assert (project / "party.yaml").read_text() == PARTY

    # Hurt and dazed, Bo has no guard left.
    (project / "party.yaml").write_text(PARTY.replace("name: Bo,", f"name: Bo, condition: {json.dumps(after)},"))
    assert json.loads(run("odds", "brawl/punch", *fighters, "--json", cwd=project).stdout)["success"] == 1
    shown = run("roll", "brawl/punch", *fighters, "--set", "skill=1D", "--dice", "1", cwd=project).stdout
    assert shown.startswith("Ann → Bo · Punch: Hit: Bo reels\nBo: Health: 1 → 0 · Dazed: 1 → 2")


def test_a_count_numbers_its_fighters_and_a_condition_may_name_one(project):
    party = project / "party.yaml"
    party.write_text(
        PARTY.replace("[Jab]", "[Jab], condition: {Held by: thug 3}") + "  - {name: Thug, system: brawl, count: 3}"
    )
    result = Book(project).roll("brawl/escape", dice=[6, 6, 1, 1, 1], party=party, by="Ann", at="Thug 3")
    assert (result["after"]["Ann"]["condition"]["held_by"], result["effects"]) == ("Thug 3", [])


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("condition: {wuond: hurt}", "no Brawl condition called 'wuond'. Did you mean 'Wound'"),
        ("condition: {wound: sore}", "'sore' is not one of well, hurt, maimed"),
        ("condition: {health: -1}", "The lowest is 0"),
        ("condition: {held_by: Anne}", "no fighter called 'Anne'. Did you mean 'Ann'"),
        ("condition: {held_by: Cy}", "no fighter called 'Cy'"),
        ("condition: {dazed: {add: 1}}", "'rounds' or 'turns'"),
        ("condition: {prone: {add: 1, rounds: 1}}", "Write 'to'"),
        ("condition: {dice_lost: 1}", "no Brawl condition called 'dice_lost'"),
        ("condition: hurt", "names and values"),
        ("count: 0", "The lowest is 1"),
        ("foe: bruser", "no Brawl sample foe called .bruser.. Did you mean"),
        ("foe: null", "sample foe"),
        ("count: 99", "at most 100 characters"),
        (f"notes: {'x' * 2001}", "at most 2,000 letters"),
    ],
)
def test_a_mistake_in_a_party_file_gets_its_line_and_cure(project, written, message):
    party = project / "party.yaml"
    party.write_text(PARTY.replace("name: Cy,", f"name: Cy, {written},"))
    with pytest.raises(FightbookError, match=rf"party.yaml:4:\d+: error .*{message}"):
        Book(project).odds("brawl/punch", party=party, by="Ann")


def test_naming_the_fighters_wrongly_is_explained(project, run):
    book, party = Book(project), project / "party.yaml"
    with pytest.raises(FightbookError, match=r"party.yaml.*no fighter called 'Zed'. Choose from: Ann, Bo, Cy"):
        book.odds("brawl/punch", party=party, by="Zed")
    with pytest.raises(FightbookError, match="needs both a party file"):
        book.odds("brawl/punch", by="Ann")
    assert run("odds", "brawl/punch", "--at", "Bo", cwd=project).returncode == 2


CHAIN = "".join(f"          c{n + 1}: {{be: you.c{n} + you.c{n}}}\n" for n in range(40))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("fill: you.dice_lost", "fill: you.dice_lots", "Did you mean 'dice_lost'"),
        ("fill: you.dice_lost", "fill: you.wound", "Expected a number"),
        ("foe.knows.wall", "foe.knows.wal", "no maneuver 'wal'"),
        ("when: attack < block", "when: foe.prone", "Make 'foe.prone' the 'fill' of an input"),
        ("effect: foe.health,", "effect: health,", "Say whose condition it is"),
        ("effect: foe.health,", "effect: foe.dice_lost,", "no effect can set it"),
        ("effect: foe.health,", "effect: foe.prone,", "nothing can be added"),
        ("else 'maimed'", "else 'maimd'", "Did you mean 'maimed'"),
        ("to: nobody", "to: \"'Ann'\"", "takes you, foe or nobody"),
        ("add: 1, rounds: 2", "add: 1, after: 2", "one of 'rounds', 'turns' and 'until'"),
        ("default_from: you.body", "default_from: you.dazed", "only those above it"),
        ("or you.winded", "or foe.winded", "Only you.NAME"),
        ("{effect: you.prone, to: no}", "{effect: foe.prone, to: no}", "no foe here"),
        ("or you.winded", "or you.winded\n          rolls_when_out: [escap]", "Did you mean 'escape'"),
        ("value: pace", "value: race", "Did you mean 'pace'"),
        ("declared: actions", "declared: prone", "a condition that stores a number"),
        ("declared: actions", "declared: actions, declared_value: prone", "stores a number or dice"),
        ("ready: {label: Ready, type: yes-no}", "body: {label: Body}", "'body' is a stat"),
        (
            "          dice_lost: {be",
            f"          c0: {{min: 0}}\n{CHAIN}          dice_lost: {{be",
            "limit of 2,000 terms",
        ),
    ],
)
def test_a_mistake_in_the_rules_is_reported_where_it_is(make_project, old, new, message):
    text = FILES[SYSTEM].replace(old, new)
    problems = check(make_project(FILES | {SYSTEM: text})).problems
    [problem] = [each for each in problems if message in each.message]
    assert text.splitlines()[problem.place.line - 1] not in FILES[SYSTEM].splitlines()


def test_sample_foes_are_read_as_characters_are(project, make_project):
    [foe] = load(project).systems["brawl"].game["foes"]
    assert (foe["name"], foe["stats"], foe["maneuvers"]) == ("Bruiser", {"skill": "3D"}, {"wall": 1})
    faulty = make_project(FILES | {"rules-data/brawl/foes.yaml": "oaf:\n  name: Oaf\n  maneuvers: [Wal]\n"})
    [problem] = check(faulty).problems
    assert (problem.place.line, "Did you mean" in problem.message) == (3, True)


def test_a_party_file_names_sample_foes_and_changes_what_it_likes(project):
    party = project / "party.yaml"
    party.write_text(
        "characters:\n"
        "  - {foe: bruiser, system: brawl, count: 2}\n"
        "  - {foe: Bruiser, system: brawl, name: Hired Help, side: party, stats: {Body: 9}, maneuvers: [Jab]}\n"
    )
    read = [member.character for member in read_party(party, load(project))]
    assert [(each["name"], each["side"], each["stats"], each["maneuvers"]) for each in read] == [
        ("Bruiser 1", "foes", {"skill": "3D"}, {"wall": 1}),
        ("Bruiser 2", "foes", {"skill": "3D"}, {"wall": 1}),
        ("Hired Help", "party", {"skill": "3D", "body": 9}, {"jab": 1}),
    ]
