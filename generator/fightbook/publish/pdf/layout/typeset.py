"""A section in, a PDF with blank page numbers out. Importing this loads WeasyPrint and Pango."""

import gc
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from logging.handlers import BufferingHandler
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint import CSS, HTML, Page
from weasyprint.css.counters import CounterStyle
from weasyprint.layout import block, inline
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from fightbook.publish.pdf.volumes import Blank, Bookmark, Design, Flow, Font, PageNotes, PrintError, Section
from fightbook.rules.language import Language
from fightbook.views.direction import FROM_RIGHT

from . import blanks
from .bidi import mark_directions
from .columns import columns_layout
from .line_breaks import split_with_hanging_space
from .proofread import Proof, own_text, owners, proofread
from .tags import condense_tags

_POINTS_PER_PIXEL = 0.75
_NEARLY_EMPTY = 0.3  # A page whose text ends above this share of its height.
# The last resort, for a word or a table wider than its column. It spoils the widths of other tables.
_BREAK_WORDS = "break-words"


@contextmanager
def _collecting_by_hand() -> Iterator[None]:
    """A layout is millions of objects in cycles. Python's own collections would take a fifth of the time, and yet
    leave one section's layout in memory during the next. While older objects are frozen, a collection is quick."""
    gc.disable()
    gc.freeze()
    try:
        yield
    finally:
        gc.collect()
        gc.unfreeze()
        gc.enable()


@contextmanager
def _mended_weasyprint() -> Iterator[None]:
    originals = block.columns_layout, inline.split_first_line
    block.columns_layout, inline.split_first_line = columns_layout, split_with_hanging_space
    try:
        yield
    finally:
        block.columns_layout, inline.split_first_line = originals


@_collecting_by_hand()
def typeset(section: Section) -> tuple[bytes, list[PageNotes]]:
    """Raises PrintError, naming the entry, if the pages would be wrong."""
    with _logged() as log, _mended_weasyprint():
        main = _best_layout(section.flow, section)
        cards = [_best_layout(card, section) for card in section.cards]
        faults = [fault for layout in (main, *cards) for fault in layout.proof.faults]
        if faults:
            raise PrintError("\n".join(dict.fromkeys(faults)))
        if cards:
            pages = list(_imposed(section, [page for card in cards for page in card.document.pages]))
        else:
            pages = [_Leaf(*pair) for pair in zip(main.document.pages, main.proof.blanks, strict=True)]
        pdf: bytes = main.document.copy(pages).write_pdf(pdf_tags=True, finisher=condense_tags)
    if log:
        owner = {element: entry for layout in (main, *cards) for element, entry in layout.owner.items()}
        raise PrintError("\n".join(dict.fromkeys(_explained(record, owner, section.name) for record in log)))
    return pdf, [page.notes() for page in pages]


@dataclass
class _Layout:
    document: Any
    owner: dict[Element, str]
    proof: Proof
    badness: tuple[int, ...]  # All zero if nothing could be better.


def _best_layout(flow: Flow, section: Section) -> _Layout:
    best, extra, fits = None, "", list(flow.fits)
    while fits:
        fit = fits.pop(0)
        layout = _lay_out(flow, section, f"{fit} {extra}")
        if layout.proof.faults and not extra:
            extra = _BREAK_WORDS
            layout = _lay_out(flow, section, f"{fit} {extra}")
        if best is None or layout.badness < best.badness:
            best = layout
        if not any(best.badness):
            break
        if layout.proof.fill[-1] < _NEARLY_EMPTY:  # Such a last page is likelier to vanish than to fill up.
            fits.sort(key=lambda each: each != "tight-end")
        del layout
        gc.collect()
    assert best is not None
    return best


def _lay_out(flow: Flow, section: Section, classes: str) -> _Layout:
    stylesheets, font_config, counter_styles = _styles(section.design)
    html = HTML(string=flow.html, url_fetcher=_Fetcher())
    root = html.etree_element
    root.set("class", classes)
    blanks.mark_references_back(root)
    if FROM_RIGHT.search(flow.html) or Language(root.get("lang", "en")).is_from_right:
        mark_directions(root)
    document = html.render(font_config, counter_styles, stylesheets=stylesheets)
    owner = owners(root, section.name)
    proof = proofread(document.pages, root, owner)
    excess = (len(document.pages) - 1) // flow.aim if flow.aim else 0
    nearly_empty = sum(fill < _NEARLY_EMPTY for fill in proof.fill) if len(proof.fill) > 1 else 0
    ends_early = proof.fill[-1] < flow.least_last_fill
    return _Layout(document, owner, proof, (len(proof.faults), excess, proof.stranded, nearly_empty, ends_early))


class _Fetcher(URLFetcher):  # type: ignore[misc]
    """Reads `data:` addresses and the given fonts, and nothing else."""

    def __init__(self, fonts: tuple[Font, ...] = ()) -> None:
        super().__init__(allowed_protocols={"data"})
        self._files = {f"font:{index}": font.file for index, font in enumerate(fonts)}

    def fetch(self, url: str, headers: Any = None) -> Any:
        if url in self._files:
            return URLFetcherResponse(url, self._files[url].read_bytes())
        return super().fetch(url, headers)


