"""Each named check, on a game with just that one fault."""

import pytest

from fightbook.rules.load import check, load
from fightbook.rules.problems import RulesError
from tiny_game import FILES, at, problems, write

KICK, JUMP, SYSTEM, STEPS = "maneuvers/axe-kick.yaml", "maneuvers/jump.yaml", "system.yaml", "procedures.yaml"
STYLES, TABLES = "styles.yaml", "tables.yaml"
RULING = "rulings: [{{source: A slip., ruling: It stands., excuses: [{}]}}]\n"

# The file, its text before and after, the check, and words from the message. "^" marks where the fault is.
FAULTS = [
    (KICK, "[jump]", "[^jmup]", "error [unknown-reference]", "no maneuver 'jmup'. Did you mean 'jump'?"),
    (KICK, "[jump]", "[{any: [jump, {all: [^jmp]}]}]", "error [unknown-reference]", "Did you mean 'jump'?"),
    (KICK, "[jump]", "[^{stat: skil, at_least: 3D}]", "error [unknown-reference]", "Did you mean 'skill'?"),
    (KICK, "[jump]", "[^{stat: difficulty, at_least: 3}]", "error [value]", "not a character's stat"),
    (KICK, "[jump]", "[^{stat: skill}]", "error [shape]", "stat and at_least"),
    (KICK, "kind: kick", "kind: ^kik", "error [unknown-reference]", "Did you mean 'kick'?"),
    (KICK, "damage: ", "damge: ^", "error [unknown-reference]", "no stat 'damge'. Did you mean 'damage'?"),
    (STYLES, "axe-kick]", "^ax-kick]", "error [unknown-reference]", "Did you mean 'axe-kick'?"),
    (SYSTEM, "- use: attack", "- ^use: atack", "error [unknown-reference]", "Did you mean 'attack'?"),
    (STEPS, "outcome: miss", "outcome: ^mis", "error [unknown-reference]", "Did you mean 'miss'?"),
    (KICK, "[[prone]]", "^[[pron]]", "error [unknown-link]", "Did you mean 'prone'?"),
    (KICK, "[[prone]]", "^[[table:prone|down]]", "error [unknown-link]", "no table 'prone'"),
    (JUMP, "You leave the ground.", "|\n  Up.\n\n  Then ^[[axe-kik]].", "error [unknown-link]", "'axe-kick'?"),
    (KICK, "[jump]", "[^axe-kick]", "error [prerequisite-cycle]", "axe-kick → axe-kick."),
    (KICK, "[jump]", "[{maneuver: jump, times: ^2}]", "error [too-many-times]", "can be bought only once"),
    (TABLES, "range: 5-6", "range: ^6", "error [table-gap]", "No row covers 5."),
    (TABLES, "range: 1-4", "range: ^3-4", "error [table-gap]", "No row covers 1–2."),
    (TABLES, "range: 5-6", "range: ^5", "error [table-gap]", "No row covers 6."),
    (
        TABLES,
        "range: 5-6",
        "range: ^3-6",
        "error [table-overlap]",
        "3–4 is in two rows: this one and the one on line 5",
    ),
    (TABLES, "range: 5-6", "range: ^5-8", "error [table-range]", "1d6 gives 1 to 6"),
    (TABLES, "range: 5-6", "range: ^6-5", "error [table-range]", "runs backwards"),
    (TABLES, "dice: 1d6", "dice: ^six", "error [dice]", "not a dice code"),
    (STYLES, "total: 4", "total: ^5", "warning [style-total]", "said to cost 5, but its prices add up to 4"),
    (
        STYLES,
        "[jump, axe-kick]",
        "[^{maneuver: axe-kick, price: 4}]",
        "warning [style-prerequisite]",
        "teaches Axe Kick but not its prerequisite Jump",
    ),
    (STYLES, "axe-kick]", "axe-kick, ^Jump]", "error [duplicate-id]", "Jump is listed twice"),
    (KICK, "+1D", "^+1DD", "error [stat]", "Write it like 4D+2"),
    (KICK, "belt: brown", "belt: ^brwn", "error [stat]", "Did you mean 'brown'?"),
    (STEPS, "dice: skill", "dice: ^1d0", "error [dice]", "1 to 1000 sides"),
    (STEPS, "dice: skill", "dice: ^20", "error [dice]", "has no dice"),
    (STEPS, "dice: skill", "dice: ^skil", "error [formula]", "Did you mean 'skill'?"),
    (STEPS, "dice: skill", "dice: ^damage", "error [formula]", "A stat is written stats.damage."),
    (STEPS, "attack.margin < 0", "^attack = 0", "error [formula]", "Write == to compare."),
    (STEPS, "attack.margin < 0", "^(attack < 0", "error [formula]", "brackets don't match"),
    (STEPS, "attack.margin < 0", "^attack", "error [formula]", "Expected a yes/no here, but this is a number."),
    (STEPS, "attack.margin < 0", "^skill < 7", "error [formula]", "Dice can't be compared with a number"),
    (STEPS, "attack.margin < 0", "^attack < 1.5", "error [formula]", "Numbers are whole"),
    (STEPS, "attack.margin < 0", "^belt == 'blak'", "error [formula]", "Did you mean 'black'?"),
    (STEPS, "attack.margin < 0", "^open('x')", "error [formula]", "There is no function 'open'."),
    (
        STEPS,
        "attack.margin < 0",
        "^attack.__class__",
        "error [formula]",
        "has natural, highest, lowest, alike, ones, margin",
    ),
    (STEPS, "- {outcome: hit}", "- ^{use: attack}\n    - {outcome: hit}", "error [step]", "attack → attack"),
    (STEPS, "- {outcome: hit}", "- ^{let: attack, be: 1}\n    - {outcome: hit}", "error [name]", "earlier step"),
    (SYSTEM, "- use: attack", "- ^{outcome: hit, when: difficulty < 9}", "error [no-outcome]", "can run out"),
    (SYSTEM, "default: 7", "default: ^0", "error [value]", "The lowest is 1."),
    (SYSTEM, "default: 2D", "default: 2D, max: ^9", "error [value]", "only a number has 'min' and 'max'"),
    (KICK, "tags:", "^name: Again\ntags:", "error [duplicate-key]", "'name' is given twice; the first is on line 1."),
    (KICK, "tags:", "^Name: Again\ntags:", "error [duplicate-key]", "in different spellings"),
    (KICK, "xp: 3", "xp: 3, XP: ^4", "error [duplicate-key]", "in different spellings"),
    (KICK, "requires:", "^requirs:", "error [unknown-key]", "Did you mean 'requires'?"),
    (KICK, "text:", "^txt:", "error [unknown-key]", "Did you mean 'text'?"),
    (STEPS, "against:", "^agianst: 1, against:", "error [unknown-key]", "Did you mean 'against'?"),
    (JUMP, "name: Jump\nstats", "^stats", "error [missing-key]", "'name' is missing."),
    (JUMP, "name: Jump", "name:^", "error [missing-key]", "'name' is empty."),
    (JUMP, "name: Jump", "name: ^[Jump]", "error [shape]", "'name' must be text."),
    (JUMP, "name: Jump", "name: ^Axe Kick", "warning [duplicate-name]", "axe-kick.yaml has a maneuver called Axe Kick"),
    (
        KICK,
        "tags:",
        "examples:\n  - ^{dice: [1, 2], outcome: hit}\ntags:",
        "error [example]",
        "ends in 'miss', not 'hit'",
    ),
    (
        KICK,
        "tags:",
        "rulings: [{source: A., ruling: B., excuses: ^[higher-rank]}]\ntags:",
        "warning [unneeded-excuse]",
        "Remove the excuse",
    ),
]


