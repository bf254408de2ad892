import textwrap

import pytest

from fightbook.engine.addresses import entry_url
from fightbook.engine.learning.requirements import as_written
from fightbook.engine.odds.exact import odds
from fightbook.engine.program.text import flat
from fightbook.engine.rolling.run import roll
from fightbook.engine.wording.by_hand import by_hand
from fightbook.rules.load import load
from fightbook.rules.lookup import find_program
from fightbook.rules.problems import FightbookError
from fightbook.views.export import export
from fightbook.views.prose import Prose
from tiny_game import loaded, problems

KICK = "maneuvers/axe-kick.yaml"


def file_of(*rules):
    """Rule number n is on line n + 1."""
    return {"../house-rules.yaml": "house_rules:\n" + "".join(f"- {{{rule}, reason: We agreed.}}\n" for rule in rules)}


def dojo(*rules, edits=()):
    return loaded(file_of(*rules), *edits).systems["dojo"]


def described(entry):
    return [(change.action, change.field, change.before, change.after, change.reason) for change in entry.changes]


@pytest.mark.parametrize(
    "rule",
    [
        "change: dojo/axe-kick, set: {stats: {xp: 5}}",
        "change: dojo/axe-kick, set: {stats.xp: 5}",
        "Change: Dojo/Axe Kick, Set: {Stats.XP: 5}",
    ],
)
def test_a_changed_field_shows_what_it_was_and_leaves_the_rest(rule):
    system = dojo(rule)
    kick = system.maneuvers["axe-kick"]
    assert (kick.cost, kick.stats["damage"].shown, system.styles["crane"].cost) == (5, "+1D", 6)
    assert described(kick) == [("set", "XP", "3", "5", "We agreed.")]
    assert system.maneuvers["jump"].changes == ()


def test_a_new_price_does_not_make_the_printed_total_a_fault():
    assert problems(file_of("change: dojo/axe-kick, set: {stats.xp: 5}")) == []


def test_a_list_is_replaced_whole_and_an_empty_key_is_deleted():
    kick = dojo("change: dojo/axe-kick, set: {tags: [low, fast], requires: ~}").maneuvers["axe-kick"]
    assert (kick.tags, kick.requires) == (("low", "fast"), ())


def test_a_new_name_keeps_the_id():
    assert dojo("change: dojo/jump, set: {name: Leap}").maneuvers["jump"].name == "Leap"


def test_adding_to_a_style():
    files = {"maneuvers/sweep.yaml": "name: Sweep\nstats: {xp: 2}\ntext: Low."}
    system = loaded(files | file_of("change: dojo/crane, add: {maneuvers: [sweep]}")).systems["dojo"]
    assert system.styles["crane"].prices == {"jump": 1, "axe-kick": 3, "sweep": 2}
    assert system.maneuvers["sweep"].styles == ("crane",)
    assert described(system.styles["crane"]) == [("add", "Maneuvers", "", "Sweep", "We agreed.")]


@pytest.mark.parametrize(
    ("change", "prices"),
    [
        ("remove: {maneuvers: [Axe Kick]}", {"jump": 1}),
        ("set: {maneuvers.axe-kick.price: 2}", {"jump": 1, "axe-kick": 2}),
        ("set: {maneuvers.1.price: 0}", {"jump": 0, "axe-kick": 3}),
    ],
)
def test_an_item_of_a_list_by_name_or_position(change, prices):
    assert dojo(f"change: dojo/crane, {change}").styles["crane"].prices == prices


@pytest.mark.parametrize("added", ["{stat: skill, at_least: 4D}", "{Stat: skill, At least: 4D}"])
def test_adding_a_requirement(added):
    kick = dojo(f"change: dojo/axe-kick, add: {{requires: {added}}}").maneuvers["axe-kick"]
    assert list(map(as_written, kick.requires)) == [{"maneuver": "jump"}, {"stat": "skill", "at_least": "4D"}]


@pytest.mark.parametrize(
    ("rule", "ways_in_36", "seven_hits"),
    [
        ("change: 'dojo/input:difficulty', set: {default: 10}", 6, False),
        ("change: dojo, set: {inputs.difficulty.default: 10}", 6, False),
        ("change: 'dojo/procedure:attack', set: {steps.attack.dice: skill + 2}", 30, True),
        ("change: 'dojo/procedure:attack', add: {steps.attack.modifiers: [{add: -1, for: Mud}]}", 15, False),
        ("change: 'dojo/procedure:attack', set: {steps.miss.when: attack.margin <= 0}", 15, False),
        ("change: 'dojo/outcome:miss', set: {success: yes}", 36, True),
        ("change: dojo/jump, set: {inputs.difficulty.default: 12}", 1, False),
    ],
)
def test_odds_and_rolls_follow_a_procedure_or_default(rule, ways_in_36, seven_hits):
    jump = dojo(rule).maneuvers["jump"]
    assert odds(jump.program, {})["success"] == pytest.approx(ways_in_36 / 36)
    assert roll(jump.program, {}, dice=[3, 4])["success"] is seven_hits
    assert [change.reason for change in jump.changes] == ["We agreed."]