@cache
def _styles(design: Design) -> tuple[list[Any], Any, Any]:
    faces, font_config = _fonts(design.fonts)
    counter_styles = CounterStyle()
    css = CSS(string=design.css, font_config=font_config, counter_style=counter_styles, url_fetcher=_Fetcher())
    return [faces, css], font_config, counter_styles


@cache
def _fonts(fonts: tuple[Font, ...]) -> tuple[Any, Any]:
    faces = "".join(
        f'@font-face {{ font-family: "{font.family}"; src: url("font:{index}"); '
        f"font-weight: {font.weight}; font-style: {'italic' if font.italic else 'normal'} }}"
        for index, font in enumerate(fonts)
    )
    font_config = FontConfiguration()
    with _logged() as log:
        css = CSS(string=faces, font_config=font_config, url_fetcher=_Fetcher(fonts))
    for font in fonts:
        if any(record.args == (font.family,) for record in log):
            raise PrintError(f"{font.file}: this is not a font that can be read. Use a TTF, OTF or WOFF file.")
    return css, font_config


class _Leaf(Page):  # type: ignore[misc]
    """A page that leaves page numbers, links and bookmarks to the binder, and may carry cards."""

    def __init__(self, page: Any, blank_boxes: dict[Any, str], cards: list[tuple[Any, Any]] | None = None) -> None:
        self.__dict__ = {**vars(page), "anchors": {}, "bookmarks": []}
        # WeasyPrint drops a link whose target is in another section, unless it looks like a web address.
        self.links = [
            ("external", f"#{target}" if kind == "internal" else target, rectangle, box)
            for kind, target, rectangle, box in page.links
            if box.element_tag != "a::after"  # The page number lies within the link already.
        ]
        self._page = page
        self._blank_boxes = blank_boxes
        self._blanks: list[Blank] = []
        self._cards = cards or []

    def paint(self, stream: Any, scale: float = 1) -> None:
        blanks.add_digits(self._blank_boxes)
        super().paint(stream, scale)
        self._blanks = blanks.cut(stream, self._blank_boxes)
        for place, card in self._cards:
            with stream.stacked():
                stream.transform(e=place.border_box_x() * scale, f=place.border_box_y() * scale)
                card.paint(stream, scale)
        # Tags are built from this tree, after painting.
        self._page_box.children = [*self._page_box.children, *(card._page_box for _, card in self._cards)]

    def notes(self) -> PageNotes:
        def point(x: float, y: float) -> tuple[float, float]:
            return round(x * _POINTS_PER_PIXEL, 2), round((self.height - y) * _POINTS_PER_PIXEL, 2)

        return PageNotes(
            anchors={name: point(*rectangle[:2]) for name, rectangle in self._page.anchors.items()},
            bookmarks=[Bookmark(level, label, *point(*at)) for level, label, at, _ in self._page.bookmarks],
            blanks=self._blanks,
        )


def _imposed(section: Section, cards: list[Any]) -> Iterator[_Leaf]:
    """The sheets that carry the cards' pages."""
    placed = 0
    while placed < len(cards):
        (sheet,) = _lay_out(section.flow, section, "").document.pages
        if placed:
            sheet.bookmarks = []
        places = [box for box in sheet._page_box.descendants() if _is_card_place(box)]
        yield _Leaf(sheet, {}, list(zip(places, cards[placed:], strict=False)))
        placed += len(places)


def _is_card_place(box: Any) -> bool:
    return box.element is not None and box.element_tag == "div" and box.element.get("class") == "card-place"


@contextmanager
def _logged() -> Iterator[list[logging.LogRecord]]:
    """WeasyPrint logs what it can't draw, and carries on."""
    logger, handler = logging.getLogger("weasyprint"), BufferingHandler(capacity=sys.maxsize)
    # Advice to install more of HarfBuzz is the one kind of warning that leaves the page as it should be.
    handler.addFilter(lambda record: record.levelno >= logging.WARNING and "install HarfBuzz" not in record.msg)
    logger.addHandler(handler)
    try:
        yield handler.buffer
    finally:
        logger.removeHandler(handler)


def _explained(record: logging.LogRecord, owner: dict[Element, str], section: str) -> str:
    subject = str(next(iter(record.args or ()), ""))
    if record.msg.startswith(".notdef"):
        entry = next((entry for element, entry in owner.items() if subject in own_text(element)), section)
        return (
            f"{entry}: no font has the character U+{ord(subject):04X} ({subject!r}). "
            "Install a font that has it, or name one under extra.fightbook.fonts in mkdocs.yml."
        )
    for element, entry in owner.items():
        if element.get("src") == subject:
            return f"{entry}: the picture '{element.get('alt')}' can't be read."
    return f"{section}: {record.getMessage()[:300]}"
