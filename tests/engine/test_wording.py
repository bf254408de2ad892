""" "How to roll it by hand" must say all that the steps do, in a rulebook's words."""

import re

import pytest

from fightbook.engine.program.text import flat
from fightbook.engine.wording.by_hand import by_hand
from tiny_game import program

INPUTS = {
    "prone": {"type": "yes-no", "called": "you are prone", "opposite": "you are standing"},
    "mode": {"options": ["add", "cancel", "off"], "by_hand": False},
}


def lines(sentences):
    for sentence in sentences:
        yield flat(sentence["text"])
        yield from (f"• {flat(item)}" for item in sentence["items"])
        yield from (f"  {line}" for line in lines(sentence["steps"]))


def worded(*steps):
    """Without the last step, which only ends the roll."""
    return list(lines(by_hand(program("".join(f"- {step}\n" for step in [*steps, "outcome: hit"]), inputs=INPUTS))))[
        :-1
    ]


def test_a_whole_roll():
    trial = program("""
        - roll: attack
          called: your attack
          dice: skill
          against: difficulty
          modifiers:
            - {add: +2, if: You hold the foe}
            - {add: -1D, each: Extra action}
            - {add: +1D, for: Mastery, when: belt == 'black'}
        - {outcome: miss, when: attack.margin < 0}
        - {table: limb, from: limb}
        - {roll: rounds, called: the number of rounds, dice: 1d4}
        - {outcome: hit, say: "The foe is [[prone]] for {rounds} round(s)."}
        """)
    assert list(lines(by_hand(trial))) == [
        "Roll your Skill for your attack against the difficulty, with these modifiers:",
        "• +2 if you hold the foe",
        "• −1D for each extra action",
        "• +1D if your Belt is black",
        "If your attack is less than the difficulty, stop: Miss.",
        "Roll 1D on Limb hit to find the limb.",
        "Roll 1d4 for the number of rounds.",
        "The result: Hit. The foe is prone for that many rounds.",
    ]
    assert [part["ref"] for part in by_hand(trial)[-1]["text"] if "ref" in part] == ["dojo/term:prone"]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("keep_highest: 2", ", keeping the highest 2."),
        ("keep_lowest: 2 if prone else 0", ", keeping the lowest 2 if you are prone."),
        ("count_from: 5", ", counting each die that shows 5 or more."),
        ("explode: yes", ", throwing each highest face again and adding it."),
        ("wild: add", ", with one wild die that is thrown again and added on its highest face."),
        ("wild: cancel", "and on a first 1 cancels itself and the highest other die."),
        ("wild: mode", "Roll 3D for the blow."),
        ("by: foe", "The foe rolls 3D for the blow."),
        ("when: prone, otherwise: 5", "If you are prone, roll 3D for the blow. Otherwise it is 5."),
        ("modifiers: [{add: skill - 4D}], if_no_dice: miss", " If that leaves no dice, the result is “Miss”."),
        ("reads: Throw three dice.", "Throw three dice."),
    ],
)
def test_each_option_of_a_roll_is_said(keys, words):
    [sentence] = worded(f"{{roll: blow, dice: 3D, {keys}}}")
    assert sentence.endswith(words)


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ("blow > difficulty", "the blow beats the difficulty"),
        ("blow >= difficulty", "the blow is at least the difficulty"),
        ("not blow > difficulty", "the blow does not beat the difficulty"),
        ("blow - difficulty > 4", "the blow beats the difficulty by 5 or more"),
        ("blow - difficulty <= -5", "the blow falls short of the difficulty by 5 or more"),
        ("10 <= blow", "the blow is 10 or more"),
        ("blow / 2 < 3", "half the blow (rounded down) is less than 3"),
        ("blow.natural in [2, 3, 12]", "the natural roll for the blow is 2, 3 or 12"),
        ("max(prone, blow == 2)", "you are prone or the blow is 2"),
        ("not prone", "you are standing"),
        ("belt >= 'brown' and prone", "your Belt is brown or above and you are prone"),
        ("not (prone and blow == 2)", "you are standing or the blow is not 2"),
    ],
)
def test_conditions(condition, words):
    assert worded("{roll: blow, dice: 2D}", f'{{outcome: miss, when: "{condition}"}}')[1] == f"If {words}, stop: Miss."


