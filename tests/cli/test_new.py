import json
import re
import shutil
import subprocess
import sys

import pytest
from ruamel.yaml import YAML

from fightbook.rules.load import check, load
from fightbook.rules.party import read_party
from fightbook.views.export import export

SHIPPED = ["adnd", "weg", "geomancy", "conkle"]
WORKFLOW = ".github/workflows/pages.yml"


@pytest.fixture
def new(run, tmp_path):
    def new(*options):
        done = run("new", "Our Dōjō", *options, cwd=tmp_path)
        assert done.returncode == 0, done.stderr
        return tmp_path / "Our Dōjō"

    return new


def test_it_builds_on_every_shipped_game_without_copying_or_changing_any(new, run, book):
    project = new()

    theirs = load(project)
    assert theirs.warnings == ()
    assert export(theirs) == export(book)
    assert [path.name for path in (project / "rules-data").rglob("*.yaml")] == ["house-rules.yaml"]
    assert [member.warnings for member in read_party(project / "party.yaml", theirs)] == [[]] * 12
    played = run("simulate", "party.yaml", "--system", "adnd", "--fights", 3, "--seed", 1, "--json", cwd=project)
    assert json.loads(played.stdout)["undecided"] < 1


def test_options_become_settings(new):
    title = 'Mo\'s "Dojo": #1 {{ 7 * 7 }} \\'
    options = ["--system", "Conkle", "--title", title, "--paper", "Letter", "--accent", "0B6E4F"]

    book = load(new(*options, "--site-url", "https://example.org/dojo"))

    assert list(book.systems) == ["conkle"]
    settings = book.project
    assert (settings.title, settings.paper, settings.accent) == (title, "letter", "#0b6e4f")
    assert settings.site_url == "https://example.org/dojo/"


def test_it_can_start_with_no_shipped_game(new, run):
    project = new("--empty")
    (project / "rules-data/my-game").rename(project / "rules-data/ours")

    bare = subprocess.run([sys.executable, "-m", "mkdocs", "build", "--strict"], cwd=project, capture_output=True)

    assert bare.returncode == 0, bare.stderr
    assert re.search(r"<h1[^>]*>Our Dōjō", (project / "site/index.html").read_text("utf-8"))
    # A d20 + 3 + 2 reaches 12 on a 7 or more.
    assert json.loads(run("odds", "ours/jab", "--json", cwd=project).stdout)["success"] == pytest.approx(0.7)


@pytest.mark.parametrize("system", [*SHIPPED, None])
def test_the_examples_in_it_work(new, system):
    project = new(*(["--system", system] if system else ["--empty"]))
    rules = project / "rules-data/house-rules.yaml"
    rules.write_text(rules.read_text("utf-8").replace("  # ", "  "), "utf-8")
    if system:
        guide = (project / "rules-data" / system / "README.md").read_text("utf-8")
        name, body = re.search(r"`(maneuvers/.*?)`.*```yaml\n(.*?)```", guide, re.DOTALL).groups()
        path = project / "rules-data" / system / name
        path.parent.mkdir()
        path.write_text(body, "utf-8")
        assert len(body.splitlines()) <= 10

    checked = check(project)

    assert checked.problems == []
    assert sorted(change.action for change in checked.book.changes) == ["ban", "set"]
    if system:
        assert checked.book.systems[system].maneuvers[path.stem].program["throws"]


@pytest.mark.parametrize("in_the_way", ["mkdocs.yml", "mkdocs.yaml", "party.yaml", "content"])
def test_it_overwrites_nothing(run, tmp_path, in_the_way):
    (tmp_path / in_the_way).write_text("Mine")

    done = run("new", tmp_path, "--empty")

    assert done.returncode == 1
    assert in_the_way in done.stderr
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(in_the_way, "Mine")]


def test_it_moves_into_a_fresh_repository(run, tmp_path):
    (tmp_path / "README.md").write_text("Mine")

    done = run("new", ".", "--empty", cwd=tmp_path)

    assert "Kept your README.md" in done.stdout
    assert (tmp_path / "README.md").read_text() == "Mine"
    assert list(load(tmp_path).systems) == ["my-game"]


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        (["--system", "conkel"], "conkle"),
        (["--system", "weg", "--empty"], "both"),
        (["--site-url", "example.org"], "https://"),
        (["--accent", "reddish"], "colour"),
    ],
)
def test_wrong_usage_makes_nothing(run, tmp_path, options, advice):
    done = run("new", tmp_path / "book", *options)

    assert done.returncode == 2
    assert advice in done.stderr
    assert not (tmp_path / "book").exists()


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
@pytest.mark.parametrize("source", ["", "git+https://example.org/fightbook.git@v1", "our wheels/fightbook.whl"])
def test_the_pages_workflow_is_sound(new, source):
    project = new("--empty", "--install-from", source)

    linted = subprocess.run(["actionlint", WORKFLOW], cwd=project, capture_output=True, text=True)

    assert linted.returncode == 0, linted.stdout
    assert YAML(typ="safe").load(project / WORKFLOW)["env"] == {"FIGHTBOOK_SOURCE": source}
