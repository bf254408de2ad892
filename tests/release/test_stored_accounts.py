"""The release with fights stored points as what was left. Each is now an account, which holds what was spent."""

import pytest

from fightbook.engine.fight.fight import Fight
from fightbook.rules.party import read_party

ACCOUNTS = [("conkle", "character_points"), ("weg", "character_points"), ("geomancy", "sp")]


@pytest.mark.parametrize(("game", "stat"), ACCOUNTS)
@pytest.mark.parametrize(
    ("points", "stored", "left"),
    [(5, 2, 2), (5, 0, 0), (5, 7, 7), (5, None, 5), (None, 3, 3)],
    ids=["some spent", "all spent", "more than the sheet gives", "none spent", "none on the sheet"],
)
def test_a_party_file_keeps_what_was_left_and_an_award_adds_to_it(book, tmp_path, game, stat, points, stored, left):
    # What was learned was never paid for from these points.
    learned = "maneuvers: [Jump, Flying Kick], " * (game == "conkle")
    stats = "" if points is None else f"{stat}: {points}"
    condition = "" if stored is None else f"{stat}_left: {stored}"
    mei = f"{{name: Mei, system: {game}, {learned}stats: {{{stats}}}, condition: {{{condition}}}}}"
    (tmp_path / "party.yaml").write_text(f"format: 1\ncharacters: [{mei}]")

    [member] = read_party(tmp_path / "party.yaml", book)

    def left_with(stats):
        fighter = {**member.character, "stats": stats}
        return Fight.between(member.system.game, {}, [fighter]).scene.value(fighter["id"], f"{stat}_left")

    assert member.character["stats"].get(stat) == points
    assert left_with(member.character["stats"]) == left
    assert left_with({stat: (points or 0) + 4}) == left + 4
