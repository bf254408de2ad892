"""What a rule can ask about a pool beyond its total: "wild", "ones", "highest", "lowest", "alike" or "showing_6".

Each looks at the main dice, kept or not, as they lie after any reroll and before they explode.
"""

import re
from collections import Counter

from .throwing import Options, Throw


def showing(face: int) -> str:
    """The name of the detail that counts this face."""
    return f"showing_{face}".replace("-", "minus_")


def counted_face(detail: str) -> int | None:
    """The face that it counts, if it counts one."""
    if detail.startswith("showing_") and re.fullmatch(r"showing_(minus_)?[0-9]{1,13}", detail):
        return int(detail.removeprefix("showing_").replace("minus_", "-"))
    return 1 if detail == "ones" else None


def detail_of(detail: str, thrown: Throw, options: Options) -> int:
    """Zero if no faces were seen."""
    if not thrown.firsts:
        return 0
    if detail == "wild":
        return thrown.firsts[0] if options.wild != "off" else 0
    if (face := counted_face(detail)) is not None:
        return thrown.firsts.count(face)
    if detail == "alike":
        return max(Counter(thrown.firsts).values())
    return max(thrown.firsts) if detail == "highest" else min(thrown.firsts)