def test_the_game_itself_is_sound():
    assert problems() == []


@pytest.mark.parametrize(("file", "old", "new", "check", "words"), FAULTS, ids=[fault[2] for fault in FAULTS])
def test_one_fault_gives_one_problem_at_its_line_and_column(file, old, new, check, words):
    [problem] = problems({}, (file, old, new.replace("^", "")))
    assert problem.startswith(f"{file}:{at(FILES[file].replace(old, new, 1), '^')}: {check} ")
    assert words in problem


def test_a_cycle_is_printed_whole():
    ring = {f"maneuvers/{a}.yaml": f"name: {a}\ntext: x\nrequires: [{b}]" for a, b in ("ab", "bc", "cd", "da")}
    [problem] = problems(ring)
    chain = problem.removesuffix(".").split(": ")[-1].split(" → ")
    assert len(chain) == 5
    assert "".join(chain) in "abcdabcd"
    assert problem.startswith(f"maneuvers/{chain[0]}.yaml:3:12: error [prerequisite-cycle]")


def test_two_cycles_are_both_reported():
    rings = {f"maneuvers/{a}.yaml": f"name: {a}\ntext: x\nrequires: [{b}]" for a, b in ("ab", "ba", "cd", "dc")}
    assert ["[prerequisite-cycle]" in problem for problem in problems(rings)] == [True, True]


