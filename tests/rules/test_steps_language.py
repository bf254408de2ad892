"""Cases, look-ups by two keys, the names that a procedure gives, and rows that call for more."""

import itertools
import json

import icepool
import pytest

from fightbook.engine.odds.exact import odds
from fightbook.engine.program.text import flat
from fightbook.engine.rolling.run import roll
from fightbook.engine.wording.by_hand import by_hand
from tiny_game import FILES, loaded, problems, program

AIM = {"aim": {"options": ["body", "arm", "head"]}}
HARM = {
    "harm": {
        "name": "Harm",
        "dice": "1d3",
        "rows": [{"range": 1, "label": "Unhurt"}, {"range": 2, "label": "Hurt"}, {"range": 3, "label": "Out"}],
    },
    "stacking": {
        "name": "Stacking",
        "columns": {"hurt": "Hurt", "out": "Out"},
        "rows": [
            {"label": "Unhurt", "hurt": "Hurt", "out": "Out"},
            {"label": "Hurt", "hurt": "Badly hurt", "out": "Out"},
            {"label": "Badly hurt", "hurt": "Out", "out": "Out"},
            {"label": "Out"},
        ],
    },
    "reach": {
        "name": "Reach",
        "columns": {name: {"label": name.title(), "type": "number"} for name in ("body", "arm", "head")},
        "rows": [{"label": "Near", "body": 2, "arm": 3, "head": 5}, {"label": "Far", "body": 4, "arm": 6, "head": 7}],
    },
}
PLACES = {
    "place": {
        "name": "Place",
        "dice": "1d6",
        "columns": {"sense": {"label": "Then", "type": "table"}, "rounds": {"label": "Rounds", "type": "throw"}},
        "rows": [
            {"range": "1-3", "label": "Body"},
            {"range": "4-5", "label": "Limb", "rounds": "1d4"},
            {"range": 6, "label": "Head", "sense": "Senses", "rounds": "2d6"},
        ],
    },
    "senses": {
        "name": "Senses",
        "dice": "1d4",
        "columns": {"effect": "Effect"},
        "rows": [{"range": "1-3", "label": "Smell"}, {"range": 4, "label": "Sight", "effect": "Blind."}],
    },
}


def tables(written):
    return {"tables.yaml": json.dumps(written)}


def faults(steps, files=None, **keys):
    written = {"name": "Trial", **keys, "steps": [*steps, {"outcome": "hit"}]}
    return problems({"rolls/trial.yaml": json.dumps(written), **(files or {})})


def sentences(roller):
    return [flat(sentence["text"]) for sentence in by_hand(roller)]


def test_the_first_case_that_holds_is_run_whatever_the_dice():
    roller = program("""
        - {roll: attack, dice: 1d6}
        - roll: damage
          dice: 1d4
          against: 3
          otherwise: 1
          cases:
            - {when: attack == 6, dice: 2d6, against: 9}
            - {when: attack > 3, modifiers: [{add: 1, for: Solid}]}
            - {when: attack > 1}
        - {outcome: miss, when: damage.margin < 0 or damage + damage.natural < 5}
        - {outcome: hit, show: [damage]}
    """)
    d4, d6 = icepool.d4, icepool.d6
    by_attack = {6: 2 @ d6 >= 9, 5: d4 >= 2, 4: d4 >= 2, 3: d4 >= 3, 2: d4 >= 3, 1: False}
    assert odds(roller, {})["success"] == pytest.approx(float(d6.map(by_attack).probability(True)))
    solid = roll(roller, {}, dice=[5, 3])
    assert (solid["values"], solid["shown"]) == ({"attack": 5, "damage": 4}, [{"label": "Damage", "value": "4"}])
    assert [step["name"] for step in solid["steps"]] == ["attack", "damage"]
    assert roll(roller, {}, dice=[1])["values"]["damage"] == 1


def test_cases_that_stats_and_tags_decide_leave_one_plain_step():
    cases = """
        - let: move
          unit: m
          cases:
            - {when: "'slow' in tags", be: 1}
            - {when: "'fast' in tags", be: 9, reads: You dash.}
            - {be: 5}
        - {outcome: hit, show: [move]}
    """
    plain = "- {let: move, unit: m, be: 9, reads: You dash.}\n- {outcome: hit, show: [move]}"
    assert program(cases, tags=["fast"]) == program(plain, tags=["fast"])