def test_the_by_hand_text_follows():
    jump = dojo("change: 'dojo/procedure:attack', set: {steps.attack.dice: skill + 2}").maneuvers["jump"]
    assert flat(by_hand(jump.program)[0]["text"]).startswith("Roll your Skill + 2 ")


def test_the_rows_of_a_table():
    table = dojo("change: dojo/limb, set: {rows.leg.range: 1-3, rows.2.range: 4-6}").tables["limb"]
    assert odds(table.program, {})["outcomes"] == {"leg": 0.5, "arm": 0.5}


def test_a_change_does_not_reach_what_shares_its_anchor():
    glossary = {"glossary.yaml": "prone: {name: prone, aliases: &same [down]}\nflat: {name: flat, aliases: *same}"}
    terms = loaded(glossary | file_of("change: dojo/prone, add: {aliases: [felled]}")).systems["dojo"].terms
    assert (terms["prone"].aliases, terms["flat"].aliases) == (("down", "felled"), ("down",))


def test_a_banned_maneuver_leaves_styles_alternatives_and_links():
    book = loaded(file_of("ban: dojo/Jump"), (KICK, "[jump]", "[{any: [jump, {other: A teacher}]}]"))
    system = book.systems["dojo"]
    assert list(system.maneuvers) == list(system.styles["crane"].prices) == ["axe-kick"]
    assert system.maneuvers["axe-kick"].requires == ({"kind": "other", "other": "A teacher"},)
    assert Prose(book, system, lambda entry: entry_url(entry.ref)).inline("A [[jump]].") == "A Jump."
    with pytest.raises(FightbookError, match="Jump is banned by a house rule: We agreed"):
        find_program(book, "dojo/jump")


@pytest.mark.parametrize(("banned", "group"), [("crane", "styles"), ("prone", "terms"), ("limb", "tables")])
def test_other_entries_can_be_banned(banned, group):
    assert getattr(dojo(f"ban: dojo/{banned}"), group) == {}


def test_a_ban_on_a_table_that_a_roll_needs():
    edit = ("procedures.yaml", "- {outcome: hit}", "- {table: limb, from: limb}\n    - {outcome: hit}")
    [problem] = problems(file_of("ban: dojo/limb"), edit)
    assert "error [house-rule-stranded] The table Limb hit is banned" in problem


def test_an_outdated_example_is_left_out():
    edit = (KICK, "tags:", "examples: [{dice: [3, 4], outcome: hit}, {dice: [6, 6], outcome: hit}]\ntags:")
    kick = dojo("change: 'dojo/input:difficulty', set: {default: 10}", edits=[edit]).maneuvers["axe-kick"]
    assert [example.result["values"]["attack"] for example in kick.examples] == [12]


@pytest.mark.parametrize("requires", ["[jump]", "[{all: [jump]}]", "[{any: [jump, {all: [jump, {other: Luck}]}]}]"])
def test_a_ban_that_strands_a_prerequisite(requires):
    [problem] = problems(file_of("ban: dojo/jump"), (KICK, "[jump]", requires))
    assert problem.startswith("house-rules.yaml:2:9: error [house-rule-stranded] Banning Jump strands Axe Kick")


@pytest.mark.parametrize("cure", ["ban: dojo/axe-kick", "change: dojo/axe-kick, remove: {requires: [jump]}"])
def test_the_cures_for_a_stranded_prerequisite(cure):
    assert problems(file_of("ban: dojo/jump", cure)) == []


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "rules",
    [
        ("change: dojo/jump, set: {stats.xp: 2}", "change: dojo/Jump, set: {Stats: {XP: 3}}"),
        ("change: dojo/axe-kick, set: {stats.xp: 2}", "ban: dojo/axe-kick"),
        ("change: dojo/crane, add: {also_allows: [Axe Kick]}", "ban: dojo/axe-kick"),
        ("change: dojo/axe-kick, set: {tags: [low]}", "change: dojo/axe-kick, add: {tags: [fast]}"),
        ("change: dojo/axe-kick, add: {tags: [aerial]}", "change: dojo/axe-kick, remove: {tags: [aerial]}"),
        (
            "change: dojo/crane, remove: {maneuvers: [axe-kick]}",
            "change: dojo/crane, set: {maneuvers.axe-kick.price: 1}",
        ),
        ("change: 'dojo/input:difficulty', set: {default: 8}", "change: dojo, set: {inputs.difficulty.default: 9}"),
    ],
)
def test_two_rules_that_disagree_name_each_other(rules, order):
    [problem] = problems(file_of(*rules[::order]))
    assert "error [house-rule-conflict]" in problem
    assert "house-rules.yaml:2:" in problem
    assert "house-rules.yaml:3:" in problem