@pytest.mark.parametrize(
    ("edits", "words"),
    [
        ([(JUMP, "white", "black")], "needs only Belt brown, but its prerequisite Jump needs black"),
        (
            [
                (JUMP, "text:", "requires: [{stat: skill, at_least: 4D}]\ntext:"),
                (KICK, "[jump]", "[jump, {stat: skill, at_least: 3D+2}]"),
            ],
            "needs only Skill 3D+2, but its prerequisite Jump needs 4D",
        ),
    ],
)
def test_a_prerequisite_of_higher_rank(edits, words):
    [problem] = problems({}, *edits)
    assert problem.startswith(f"{KICK}:4:11: warning [higher-rank]")
    assert words in problem
    assert problems({}, *edits, (KICK, "tags:", RULING.format("higher-rank") + "tags:")) == []


def test_a_higher_rank_is_no_fault_where_there_is_another_way_in():
    assert problems({}, (JUMP, "white", "black"), (KICK, "[jump]", "[{any: [jump, {other: A teacher}]}]")) == []


def test_a_count_is_fine_up_to_what_can_be_bought():
    edits = [(JUMP, "text:", "max_times: 3\ntext:")]
    assert problems({}, *edits, (KICK, "[jump]", "[{maneuver: jump, times: 3}]")) == []
    assert "only 3 times" in problems({}, *edits, (KICK, "[jump]", "[{maneuver: jump, times: 4}]"))[0]


def test_an_excuse_settles_only_its_own_warning():
    style = "crane:\n  name: Crane\n  maneuvers: [axe-kick]\n  stated_total: 9\n  "
    [left] = problems({STYLES: style + RULING.format("style-total")})
    assert "[style-prerequisite]" in left
    assert problems({STYLES: style + RULING.format("style-total, style-prerequisite")}) == []


def test_an_error_cannot_be_excused():
    found = problems({}, (KICK, "[jump]", "[axe-kick]\n" + RULING.format("prerequisite-cycle")))
    assert ["[prerequisite-cycle]" in found[0], "[shape]" in found[1]] == [True, True]


def test_a_style_problem_points_at_its_maneuver_even_after_an_unknown_one():
    found = problems({}, (STYLES, "[jump, axe-kick]", "[gone, axe-kick]"))
    assert found[1].startswith(f"{STYLES}:3:21: warning [style-prerequisite]")


@pytest.mark.parametrize(
    ("name", "taken"),
    [("maneuvers/jump.yml", "already in"), ("rolls/jump.yaml", "taken by"), ("rolls/index.yaml", "own page")],
)
def test_an_id_is_used_once(name, taken):
    [problem] = problems({name: "name: Other\ntext: Again."})
    assert problem.startswith(f"{name}:1:1: error [duplicate-id]")
    assert taken in problem


def test_one_run_reports_every_problem_in_order():
    found = problems(
        {"chapters/broken.yaml": "name: [unclosed"},
        (KICK, "kind: kick", "kind: kik\ncolour: red"),
        (KICK, "+1D", "lots"),
        (KICK, "[jump]", "[jump, gone]"),
        (KICK, "[[prone]]", "[[pron]] and [[lost]]"),
        (STEPS, "dice: skill", "dice: skil"),
        (STYLES, "total: 4", "total: 5"),
        (TABLES, "5-6", "4-6"),
    )
    assert [(line.split(":")[0], line.split("[")[1].split("]")[0]) for line in found] == [
        ("chapters/broken.yaml", "yaml"),
        (KICK, "unknown-reference"),
        (KICK, "unknown-key"),
        (KICK, "stat"),
        (KICK, "unknown-reference"),
        (KICK, "unknown-link"),
        (KICK, "unknown-link"),
        (STEPS, "formula"),
        (STYLES, "style-total"),
        (TABLES, "table-overlap"),
    ]


@pytest.mark.parametrize("file", [JUMP, "glossary.yaml", STEPS])
def test_an_unreadable_file_is_not_blamed_on_those_that_refer_to_it(file):
    [problem] = problems({file: "name: 'unclosed"})
    assert problem.startswith(f"{file}:1:7: error [yaml]")


def test_a_roll_that_fails_with_its_defaults():
    [problem] = problems({}, (KICK, "tags:", "steps: [{outcome: hit, say: '{9 / (difficulty - 7)}'}]\ntags:"))
    assert problem == f"{KICK}:1:1: error [roll] With its default inputs: A calculation divides by zero."


def test_errors_stop_a_load_and_warnings_do_not(tmp_path):
    assert check(write(tmp_path, {}, (STYLES, "total: 4", "total: 5"))).book.systems["dojo"].styles["crane"].cost == 4
    with pytest.raises(RulesError, match="unknown-link"):
        load(write(tmp_path, {}, (KICK, "[[prone]]", "[[gone]]")))


def test_a_problem_stays_one_plain_line():
    [problem] = problems({"maneuvers/a\n\x1b[2Jb.txt": "x"})
    assert problem.isprintable()