def test_cases_may_be_whole_steps_and_may_end_the_roll():
    roller = program(
        """
        - cases:
            - {when: aim == 'head', note: Risky.}
            - {when: aim == 'arm', note: Fair.}
            - {note: Safe.}
        - cases:
            - {when: aim != 'body', outcome: miss}
            - {outcome: hit}
        """,
        inputs=AIM,
    )
    results = [roll(roller, {"aim": aim}) for aim in ("body", "arm", "head")]
    assert [(each["outcome"], flat(each["text"][-1])) for each in results] == [
        ("hit", "Safe."),
        ("miss", "Fair."),
        ("miss", "Risky."),
    ]
    assert sentences(roller)[1] == "If the aim is arm, fair."


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ({"let": "x", "cases": [{"be": 1}, {"when": "yes", "be": 2}]}, "Only the last case may have no 'when'"),
        ({"let": "x", "cases": [{"when": "yes"}]}, "A 'let' step needs 'be'"),
        ({"let": "x", "cases": [{"when": "aim == 'arm'", "be": 1}, {"be": "yes"}]}, "they must be alike"),
        ({"let": "x", "cases": [{"when": "no", "be": "nothing"}, {"be": 1}]}, "'nothing' is not an input"),
        ({"let": "x", "cases": [{"when": "no", "be": 1}] * 21}, "limit of 20"),
    ],
)
def test_faulty_cases_are_reported(step, said):
    [problem] = faults([step], inputs=AIM)
    assert said in problem


def test_a_look_up_stacks_results_in_a_loop():
    roller = program(
        """
        - repeat: 3
          steps: [{table: blow, from: harm}]
          keep:
            state: {start: "'unhurt'", next: "look_up('stacking', state, blow, state)"}
        - {outcome: hit, when: state >= 'badly hurt'}
        - {outcome: miss}
        """,
        tables(HARM),
    )
    throws = list(itertools.product((1, 2, 3), repeat=3))
    for faces in throws:
        expected = "out" if 3 in faces else ["unhurt", "hurt", "badly-hurt", "out"][faces.count(2)]
        assert roll(roller, {}, dice=faces)["values"]["state"] == expected
    assert odds(roller, {})["success"] == pytest.approx(sum(3 in f or f.count(2) > 1 for f in throws) / 27)


def test_a_look_up_gives_numbers_and_reads_as_words():
    roller = program(
        """
        - {roll: attack, dice: 1d8, against: "look_up('reach', distance, aim)"}
        - {outcome: miss, when: attack.margin < 0}
        - {outcome: hit}
        """,
        tables(HARM),
        inputs={**AIM, "distance": {"from": "reach"}},
    )
    assert odds(roller, {"distance": "far", "aim": "arm"})["success"] == 3 / 8
    assert sentences(roller)[0] == "Roll 1d8 for the attack against the entry in Reach for the distance and the aim."


def test_a_look_up_of_one_cell_ignores_the_types_of_other_columns():
    columns = {"use": "Use", "harm": {"label": "Harm", "type": "dice"}}
    arms = {"name": "Arms", "columns": columns, "rows": [{"label": "Club", "use": "Swing", "harm": "2d4"}]}
    steps = """
        - {roll: blow, dice: "look_up('arms', 'club', 'harm')"}
        - {outcome: hit, when: blow == 8}
        - {outcome: miss}
        """
    roller = program(steps, tables({"arms": arms}))
    assert odds(roller, {})["success"] == 1 / 16
    assert sentences(roller)[0] == "Roll 2d4 for the blow."


