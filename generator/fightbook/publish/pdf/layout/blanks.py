"""Page numbers without a second layout.

The stylesheet sets each page number as zeros. After painting, that text is cut out of the page's content and a mark
is left. The binder puts the real number at the mark, in the same font and within the same width.
"""

import re
from collections.abc import Iterable
from typing import Any
from xml.etree.ElementTree import Element

from fightbook.publish.pdf.volumes import Blank

_ZEROS = re.compile("00+")
MARK = b"%page-number"  # A comment, to a PDF reader.
_BRACKETED = re.compile(r"(?<=\().*00+(?=\))")
_POINTS_BACK = "data-points-back"


def mark_references_back(root: Element) -> None:
    passed = set()
    for element in root.iter():
        passed.add(f"#{element.get('id')}")
        if element.get("href") in passed:
            element.set(_POINTS_BACK, "")


def is_reference(text_box: Any) -> bool:
    return bool(text_box.element_tag == "a::after" and _ZEROS.search(text_box.text))


def is_folio(margin_box: Any, text_box: Any) -> bool:
    return margin_box.at_keyword in ("@bottom-left", "@bottom-right") and bool(_ZEROS.fullmatch(text_box.text))


def add_digits(text_boxes: Iterable[Any]) -> None:
    """Paints every character that the binder may need in each blank, so that the font's subset holds them."""
    for box in text_boxes:
        box.pango_layout.text = box.text + "123456789" + ("abelovw" if _BRACKETED.search(box.text) else "")


def cut(stream: Any, entries: dict[Any, str]) -> list[Blank]:
    """Replaces the painted text of each blank with MARK. `entries` names the entry of each blank's text box."""
    by_content_id = {stream._tags[box]["mcid"]: box for box in entries}
    fonts = {f"/{font.hash}".encode(): font for font in stream._fonts.values()}
    blanks = []
    box = font_name = None
    for index, operation in enumerate(stream.stream):
        if isinstance(operation, dict):
            box = by_content_id.get(operation.get("MCID"))
        elif not isinstance(operation, bytes):
            continue
        elif operation.endswith(b" Tf"):
            font_name = operation.split()[0]
        elif box is not None and font_name and operation.endswith(b" TJ"):
            stream.stream[index] = MARK
            blanks.append(_describe(box, operation, fonts[font_name], entries[box]))
            box = None
    return blanks


def _describe(box: Any, painted: bytes, font: Any, entry: str) -> Blank:
    hexadecimal = b"".join(run.partition(b">")[0] for run in painted.split(b"<")[1:])
    ids = [int(hexadecimal[start : start + 4], 16) for start in range(0, len(hexadecimal), 4)]
    return Blank(
        target=box.element.get("href")[1:] if is_reference(box) else "",
        pattern=box.text,
        align="left" if box.style["text_align_all"] == "left" else "right",
        glyphs={letter: (id_, font.widths[id_]) for letter, id_ in zip(box.pango_layout.text, ids, strict=True)},
        entry=entry,
        points_back=is_reference(box) and _POINTS_BACK in box.element.attrib,
    )


def filled(blank: Blank, number: int, is_own_page: bool = False) -> bytes:
    """The PDF operators that show the number, or "(above)" or "(below)". What is too wide is narrowed to fit."""
    text = blank.pattern
    if is_own_page:
        text = _BRACKETED.sub("above" if blank.points_back else "below", text)
    text = _ZEROS.sub(str(number), text)
    room, width = (sum(blank.glyphs[letter][1] for letter in letters) for letters in (blank.pattern, text))
    glyphs = "".join(f"{blank.glyphs[letter][0]:04x}" for letter in text)
    if width > room:
        space = blank.glyphs[" "][1] if text.startswith(" ") else 0  # Narrowed, it would no longer part the words.
        kept, narrowed = (f"[<{glyphs[:4]}>] TJ ", glyphs[4:]) if space else ("", glyphs)
        return f"{kept}{100 * (room - space) // (width - space)} Tz [<{narrowed}>] TJ 100 Tz".encode()
    if blank.align == "right" and text.endswith(")"):
        # In mid-sentence, the spaces of " (p. 7)" share what is left over, so that no gap shows.
        share = (room - width) // text.count(" ")
        runs = (f"<{blank.glyphs[letter][0]:04x}>{-share if letter == ' ' else ''}" for letter in text)
        return f"[{''.join(runs)}] TJ".encode()
    indent = room - width if blank.align == "right" else 0
    return f"[{-indent}<{glyphs}>] TJ".encode()
