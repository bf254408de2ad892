"""Prose can quote an entry's stats, the game's options and the logic, and so follows house rules."""

import pytest

from fightbook.rules import limits
from fightbook.rules.load import check

SYSTEM = """\
    name: Ours
    stats: {bonus: {type: number}, harm: {type: dice}, use: {type: text}}
    inputs:
      skill: {whose: you}
      target: {default: 7, whose: table, by_hand: no}
      ties: {options: {attacker: The attacker, defender: The defender}, whose: table, by_hand: no}
    outcomes: {miss: {}, hit: {success: yes}}
    aspects: {attack: "Reach {target}."}
    quick_reference: "Aiming gives {@attack.aim.add}."
    """
PROCEDURES = """\
    attack:
      steps:
        - {roll: swing, dice: 2d6, modifiers: [{id: aim, add: +2, if: You aim}]}
        - {outcome: miss, when: swing < target + (1 if ties == 'defender' else 0)}
        - {outcome: hit}
    """
TABLES = """\
    belts:
      name: Belts
      columns: {label: Belt, edge: {label: Edge, type: number}, note: Note}
      rows: [{label: Black, edge: 3, note: "Aim at {@attack.aim.add}"}]
    """
JAB = """\
    name: Jab
    stats: {bonus: -4, harm: 2d4, use: Anywhere}
    summary: "Aim for {@attack.aim.add}."
    text: |
      TEXT
    rulings: [{source: "It says {target}.", ruling: "You need {target}.", why: Habit.}]
    steps: [{let: reach, be: skill / 2 + 5}, {use: attack}]
    """
BETTER_AIM = "change: 'ours/procedure:attack', set: {steps.swing.modifiers.aim.add: +5}"
HARDER = "change: 'ours/input:target', set: {default: 9}"
TIES = "change: 'ours/input:ties', set: {default: defender}"


@pytest.fixture
def checked(make_project):
    def checked(text, *rules):
        files = {
            "rules-data/ours/system.yaml": SYSTEM,
            "rules-data/ours/procedures.yaml": PROCEDURES,
            "rules-data/ours/tables.yaml": TABLES,
            "rules-data/ours/maneuvers/jab.yaml": JAB.replace("TEXT", text),
        }
        if rules:
            listed = "".join(f"- {{{rule}, reason: We agreed.}}\n" for rule in rules)
            files["rules-data/house-rules.yaml"] = f"house_rules:\n{listed}"
        return check(make_project(files), try_odds=False)

    return checked


def game(result):
    assert result.book, result.problems
    return result.book.systems["ours"]


def jab_text(result):
    return game(result).maneuvers["jab"].text.strip()


@pytest.mark.parametrize(
    ("text", "rule", "before", "after"),
    [
        ("{stats.bonus}, {stats.harm}", "change: ours/jab, set: {stats.bonus: +2}", "−4, 2d4", "+2, 2d4"),
        ("Reach {target + 1}", HARDER, "Reach 8", "Reach 10"),
        ("It goes to {ties}", TIES, "It goes to the attacker", "It goes to the defender"),
        ("You {not @attack.miss.when.verb} it", TIES, "You reach it", "You beat it"),
        ("{'Beat {target}' if ties == 'defender' else 'Tie'}", TIES, "Tie", "Beat 7"),
        ("{@attack.aim.add} or {2 * @attack.aim.add}", BETTER_AIM, "+2 or 4", "+5 or 10"),
        ("{@reach.be.1.share}", "change: ours/jab, set: {steps.reach.be: skill / 4}", "half", "a quarter"),
        ("{+@belts.black.edge}", "change: ours/belts, set: {rows.black.edge: 6}", "+3", "+6"),
        ("{@attack.aim.add}", "change: 'ours/procedure:attack', remove: {steps.swing.modifiers: [aim]}", "+2", None),
    ],
)
def test_a_sentence_follows_a_house_rule(checked, text, rule, before, after):
    results = checked(text), checked(text, rule)
    assert [jab_text(each) for each in results] == [before, after or "(see the house rule)"]
    assert not [problem for each in results for problem in each.problems]


def test_each_kind_of_prose_is_filled_but_not_what_a_source_says(checked):
    ours = game(checked("A punch.", BETTER_AIM, HARDER))
    jab = ours.maneuvers["jab"]
    assert (ours.quick_reference, ours.aspects["attack"]) == ("Aiming gives +5.", "Reach 9.")
    assert jab.summary == "Aim for +5."
    assert (jab.rulings[0].ruling, jab.rulings[0].source) == ("You need 9.", "It says {target}.")
    assert "Aim at +5" in str(ours.tables["belts"].rows)


def test_other_braces_stay_as_typed(checked):
    text = "{stats.use} {stats.other} {bonus} {skill} {2 + 2} {{ page.title }} {: .red} me@{home}"
    result = checked(text)
    assert (jab_text(result), list(result.problems)) == (text, [])


@pytest.mark.parametrize(
    ("braces", "reason"),
    [
        ("{@attack.amy.add}", "leads nowhere"),
        ("{@attack.aim.add.2}", "there is no 2"),
        ("{'Far' if skill > 3 else 'Near'}", "only the game's options"),
    ],
)
def test_a_faulty_quote_is_reported_at_its_line(checked, braces, reason):
    result = checked(f"A punch.\n      It is {braces}.")
    [problem] = result.problems
    assert "jab.yaml:6:" in str(problem)
    assert (problem.rule, reason in problem.message) == ("unfilled", True)
    assert braces in jab_text(result)


def test_braces_past_the_limit_stay_as_typed(checked):
    text = jab_text(checked("{target} " * (limits.PROSE_BRACES + 1)))
    assert text.startswith("7 7 ")
    assert text.endswith("{target}")
