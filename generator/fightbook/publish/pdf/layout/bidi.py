"""Marks the direction of each block and each run of words, where a page holds Hebrew or Arabic.

WeasyPrint puts the letters within one piece of text in order, but lays the pieces of a line out in the direction of
the element around them. So each run that goes the other way gets an element of its own.
"""

import re
from itertools import groupby
from xml.etree.ElementTree import Element

from fightbook.views.direction import FROM_RIGHT, LEFT_RUN, RIGHT_RUN, is_from_right

_INLINE = {"a", "b", "bdi", "br", "code", "del", "em", "i", "img", "ins", "small", "span", "strong"}
_LETTER = re.compile(".[\u0591-\u05bd\u05bf\u05c1\u05c2\u064b-\u065f]*")  # With its vowel marks.
_MIRRORED = str.maketrans("()[]", ")(][")
_LISTS = {"ul", "ol", "table", "blockquote"}


def mark_directions(element: Element, from_right: bool = False) -> None:
    if not isinstance(element.tag, str):
        return
    if element.tag.endswith("}svg"):
        _turn_drawn_text(element)
        return
    is_line = all(child.tag in _INLINE for child in element) or bool((element.text or "").strip())
    if element.get("dir"):
        from_right = element.get("dir") == "rtl"
    elif is_line or element.tag in _LISTS:
        from_right = is_from_right(" ".join(element.itertext()), from_right)
        element.set("dir", _name(from_right))
    if is_line:
        _mark_runs(element, from_right)
    else:
        for child in element:
            mark_directions(child, from_right)


def _turn_drawn_text(drawing: Element) -> None:
    """In a drawing, WeasyPrint sets one letter at a time from the left. So they are given in that order."""

    def turned(text: str) -> str:
        return "".join(reversed(_LETTER.findall(text))).translate(_MIRRORED)

    def from_right(text: str) -> str:
        pieces = [piece if index % 2 else turned(piece) for index, piece in enumerate(LEFT_RUN.split(text))]
        return "".join(reversed(pieces))

    for part in drawing.iter():
        if part.text and is_from_right(part.text, False):
            part.text = from_right(part.text)
        elif part.text:
            part.text = RIGHT_RUN.sub(lambda run: from_right(run[0]), part.text)


def _mark_runs(element: Element, from_right: bool) -> None:
    runs = LEFT_RUN if from_right else RIGHT_RUN
    pieces: list[str | Element] = []
    for child in (None, *element):
        if child is not None:
            if child.tag not in _INLINE or child.get("dir") or child.find(".//{*}svg") is not None:
                mark_directions(child, from_right)
            elif _goes_against("".join(child.itertext()), from_right):
                child.set("dir", _name(not from_right))
                _mark_runs(child, not from_right)
            else:
                _mark_runs(child, from_right)
            pieces.append(child)
        for index, text in enumerate(runs.split((element.text if child is None else child.tail) or "")):
            pieces.append(_run([text], not from_right) if index % 2 else text)
    _fill(element, _joined([piece for piece in pieces if piece != ""], not from_right))


def _goes_against(text: str, from_right: bool) -> bool:
    if from_right:
        return not FROM_RIGHT.search(text) and bool(LEFT_RUN.search(text))
    return is_from_right(text, False)


def _joined(pieces: list[str | Element], from_right: bool) -> list[str | Element]:
    """Runs in that direction with only spaces between them are one run, as where one word of a phrase is bold."""

    def is_run(index: int) -> bool:
        piece = pieces[index] if 0 <= index < len(pieces) else ""
        return isinstance(piece, Element) and piece.get("dir") == _name(from_right) and piece.tag in _INLINE

    def belongs(index: int) -> bool:
        is_space = isinstance(piece := pieces[index], str) and piece.isspace()
        return is_run(index) or (is_space and is_run(index - 1) and is_run(index + 1))

    joined: list[str | Element] = []
    for together, indexes in groupby(range(len(pieces)), belongs):
        group = [pieces[index] for index in indexes]
        joined += [_run(group, from_right)] if together and len(group) > 1 else group
    return joined


def _run(pieces: list[str | Element], from_right: bool) -> Element:
    run = Element("bdi", dir=_name(from_right))
    _fill(run, pieces)
    return run


def _fill(element: Element, pieces: list[str | Element]) -> None:
    element.text, element[:] = "", []
    for piece in pieces:
        if isinstance(piece, Element):
            piece.tail = ""
            element.append(piece)
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + piece
        else:
            element.text += piece


def _name(from_right: bool) -> str:
    return "rtl" if from_right else "ltr"
