"""`fightbook upgrade` writes what the migration makes, and nothing else."""

import re
import shutil
from pathlib import Path

import pytest

from command_line import fightbook
from fightbook.rules.load import read_files
from fightbook.rules.party import read_party
from fightbook.rules.problems import Report
from fightbook.rules.project import find_project
from tiny_game import FILES, write

OLD_SYSTEM = FILES["system.yaml"].replace("die: 6\n", "die:   6    # six-sided\n") + (
    "\n# Boxes for the handout.\nresources:\n  - {label: Breath, boxes: count(skill) + 1}\n"
    "aspects: {attack: Roll high,\n          defense: Roll higher}\n"
)


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def rules_in(folder):
    """All that is compiled. If this stays the same, so do the odds."""
    files = read_files(find_project(folder), Report())
    sources = {
        (game, category, key): source.node
        for game, system in files.systems.items()
        for category, entries in {**system.entries, "system": {"": system.system}}.items()
        for key, source in entries.items()
    }
    return sources, [source.node for source in files.house_rules]


@pytest.fixture
def dojo(tmp_path):
    write(tmp_path, {"system.yaml": OLD_SYSTEM})
    (tmp_path / "mkdocs.yml").write_text("# Ours\nsite_name: !ENV [TITLE, Dojo]\ntheme:\n    language:  en\n")
    return tmp_path


@pytest.mark.slow
@pytest.mark.parametrize("corpus", ["corpus", "corpus-fights"])
def test_a_released_project_means_the_same_afterwards(tmp_path, corpus):
    folder = shutil.copytree(Path(__file__).parent / corpus / "project", tmp_path / "project")
    rules, before = rules_in(folder), contents(folder)

    done = fightbook(tmp_path, "upgrade", "--project", folder)

    after = contents(folder)
    assert (done.status, find_project(folder).format) == (0, 2)
    assert rules_in(folder) == rules
    for name in (name for name in before if after.get(name) != before[name]):
        assert name == "mkdocs.yml" or Path(name).name in done.out
        assert set(re.findall(rb"# .*", before[name])) <= set(re.findall(rb"# .*", after[name]))
    assert "already" in fightbook(folder, "upgrade").out
    assert contents(folder) == after


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_only_the_lines_that_must_change_do(dojo, newline):
    system = dojo / "rules-data/dojo/system.yaml"
    system.write_text(OLD_SYSTEM, newline=newline)
    before = contents(dojo)

    done = fightbook(dojo, "upgrade")

    assert "The resource 'Breath' is now the condition 'breath'." in done.out
    condition = "condition:\n  breath: {label: Breath, default_from: count(you.skill) + 1, min: 0}\n"
    assert system.read_bytes().decode() == re.sub("resources:\n.*\n", condition, OLD_SYSTEM).replace("\n", newline)
    settings = before["mkdocs.yml"] + b"extra:\n    fightbook:\n        format: 2\n"
    assert contents(dojo) == before | {"mkdocs.yml": settings, "rules-data/dojo/system.yaml": system.read_bytes()}


def test_files_are_renamed_and_aliases_are_told_apart(make_project):
    ends = "outcomes: {ours: {}}\n"
    files = {
        "rules-data/weg/rolls/initiative.yaml": f"# Mine\nname: Mine\n{ends}steps: [{{outcome: ours}}]\n",
        "rules-data/weg/rolls/twice.yaml": f"name: Twice\n{ends}steps:\n"
        "  - &first {let: difficulty, be: 3}  # like an input\n"
        "  - {<<: *first, let: other}\n"
        "  - {outcome: ours, when: difficulty == other}\n"
        "  - {outcome: miss}\n",
    }
    folder = make_project(files, ["weg"], format=1)
    rules = rules_in(folder)

    assert fightbook(folder, "upgrade").status == 0

    assert rules_in(folder) == rules
    rolls = contents(folder / "rules-data/weg/rolls")
    assert sorted(rolls) == ["initiative-own.yaml", "twice.yaml"]
    assert rolls["initiative-own.yaml"].decode() == files["rules-data/weg/rolls/initiative.yaml"]
    assert b"# like an input" in rolls["twice.yaml"]


def test_a_project_with_an_error_is_left_as_it_is(dojo):
    (dojo / "rules-data/dojo/tables.yaml").write_text("limb: [")
    before = contents(dojo)
    done = fightbook(dojo, "upgrade")
    assert (done.status, contents(dojo)) == (1, before)
    assert "tables.yaml:" in done.err


def test_so_is_one_whose_last_file_cannot_be_written(dojo, monkeypatch):
    before, replace = contents(dojo), Path.replace

    def failing(self, target):
        if self.name == "mkdocs.yml":
            raise PermissionError(13, "Permission denied")
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", failing)
    assert (fightbook(dojo, "upgrade").status, contents(dojo)) == (1, before)


@pytest.mark.parametrize("command", ["upgrade", "check"])
def test_a_newer_format_is_refused(dojo, command):
    (dojo / "mkdocs.yml").write_text("site_name: Dojo\nextra: {fightbook: {format: 3}}\n")
    done = fightbook(dojo, command)
    assert done.status == 1
    assert "mkdocs.yml:2:29: error [format] This project has format 3" in done.out + done.err


def test_a_party_file_that_gave_a_condition_among_the_stats_keeps_it(book, tmp_path):
    (tmp_path / "party.yaml").write_text(
        "format: 1\ncharacters: [{name: Mei, system: conkle, stats: {footing: ground}}]"
    )
    [member] = read_party(tmp_path / "party.yaml", book)
    assert (member.character["stats"], member.character["condition"]) == ({}, {"footing": "ground"})


@pytest.mark.parametrize("change", ["add: {steps: [{note: Late.}]}", "set: {steps.miss.sya: }"])
def test_a_released_rule_that_did_nothing_still_loads_but_is_not_upgraded(dojo, change):
    (dojo / "rules-data/house-rules.yaml").write_text(f"- {{change: dojo/attack, {change}, reason: We agreed.}}")
    before = contents(dojo)
    checked, upgraded = fightbook(dojo, "check"), fightbook(dojo, "upgrade")
    assert (checked.status, upgraded.status, contents(dojo)) == (0, 1, before)
    assert "house-rules.yaml:1:" in upgraded.err
