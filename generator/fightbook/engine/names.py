"""Matching the names that people type."""

import unicodedata
from functools import lru_cache


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """An id, safe as a file name, in any script: "Hold / Grapple" gives "hold-grapple"."""
    letters = unicodedata.normalize("NFKC", text).lower().replace("'", "").replace("’", "")
    kept = (letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in letters)
    return "-".join("".join(kept).split())


def fold(text: str) -> str:
    """Equal for names that differ only in letter case, spaces and punctuation."""
    return slug(text).replace("-", "").casefold()
