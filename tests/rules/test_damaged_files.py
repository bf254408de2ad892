"""However the shipped files are damaged, `check` answers with problems at real places, never a traceback."""

import json
import random
from pathlib import Path

import pytest

from damage import damaged
from fightbook.engine.wording.by_hand import by_hand
from fightbook.rules.load import check
from fightbook.rules.party import read_party
from fightbook.rules.problems import RulesError
from fightbook.rules.project import shipped_systems
from fightbook.rules.shipped import SHIPPED
from fightbook.views.export import export
from tiny_game import FILES, write

pytestmark = pytest.mark.slow

HOUSE_RULES = """\
house_rules:
  - {change: dojo/axe-kick, set: {stats: {xp: 2}}, add: {tags: [loud]}, reason: Cheaper.}
  - {change: dojo/crane, remove: {maneuvers: [axe-kick]}, reason: Too hard.}
  - {change: "dojo/procedure:attack", set: {steps.attack.dice: skill + 1}, reason: Kinder.}
  - {ban: dojo/prone, reason: Nobody falls.}
"""


def assert_answers(project):
    checked = check(project)
    for problem in checked.problems:
        lines = Path(problem.place.file).read_bytes().count(b"\n")
        assert 1 <= problem.place.line <= lines + 2
        assert problem.place.column >= 1
        assert problem.message
    assert (checked.book is None) == any(problem.severity == "error" for problem in checked.problems)
    return checked


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("system", shipped_systems())
def test_a_shipped_system(make_project, system, seed):
    """Odd seeds damage the files that entries share. Even ones damage every entry, and each is checked by itself."""
    chance, folder = random.Random(seed), SHIPPED / "rules-data" / system
    files = {}
    for path in sorted(folder.rglob("*.yaml")):
        text = path.read_text("utf-8")
        is_hit = (path.parent == folder) == bool(seed % 2)
        files[path.relative_to(SHIPPED)] = (damaged(text, chance) if is_hit else text).encode()
    assert assert_answers(make_project(files)).problems


def test_one_slip_at_a_time(tmp_path):
    files, survivors = FILES | {"house-rules.yaml": HOUSE_RULES}, 0
    for seed in range(250):
        chance = random.Random(seed)
        name = chance.choice(list(files))
        if book := assert_answers(write(tmp_path, files | {name: damaged(files[name], chance).encode()})).book:
            survivors += 1
            assert json.dumps([export(book), *map(by_hand, book.systems["dojo"].programs().values())])
    assert 0 < survivors < 250


def test_a_party_file(book, tmp_path):
    text, answers = (SHIPPED / "examples/party.yaml").read_text("utf-8"), set()
    for seed in range(150):
        (tmp_path / "party.yaml").write_text(damaged(text, random.Random(seed)), "utf-8")
        try:
            answers.add("read" if read_party(tmp_path / "party.yaml", book) else "empty")
        except RulesError as refusal:
            answers |= {problem.place.file for problem in refusal.problems}
    assert answers == {"read", str(tmp_path / "party.yaml")}
