"""A book calls itself fan work if one of its games says so, wherever that game's files lie."""

import pytest

from fightbook.views.credits import notice
from tiny_game import loaded


@pytest.mark.parametrize(("line", "is_said"), [("fan_work: yes\n", True), ("", False)])
def test_a_game_says_whether_it_is_fan_work(line, is_said):
    book = loaded(None, ("system.yaml", "die: 6\n", f"die: 6\n{line}"), try_odds=False)
    assert ("unofficial fan work" in notice(book)) == is_said
