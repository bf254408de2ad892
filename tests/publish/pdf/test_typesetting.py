"""Laying out, checking and binding, on small pages of bare HTML."""

import gc
import re
import socket
import subprocess
import sys

import pytest

import pdf_reading as read
from fightbook.publish.pdf.layout import blanks
from fightbook.publish.pdf.volumes import Blank, Design, Flow, Font, PrintError, Section, Volume
from fightbook.publish.pdf.workers import print_volumes
from fightbook.publish.runtime.assets import built
from made_up_fonts import UNKNOWN_LETTER, font_with

CSS = """
@page { size: 100mm 80mm; margin: 10mm;
  @bottom-left { content: "000"; text-align: left } @bottom-right { content: "000"; text-align: right } }
html { font: 10pt/12pt Test, Extra }
body, p, h1 { margin: 0; font-size: 10pt; font-weight: 400; orphans: 1; widows: 1 }
h1 { break-after: avoid; bookmark-level: 1 }
.tight { line-height: 10pt }
.break-words { overflow-wrap: anywhere }
.columns { column-count: 2; column-gap: 4mm }
.wide { column-span: all }
.new-page { break-before: page }
a::after { content: " (p. 000)"; white-space: nowrap; text-align: right }
"""
LINES_ON_A_PAGE = 14  # 60 mm at 12 pt.


@pytest.fixture(scope="module")
def design():
    return Design(CSS, (Font("Test", built("fonts/SourceSans3-Regular.ttf")),))


@pytest.fixture
def section(design):
    def make(body, fits=("",), design=design):
        return Section("Test", design, Flow(f'<html lang="en"><body>{body}</body></html>', fits))

    return make


@pytest.fixture
def bound(tmp_path):
    def make(*sections, binding="book"):
        return print_volumes({"book": Volume("Title", sections, binding)}, tmp_path / "cache", workers=1)["book"]

    return make


def lines(count, stem="w"):
    return "".join(f"<p>{stem}{number}.</p>" for number in range(count))


def test_a_shared_section_gets_each_volumes_own_page_numbers(section, tmp_path):
    shared = section('<p>See <a href="#jump">Jump</a>.</p><h1 id="jump" class="new-page">Jump</h1>')
    filler = section('<p class="new-page">Filler</p>' * 11)
    steps = []
    volumes = {"own": Volume("Own", (shared,), "book"), "whole": Volume("Whole", (filler, shared), "book")}
    pdfs = print_volumes(volumes, tmp_path, lambda *step: steps.append(step), workers=1)

    assert read.page_texts(pdfs["own"]) == ["See Jump (p. 2). 1", "Jump 2"]
    assert read.page_texts(pdfs["whole"])[11:] == ["See Jump (p. 13). 12", "Jump 13"]
    assert {(page, target) for page, _, _, target in read.links(pdfs["whole"])} == {(12, 13)}
    assert read.bookmarks(pdfs["whole"]) == [(0, "Jump", 13)]
    assert [step[:2] for step in steps] == [(1, 4), (2, 4), (3, 4), (4, 4)]


def test_page_numbers_are_on_the_outer_side(section, bound):
    pages = read.words(bound(section('<p>One</p><p class="new-page">Two</p>')))
    left_edges = [next(word[1] for word in words if word[0].isdigit()) / read.MM for _, words in pages]
    assert left_edges[0] > 80
    assert left_edges[1] < 20


def test_a_page_number_of_four_digits_is_narrowed_to_its_room():
    blank = Blank("jump", "000", "right", {digit: (int(digit), 500) for digit in "0123456789"}, "")
    assert blanks.filled(blank, 1234) == b"75 Tz [<0001000200030004>] TJ 100 Tz"
    assert blanks.filled(blank, 7) == b"[-1000<0007>] TJ"


def test_in_duplex_each_section_starts_on_a_new_sheet(section, bound):
    one, two = section("<p>One</p>"), section('<p>Two</p><p class="new-page">More</p>')
    texts = read.page_texts(bound(one, two, section("<p>Three</p>"), binding="sheets"))
    assert [text.partition(" ")[0] for text in texts] == ["One", "", "Two", "More", "Three"]


