"""The manual's snippets, run as a reader would run them."""

import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(text):
    return re.findall(r"^```(\w+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def test_the_authoring_guide_builds_a_game_from_nothing(run_without_workers, tmp_path):
    _, guide = (ROOT / "docs/authoring.md").read_text("utf-8").split("## A game from nothing")
    for language, body in blocks(guide):
        if language == "yaml":
            path = tmp_path / body.splitlines()[0].removeprefix("# ")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(body, "utf-8")
            continue
        for command, *promised in (part.splitlines() for part in body.split("$ fightbook ")[1:]):
            done = run_without_workers(*shlex.split(command), cwd=tmp_path)
            assert done.returncode == 0, done.stdout + done.stderr
            assert set(promised) <= set(done.stdout.splitlines()), done.stdout

    for made in ("site/ring-out/hip-throw.html", "site/print/ring-out.pdf", "handouts/tall-pine.pdf"):
        assert (tmp_path / made).is_file()


def test_the_house_rules_in_the_manual_apply(make_project, run):
    [(_, rules), *_] = blocks((ROOT / "docs/house-rules.md").read_text("utf-8"))

    done = run("check", cwd=make_project({"rules-data/house-rules.yaml": rules}, builds_on=["conkle", "weg"]))

    assert done.returncode == 0, done.stdout
    assert f"{rules.count('reason:')} house rules" in done.stdout


def test_the_python_example_runs():
    [(_, code)] = blocks((ROOT / "docs/commands.md").read_text("utf-8"))
    names = {}

    exec(code, names)

    assert "conkle" in names["book"].export()["systems"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    for address, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / address if address else page
        assert target.exists(), address
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
