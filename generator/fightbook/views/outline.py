"""Prose as sections of plain sentences, each section with the id that its heading has on the site."""

import re
from collections import Counter
from itertools import pairwise
from typing import TypedDict

from fightbook.engine.names import slug
from fightbook.rules.reading.markdown import parsed

from .prose import Prose

CELL_GAP = " · "
_SENTENCE_END = re.compile(r"(?<=[^\d\s][.!?])\s+(?![a-z])|(?<=\d[.!?])\s+(?=[A-Z])")


class Section(TypedDict):
    heading: str
    anchor: str  # Empty before the first heading.
    sentences: list[str]  # A table's row counts as one.


class HeadingIds:
    """Gives the top headings of one text their ids, in order."""

    def __init__(self) -> None:
        self._repeats: Counter[str] = Counter()

    def next(self, label: str) -> str:
        name = slug(label) or "section"
        self._repeats[name] += 1
        return name if self._repeats[name] == 1 else f"{name}_{self._repeats[name]}"


def sentences(plain: str) -> list[str]:
    return [each for each in _SENTENCE_END.split(" ".join(plain.split())) if each]


def sections(prose: Prose, text: str) -> list[Section]:
    found: list[Section] = [{"heading": "", "anchor": "", "sentences": []}]
    ids = HeadingIds()
    cells: list[str] = []
    for before, token in pairwise(parsed(text)):
        if token.type == "tr_close":
            found[-1]["sentences"].append(CELL_GAP.join(filter(None, cells)))
            cells = []
        if token.type != "inline" or any(part.type == "embed" for part in token.children or ()):
            continue
        plain = prose.plain_of(token)
        if before.type == "heading_open":
            anchor = ids.next(plain) if before.tag in ("h1", "h2") else found[-1]["anchor"]
            found.append({"heading": plain, "anchor": anchor, "sentences": []})
        elif before.tag in ("th", "td"):
            cells.append(plain)
        else:
            found[-1]["sentences"] += sentences(plain)
    return [section for section in found if section["heading"] or section["sentences"]]
