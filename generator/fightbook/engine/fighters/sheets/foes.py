"""The GM's page: which fighters are the foes, and which of those are alike."""

import re
from collections.abc import Mapping, Sequence
from typing import TypedDict

from fightbook.engine.fighters.fighting import Fighter, Game
from fightbook.engine.fighters.party import PARTY_SIDE
from fightbook.engine.program.definition import Program

from .contents import Sheet, sheet
from .tracks import Resource

_FOES_SIDE = "foes"


class Block(TypedDict):
    sheet: Sheet
    names: list[str]  # Each gets tracks of their own.


def foes_among(fighters: Sequence[Fighter]) -> list[Fighter]:
    """All but the players. If nobody is of the party, the first side that is not called foes stands for it."""
    sides = [side for each in fighters if (side := each["side"].casefold()) != _FOES_SIDE]
    players = PARTY_SIDE if PARTY_SIDE in sides or not sides else sides[0]
    return [each for each in fighters if each["side"].casefold() != players]


def alike(foes: Sequence[Fighter]) -> list[list[Fighter]]:
    """Thug 1 to Thug 3 are one group, for as long as only their conditions differ."""
    groups: list[list[Fighter]] = []
    for foe in foes:
        if group := next((each for each in groups if _likeness(each[0]) == _likeness(foe)), None):
            group.append(foe)
        else:
            groups.append([foe])
    return groups


def block(game: Game, group: list[Fighter], programs: Mapping[str, Program], resources: Sequence[Resource]) -> Block:
    found = sheet(game, group[0], programs, resources, group[0]["notes"])
    if len(group) > 1:
        found["name"] = f"{_unnumbered(group[0])} × {len(group)}"
    return {"sheet": found, "names": [each["name"] for each in group]}


def foe_blocks(
    game: Game, fighters: list[Fighter], programs: Mapping[str, Program], resources: Sequence[Resource]
) -> list[Block]:
    return [block(game, group, programs, resources) for group in alike(foes_among(fighters))]


def _unnumbered(fighter: Fighter) -> str:
    return re.sub(r" \d+$", "", fighter["name"])


def _likeness(fighter: Fighter) -> dict[str, object]:
    return {**fighter, "id": "", "name": _unnumbered(fighter), "condition": {}}
