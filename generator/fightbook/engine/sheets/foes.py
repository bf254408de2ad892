"""The GM's page: which fighters are the foes, and which of those are alike."""

import re
from collections.abc import Mapping, Sequence
from typing import TypedDict

from fightbook.engine.fighters.fighting import Fighter, Game
from fightbook.engine.fighters.party import FOES_SIDE, PARTY_SIDE
from fightbook.engine.program.definition import Program
from fightbook.engine.program.text import capitalized, in_sentence

from .contents import Row, Sheet, sheet

_TO_THE_PLAYER = re.compile(r"^You(r| have| know| are) (the )?")
# In lines of small type: a page, and what a block takes beside its table.
_PAGE_LINES, _HEAD_LINES, _TRACK_LINES = 72, 6, 4


class Line(TypedDict):
    """Rolls that have the same numbers."""

    names: str
    numbers: str


class Block(TypedDict):
    sheet: Sheet
    names: list[str]  # Each gets tracks of their own.
    lines: list[Line]  # On a crowded page these run on, in place of the table of numbers.


def foes_among(fighters: Sequence[Fighter]) -> list[Fighter]:
    """All but the players. If nobody is of the party, the first side that is not called foes stands for it."""
    sides = [side for each in fighters if (side := each["side"].casefold()) != FOES_SIDE]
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


def block(game: Game, group: list[Fighter], programs: Mapping[str, Program]) -> Block:
    found = sheet(game, group[0], programs, group[0]["notes"])
    if len(group) > 1:
        found["name"] = f"{_unnumbered(group[0])} × {len(group)}"
    found["stats"] = [{**each, "label": impersonal(each["label"])} for each in found["stats"]]
    return {"sheet": found, "names": [each["name"] for each in group], "lines": []}


def on_one_page(blocks: list[Block]) -> list[Block]:
    """Tables are easier to read, so they stay for as long as they all fit."""
    height = sum(
        max(len(each["sheet"]["rows"]) + 2, _HEAD_LINES + _TRACK_LINES * len(each["names"])) for each in blocks
    )
    return blocks if height <= _PAGE_LINES else [{**each, "lines": _lines(each["sheet"]["rows"])} for each in blocks]


def impersonal(label: str) -> str:
    """A form says "Your armor". A foe's block does not."""
    return capitalized(_TO_THE_PLAYER.sub("", label)) if _TO_THE_PLAYER.match(label) else label


def foe_blocks(game: Game, fighters: list[Fighter], programs: Mapping[str, Program]) -> list[Block]:
    return on_one_page([block(game, group, programs) for group in alike(foes_among(fighters))])


def _lines(rows: list[Row]) -> list[Line]:
    names: dict[str, list[str]] = {}
    for row in rows:
        # A roll called Initiative needs no label on its initiative.
        said = [
            each["value"] if each["label"] == row["name"] else f"{in_sentence(each['label'])} {each['value']}"
            for each in row["numbers"]
        ]
        if any(map(str.isdigit, row["against"])):  # That an attack meets a defense goes without saying.
            said.append(f"against {row['against']}")
        name = f"{row['name']} × {row['times']}" if row["times"] > 1 else row["name"]
        names.setdefault(", ".join(each.replace(" ", "\xa0") for each in said) or "no roll", []).append(name)
    return [{"names": ", ".join(each), "numbers": numbers} for numbers, each in names.items()]


def _unnumbered(fighter: Fighter) -> str:
    return re.sub(r" \d+$", "", fighter["name"])


def _likeness(fighter: Fighter) -> dict[str, object]:
    return {**fighter, "id": "", "name": _unnumbered(fighter), "condition": {}}
