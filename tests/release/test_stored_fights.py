"""Rules and party files that were written for the release with fighters and fights, and the names that it showed."""

import json
import shutil
from pathlib import Path

import pytest

from api_book import as_book
from fightbook.rules.load import check, load
from fightbook.rules.party import read_party

CORPUS = Path(__file__).parent / "corpus-fights"
GAMES = ["adnd", "conkle", "geomancy", "weg"]
# Rolls whose recorded result was wrong, as "SYSTEM/ID alone" or "SYSTEM/ID between", each with the reason.
# Give each one a test of its right result.
CORRECTED = {
    **{f"conkle/{roll} between": "A foe who could not act blocked it." for roll in ("gut-punch", "yard-lock")},
    "weg/bottle-smash between": "Its verdict left out the wound that the foe had. See systems/test_weg_fights.py.",
    "geomancy/pommel-blow between": "Its stunned target dodged. See systems/test_geomancy_fights.py.",
    "adnd/wandering-monster between": "Its own input took the fighter's level. See test_name_clashes.py.",
    **{
        f"dockside/{roll} {setting}": "Its dice were not thrown as written. See rules/test_format_1_dice.py."
        for roll in ("blessed-and-cursed", "die-less-a-die", "die-times-ten", "ten-less-a-die")
        for setting in ("alone", "between")
    },
}


def frozen(name):
    return json.loads((CORPUS / name).read_text("utf-8"))


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return shutil.copytree(CORPUS / "project", tmp_path_factory.mktemp("fights") / "project")


@pytest.fixture(scope="module")
def rulebook(project):
    return load(project)


@pytest.fixture(scope="module")
def theirs(rulebook):
    return as_book(rulebook)


def errors_in(project, **options):
    return [str(problem) for problem in check(project, **options).problems if problem.severity == "error"]


