"""Dice as old books and chat bots write them. Each is refused with what to write in its place."""

import re

from fightbook.engine.errors import RollError

_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
_OPTION = r"(k[hl]?|d[hl]?|!!?|x|e|ro?(?:<=?)?|(?:cs)?>=?)(\d{0,4})"
_WITH_OPTIONS = rf"(?<![\w.])((\d{{0,4}})[dw](?:\d{{1,4}}|[%f]))((?:{_OPTION}){{1,4}})(?![\w=])"


def refuse_range(text: str, low: int, high: int) -> None:
    """ "2-8" would otherwise be a sum, and come to -6."""
    if low < high:
        raise RollError(
            f"'{text.strip()}' is a range, not dice. For {low} to {high}, write it like {_span(low, high)}."
        )


def _span(low: int, high: int) -> str:
    if low and high % low == 0 and high // low in _USUAL_SIDES:
        return f"{low}d{high // low}"
    fits = [sides for sides in _USUAL_SIDES if (high - low) % (sides - 1) == 0 and high - low <= low * (sides - 1)]
    sides = max(fits, default=high - low + 1)
    count = (high - low) // (sides - 1)
    return f"{count}d{sides}{low - count:+}".removesuffix("+0")


def refuse_options(text: str) -> None:
    """For text that can't be read as it is, if that is because it holds dice such as "4d6kh3" or "1d6!"."""
    found = re.search(_WITH_OPTIONS, text[:200], re.IGNORECASE)
    if not found:
        return
    keys = [_key(sign, digits, int(found[2] or 1)) for sign, digits in re.findall(_OPTION, found[3].lower())]
    if all(keys):
        dice = f"{text[: found.end(1)]}{text[found.end() :]}".strip()
        line = ", ".join([f"dice: '{dice}'" if "," in dice else f"dice: {dice}", *keys])
        raise RollError(f"A dice code can't hold '{found[3]}'. Say it on the roll step: {{roll: NAME, {line}}}")


def _key(sign: str, digits: str, count: int) -> str:
    number = int(digits or 1)
    if sign[0] == "k":
        return f"keep_{'lowest' if sign == 'kl' else 'highest'}: {number}"
    if sign[0] == "d":
        return f"keep_{'lowest' if sign == 'dh' else 'highest'}: {count - number}" if number < count else ""
    if sign[0] == "r":
        return f"reroll_up_to: {number}"
    if ">" in sign:
        return f"count_from: {number + (sign[-1] == '>')}" if digits else ""
    return "" if digits else "explode: yes"
