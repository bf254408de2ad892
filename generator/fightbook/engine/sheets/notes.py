"""The short paragraphs of a sheet, and the words that they share."""

import re
from typing import TypedDict

from fightbook.engine.fight.legality import Price, totals
from fightbook.engine.fighters.fighting import YOU
from fightbook.engine.program.formulas import names_in
from fightbook.engine.program.text import capitalized

_OWNER = re.compile(r"^(You(r| have| are)|(The f|F)oe['’]s) (the )?")


class Note(TypedDict):
    label: str
    text: str
    boxes: list[str]  # For the player to tick, each with its name or "".
    blank: bool  # For them to write on.


def note(label: str, *sentences: str) -> Note:
    return {"label": label, "text": " ".join(filter(None, sentences)), "boxes": [], "blank": False}


def impersonal(label: str) -> str:
    """A form says "Your armor" or "Foe's Guard". A block of stats does not."""
    label = re.sub(r"^You know ", "Knows ", label)
    return capitalized(_OWNER.sub("", label)) if _OWNER.match(label) else label


def cost_text(prices: list[Price]) -> str:
    """A cost that rests on how much is left takes all of it."""
    return " and ".join(
        f"all {each.cost['unit'].replace('(s)', 's')}"
        if f"{YOU}.{each.cost['condition']}" in names_in(each.cost["amount"])
        else str(each)
        for each in totals(prices)
    )
