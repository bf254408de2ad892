"""What a reader is told of a house rule, and what becomes of written wording under it."""

import pytest

from fightbook.engine.odds.exact import odds
from fightbook.engine.program.text import flat
from fightbook.engine.wording.by_hand import by_hand
from fightbook.views.export import export
from tiny_game import loaded, problems

PROCEDURES = """\
    attack:
      name: Attack
      steps:
        - roll: attack
          dice: skill
          reads: Throw your dice.
          modifiers:
            - {add: +2, for: Brown belt, when: belt == 'brown', reads: Two more for a brown belt}
            - {add: +1, for: Luck, reads: no}
        - {let: perfect, be: attack.natural == 12, quiet: yes, called: you throw two sixes}
        - {id: cheer, note: The crowd cheers., when: perfect}
        - {id: needs, let: goal, be: difficulty, reads: You hit if you reach the difficulty.}
        - {outcome: miss, when: attack < goal, reads: no}
        - {id: finish, use: finish, reads: Then the foe gets a throw of one die.}
        - {outcome: hit}
    finish:
      steps:
        - {roll: luck, by: foe, dice: 1d6}
        - {outcome: miss, when: luck >= (5 if ties == 'foe' else 6), if_reads: On a six}
    """
TIES = ("system.yaml", "inputs:\n", "inputs:\n  ties: {options: [you, foe], whose: table, by_hand: no}\n")


def files(*rules):
    listed = "".join(f"- {{{rule}, reason: We agreed.}}\n" for rule in rules)
    return {"procedures.yaml": PROCEDURES, "../house-rules.yaml": f"house_rules:\n{listed}"}


def jump(*rules):
    return loaded(files(*rules), TIES).systems["dojo"].maneuvers["jump"]


def text_of(entry):
    def lines(sentences):
        for each in sentences:
            yield from (flat(each["text"]), *map(flat, each["items"]), *lines(each["steps"]))

    return " ".join(lines(by_hand(entry.program)))


def on(procedure, change):
    return f"change: 'dojo/procedure:{procedure}', {change}"


THE_THROW = ["Throw your dice", "two sixes"]  # A sentence, and the silent step after it.
WRITTEN = ["Throw your dice", "Two more", "two sixes", "if you reach", "a throw of one die"]


@pytest.mark.parametrize(
    ("rule", "stale", "new"),
    [
        (on("attack", "set: {steps.attack.dice: skill + 1D}"), THE_THROW, "your Skill + 1D"),
        (on("attack", "set: {steps.attack.modifiers.brown-belt.add: +3}"), ["Two more"], "+3 if your Belt is brown"),
        (on("attack", "set: {steps.attack.modifiers.luck.add: +4}"), THE_THROW, "your Skill + 4"),
        (on("attack", "add: {steps.attack.modifiers: [{add: -1, for: Mud}]}"), [], "−1 (mud)"),
        (on("attack", "set: {steps.perfect.be: attack.natural >= 11}"), THE_THROW, "is 11 or more"),
        (on("attack", "set: {steps.miss.when: attack <= goal}"), ["if you reach"], "does not beat"),
        (on("attack", "set: {steps.miss: {when: attack <= goal, reads: Ties miss.}}"), ["if you reach"], "Ties miss."),
        (on("attack", "set: {steps.miss.when: no}"), ["if you reach"], "the difficulty"),
        (on("attack", "set: {steps.attack: {dice: 3D, reads: Take three dice.}}"), THE_THROW, "three dice"),
        (on("finish", "set: {steps.luck.dice: 2d6}"), ["a throw of one die"], "On a six, stop"),
        (on("finish", "set: {steps.miss.when: luck >= 4}"), ["a throw of one die"], "is 4 or more"),
        (on("attack", "set: {steps.attack.label: Swing}"), [], "Throw your dice"),
    ],
)
def test_wording_over_changed_logic_is_replaced_and_the_rest_stays(rule, stale, new):
    text = text_of(jump(rule))
    assert [words for words in WRITTEN if words not in text] == stale
    assert new.lower() in text.lower()


@pytest.mark.parametrize(
    ("words", "said"), [("On a six", "is 5 or more"), ("\"On {5 if ties == 'foe' else 6}\"", "On 5")]
)
def test_a_new_default_for_an_option_replaces_wording_that_does_not_follow_it(words, said):
    edits = [
        ("procedures.yaml", "On a six", words),
        ("procedures.yaml", ", reads: Then the foe gets a throw of one die.", ""),
    ]
    book = loaded(files("change: 'dojo/input:ties', set: {default: foe}"), TIES, *edits)
    assert said in text_of(book.systems["dojo"].maneuvers["jump"])


