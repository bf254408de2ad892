"""Whole builds of books that are unlike the shipped one."""

import json
import os

import pytest

import site_reading
from fightbook.publish.site.assembly import assemble
from fightbook.rules.load import load
from made_up_games import chain

SYSTEM = """
name: Yard
stats: {xp: {label: XP, type: number, default: 2}}
learning: {cost: stats.xp, unit: XP}
outcomes: {done: {label: Done, success: yes}}
steps: [{outcome: done}]
"""
YARD = {"rules-data/yard/system.yaml": SYSTEM}
JAB = {"rules-data/yard/maneuvers/jab.yaml": "name: Jab\ntext: A quick punch."}
# Every Python that starts with this on its path fails to load a C library, as one without Pango would.
NO_LIBRARIES = """
import cffi

def missing(*_, **__):
    raise OSError("cannot load library")

cffi.FFI.dlopen = missing
"""


def test_without_pango_the_site_is_built_and_the_message_says_what_to_install(make_project, run, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(NO_LIBRARIES)
    project = make_project(YARD | JAB)
    done = run("build", cwd=project, env=os.environ | {"PYTHONPATH": str(tmp_path)})
    assert done.returncode == 0, done.stderr
    assert "apt-get install libpango" in done.stderr
    assert "brew install pango" in done.stderr
    assert "Traceback" not in done.stderr
    assert (project / "site/yard/jab.html").is_file()
    assert site_reading.faults(project / "site") == []  # Nothing links to a PDF.


def test_the_site_links_to_the_pdfs_that_were_made(make_project):
    site = assemble(load(make_project(YARD | JAB)), {"print/rulebook.pdf", "print/yard.pdf"})
    assert 'href="print/rulebook.pdf"' in site.files["index.html"].html
    assert 'href="../print/yard.pdf"' in site.files["yard/index.html"].html


@pytest.mark.parametrize("files", [{}, YARD], ids=["no system", "no maneuver"])
def test_a_book_that_is_barely_begun_has_no_broken_link(make_project, run, files):
    project = make_project(files)
    done = run("build", "--no-pdf", cwd=project)
    assert done.returncode == 0, done.stderr
    assert site_reading.faults(project / "site") == []


def test_a_chain_of_two_hundred_does_not_swell_its_pages(make_project, run):
    links = {
        f"rules-data/yard/maneuvers/{name}.yaml": json.dumps({"name": name, "text": "One more.", **keys})
        for name, keys in chain(200).items()
    }
    project = make_project(YARD | links)
    done = run("build", "--no-pdf", cwd=project)
    assert done.returncode == 0, done.stderr
    middle, last = (project / f"site/yard/link-{number}.html" for number in (50, 199))
    assert "Total 400 XP" in site_reading.Document(last).text
    assert last.stat().st_size < 1.2 * middle.stat().st_size


def test_the_markdown_leaves_out_pages_that_the_project_hides(make_project, run, tmp_path):
    config = "site_name: Yard\nplugins: [fightbook]\nexclude_docs: secret/\ndraft_docs: '*.draft.md'"
    names = ["open.md", "secret/plot.md", "next.draft.md", ".notes.md"]
    project = make_project({"mkdocs.yml": config, **{f"content/{name}": "# A page" for name in names}})
    done = run("build", "--no-pdf", "--markdown", tmp_path, cwd=project)
    assert done.returncode == 0, done.stderr
    assert [name for name in names if (tmp_path / "docs" / name).exists()] == ["open.md"]


def test_an_exception_to_the_drafts_does_not_publish_an_excluded_page(make_project, run, tmp_path):
    config = 'site_name: Yard\nplugins: [fightbook]\nexclude_docs: secret/\ndraft_docs: "*.md\\n!ready.md"'
    names = ["ready.md", "rough.md", "secret/ready.md", "templates/ready.md"]
    project = make_project({"mkdocs.yml": config, **{f"content/{name}": "# A page" for name in names}})
    done = run("build", "--no-pdf", "--markdown", tmp_path, cwd=project)
    assert done.returncode == 0, done.stderr
    assert [name for name in names if (tmp_path / "docs" / name).exists()] == ["ready.md"]
