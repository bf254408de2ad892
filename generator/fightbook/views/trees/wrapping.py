"""Breaks a box's words into lines. SVG doesn't wrap text, so widths are estimated, on the generous side."""

import unicodedata
from collections.abc import Iterable
from functools import cache

# In ems, for the semibold of the book's sans serif.
_WIDTHS = {" ·.,:;'’!|ijlI": 0.28, "()[]/-frt": 0.37, "mwMW@%—…": 0.85}


@cache
def _ems(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.25 if unicodedata.category(letter) == "So" else 1
    base = unicodedata.normalize("NFD", letter)[0]
    for letters, width in _WIDTHS.items():
        if base in letters:
            return width
    if base.isascii():
        return 0.66 if base.isupper() else 0.54
    return 0.82 if base.isupper() else 0.68


@cache
def text_width(text: str, size: float) -> float:
    return size * sum(map(_ems, text))


@cache
def wrap(phrases: tuple[str, ...], size: float, room: float) -> tuple[str, ...]:
    """Phrases share a line where they fit, and are broken only if one is too long for a line of its own."""
    lines: list[str] = []
    for phrase in phrases:
        if lines and text_width(joined := f"{lines[-1]} · {phrase}", size) <= room:
            lines[-1] = joined
        else:
            lines += _filled(phrase.split(), size, room)
    return tuple(lines)


def _filled(words: Iterable[str], size: float, room: float) -> list[str]:
    lines: list[str] = []
    for word in words:
        if lines and text_width(joined := f"{lines[-1]} {word}", size) <= room:
            lines[-1] = joined
            continue
        while text_width(word, size) > room:
            fitting = next(end for end in range(1, len(word)) if text_width(word[: end + 1], size) > room)
            cut = word.rfind("-", 1, fitting) + 1 or fitting
            lines.append(word[:cut])
            word = word[cut:]
        lines.append(word)
    return lines
