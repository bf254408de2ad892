"""The faults of the original texts, put back into a copy of the shipped rules. One run must catch them all."""

import re
import shutil

import pytest

from fightbook.rules.load import check
from fightbook.rules.shipped import SHIPPED

pytestmark = pytest.mark.slow

# The file, a pattern and what replaces it, the check that must object in that file, and words from its message.
FAULTS = {
    "a skill that requires itself": (
        "adnd/maneuvers/parry-all-arrows.yaml",
        ("arrow-parry]\n", "Parry All Arrows]\n"),
        ("prerequisite-cycle", "parry-all-arrows → parry-all-arrows"),
    ),
    "a face in two rows": (
        "adnd/tables.yaml",
        ("range: 5-8, label: Upper", "range: 4-8, label: Upper"),
        ("table-overlap", "4 is in two rows"),
    ),
    "a prerequisite from another book": (
        "adnd/maneuvers/leap.yaml",
        (r"\{other: Jump proficiency\}", "Jump proficiency"),
        ("unknown-reference", "Jump proficiency"),
    ),
    "two ranks in one": (
        "adnd/maneuvers/evade.yaml",
        (r"stats: \{rank: [\w-]+", "stats: {rank: Specialization/expertise"),
        ("stat", "is not one of"),
    ),
    "a link to a missing page": (
        "adnd/chapters/touches.yaml",
        (r"text: \|\n", "text: |\n  See [[overview]].\n"),
        ("unknown-link", "overview"),
    ),
    "a wrong running total": (
        "weg/tables.yaml",
        (r"total: 89\b", "total: 90"),
        ("table-total", "given as 90, but the rows so far add up to 89"),
    ),
    "a difficulty that is no level": (
        "weg/maneuvers/hold-grapple.yaml",
        (r"(stats:.*?difficulty: )[\w -]+", r"\1Easy and opposed"),
        ("stat", "is not one of"),
    ),
    "a page that the text lacks": (
        "geomancy/maneuvers/trip.yaml",
        (r"text: \|\n", "text: |\n  As in [[Spell Introduction Page]].\n"),
        ("unknown-link", "Spell Introduction Page"),
    ),
    "a wrong package price": (
        "conkle/styles.yaml",
        (r"(kung-fu:.*?stated_total: )\d+(.*?)(\n +excuses: \[style-total\]|\Z)", r"\g<1>93\2"),
        ("style-total", "said to cost 93, but its prices add up to 96"),
    ),
    "a price that differs from the table's": (
        "conkle/styles.yaml",
        (r"\{maneuver: sword-hand, price: 3\}", "sword-hand"),
        ("style-total", "said to cost 20, but its prices add up to 21"),
    ),
    "a total printed twice": (
        "conkle/styles.yaml",
        ("stated_total: 28", "stated_total: (28)(28)"),
        ("shape", "'(28)(28)' is not a number"),
    ),
    "a style without a prerequisite": (
        "conkle/styles.yaml",
        (r" +excuses: \[style-prerequisite\]\n", ""),
        ("style-prerequisite", "teaches Choke Throw but not its prerequisite Jump"),
    ),
    "a misspelt name": (
        "conkle/styles.yaml",
        ("- missile-deflection", "- Misile Deflection"),
        ("unknown-reference", "Did you mean 'missile-deflection'?"),
    ),
    "a shortened prerequisite": (
        "conkle/maneuvers/atemi-strike.yaml",
        (r"(requires:[^\n]*)phoenix-eye-fist", r"\1Phx Eye Fist"),
        ("unknown-reference", "Did you mean 'phoenix-eye-fist'?"),
    ),
    "a doubled D": (
        "conkle/maneuvers/neckbreaker.yaml",
        ("at_least: 3D", "at_least: 3DD"),
        ("value", "'3DD' is not a dice code"),
    ),
    "a lower requirement than its prerequisite's": (
        "conkle/maneuvers/joint-break.yaml",
        (r" +excuses: \[higher-rank\]\n", ""),
        ("higher-rank", "needs only Brawl 3D, but its prerequisite Joint Lock needs 6D"),
    ),
    "a letter in a column of numbers": (
        "conkle/maneuvers/head-butt.yaml",
        (r"damage: [^,}]+", "damage: T"),
        ("stat", "not a dice code"),
    ),
    "an unexplained slash": (
        "conkle/maneuvers/bear-hug.yaml",
        (r"initiative: [^,}]+", "initiative: +2/+1"),
        ("stat", "not a dice code"),
    ),
    "requirements without a comma": (
        "conkle/maneuvers/axe-kick.yaml",
        (r"4D\}, jump", "4D Jump}"),
        ("value", "'4D Jump' is not a dice code"),
    ),
}


@pytest.fixture(scope="module")
def problems(tmp_path_factory):
    project = tmp_path_factory.mktemp("faulty")
    shutil.copytree(SHIPPED / "rules-data", project / "rules-data")
    (project / "mkdocs.yml").write_text("site_name: As first printed\n")
    for file, (pattern, replacement), _ in FAULTS.values():
        path = project / "rules-data" / file
        text, found = re.subn(pattern, replacement, path.read_text("utf-8"), count=1, flags=re.S)
        assert found, f"{file} no longer has {pattern}"
        path.write_text(text, "utf-8")
    return check(project, try_odds=False).problems


@pytest.mark.parametrize("fault", FAULTS)
def test_the_fault_is_caught(problems, fault):
    file, _, (rule, words) = FAULTS[fault]
    assert any(each.place.file.endswith(file) and each.rule == rule and words in each.message for each in problems)


def test_a_copy_of_the_shipped_games_is_a_faultless_project(make_project):
    project = make_project({})
    shutil.copytree(SHIPPED / "rules-data", project / "rules-data")
    assert check(project, try_odds=False).problems == []
