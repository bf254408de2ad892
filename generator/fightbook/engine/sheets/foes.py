"""The GM's page: which fighters are the foes, and which of those are alike."""

import re
from collections.abc import Mapping, Sequence
from typing import TypedDict

from fightbook.engine.collecting import grouped
from fightbook.engine.fighters.fighting import Fighter, Game
from fightbook.engine.fighters.party import FOES_SIDE, PARTY_SIDE
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.fighters.status import badges
from fightbook.engine.program.definition import Program
from fightbook.engine.program.text import in_sentence

from .contents import Row, Sheet, sheet_for
from .means import ME, Means
from .notes import Note, note
from .results import results
from .tracks import Track, ticked
from .turn import budget_note

# In lines of small type: a page, and what a block takes beside its table.
_PAGE_LINES, _HEAD_LINES, _TRACK_LINES, _RULE_LINES = 80, 5, 2, 4


class Line(TypedDict):
    """Rolls that have the same numbers."""

    names: str
    numbers: str


class Foe(TypedDict):
    name: str
    starts: str  # How they differ from a fresh fighter.
    tracks: list[Track]


class Block(TypedDict):
    sheet: Sheet
    foes: list[Foe]
    notes: list[Note]  # Their place in the order, what a round gives them, and their answers.
    conditions: list[Note]  # What their moves can do to a fighter, less what the players' own handouts explain.
    lines: list[Line]  # On a crowded page these run on, in place of the table of numbers.


def foes_among(fighters: Sequence[Fighter]) -> list[Fighter]:
    """All but the players. If nobody is of the party, the first side that is not called foes stands for it."""
    sides = [side for each in fighters if (side := each["side"].casefold()) != FOES_SIDE]
    players = PARTY_SIDE if PARTY_SIDE in sides or not sides else sides[0]
    return [each for each in fighters if each["side"].casefold() != players]


def alike(foes: Sequence[Fighter]) -> list[list[Fighter]]:
    """Thug 1 to Thug 3 are one group, for as long as only their conditions differ."""
    likenesses = [{**foe, "id": "", "name": _unnumbered(foe), "condition": {}} for foe in foes]
    return list(grouped(zip(map(likenesses.index, likenesses), foes, strict=True)).values())


def block(game: Game, group: list[Fighter], programs: Mapping[str, Program]) -> Block:
    first = group[0]
    means = Means(game, first, programs)
    found = sheet_for(means, first["notes"], (), first.get("defense", ""))
    if len(group) > 1:
        found["name"] = f"{_unnumbered(first)} × {len(group)}"
    scene = Scene(game, group)
    untrained: Fighter = {**first, "maneuvers": {}}
    common = Means(game, untrained, programs).changes if first["maneuvers"] else means.changes
    # Without a `help`, a condition is explained by its bearer's own moves and numbers.
    own = {name for name in means.changes if name not in common or not scene.conditions[name]["field"]["help"]}
    special = {scene.conditions[name]["field"]["label"] for name in own}
    hurt = [note(each["label"], each["text"]) for each in found["hurt"] if each["label"] in special and each["text"]]
    # The players' sheets can't tell of a free attack that only this foe may earn.
    counter = scene.conditions.get(means.fighting["counter"])
    owed = [each for each in found["attacked"] if counter and each["label"] == counter["field"]["label"]]
    return {
        "sheet": found,
        "foes": [_foe(means, scene, each["id"], found["tracks"]) for each in group],
        "notes": _notes(means, found),
        "conditions": [*results(means), *owed, *hurt],
        "lines": [],
    }


def on_one_page(blocks: list[Block]) -> list[Block]:
    """Says what a condition does once. Tables are easier to read, so they stay for as long as they all fit."""
    said: list[Note] = []
    for each in blocks:
        each["conditions"] = [condition for condition in each["conditions"] if condition not in said]
        said += each["conditions"]
    moves = [[row for row in each["sheet"]["rows"] if row["is_move"]] for each in blocks]
    height = sum(
        max(len(rows) + 3, _HEAD_LINES + 2 * len(each["notes"]))
        + _TRACK_LINES * len(each["foes"])
        + _RULE_LINES * sum(bool(row["price"]) for row in each["sheet"]["rows"])
        for each, rows in zip(blocks, moves, strict=True)
    )
    if height <= _PAGE_LINES:
        return blocks
    return [{**each, "lines": _lines(rows)} for each, rows in zip(blocks, moves, strict=True)]


def foe_blocks(game: Game, fighters: list[Fighter], programs: Mapping[str, Program]) -> list[Block]:
    return on_one_page([block(game, group, programs) for group in alike(foes_among(fighters))])


def _foe(means: Means, scene: Scene, who: str, tracks: list[Track]) -> Foe:
    names = {each["field"]["label"]: name for name, each in scene.conditions.items() if not each["worked_out"]}
    fresh = badges(means.scene, ME)
    starts = ", ".join(badge for badge in badges(scene, who) if badge not in fresh)
    return {
        "name": scene.name(who),
        "starts": starts and f"{starts}, which the numbers above leave out.",
        "tracks": [ticked(each, scene, who, names[each["label"]]) for each in tracks],
    }


def _notes(means: Means, found: Sheet) -> list[Note]:
    order = means.fighting["order"]
    placing = [row for row in found["rows"] if order and row["id"] == order["roll"] and row["numbers"]]
    given = []
    for answer in found["answers"]:
        cost = "" if answer["cost"] in ("free", "nothing more") else answer["cost"]
        facts = "; ".join(filter(None, [answer["numbers"], cost, "the usual answer" * answer["usual"]]))
        given.append(f"{answer['name']} ({facts})" if facts else answer["name"])
    return [
        *(note(row["numbers"][0]["label"], f"{row['numbers'][0]['value']}.") for row in placing),
        budget_note(means),
        *([note("When attacked", f"{', '.join(given)}.")] if given else []),
    ]


def _lines(rows: list[Row]) -> list[Line]:
    names: dict[str, list[str]] = {}
    usual_cost = max((row["cost"] for row in rows), key=[row["cost"] for row in rows].count, default="")
    for row in rows:
        # A roll called Initiative needs no label on its initiative.
        said = [
            each["value"] if each["label"] == row["name"] else f"{in_sentence(each['label'])}\xa0{each['value']}"
            for each in row["numbers"]
        ]
        if any(map(str.isdigit, row["against"])):  # That an attack meets a defense goes without saying.
            said.append(f"against {row['against']}")
        said += [f"costs {row['cost'] or 'nothing'}"] * (row["cost"] != usual_cost)
        remarks = f"{'Only when its rule calls for it. ' * row['comes_up']}{row['caveat']}".rstrip(". ")
        said += [f"({remarks})"] * bool(remarks)
        name = f"{row['name']} × {row['times']}" if row["times"] > 1 else row["name"]
        names.setdefault(", ".join(said).replace(", (", " (") or "no roll", []).append(name)
    return [{"names": ", ".join(each), "numbers": numbers} for numbers, each in names.items()]


def _unnumbered(fighter: Fighter) -> str:
    return re.sub(r" \d+$", "", fighter["name"])