def test_rules_that_agree_or_do_not_meet_may_be_in_several_files():
    same = "- {change: dojo/jump, set: {stats.xp: 2}, reason: Dearer.}\n"
    other = "- {change: dojo/jump, set: {stats.belt: brown}, reason: Harder.}\n"
    jump = (
        loaded({"../house-rules/a.yaml": same, "../house-rules/b.yml": same + other}).systems["dojo"].maneuvers["jump"]
    )
    assert [change.after for change in jump.changes] == ["2", "brown"]


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("ban: dojo/ax-kick", "Did you mean 'axe-kick'?"),
        ("ban: dojo", "A whole system can't be banned"),
        ("change: dojo/gone, set: {name: X}", "Nothing is called 'gone'"),
        ("change: doyo/jump, set: {name: X}", "Did you mean 'dojo'?"),
        ("change: jump, set: {name: X}", "Write SYSTEM/ID"),
        ("change: 'dojo/input:skil', set: {default: 3D}", "Did you mean 'skill'?"),
        ("change: dojo/crane, remove: {maneuvers: [sweep]}", "no item 'sweep'"),
        ("change: 'dojo/procedure:attack', set: {steps.atack.dice: 1D}", "Did you mean 'attack'?"),
        ("change: dojo/jump, set: {steps.attack.dice: 1D}", "uses the system's"),
        ("change: dojo/jump, set: {name.first: X}", "single value"),
        ("change: dojo/jump, set: {stats.damage: ~}", "no 'damage' to delete"),
    ],
)
def test_a_target_that_is_gone(rule, words):
    [problem] = problems(file_of(rule))
    assert problem.startswith("house-rules.yaml:2:")
    assert "error [house-rule-target]" in problem
    assert words in problem


@pytest.mark.parametrize(
    ("change", "check"),
    [
        ("set: {stats.damage: lots}", "stat"),
        ("set: {stats.xpp: 1}", "unknown-reference"),
        ("set: {txet: Up.}", "unknown-key"),
        ("set: {text: 'See [[gone]].'}", "unknown-link"),
        ("add: {requires: [jump]}", "prerequisite-cycle"),
    ],
)
def test_a_faulty_new_value_is_reported_in_the_house_rule(change, check):
    [problem] = problems(file_of(f"change: dojo/jump, {change}"))
    assert problem.startswith("house-rules.yaml:2:")
    assert f"error [{check}]" in problem


def test_a_rule_needs_its_reason():
    assert problems({"../house-rules.yaml": "- ban: dojo/crane"}) == [
        "house-rules.yaml:1:3: error [missing-key] 'reason' is missing."
    ]


@pytest.mark.slow
def test_the_manuals_example_changes_shipped_rules_without_copying_them(make_project, book, request):
    example = (request.config.rootpath / "docs/house-rules.md").read_text().split("```yaml\n")[1].split("```")[0]
    changed = load(make_project({"rules-data/house-rules.yaml": textwrap.dedent(example)}, ["conkle", "weg"]))
    exported = export(changed)
    conkle = exported["systems"]["conkle"]
    assert {"xp": 3, "damage": "+2D", "attack": "+1D"}.items() <= conkle["maneuvers"]["flying-kick"]["stats"].items()
    assert conkle["styles"]["karate"]["cost"] == 56 - 1 + 3
    assert set(book.systems["conkle"].maneuvers) - set(conkle["maneuvers"]) == {"neckbreaker"}
    assert [change["action"] for change in exported["house_rules"]] == ["set", "set", "add", "set", "add", "ban"]
    # The wild die's default is now "cancel", and one more point of resistance is one more pip of Strength.
    same = {"foe_strength": "3D+1", "wild_die": "cancel"}
    assert odds(find_program(changed, "weg/punch"), {"foe_strength": "3D"}) == odds(
        find_program(book, "weg/punch"), same
    )
