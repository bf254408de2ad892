"""What all the commands share: any terminal, any pipe, users' text as text, and a light start."""

import os
import subprocess
import sys

import pytest

from command_line import fightbook
from tiny_game import write

ODD = "[bold]Ki[/] :smile: [/x] \\[a]"


@pytest.mark.parametrize("command", ["roll", "odds", "explain", "path"])
def test_names_and_labels_are_not_markup(tmp_path, command):
    edits = [("maneuvers/jump.yaml", "Jump", f"'1 {ODD}'"), ("system.yaml", "label: Hit", f"label: '2 {ODD}'")]
    certain = ["--set", "difficulty=1"] if command == "roll" else []
    done = fightbook(write(tmp_path, {}, *edits), command, "dojo/jump", *certain)
    assert f"1 {ODD}" in done.out
    assert command == "path" or f"2 {ODD}" in done.out


def test_a_terminal_without_unicode_gets_lookalikes(tmp_path, run):
    write(tmp_path, {}, ("maneuvers/jump.yaml", "Jump", "Sauté 跳"))
    done = run("odds", "dojo/jump", "--set", "skill=3D-1", cwd=tmp_path, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stderr) == (0, "")
    assert all(words in done.stdout for words in ("Saute ?", "3D-1", "#####"))


@pytest.mark.parametrize("args", [["check"], ["roll", "dojo/jump"]])
def test_a_reader_may_leave_early(tmp_path, args):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "fightbook", *args]
    done = subprocess.run(command, cwd=write(tmp_path), stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert done.stderr == b""


def test_the_quick_commands_load_nothing_that_publishing_needs(tmp_path):
    script = """
import sys
from fightbook.cli.app import app
for args in (["check"], ["export"], *([name, "dojo/jump"] for name in ("roll", "odds", "explain", "path"))):
    assert not app(args, standalone_mode=False)
sys.exit(" ".join({"mkdocs", "weasyprint", "jinja2", "pikepdf", "PIL"} & sys.modules.keys()) or None)
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=write(tmp_path), capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"58% to succeed" in done.stdout
