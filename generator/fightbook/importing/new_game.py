"""Makes a new game's system.yaml from the columns of its sheet."""

import re
from collections import Counter
from typing import Any

from fightbook.engine.dice.codes import plain_signs
from fightbook.engine.names import fold, key_name, label_from, slug
from fightbook.engine.program.text import capitalized

from .stat_cells import TICKS, is_dash
from .table import STAT, Row, label_and_unit

_DICE = re.compile(r"[+-]? ?(\d+ ?d\d*|d\d+)\b", re.I)
_SIZELESS_DICE = re.compile(r"\dd\b", re.I)
_AMOUNT = re.compile(r"[+-]? ?(?:[\d¼-¾][\d.,/ ¼-¾+-]*?) ?(?P<unit>[^\W\d]{1,7}|%)?(,? then .*| ?\(.*\))?")
_LEVEL = re.compile(r"([^\W\d][^\d,;:()\n≥>=+]*?)[\s:≥>=+]+(\d+(?:d\d*(?:\+\d+)?)?)\b(?! ?[x×]| of)", re.I)
_COSTS = ("xp", "cp", "points")
_ROLL = """
# A sheet doesn't say how the game is rolled, so this stands in. Replace it with the game's own outcomes and steps.
outcomes:
  done: {label: Done, success: yes}
steps:
  - outcome: done
"""


def system_file(system_id: str, rows: list[Row]) -> tuple[dict[str, Any], str]:
    """The keys of system.yaml, and the YAML text that follows them."""
    headings = {field: heading for row in rows for field, heading in row.headings.items()}
    columns = {field: [text for row in rows if (text := row.text(field)) and not is_dash(text)] for field in headings}
    stats = {
        field.removeprefix(STAT): _stat(headings[field], columns[field]) for field in headings if field.startswith(STAT)
    }
    inputs = _inputs(columns.get("requires", []), columns["name"])
    dice = [text for name, stat in stats.items() if stat["type"] == "dice" for text in columns[STAT + name]]
    cost = next((name for name in _COSTS if stats.get(name, {}).get("type") == "number"), None)
    keys = {
        "name": label_from(system_id).title(),
        "die": "6" if any(map(_SIZELESS_DICE.search, [*dice, *columns.get("requires", [])])) else "",
        "kinds": {slug(kind): capitalized(kind) for kind in columns.get("kind", [])},
        "stats": stats,
        "learning": cost and {"cost": f"stats.{cost}", "unit": stats[cost]["label"]},
        "inputs": inputs,
    }
    return {key: value for key, value in keys.items() if value}, _ROLL


def _stat(heading: str, texts: list[str]) -> dict[str, str]:
    """Most of its cells decide a column's type, so that a slip in one is questioned and doesn't turn it into text."""
    label, unit = label_and_unit(heading)
    texts = list(map(plain_signs, texts))
    dice = [text for text in texts if _DICE.match(text)]
    amounts = [found for text in texts if text not in dice and (found := _AMOUNT.fullmatch(text))]
    if texts and all(text.lower() in ("yes", "no", "true", "false", *TICKS) for text in texts):
        return {"label": heading, "type": "yes-no"}
    units = Counter(found["unit"] for found in amounts if found["unit"])
    if not texts or 2 * (len(dice) + len(amounts)) <= len(texts) or (len(units) > 1 and not dice):
        return {"label": heading, "type": "text"}
    unit = unit or ("" if dice else next(iter(units), ""))
    return {"label": label, "type": "dice" if dice else "number", **({"unit": unit} if unit else {})}


def _inputs(cells: list[str], names: list[str]) -> dict[str, dict[str, str]]:
    """A character's stats, from requirements such as "Brawl: 3D". Each starts at the level that is first asked."""
    maneuvers = set(map(fold, names))
    inputs: dict[str, dict[str, str]] = {}
    for before, level in (found for cell in cells for found in _LEVEL.findall(cell)):
        words = re.split(r"(?i)\b(?:and|or|not)\b", before)[-1].split()
        # In "Jump DEX: 3D", the stat starts after the maneuver.
        start = max((at for at in range(len(words)) if fold(" ".join(words[:at])) in maneuvers), default=0)
        label, kind = " ".join(words[start:]), "number" if level.isdecimal() else "dice"
        if len(label) > 1:
            inputs.setdefault(key_name(label), {"label": label, "type": kind, "default": level, "whose": "you"})
    return inputs