def test_a_sentence_goes_with_the_silent_step_that_it_spoke_for():
    assert "if you reach" not in text_of(jump(on("attack", "remove: {steps: [miss]}")))


def test_a_silent_step_is_said_once_its_sentence_is_gone():
    assert "is less than" in text_of(jump(on("attack", "set: {steps.needs.be: difficulty + 1}")))


def test_a_change_to_logic_is_told_once_as_the_sentence_before_and_after():
    changes = jump(on("attack", "set: {steps.cheer: {when: attack >= 10, note: They gasp.}}")).changes
    [told] = {change.telling for change in changes}
    assert (told.was, told.now) == (
        "If you throw two sixes, the crowd cheers.",
        "If the attack is 10 or more, they gasp. (As in Axe Kick.)",
    )


def test_the_groups_own_words_stand_for_the_whole_rule():
    changes = jump("change: dojo/jump, says: Jumping is dear., set: {stats: {xp: 4, belt: brown}}").changes
    assert [(told.form, told.now) for told in {each.telling for each in changes}] == [("own words", "Jumping is dear.")]


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("change: 'dojo/input:ties', set: {default: foe}", ("", "you", "foe")),
        ("change: dojo/crane, set: {maneuvers.axe-kick.price: 2}", ("Axe Kick, price", "", "2")),
        ("change: dojo/limb, set: {rows.leg.label: Shin}", ("Leg, label", "Leg", "Shin")),
    ],
)
def test_a_value_is_told_without_its_path(rule, words):
    [change] = loaded(files(rule), TIES).changes
    assert (change.telling.heading, change.telling.was, change.telling.now) == words


def test_the_export_keeps_its_keys():
    [change] = export(loaded(files(on("attack", "set: {steps.attack.dice: 3D}")), TIES))["house_rules"]
    assert list(change) == ["system", "target", "target_name", "action", "field", "before", "after", "reason"]


@pytest.mark.parametrize(
    ("change", "ways_in_36"),
    [
        # 2d6 + 1 reaches 7 in 26 ways, and the foe's luck then spoils one time in six.
        ("before: {steps.miss: {outcome: hit, when: attack.natural == 2}}", 26 * 5 / 6 + 1),
        ("after: {steps.miss: {outcome: hit, when: attack.natural == 2}}", 26 * 5 / 6),
        ("after: {steps.miss: [{let: top, be: attack.natural == 12}, {outcome: hit, when: top}]}", 25 * 5 / 6 + 1),
        ("before: {steps.miss: {id: low, outcome: miss, when: attack < 12}}, remove: {steps: [finish]}", 3),
    ],
)
def test_inserting_steps(change, ways_in_36):
    assert odds(jump(on("attack", change)).program, {})["success"] == pytest.approx(ways_in_36 / 36)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("after: {steps.mis: {note: Hi.}}", "Did you mean 'miss'?"),
        ("after: {steps: {note: Hi.}}", "needs the path of an item in a list"),
        ("before: {steps.miss: ~}", "Give the step to insert before it."),
    ],
)
def test_an_insertion_that_has_no_place(change, words):
    [problem] = problems(files(on("attack", change)), TIES)
    assert "[house-rule-target]" in problem
    assert words in problem


@pytest.mark.parametrize(
    "change", ["remove: {steps: [perfect]}", "remove: {steps: [attack]}", "set: {steps.cheer.when: perfekt}"]
)
def test_an_error_is_reported_at_the_rule_that_causes_it(change):
    harmless = "change: dojo/jump, set: {stats.xp: 2}", "change: dojo/axe-kick, set: {stats.xp: 2}"
    [problem] = problems(files(harmless[0], on("attack", change), harmless[1]), TIES)
    assert problem.startswith("house-rules.yaml:3:")
    assert "This house rule breaks Axe Kick and Jump." in problem


def test_an_error_that_was_there_anyway_stays_where_it_is():
    [problem] = problems(files("change: dojo/jump, set: {stats.xp: 2}"), TIES, ("procedures.yaml", "1d6", "nope"))
    assert "procedures.yaml:" in problem.partition(" ")[0]
    assert "house rule" not in problem
