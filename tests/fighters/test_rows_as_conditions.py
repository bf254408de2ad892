"""A condition that is a table's row for one of the fighter's numbers."""

import pytest

from brawl_game import FILES, Table
from fightbook.rules.load import check, load

SYSTEM, TABLES = "rules-data/brawl/system.yaml", "rules-data/brawl/tables.yaml"
BUILDS = """\
        builds:
          name: Builds
          columns: {bonus: {label: Bonus, type: number}}
          rows: [{range: 2-5, bonus: -1}, {range: 6, bonus: 1}, {range: 7+, bonus: 2}]
        """


def with_condition(make_project, condition):
    system = FILES[SYSTEM].replace("condition:\n", f"condition:\n          build: {condition}\n")
    return make_project({**FILES, SYSTEM: system, TABLES: FILES[TABLES].rstrip(" ") + BUILDS})


def test_it_follows_the_number(make_project):
    project = with_condition(
        make_project, '{from: builds, at: you.body, shown: "{you.build.bonus + 5}", shown_when: yes}'
    )
    bodies = (1, 2, 5, 6, 7, 99)
    characters = [{"name": f"Body {body}", "system": "brawl", "stats": {"body": body}} for body in bodies]
    table = Table(load(project).systems["brawl"], characters)
    assert [table.status(f"Body {body}")["badges"] for body in bodies] == [[each] for each in "544677"]


@pytest.mark.parametrize(
    ("condition", "said"),
    [("{at: you.body}", "'at' needs 'from'"), ("{from: wounds, at: you.body}", "a table whose rows have a 'range'")],
)
def test_it_needs_a_table_of_ranges(make_project, condition, said):
    assert said in "\n".join(map(str, check(with_condition(make_project, condition)).problems))
