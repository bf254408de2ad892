"""Whatever the disk, another command or a file's encoding does, a command ends in a plain line and loses nothing."""

import errno
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest

from command_line import fightbook
from fightbook.publish.disk import alone_in

WRITERS = {
    "new": ("new", "--empty", "out"),
    "schema": ("schema", "--out", "out"),
    "build": ("build", "--no-pdf", "--out", "out"),
    "handout": ("handout", "party.yaml", "--out", "out"),
}


@pytest.fixture(scope="module")
def pristine(tmp_path_factory):
    folder = tmp_path_factory.mktemp("new")
    assert fightbook(folder, "new", "--empty", "dojo").status == 0
    return folder / "dojo"


@pytest.fixture
def project(pristine, tmp_path):
    return Path(shutil.copytree(pristine, tmp_path / "dojo"))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def assert_one_line(done, *words):
    assert done.status == 1
    [line] = [line for line in done.err.splitlines() if not line.startswith(("PDF ", "Site "))]
    assert all(each in line for each in words), line


@pytest.mark.parametrize("command", WRITERS.values(), ids=WRITERS)
def test_a_disk_that_fills_leaves_nothing_and_a_retry_works(project, command):
    written = []

    def until_full(file, mode="r", *others, real=open, **options):
        if "w" in mode and isinstance(file, str | Path) and Path(file).resolve().is_relative_to(project / "out"):
            written.append(file)
            if len(written) > 1:
                raise OSError(errno.ENOSPC, "No space left on device")
        return real(file, mode, *others, **options)

    with patch("io.open", until_full), patch("builtins.open", until_full):
        assert_one_line(fightbook(project, *command), "Can't use out/", "No space left on device")
    assert not (project / "out").exists()
    assert fightbook(project, *command).status == 0


@pytest.mark.parametrize("command", WRITERS.values(), ids=WRITERS)
def test_a_disk_that_is_read_only(project, command):
    with patch("os.mkdir", side_effect=OSError(errno.EROFS, "Read-only file system")):
        assert_one_line(fightbook(project, *command), "Read-only file system")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="It needs Linux's device that is always full.")
@pytest.mark.parametrize("command", ["check", "export"])
def test_output_that_is_sent_to_a_full_disk(project, command):
    with Path("/dev/full").open("w") as full:
        arguments = [sys.executable, "-m", "fightbook", command]
        done = subprocess.run(arguments, cwd=project, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert (done.returncode, done.stderr) == (1, "Can't read or write: No space left on device.\n")


def test_schemas_and_a_site_do_not_delete_each_other(project):
    fightbook(project, "build", "--no-pdf")
    before = contents(project)
    assert_one_line(fightbook(project, "schema", "--out", "site"), "holds a built site")
    assert_one_line(fightbook(project, "build", "--no-pdf", "--out", ".schemas"), "holds an editor's schemas")
    assert contents(project) == before


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
@pytest.mark.parametrize(
    ("file", "command"),
    [
        ("content/index.md", WRITERS["build"]),
        ("content/club/about.md", WRITERS["build"]),
        ("content/club/about.md", ("build", "--no-pdf", "--markdown", "out")),
        ("templates/site/theme/main.html", WRITERS["build"]),
        ("templates/print/handout.html.j2", WRITERS["handout"]),
    ],
)
def test_a_file_in_another_encoding_is_named(project, file, command, encoding):
    (project / file).parent.mkdir(parents=True, exist_ok=True)
    (project / file).write_text("# Café", encoding)
    assert_one_line(fightbook(project, *command), f"{file} is not in UTF-8")


def test_a_page_that_is_not_published_may_be_in_any_encoding(project):
    (project / "content/old.md").write_text("# Café", "cp1252")
    with (project / "mkdocs.yml").open("a") as config:
        config.write("\nexclude_docs: old.md\n")
    assert fightbook(project, *WRITERS["build"]).status == 0


def test_a_broken_template_is_one_line_for_handouts_too(project):
    (project / "templates/print").mkdir(parents=True)
    (project / "templates/print/handout.html.j2").write_text("\n{% if %}")
    assert_one_line(fightbook(project, *WRITERS["handout"]), "handout.html.j2:2:1: error [template]")


def test_a_second_build_waits_and_then_reads_the_rules_as_they_are(project):
    command = [sys.executable, "-m", "fightbook", *WRITERS["build"]]
    with alone_in(project / "out"):
        second = subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        assert second.stderr.readline() == "Waiting for another Fightbook command to finish with out.\n"
        (project / "rules-data/my-game/maneuvers/hook.yaml").write_text("name: Hook\ntext: Added meanwhile.")
        assert not (project / "out").exists()
    second.communicate()
    assert second.returncode == 0
    assert "Added meanwhile." in (project / "out/my-game/hook.html").read_text("utf-8")


def test_on_windows_new_says_how_to_reach_the_folder_in_either_shell(tmp_path):
    with patch("fightbook.cli.new.sys", platform="win32"):
        assert 'pushd "Our Dojo"' in fightbook(tmp_path, "new", "--empty", "Our Dojo").lines


def test_an_id_that_windows_reserves_is_a_warning_and_there_a_refusal(project):
    (project / "rules-data/my-game/styles.yaml").write_text("aux: {name: Aux, maneuvers: [jab]}")
    (project / "rules-data/my-game/glossary.yaml").write_text("con: {name: Con, text: A term has no file of its own.}")
    checked = fightbook(project, "check")
    assert checked.status == 0, checked.out
    [warning] = [line for line in checked.lines if "[reserved-id]" in line]
    assert "styles.yaml:1:" in warning
    with patch("fightbook.publish.build.output.sys", platform="win32"):
        built = fightbook(project, *WRITERS["build"])
    assert built.status == 1
    assert all(words in built.err.splitlines()[-1] for words in ("my-game/styles/aux.html", "Change the id 'aux'"))
