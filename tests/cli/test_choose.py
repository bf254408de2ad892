import os
import subprocess
import sys

import pytest

from command_line import fightbook
from fightbook.api import Book
from tiny_game import write

LUCK = """
    name: Luck
    steps:
      - {roll: first, dice: 1d20}
      - {choose: again, ask: Throw again?, options: {no: Keep, yes: Reroll}}
      - {roll: final, dice: 1d20, when: again, otherwise: first}
      - {outcome: miss, when: final < 16}
      - {outcome: hit}
    """


@pytest.fixture(scope="module")
def dojo(tmp_path_factory):
    return write(tmp_path_factory.mktemp("dojo"), {"rolls/luck.yaml": LUCK})


def test_a_roll_says_how_to_repeat_it_with_its_answers(dojo):
    lines = fightbook(dojo, "roll", "dojo/luck", "--dice", "3,17", "--choose", "again=reroll").out.splitlines()
    assert (lines[0], lines[-1]) == ("Luck: Hit", "To repeat it: --dice 3,17 --choose again=yes")
    assert "  Again: Reroll" in lines


def test_python_takes_the_same_answers(dojo):
    book = Book(dojo)
    assert book.roll("dojo/luck", dice=[3])["choices"] == {"again": ["no"]}
    assert book.roll("dojo/luck", dice=[3, 17], choose={"again": True})["outcome"] == "hit"
    from_command = fightbook(dojo, "odds", "dojo/luck", "--choose", "again=yes", "--json").json
    assert book.odds("dojo/luck", choose={"again": True}) == from_command
    assert from_command["success"] == 5 / 20


def test_explain_lists_the_questions(dojo):
    assert "again=no|yes" in fightbook(dojo, "explain", "dojo/luck").out


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="Needs a pseudo-terminal.")
def test_a_terminal_is_asked_until_it_gives_an_answer(dojo):
    ours, theirs = os.openpty()
    os.write(ours, b"perhaps\ny\n")
    command = [sys.executable, "-m", "fightbook", "roll", "dojo/luck", "--seed", "1"]
    subprocess.run(
        command, cwd=dojo, stdin=theirs, stdout=theirs, env={**os.environ, "TERM": "dumb"}, check=True, timeout=60
    )
    shown = ""
    while "To repeat it" not in shown or not shown.endswith("\n"):
        shown += os.read(ours, 4096).decode()
    os.close(ours)
    os.close(theirs)
    for expected in ("1. Keep: 0% to succeed", "2. Reroll: 25% to succeed", "Type a number from 1 to 2.", "again=yes"):
        assert expected in shown
