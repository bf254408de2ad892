"""Checks laid-out pages, before they are painted, for what a reader would find wrong."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure import boxes

from .blanks import is_folio, is_reference

_TOLERANCE = 1  # Pixels.
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
# To make a page fit, each of these classes of the root hides the elements of another.
_HIDDEN_BY_FIT = {"bare": "optional", "brief": "gloss", "brief-offers": "offer-summary", "no-offers": "offers"}
_SVG = "{http://www.w3.org/2000/svg}svg"


@dataclass
class Proof:
    faults: list[str] = field(default_factory=list)  # Each is "entry: what is wrong".
    fill: list[float] = field(default_factory=list)  # For each page, the share of its height in use.
    stranded: int = 0  # Headings that end a page or column.
    blanks: list[dict[Any, str]] = field(default_factory=list)  # For each page, text boxes and their entries.


@dataclass(frozen=True)
class _Bounds:
    left: float
    top: float
    right: float
    bottom: float


def owners(root: Element, default: str) -> dict[Element, str]:
    """The entry that each element belongs to."""
    found, owner = {}, default
    for element in root.iter():
        found[element] = owner = element.get("data-entry", owner)
    return found


def own_text(element: Element) -> str:
    return (element.text or "") + "".join(child.tail or "" for child in element)


def proofread(pages: list[Any], root: Element, owner: dict[Element, str]) -> Proof:
    proof = Proof()
    letters: Counter[Element] = Counter()
    anchors: dict[str, bool] = {}
    clipped: dict[str, str] = {}
    for page in pages:
        page_box = page._page_box
        top = page_box.content_box_y()
        area = _Bounds(0, top, page.width, top + page_box.height)
        body, *margins = page_box.children
        blanks, lowest = {}, top
        for box, bounds in _leaves(body, area):
            if isinstance(box, boxes.TextBox):
                if box.element_tag == box.element.tag:
                    letters[box.element] += _count_letters(box.text)
                if is_reference(box):
                    blanks[box] = owner[box.element]
            if _sticks_out(box, bounds):
                clipped.setdefault(owner[box.element], _quoted(box))
            lowest = max(lowest, box.position_y + box.height)
        for margin in margins:
            for box, _ in _leaves(margin, area):
                if isinstance(box, boxes.TextBox) and is_folio(margin, box):
                    blanks[box] = ""
        proof.blanks.append(blanks)
        proof.fill.append((lowest - top) / page_box.height)
        for box in body.descendants():
            proof.stranded += (box is body or box.is_column) and _ends_in_heading(box)
            if (anchor := box.style["anchor"]) and anchor not in anchors:
                anchors[anchor] = next(_leaves(box, area), None) is not None
    proof.faults += [f"{entry}: {first} does not fit and would be clipped." for entry, first in clipped.items()]
    proof.faults += _lost_text(root, letters, owner)
    proof.faults += _bad_anchors(anchors, owner)
    return proof


def _leaves(box: Any, bounds: _Bounds) -> Iterator[tuple[Any, _Bounds]]:
    """Each piece of text and each picture, with the room that the blocks around it allow."""
    if isinstance(box, boxes.TextBox | boxes.ReplacedBox):
        yield box, bounds
        return
    if isinstance(box, boxes.BlockContainerBox):
        left, bottom = box.border_box_x(), bounds.bottom
        if box.style["height"] != "auto" or box.style["overflow"] != "visible":
            bottom = min(bottom, box.border_box_y() + box.border_height())
        bounds = _Bounds(max(bounds.left, left), bounds.top, min(bounds.right, left + box.border_width()), bottom)
    for child in box.children:
        # A list's bullet hangs outside its item, by design.
        if not str(child.element_tag).endswith("::marker"):
            yield from _leaves(getattr(child, "_box", child), bounds)


def _sticks_out(box: Any, bounds: _Bounds) -> bool:
    if isinstance(box, boxes.TextBox) and not box.text.strip():
        return False
    # A text box is as high as its font's tallest accent, which may well overlap the line above.
    leading = box.height / 4 if isinstance(box, boxes.TextBox) else 0
    top = box.content_box_y()
    return bool(
        box.content_box_x() < bounds.left - _TOLERANCE
        or box.content_box_x() + box.width > bounds.right + _TOLERANCE
        or top + leading < bounds.top - _TOLERANCE
        or top + box.height - leading > bounds.bottom + _TOLERANCE
    )


def _quoted(box: Any) -> str:
    return f"the text '{box.text.strip()[:40]}'" if isinstance(box, boxes.TextBox) else "a picture"


def _ends_in_heading(box: Any) -> bool:
    while box.children and box.element_tag not in _HEADINGS:
        box = box.children[-1]
    return box.element_tag in _HEADINGS


def _count_letters(text: str) -> int:
    return sum(map(str.isalnum, text))


def _lost_text(root: Element, letters: Counter[Element], owner: dict[Element, str]) -> Iterator[str]:
    hidden = {_HIDDEN_BY_FIT[fit] for fit in _classes(root) if fit in _HIDDEN_BY_FIT}
    pending = [root.find("body")]
    while pending:
        element = pending.pop()
        if element is None or element.tag == _SVG or hidden.intersection(_classes(element)):
            continue
        text = own_text(element)
        if letters[element] < _count_letters(text):
            yield f"{owner[element]}: the text '{' '.join(text.split())[:40]}' is not all on a page."
        pending += reversed(element)


def _classes(element: Element) -> list[str]:
    return element.get("class", "").split()


def _bad_anchors(anchors: dict[str, bool], owner: dict[Element, str]) -> Iterator[str]:
    seen = set()
    for element, entry in owner.items():
        if (anchor := element.get("id")) not in anchors:
            continue
        if anchor in seen or not anchors[anchor]:
            yield f"{entry}: references to it would give the wrong page."
        seen.add(anchor)
