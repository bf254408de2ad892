import json
import os
import shutil
import signal
from pathlib import Path

import pytest

from fightbook.publish.build.output import MANIFEST, deliver
from fightbook.rules.problems import FightbookError


def folder_of(path, files):
    path.mkdir(exist_ok=True)
    for name, text in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_text(text)
    return path


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


FIRST = {"index.html": "one", "game/kick.html": "kick", "gone/punch.html": "punch"}
SECOND = {"index.html": "two", "game/kick.html": "kick", "game/throw.html": "throw"}


@pytest.fixture
def out(tmp_path):
    deliver(folder_of(tmp_path / "first", FIRST), tmp_path / "out")
    return tmp_path / "out"


@pytest.fixture
def second(tmp_path):
    return folder_of(tmp_path / "second", SECOND)


def test_a_new_build_replaces_the_old_one_and_keeps_other_files(out, second):
    theirs = {"CNAME": "example.org", ".git/HEAD": "main", "game/notes.txt": "mine"}
    folder_of(out, theirs)
    deliver(second, out)
    assert contents(out) == SECOND | theirs
    assert not (out / "gone").exists()


def test_an_unchanged_file_is_not_written_again(out, second):
    before = (out / "game/kick.html").stat().st_ino
    deliver(second, out)
    assert (out / "game/kick.html").stat().st_ino == before


@pytest.mark.parametrize(("theirs", "named"), [("index.html", "index.html"), ("game", "game")])
def test_a_file_in_the_way_stops_the_build(tmp_path, second, theirs, named):
    out = folder_of(tmp_path / "documents", {theirs: "mine"})
    with pytest.raises(FightbookError, match=f"holds {named}, which Fightbook did not make"):
        deliver(second, out)
    assert contents(out) == {theirs: "mine"}


def test_nothing_is_written_through_a_link(tmp_path, second):
    out, elsewhere = folder_of(tmp_path / "out", {}), folder_of(tmp_path / "elsewhere", {})
    (out / "game").symlink_to(elsewhere)
    with pytest.raises(FightbookError, match="holds game"):
        deliver(second, out)
    assert contents(elsewhere) == {}


@pytest.mark.parametrize("manifest", ['{"files": ["../precious.txt"]}', '{"files": 3}', "[]", "not JSON"])
def test_a_damaged_list_of_files_deletes_nothing(tmp_path, second, manifest):
    (tmp_path / "precious.txt").write_text("mine")
    out = folder_of(tmp_path / "out", {MANIFEST: manifest})
    deliver(second, out)
    assert (tmp_path / "precious.txt").read_text() == "mine"
    assert json.loads((out / MANIFEST).read_text()) == {"format": 1, "files": sorted(SECOND)}


def test_a_full_disk_leaves_the_last_site_whole(out, second, monkeypatch):
    copy, copied = shutil.copyfile, []

    def copy_only_one(source, target):
        if copied:
            raise OSError(28, "No space left on device")
        copied.append(copy(source, target))

    monkeypatch.setattr(shutil, "copyfile", copy_only_one)
    with pytest.raises(OSError, match="No space"):
        deliver(second, out)
    assert contents(out) == FIRST


def test_ctrl_c_at_the_worst_moment_leaves_one_whole_site(out, second, monkeypatch):
    rename = Path.replace

    def interrupted_rename(source, target):
        os.kill(os.getpid(), signal.SIGINT)
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", interrupted_rename)
    with pytest.raises(KeyboardInterrupt):
        deliver(second, out)
    assert contents(out) == SECOND


@pytest.mark.parametrize("open_file", ["index.html", "gone/punch.html", MANIFEST])
def test_a_file_that_windows_will_not_let_go_leaves_the_last_site_whole(out, second, monkeypatch, open_file):
    rename, listed = Path.replace, (out / MANIFEST).read_text()

    def refusing_rename(source, target):
        if out / open_file in (source, target):
            raise PermissionError(13, "Access is denied")
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", refusing_rename)
    with pytest.raises(PermissionError) as refused:
        deliver(second, out)
    assert refused.value.filename == str(out / open_file)
    assert contents(out) == FIRST
    assert (out / MANIFEST).read_text() == listed


def test_a_name_may_change_its_case_where_both_spellings_are_one_file(tmp_path, out):
    (out / "game/Kick.html").hardlink_to(out / "game/kick.html")  # As Windows and macOS see it.
    renamed = {"index.html": "one", "game/Kick.html": "kick"}
    deliver(folder_of(tmp_path / "renamed", renamed), out)
    assert contents(out) == renamed


def test_where_case_counts_another_spelling_is_somebody_elses_file(tmp_path, out):
    if (out / "game/Kick.html").exists():
        pytest.skip("This file system ignores case.")
    (out / "game/Kick.html").write_text("mine")
    with pytest.raises(FightbookError, match=r"holds game/Kick\.html"):
        deliver(folder_of(tmp_path / "renamed", {"game/Kick.html": "kick"}), out)
