"""What passes between the stages of printing."""

from pathlib import Path
from typing import Literal, NamedTuple

from fightbook.rules.problems import FightbookError

Paper = Literal["a4", "letter"]
# book: pages shift away from the spine. sheets: each section starts on the front of a sheet. loose: neither.
Binding = Literal["book", "sheets", "loose"]

# Marks our PDFs, so that a later run knows which files it may replace.
CREATOR = "Fightbook"


class PrintError(FightbookError):
    """A page would come out wrong."""


class PangoMissingError(FightbookError):
    """WeasyPrint's system libraries are not installed."""


class Font(NamedTuple):
    family: str
    file: Path
    weight: int = 400
    italic: bool = False


class Design(NamedTuple):
    """What the sections of a volume share."""

    css: str
    fonts: tuple[Font, ...]


class Flow(NamedTuple):
    """An HTML document. `data-entry` names the entry that an element, and all after it, belong to."""

    html: str
    # Classes for the root element. Each is tried in turn until the text sits well on its pages.
    fits: tuple[str, ...] = ("",)
    aim: int | None = None  # If it should take as few sheets or cards as it can: the pages that one holds.
    least_last_fill: float = 0  # The share of its last page that it should use.


class Section(NamedTuple):
    """A run of pages that is laid out on its own, and may be bound into several volumes."""

    name: str
    design: Design
    flow: Flow
    # If there are cards, `flow` is one empty sheet. It is repeated, with the cards' pages in its `.card-place` boxes.
    cards: tuple[Flow, ...] = ()


class Volume(NamedTuple):
    """One PDF."""

    title: str
    sections: tuple[Section, ...]
    binding: Binding


class Blank(NamedTuple):
    """Room kept for a page number."""

    target: str  # An anchor. Empty for the page's own number, which is shown on the `align` side's pages only.
    pattern: str  # The text, with zeros for the number.
    align: Literal["left", "right"]
    glyphs: dict[str, tuple[int, int]]  # By character: its id in the blank's font, and its width in 1/1000 em.
    entry: str
    points_back: bool = False  # Its target comes earlier in the same section.


class Bookmark(NamedTuple):
    level: int
    label: str
    x: float
    y: float


class PageNotes(NamedTuple):
    """What the binder must know of a typeset page. Positions are in points from the bottom left."""

    anchors: dict[str, tuple[float, float]]
    bookmarks: list[Bookmark]
    blanks: list[Blank]  # In the order of their marks in the page's content.
