"""One kind of die: which faces it has, and how it is written after the "d"."""

import re
from collections.abc import Sequence

from fightbook.engine import limits
from fightbook.engine.errors import RollError

# A number of sides, for the faces 1 to that. Any other die is its faces, lowest first, repeats included.
Die = int | tuple[int, ...]

FATE = (-1, 0, 1)
D66 = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))
D666 = tuple(100 * hundreds + rest for hundreds in range(1, 7) for rest in D66)
_NAMED: dict[str, Die] = {"%": 100, "f": FATE, "66": D66, "666": D666}


def faces_of(die: Die) -> Sequence[int]:
    return range(1, die + 1) if isinstance(die, int) else die


def checked_sides(sides: int) -> int:
    if not 1 <= sides <= limits.SIDES:
        raise RollError(f"A die has 1 to {limits.SIDES} sides, not {sides}.")
    return sides


def read_die(text: str) -> Die:
    """Reads "6", "%", "F", "66", "666", "[0,0,1,2]" or "[0..9]"."""
    if named := _NAMED.get(text.lower()):
        return named
    if text.isdecimal():
        return checked_sides(int(text))
    faces: list[int] = []
    for item in re.findall(r"[^\s,]+", text[1:-1]) or [""]:
        found = re.fullmatch(r"([+-]?\d{1,9})(?:\.\.([+-]?\d{1,9}))?", item)
        if not found:
            raise RollError(f"'d{text}' doesn't list faces. Write whole numbers, like d[0,0,1,2] or d[0..9].")
        low, high = sorted((int(found[1]), int(found[2] or found[1])))
        if max(-low, high) > limits.SIDES:
            raise RollError(f"A face is -{limits.SIDES} to {limits.SIDES}, so d{text} is past the limit.")
        faces += range(low, high + 1)
    sides = checked_sides(len(faces))
    faces.sort()
    return sides if faces == list(range(1, sides + 1)) else tuple(faces)


def die_code(die: Die) -> str:
    """What `read_die` reads."""
    if isinstance(die, int) and die not in (66, 666):
        return str(die)
    if die in (FATE, D66, D666):
        return "F" if die == FATE else str(faces_of(die)[-1])
    faces = faces_of(die)
    if len(faces) > 3 and list(faces) == list(range(faces[0], faces[-1] + 1)):
        return f"[{faces[0]}..{faces[-1]}]"
    return f"[{','.join(map(str, faces))}]"
