"""A full build is skipped only when nothing that it reads or wrote has changed."""

import pytest
from PIL import Image

from fightbook.publish.build import pipeline
from fightbook.rules.project import find_project

GAME = {
    "rules-data/ours/system.yaml": "name: Ours",
    "rules-data/ours/maneuvers/jab.yaml": "name: Jab\ntext: Quick. ![A fist](../../art/fist.png)",
    "content/about.md": "# About",
}


@pytest.fixture
def project(make_project):
    folder = make_project(GAME)
    (folder / "art").mkdir()
    Image.new("RGB", (8, 8), "red").save(folder / "art/fist.png")
    return folder


@pytest.fixture
def builds(project, monkeypatch):
    """Builds, and says whether that took any work. Typesetting is left out, as it has tests of its own."""
    printed = []

    def render_all(_, cache, __, **___):
        cache.mkdir(exist_ok=True)
        printed.append(True)
        return {"print/rulebook.pdf": b"%PDF"}

    def builds(out="site", paper="a4"):
        printed.clear()
        pipeline.build(find_project(project), project / out, "site", pipeline.Printing(paper, project / ".cache"))
        return bool(printed)

    monkeypatch.setattr("fightbook.publish.pdf.jobs.render_all", render_all)
    return builds


def append(path, text):
    path.parent.mkdir(exist_ok=True)
    with path.open("a") as file:
        file.write(text)


def test_each_kind_of_change_is_noticed_once(project, builds):
    changes = {
        "a rule": lambda: append(project / "rules-data/ours/system.yaml", "\nsummary: New."),
        "a page": lambda: append(project / "content/about.md", " us"),
        "a template": lambda: append(project / "templates/notes.txt", "New"),
        "a setting": lambda: append(project / "mkdocs.yml", "copyright: Us\n"),
        "a picture": lambda: Image.new("RGB", (8, 8), "blue").save(project / "art/fist.png"),
        "a built page": lambda: append(project / "site/ours/jab.html", "Scribble"),
        "a lost file": (project / "site/rules.json").unlink,
        "a damaged record": lambda: append(project / ".cache/last-build.json", "{"),
    }
    assert builds()
    for what, change in changes.items():
        assert not builds(), what
        change()
        assert builds(), what
    assert builds(paper="letter")
    assert builds(paper="letter", out="elsewhere")


def test_a_project_that_may_read_other_files_is_always_built(project, builds):
    append(project / "mkdocs.yml", "markdown_extensions: [pymdownx.snippets]\n")

    assert builds()
    assert builds()


@pytest.mark.parametrize("saved", ["rules-data/ours/maneuvers/jab.yaml", "art/fist.png"])
def test_a_file_saved_just_after_it_was_read_counts_as_changed(project, builds, monkeypatch, saved):
    load = pipeline.load

    def load_and_save(folder):
        book = load(folder)
        append(project / saved, "\n")
        return book

    with monkeypatch.context() as patch:
        patch.setattr(pipeline, "load", load_and_save)
        builds()
    assert builds()