@pytest.mark.parametrize(
    ("formula", "said"),
    [
        ("look_up('stacking', 'hurt', aim)", "Stacking has no column for 'body'"),
        ("look_up('reach', aim, aim)", "Reach has no row for 'body'"),
        ("look_up('reach', 3, aim)", "Expected a choice here"),
        ("look_up('raech', 'near', aim)", "Did you mean 'reach'"),
        ("look_up(aim, aim)", "look_up() takes a table's id in quotes"),
    ],
)
def test_a_faulty_look_up_is_reported(formula, said):
    [problem] = faults([{"let": "x", "be": formula}], tables(HARM), inputs=AIM)
    assert said in problem


def test_look_ups_are_limited():
    names = [f"n{number}" for number in range(50)]
    wide = {"name": "Wide", "columns": dict(zip(names, names, strict=True)), "rows": [{"label": n} for n in range(51)]}
    inputs = {"row": {"from": "wide"}, "column": {"options": names}}
    [problem] = faults([{"let": "x", "be": "look_up('wide', row, column)"}], tables({"wide": wide}), inputs=inputs)
    assert "limit of 2,500 cells" in problem


BLOW = {
    "procedures.yaml": FILES["procedures.yaml"]
    + "blow: "
    + json.dumps(
        {
            "parameters": {"bonus": 0},
            "gives": ["harm"],
            "steps": [{"roll": "swing", "dice": "1d6"}, {"let": "harm", "be": "swing + bonus"}],
        }
    )
}


def test_a_name_that_is_not_given_clashes_with_nothing():
    roller = program(
        """
        - {roll: swing, dice: 1d4}
        - {use: blow, with: {bonus: swing * 10}}
        - {use: blow, as: second}
        - {outcome: miss, when: harm + second_harm + swing < 40}
        - {outcome: hit}
        """,
        BLOW,
    )
    values = roll(roller, {}, dice=[3, 5, 2])["values"]
    assert values == {"swing": 3, "harm": 35, "second_swing": 2, "second_harm": 2}
    total = icepool.d4 * 11 + 2 @ icepool.d6
    assert odds(roller, {})["success"] == pytest.approx(float(total.probability(">=", 40)))


def test_a_name_that_is_not_given_cannot_be_read():
    [problem] = faults([{"use": "blow"}, {"let": "x", "be": "swing"}], BLOW)
    assert "The procedure 'blow' sets 'swing' but doesn't give it" in problem


def test_a_procedure_gives_only_what_it_sets():
    files = {name: text.replace('["harm"]', '["harm", "hrm"]') for name, text in BLOW.items()}
    [problem] = faults([{"use": "blow"}], files)
    assert problem.startswith("procedures.yaml")
    assert "gives 'hrm', but no step of it sets that" in problem


def test_a_table_throws_what_its_row_calls_for():
    table = loaded(tables(PLACES)).systems["dojo"].tables["place"]
    expected = {"body": 3 / 6, "limb": 2 / 6, "head-smell": 3 / 24, "head-sight": 1 / 24}
    assert odds(table.program, {})["outcomes"] == pytest.approx(expected)
    blinded = roll(table.program, {}, dice=[6, 4, 2, 3])
    assert blinded["summary"].splitlines()[0] == "Place: Head: Sight. Blind. Rounds: 5."
    assert roll(table.program, {}, dice=[2])["summary"].splitlines()[0] == "Place: Body."
    assert table.rows[2] == ("6", "Head", "[[table:senses]]", "2d6")


def test_a_roll_reads_what_the_row_called_for():
    roller = program(
        """
        - {table: place, from: place}
        - {outcome: hit, when: place.sense == 'sight' or place.rounds >= 4}
        - {outcome: miss}
        """,
        tables(PLACES),
    )
    head = 1 / 4 + 3 / 4 * float((2 @ icepool.d6).probability(">=", 4))
    assert odds(roller, {})["success"] == pytest.approx(2 / 6 * 1 / 4 + head / 6)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"sense": "Senses"', '"sense": "place"', "in a circle: place → place"),
        ('"sense": "Senses"', '"sense": "sneses"', "Did you mean 'senses'"),
        ('"dice": "1d4", ', "", "which has no 'dice'"),
        ('"type": "throw"', '"type": "table"', "only one column"),
    ],
)
def test_a_faulty_call_is_reported(old, new, said):
    assert said in "".join(problems({name: text.replace(old, new) for name, text in tables(PLACES).items()}))