@pytest.mark.parametrize("before", range(LINES_ON_A_PAGE - 2, 2 * LINES_ON_A_PAGE + 3))
def test_no_line_is_lost_or_repeated_around_a_wide_table(section, bound, before):
    rows = "".join(f"<tr><td>r{number}.</td></tr>" for number in range(9))
    head = "<thead><tr><th>Top</th></tr></thead>"
    table = f'<h1>Heading</h1><table class="wide" style="width: 70mm">{head}{rows}</table>'
    pages = read.page_texts(bound(section(f'<div class="columns">{lines(before)}{table}{lines(20, "z")}</div>')))

    expected = [f"{stem}{n}." for stem, count in (("w", before), ("r", 9), ("z", 20)) for n in range(count)]
    assert re.findall(r"[wrz]\d+\.", " ".join(pages)) == expected
    for page in pages:
        assert ("Heading" in page) == ("r0." in page)
        assert ("Top" in page) == bool(re.search(r"r\d\.", page))


def test_a_space_that_overhangs_the_line_does_not_break_it_early(section, bound):
    widths = [48 + step / 4 for step in range(32)]
    body = "".join(f'<p style="width: {mm}mm">You cross the gap, and then you are <b>aerial</b></p>' for mm in widths)
    lines = [run.text for page in read.runs(bound(section(body))) for run in page if run.text.startswith("You")]
    assert set(lines) >= {"You cross the gap, and then you", "You cross the gap, and then you are"}
    assert "You" not in lines


def test_columns_do_not_open_in_the_last_lines_of_a_page(section, bound):
    body = f'{lines(LINES_ON_A_PAGE - 3)}<h1>Heading</h1><div class="columns">{lines(10, "z")}</div>'
    assert read.page_texts(bound(section(body)))[1].startswith("Heading z0.")


def test_the_last_columns_are_level(section, bound):
    ((_, words),) = read.words(bound(section(f'<div class="columns">{lines(10)}</div>')))
    assert [text for text, left, *_ in words if text.startswith("w") and left > 50 * read.MM] == [
        f"w{number}." for number in range(5, 10)
    ]


def test_other_spacing_is_tried_to_avoid_a_nearly_empty_page(section, bound):
    body = lines(LINES_ON_A_PAGE + 1)
    assert len(read.page_texts(bound(section(body)))) == 2
    assert len(read.page_texts(bound(section(body, fits=("", "tight"))))) == 1


def test_no_layout_stays_in_memory_after_its_section(section, bound):
    def layouts():
        return sum(type(each).__name__ == "PageBox" for each in gc.get_objects())

    before = layouts()
    bound(section(lines(LINES_ON_A_PAGE + 1), fits=("", "tight")))
    assert layouts() <= before


def test_a_word_longer_than_the_line_is_broken_and_not_clipped(section, bound):
    assert read.text_of(bound(section(f'<div class="columns"><p>{"x" * 200}</p></div>'))).count("x") == 200


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (f'<p style="white-space: nowrap">{"wide " * 40}</p>', "does not fit and would be clipped"),
        (f'<div style="height: 8mm; overflow: hidden">{lines(5)}</div>', "would be clipped"),
        ('<p style="position: absolute; top: 90mm">Below the page</p>', "'Below the page' does not fit"),
        ('<p style="max-lines: 1; continue: discard">One<br>Two</p>', "is not all on a page"),
        (f"<p>{UNKNOWN_LETTER}</p>", r"no font has the character U\+10FFF0"),
        ('<a href="#nowhere">Jump</a>', "gives the page of nowhere, which is not in the book"),
        ('<p id="twice">A</p><p id="twice" class="new-page">B</p>', "would give the wrong page"),
        ('<div id="empty"></div><p class="new-page">Its text</p>', "would give the wrong page"),
        ('<img alt="A map" src="data:image/png;base64,AAAA">', "the picture 'A map' can't be read"),
    ],
)
def test_a_fault_fails_the_run_and_names_the_entry(section, bound, body, message):
    with pytest.raises(PrintError, match=f"game/kick: .*{message}"):
        bound(section(f'<p data-entry="game/punch">Fine</p><p data-entry="game/kick">Kick</p>{body}'))


