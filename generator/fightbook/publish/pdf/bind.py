"""Typeset sections in, one PDF out: with page numbers, links, bookmarks and one tree of tags."""

import hashlib
from io import BytesIO
from pathlib import Path

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, OutlineItem, Pdf

from .layout import blanks
from .volumes import CREATOR, Binding, Blank, PageNotes, PrintError

_GUTTER = 8.5  # Points by which a book's pages move away from the spine.


def bind(title: str, binding: Binding, sections: list[tuple[Path, list[PageNotes]]]) -> bytes:
    pdf = Pdf.new()
    tags = _Tags(pdf)
    notes: list[PageNotes] = []
    for file, its_notes in sections:
        if binding == "sheets" and len(notes) % 2:
            _add_blank_page(pdf)
            notes.append(PageNotes({}, [], []))
        with Pdf.open(file) as source:
            _rename_font_subsets(source, len(notes))
            pdf.Root.Lang = str(source.Root.Lang) if Name.Lang in source.Root else "en"
            pdf.pages.extend(source.pages)
            tags.append(source, list(pdf.pages[len(notes) :]))
        notes += its_notes
    pages = list(pdf.pages)
    _finish_pages(pdf, pages, notes, _GUTTER if binding == "book" else 0)
    _add_bookmarks(pdf, pages, notes)
    _describe(pdf, title, binding)
    output = BytesIO()
    pdf.save(output, deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate, min_version="1.7")
    return output.getvalue()


def _add_blank_page(pdf: Pdf) -> None:
    _, _, width, height = (float(edge) for edge in pdf.pages[-1].mediabox.as_list())
    pdf.add_blank_page(page_size=(width, height))


def _rename_font_subsets(source: Pdf, first_page: int) -> None:
    """Each section has its own subset of a font. Printers take two subsets with one name to be the same."""
    for font in source.pages[0].Resources.Font.as_dict().values():
        old, _, family = str(font.BaseFont).partition("+")
        digest = hashlib.sha256(f"{old}{first_page}".encode()).digest()
        name = Name(f"/{''.join(chr(ord('A') + byte % 26) for byte in digest[:6])}+{family}")
        font.BaseFont = name
        for descendant in font.DescendantFonts.as_list() if Name.DescendantFonts in font else ():
            descendant.BaseFont = descendant.FontDescriptor.FontName = name


class _Tags:
    """The volume's structure tree."""

    def __init__(self, pdf: Pdf) -> None:
        self._pdf = pdf
        root = pdf.Root.StructTreeRoot = pdf.make_indirect(Dictionary(Type=Name.StructTreeRoot))
        root.K = self._document = pdf.make_indirect(Dictionary(Type=Name.StructElem, S=Name.Document, P=root, K=[]))
        root.ParentTree = pdf.make_indirect(Dictionary(Nums=[]))
        self._parents = root.ParentTree.Nums

    def append(self, source: Pdf, pages: list[pikepdf.Page]) -> None:
        root = self._pdf.copy_foreign(source.Root.StructTreeRoot)
        part = root.K[0]
        part.S, part.P = Name.Part, self._document
        self._document.K.append(part)
        # WeasyPrint numbers pages, and then links, from zero with no gaps.
        offset = len(self._parents) // 2
        for key, tag in enumerate(root.ParentTree.Nums.as_list()[1::2], start=offset):
            self._parents.extend([key, tag])
        for page in pages:
            page.StructParents = int(page.StructParents) + offset
            for link in _links(page):
                link.StructParent = int(link.StructParent) + offset


def _links(page: pikepdf.Page) -> list[Object]:
    return list(page.obj.Annots.as_list()) if Name.Annots in page.obj else []


def _finish_pages(pdf: Pdf, pages: list[pikepdf.Page], notes: list[PageNotes], gutter: float) -> None:
    numbers: dict[str, int] = {}
    destinations: dict[str, Object] = {}
    for number, (page, note) in enumerate(zip(pages, notes, strict=True), start=1):
        for anchor, (x, y) in note.anchors.items():
            if numbers.setdefault(anchor, number) != number:
                raise PrintError(f"{anchor}: it is on pages {numbers[anchor]} and {number}, so references are unclear.")
            destinations[anchor] = pdf.make_indirect(_destination(page, x - gutter, y))
    for number, (page, note) in enumerate(zip(pages, notes, strict=True), start=1):
        shift = gutter if number % 2 else -gutter
        start, *pieces = page.Contents.read_bytes().split(blanks.MARK)
        content = [f"1 0 0 1 {shift} 0 cm\n".encode(), start]
        for blank, piece in zip(note.blanks, pieces, strict=True):
            content += [_page_number(blank, number, numbers), piece]
        page.Contents = pdf.make_stream(b"".join(content))
        for link in _links(page):
            left, bottom, right, top = (float(edge) for edge in link.Rect.as_list())
            link.Rect = Array([round(edge, 2) for edge in (left + shift, bottom, right + shift, top)])
            if (address := str(link.A.URI)).startswith("#"):
                if address[1:] not in destinations:
                    raise PrintError(f"{address[1:]}: page {number} links to it, but it is not in the book.")
                del link["/A"]
                link.Dest = destinations[address[1:]]


def _page_number(blank: Blank, own: int, numbers: dict[str, int]) -> bytes:
    if not blank.target:
        outer = "right" if own % 2 else "left"
        return blanks.filled(blank, own) if blank.align == outer else b""
    if blank.target not in numbers:
        raise PrintError(f"{blank.entry}: it gives the page of {blank.target}, which is not in the book.")
    return blanks.filled(blank, numbers[blank.target], numbers[blank.target] == own)


def _destination(page: pikepdf.Page, x: float, y: float) -> Array:
    return Array([page.obj, Name.XYZ, round(x, 2), y, 0])


def _add_bookmarks(pdf: Pdf, pages: list[pikepdf.Page], notes: list[PageNotes]) -> None:
    with pdf.open_outline() as outline:
        open_levels = [(0, outline.root)]
        for page, note in zip(pages, notes, strict=True):
            for bookmark in note.bookmarks:
                while open_levels[-1][0] >= bookmark.level:
                    open_levels.pop()
                item = OutlineItem(bookmark.label, _destination(page, bookmark.x, bookmark.y))
                item.is_closed = len(open_levels) > 1
                open_levels[-1][1].append(item)
                open_levels.append((bookmark.level, item.children))


def _describe(pdf: Pdf, title: str, binding: Binding) -> None:
    pdf.docinfo[Name.Title] = title
    pdf.docinfo[Name.Creator] = CREATOR
    pdf.Root.MarkInfo = Dictionary(Marked=True)
    # Cards must come out at their true size, and everything else has margins enough.
    pdf.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True, PrintScaling=Name("/None"))
    if binding == "book":
        pdf.Root.PageMode = Name.UseOutlines