def as_far_as(then, now):
    """`now` without the keys that have been added since `then`."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: as_far_as(value, now[key]) for key, value in then.items() if key in now}
    return now


def test_the_project_passes_and_no_house_rule_is_skipped(rulebook):
    assert [str(each) for each in rulebook.warnings if each.rule.startswith("house-rule")] == []


@pytest.mark.parametrize("setting", ["alone", "between"])
@pytest.mark.parametrize("address", frozen("own-results.json"))
def test_its_own_rolls_give_the_same_odds_and_results(theirs, project, address, setting):
    then = frozen("own-results.json")[address][setting]
    fighters = {"party": project / "party.yaml", "by": then["by"], "at": then["at"]} if setting == "between" else {}
    outcomes = theirs.odds(address, **fighters)["outcomes"]
    # A shipped procedure may gain an outcome, as long as these rolls can't come to it.
    outcomes = {key: chance for key, chance in outcomes.items() if chance or key in then["odds"]["outcomes"]}
    if f"{address} {setting}" in CORRECTED:
        assert outcomes != pytest.approx(then["odds"]["outcomes"]), "It has not changed, so take it out of CORRECTED."
        return
    assert outcomes == pytest.approx(then["odds"]["outcomes"])
    for roll in then["rolls"]:
        seed = roll.pop("seed")
        if address.startswith("dockside/"):
            assert as_far_as(roll, theirs.roll(address, seed=seed, **fighters)) == roll
        else:  # A shipped procedure may rename what it works out, and a shipped game may reshape a condition.
            again = theirs.roll(address, dice=roll["dice"], **fighters)
            assert (again["outcome"], again["success"]) == (roll["outcome"], roll["success"])


@pytest.mark.parametrize(
    ("address", "inputs", "step", "read_before"),
    [
        ("conkle/heavy-strike", {"brawl": "20D"}, "damage", "attack"),
        ("weg/elbow-smash", {"martial_arts": "20D"}, "damage", "attack"),
        ("adnd/strike", {"thac0": 15}, "attack", "thac0"),
        ("geomancy/striking", {"attack_bonus": 30}, "damage", "attack"),
    ],
)
def test_steps_are_put_before_and_after_the_step_that_was_named(theirs, address, inputs, step, read_before):
    values = theirs.roll(address, inputs, seed=1)["values"]
    assert values[f"before_{step}"] == values[read_before] + 100
    assert values[f"after_{step}"] == values[step] + 100
    names = list(values)
    assert names.index(f"before_{step}") < names.index(step) < names.index(f"after_{step}")


@pytest.mark.parametrize("address", ["conkle/gut-punch", "conkle/yard-lock"])
def test_a_winded_foe_no_longer_blocks_and_nothing_else_has_changed(theirs, project, address):
    then = frozen("own-results.json")[address]["between"]
    fighters = {"party": project / "party.yaml", "by": then["by"], "at": then["at"]}
    assert theirs.odds(address, **fighters)["outcomes"]["blocked"] == 0
    blocking = theirs.odds(address, {"foe_parry": "4D"}, **fighters)["outcomes"]
    assert as_far_as(then["odds"]["outcomes"], blocking) == pytest.approx(then["odds"]["outcomes"])


def test_house_rules_on_holds_add_their_modifiers(theirs):
    # Every die shows 2, so no wild die is thrown again.
    escape = theirs.roll("conkle/break-hold", {"strength": "3D", "foe_strength": "3D"}, dice=[2] * 6)["values"]
    assert (escape["struggle"], escape["grip"], escape["strain"]) == (8, 6, 2)
    hold = theirs.roll("weg/keep-a-hold", {"strength": "3D", "foe_strength": "3D"}, dice=[2] * 6)["values"]
    assert (hold["grip"], hold["struggle"]) == (7, 6)


def test_a_house_rule_on_both_wound_tables_changes_the_roll(theirs, tmp_path):
    party = tmp_path / "party.yaml"
    party.write_text(
        "characters: [{name: Ann, system: weg, stats: {martial_arts: 6D, strength: 3D}},"
        " {name: Bo, system: weg, stats: {strength: 1D}, condition: {wound: wounded-twice}}]"
    )
    inputs = {"foe_parry": "none", "foe_strength": "1D", "foe_penalty": 0}
    # 12 hits. Damage of 8 against a resistance of 2 is a wound.
    result = theirs.roll("weg/bottle-smash", inputs, dice=[2] * 11, party=party, by="Ann", at="Bo")
    assert result["after"]["Bo"]["condition"]["wound"] == "mortally-wounded"


def test_house_rules_on_conditions_and_fights_hold(rulebook):
    fights = {game: rulebook.systems[game].fighting for game in GAMES}
    for game, condition in {"adnd": "bleeding", "conkle": "winded", "geomancy": "shaken", "weg": "fear"}.items():
        assert condition in fights[game]["conditions"]
    assert fights["conkle"]["round"] == "Exchange"
    assert fights["conkle"]["actions"]["breathe"]["name"] == "Catch your breath"
    assert fights["adnd"]["actions"]["get-up"]["name"] == "Scramble up"
    assert not fights["adnd"]["order"]["lowest_first"]
    assert fights["weg"]["order"]["once"]
    assert not fights["geomancy"]["order"]["once"]


def test_the_party_keeps_its_conditions_and_timed_changes(project, rulebook):
    members = read_party(project / "party.yaml", rulebook)
    for then, member in zip(frozen("characters.json"), members, strict=True):
        if then["name"] == "Ingrith":  # SP are an account, which stores her 2 of 4 by what was spent.
            then["condition"]["sp_left"] = {"spent": int(then["stats"]["sp"]) - then["condition"]["sp_left"]}
        assert as_far_as(then, member.character) == then


def test_maneuvers_can_use_every_procedure_and_read_what_it_sets(make_project):
    files = {path: json.dumps(entry, indent=1) for path, entry in frozen("procedure-users.json").items()}
    assert errors_in(make_project(files, GAMES, format=1), try_odds=False) == []


def test_a_house_rule_can_still_write_each_formula_by_name(make_project):
    rules = (CORPUS / "every-formula.yaml").read_text("utf-8")
    assert errors_in(make_project({"rules-data/house-rules.yaml": rules}, GAMES, format=1), try_odds=False) == []


def test_a_party_file_may_still_use_a_label_that_was_released(book, tmp_path):
    party = tmp_path / "party.yaml"
    party.write_text(
        "characters: [{name: Ann, system: adnd, stats: {Your AC: 7}, condition: {Agony: yes, Left leg paralyzed: yes}},"
        " {name: Bo, system: conkle, condition: {Initiative +2D: yes}}]"
    )
    ann, bo = (member.character for member in read_party(party, book))
    assert (ann["stats"]["ac"], ann["condition"]) == (7, {"pain": True, "left_leg": True})
    assert bo["condition"] == {"blocked": True}