@pytest.mark.parametrize(
    ("kept", "words"),
    [
        ("sum: blow", "Add the blow to the total."),
        ("highest: blow", "The total is the highest so far of the blow."),
        ("start: 1, next: total * blow", "The total becomes the total × the blow. It starts at 1."),
    ],
)
def test_a_loop_says_what_it_keeps(kept, words):
    loop = f"{{repeat: 3, steps: [{{roll: blow, dice: 1D}}], keep: {{total: {{{kept}}}}}, until: total > 9}}"
    opening = "Do this until the total is more than 9, but at most 3 times:"
    assert worded(loop) == [opening, "  Roll 1D for the blow.", f"  {words}"]


def test_what_is_quiet_is_spelled_out_and_what_cannot_happen_is_left_out():
    assert worded(
        "{let: target, be: difficulty + 5, quiet: yes}",
        "{roll: blow, dice: 1d20}",
        "{note: Never., when: stats.loud}",
        "{note: Unsaid., reads: no}",
        "{outcome: miss, when: blow < target}",
    ) == ["Roll 1d20 for the blow.", "If the blow is less than the difficulty + 5, stop: Miss."]


def test_no_shipped_roll_shows_a_formula(book):
    for system in book.systems.values():
        for each in system.programs().values():
            text = "\n".join(lines(by_hand(each)))
            assert text, each["address"]
            assert not re.search(r"[_{}\[\]…]|==|[<>]=?|\(s\)|\b(None|True|False)\b", text), each["address"]


def test_a_second_throw_is_said_once_and_later_sentences_mean_the_one_that_stands():
    assert worded(
        "{roll: attack, label: Your attack, dice: 1d20 + difficulty + difficulty / 2, reads: no}",
        "{choose: again, ask: 'You have {attack}. Throw again?', called: you do}",
        "{reroll: attack, when: again}",
        "{outcome: miss, when: attack.natural == 1 or attack < difficulty + 1}",
    ) == [
        "Decide: Throw again?",
        "If you do, roll again, and keep the new throw.",
        "If the natural roll for your attack is 1 or your attack does not beat the difficulty, stop: Miss.",
    ]


def test_a_loop_that_spends_points_says_how_far_it_may_go():
    steps = "[{choose: spend, ask: 'Spend a point?', called: you do}, {roll: extra, dice: 1d6, when: spend}]"
    assert worded(f"{{repeat: 'min(difficulty, 2)', steps: {steps}, until: not spend}}") == [
        "Do this for as long as you choose, but at most twice, and no more times than the difficulty:",
        "  Decide: Spend a point?",
        "  If you do, roll 1d6 for the extra.",
    ]


def test_a_group_of_one_step_is_one_sentence():
    assert worded("{when: prone, steps: [{note: You crawl.}]}") == ["If you are prone, you crawl."]
    assert worded("{when: prone, steps: [{note: You crawl. It is slow.}]}") == [
        "If you are prone:",
        "  You crawl. It is slow.",
    ]


def test_a_step_without_words_for_its_condition_is_said_only_where_it_is_sure():
    steps = ["{note: You crawl., when: prone, if_reads: no}", "{note: You add., when: mode == 'add', if_reads: no}"]
    assert worded(*steps) == ["You add."]


def test_a_roll_that_may_have_no_dice_says_so_in_a_sentence(book):
    said = list(lines(by_hand(book.systems["conkle"].maneuvers["ear-pop"].program)))
    assert "Roll your Brawl − 2D for your attack. If that leaves no dice, you cannot attempt it." in said
    assert "Roll your Strength − 3D for damage. If that leaves no dice, the foe is unhurt." in said