def test_an_anchor_in_two_sections_is_refused(section, bound):
    with pytest.raises(PrintError, match="kick: it is on pages 1 and 2"):
        bound(section('<p id="kick">A</p>'), section('<p id="kick">B</p>'))


def test_no_file_is_read(section, bound, tmp_path):
    picture = tmp_path / "private.svg"
    picture.write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    with pytest.raises(PrintError, match="the picture 'Private' can't be read"):
        bound(section(f'<img alt="Private" src="{picture.as_uri()}">'))


def test_nothing_is_fetched(section, bound):
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/map.png"
        with pytest.raises(PrintError, match="the picture 'Map' can't be read"):
            bound(section(f'<img alt="Map" src="{address}">'))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_projects_own_font_supplies_a_missing_glyph(section, bound, design, tmp_path):
    (tmp_path / "runes.ttf").write_bytes(font_with(UNKNOWN_LETTER))
    with_runes = design._replace(fonts=(*design.fonts, Font("Extra", tmp_path / "runes.ttf")))
    assert UNKNOWN_LETTER in read.text_of(bound(section(f"<p>{UNKNOWN_LETTER}</p>", design=with_runes)))


def test_a_damaged_font_is_named(section, bound, design, tmp_path):
    (tmp_path / "runes.ttf").write_text("not a font")
    with pytest.raises(PrintError, match=r"runes\.ttf: this is not a font"):
        bound(section("<p>A</p>", design=design._replace(fonts=(Font("Extra", tmp_path / "runes.ttf"),))))


def test_only_what_changed_is_typeset_again(section, tmp_path):
    def run(text):
        steps = []
        volume = Volume("Title", (section("<p>Same</p>"), section(f"<p>{text}</p>")), "book")
        pdf = print_volumes({"book": volume}, tmp_path, lambda *step: steps.append(step), workers=1)["book"]
        return pdf, len(steps)

    (tmp_path / "notes.txt").write_text("mine")
    first, steps = run("Old")
    files = len(list(tmp_path.iterdir()))
    assert steps == 3
    assert run("Old") == (first, 0)
    changed, steps = run("New")
    assert (read.text_of(changed), steps) == ("Same 1 New 2", 2)
    assert len(list(tmp_path.iterdir())) == files
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_every_piece_of_text_has_one_tag_after_binding(section, bound):
    body = '<h1 id="{0}">Name</h1><div><p>See <a href="#a">this</a> and <b>that</b>.</p></div>'
    root = read.reader(bound(section(body.format("a")), section(body.format("b")))).trailer["/Root"]
    tree = root["/StructTreeRoot"]

    def walk(element):
        yield element
        for kid in element["/K"]:
            if not isinstance(kid, int) and "/S" in kid.get_object():
                assert kid.get_object().raw_get("/P") == element.indirect_reference
                yield from walk(kid.get_object())

    elements = list(walk(tree["/K"].get_object()))
    assert [element["/S"] for element in elements if element["/S"] in ("/H1", "/P")] == ["/H1", "/P", "/H1", "/P"]
    numbers = tree["/ParentTree"]["/Nums"]
    parents = dict(zip(numbers[::2], numbers[1::2], strict=True))
    for element in elements:
        for kid in element["/K"]:
            if isinstance(kid, int):
                assert parents[element["/Pg"]["/StructParents"]].get_object()[kid] == element.indirect_reference


def test_without_pango_the_message_says_what_to_install(tmp_path):
    script = f"""
import cffi, pathlib, sys
def missing(*_, **__): raise OSError("cannot load library")
cffi.FFI.dlopen = missing
from fightbook.publish.pdf import jobs, volumes
assert "weasyprint" not in sys.modules
volume = volumes.Volume("Title", (volumes.Section("Test", volumes.Design("", ()), volumes.Flow("Text")),), "book")
try:
    jobs.render_all({{"book": lambda: volume}}, pathlib.Path({str(tmp_path)!r}))
except volumes.PangoMissingError as error:
    print(error)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert result.stdout.startswith("PDFs need the Pango library")
    assert "apt-get install libpango-1.0-0" in result.stdout
    assert "brew install pango" in result.stdout
