"""A GM's own small game through the real templates: odd names, house rules, pictures and texts of every length."""

import os
import re
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

import pdf_reading as read
import tiny_game
from command_line import fightbook
from fightbook.publish.pdf.handouts import party_handouts
from fightbook.publish.pdf.jobs import render_all, site_pdfs
from fightbook.publish.pdf.print_templates import PrintTemplates
from fightbook.publish.pdf.volumes import PrintError
from fightbook.publish.pdf.workers import print_volumes
from fightbook.rules.load import load
from fightbook.rules.party import read_party
from made_up_fonts import UNKNOWN_LETTER, font_with

MARKUP = """<b>{{ 7*7 }}</b> "&amp;" </style> *x* (y) \\"""
HOUSE_RULES = """\
house_rules:
  - {change: dojo/axe-kick, set: {stats: {damage: +2D}}, reason: It felt weak.}
  - {change: dojo/jump, set: {stats: {xp: 2}}, reason: Everyone took it.}
  - {change: dojo/spit, set: {text: You spit far.}, reason: Range matters.}
  - {ban: dojo/bite, reason: Unhygienic.}
"""


def rulebook(folder, paper="a4"):
    return render_all({"book": site_pdfs(load(folder), paper)["print/rulebook.pdf"]}, None, workers=1)["book"]


def handouts(folder, party, cards=False):
    (folder / "party.yaml").write_text(f"characters: {party}", "utf-8")
    book = load(folder)
    volumes = party_handouts(PrintTemplates(book, "a4"), read_party(folder / "party.yaml", book), cards)
    return print_volumes(volumes, folder / "cache", workers=1)


def maneuver(name, text="It hurts.", more=""):
    return f"name: '{name}'\nstats: {{xp: 1}}\ntext: '{text}'\n{more}"


@pytest.mark.usefixtures("first_spacing")
def test_house_rules_are_in_the_book_and_in_the_handouts_that_they_touch(tmp_path):
    tiny_game.write(tmp_path, {f"maneuvers/{name}.yaml": maneuver(name.title()) for name in ("spit", "bite")})
    (tmp_path / "rules-data/house-rules.yaml").write_text(HOUSE_RULES.replace("xp: 2", "xp: 2, belt: white"))
    (tmp_path / "rules-data/dojo/styles.yaml").write_text("crane: {name: Crane, maneuvers: [jump, axe-kick]}")
    pdf = rulebook(tmp_path, "letter")
    text = read.text_of(pdf)
    assert set(read.page_sizes(pdf)) == {(216, 279)}
    assert "House rules" in [title for _, title, _ in read.bookmarks(pdf)]
    assert text.count("now +2D, was +1D It felt weak.") == 2
    assert "Bite is banned. Unhygienic." in text
    assert text.count("Bite") == 1
    assert "fan work" not in text

    for cards in (False, True):
        party = "[{name: Bo, system: dojo, stats: {belt: brown}, maneuvers: [Jump, Axe Kick]}]"
        text = read.text_of(handouts(tmp_path, party, cards)["bo.pdf"])
        assert "now +2D, was +1D It felt weak." in text
        assert "Total cost 5 XP" in text
        assert "Range matters" not in text


@pytest.mark.usefixtures("first_spacing")
def test_names_stay_text_in_any_script(tmp_path):
    names = [MARKUP, "Удар ногой", "李小龍", "W" * 100]
    files = {
        "maneuvers/markup.yaml": maneuver(MARKUP, "<script>alert(1)</script> [[удар]]", "requires: [jump]"),
        "maneuvers/удар.yaml": maneuver(names[1], more="requires: [markup]"),
        "maneuvers/dragon.yaml": maneuver(names[2], more="requires: [jump]"),
        "maneuvers/wide.yaml": maneuver(names[3], more="requires: [jump]"),
    }
    tiny_game.write(tmp_path, files, ("system.yaml", "name: Dojo", f"name: '{MARKUP}'"))
    (tmp_path / "han.ttf").write_bytes(font_with(names[2]))
    (tmp_path / "mkdocs.yml").write_text(f"site_name: '{MARKUP}'\nextra: {{fightbook: {{fonts: [han.ttf]}}}}")
    pdf = rulebook(tmp_path)
    text = read.text_of(pdf).replace(" ", "")
    assert read.reader(pdf).metadata.title == MARKUP
    assert set(names) <= {title.replace(" ", "") if len(title) > 99 else title for _, title, _ in read.bookmarks(pdf)}
    assert all(name.replace(" ", "") in text for name in [*names, "<script>alert(1)</script>"])
    assert any("Runes" in name or "Project" in name for name in read.fonts_embedded(pdf))

    picks = "maneuvers: [jump, markup, удар, dragon, wide]"
    party = ", ".join(f"{{name: '{name}', system: dojo, {picks if name == MARKUP else ''}}}" for name in names)
    for cards in (False, True):
        *own, _ = (pdfs := handouts(tmp_path, f"[{party}]", cards))
        assert own == ["b-7-7-b-amp-style-x-y.pdf", "удар-ногой.pdf", "李小龍.pdf", f"{'w' * 100}.pdf"]
        for name, file in zip(names, own, strict=True):
            assert name.replace(" ", "") in read.text_of(pdfs[file]).replace(" ", "")
            assert read.reader(pdfs[file]).metadata.title == name


@pytest.mark.usefixtures("first_spacing")
def test_a_missing_glyph_names_the_maneuver_or_character(tmp_path):
    tiny_game.write(tmp_path, {"maneuvers/rune.yaml": maneuver("Rune", f"Draw {UNKNOWN_LETTER}.")})
    with pytest.raises(PrintError, match=r"dojo/rune: no font has the character U\+10FFF0.*extra.fightbook.fonts"):
        rulebook(tmp_path)
    with pytest.raises(PrintError, match=r"Bo .: no font has"):
        handouts(tmp_path, f"[{{name: Bo {UNKNOWN_LETTER}, system: dojo}}]")


@pytest.mark.parametrize(
    ("template", "content", "message"),
    [
        ("book.css.j2", "header.entry + p { white-space: nowrap }", "dojo/long: the text 'word .* would be clipped"),
        ("maneuvers.html.j2", "", "it gives the page of dojo/maneuvers, which is not in the book"),
    ],
)
@pytest.mark.usefixtures("first_spacing")
def test_a_projects_faulty_template_fails_the_build(tmp_path, template, content, message):
    tiny_game.write(tmp_path, {"maneuvers/long.yaml": maneuver("Long", "word " * 50)})
    (tmp_path / "templates/print").mkdir(parents=True)
    (tmp_path / "templates/print" / template).write_text(content)
    with pytest.raises(PrintError, match=message):
        rulebook(tmp_path)


def test_a_picture_in_the_project_is_printed(tmp_path):
    Image.new("RGB", (4000, 300), "grey").save(picture := BytesIO(), "PNG")
    tiny_game.write(
        tmp_path, {"maneuvers/bow.yaml": maneuver("Bow", "![A bow](bow.png)"), "bow.png": picture.getvalue()}
    )
    pdf = handouts(tmp_path, "[{name: Bo, system: dojo, maneuvers: [Bow]}]")["bo.pdf"]
    with read.plumbed(pdf) as document:
        (image,) = document.pages[0].images
    assert image["srcsize"] == (4000, 300)
    assert image["width"] < 100 * read.MM


@pytest.mark.parametrize("cards", [True, False])
def test_a_picture_of_any_shape_is_scaled_to_fit(tmp_path, cards):
    sizes, files = [(600, 800), (100, 3000), (3000, 3000)], {}
    for number, size in enumerate(sizes):
        Image.new("RGB", size, "grey").save(picture := BytesIO(), "PNG")
        files[f"{number}.png"] = picture.getvalue()
        files[f"maneuvers/bow-{number}.yaml"] = maneuver(f"Bow {number}", f"![A bow]({number}.png) Bend low.")
    tiny_game.write(tmp_path, files)
    pdf = handouts(tmp_path, "[{name: Bo, system: dojo, maneuvers: [bow-0, bow-1, bow-2]}]", cards)["bo.pdf"]
    with read.plumbed(pdf) as document:
        shapes = {
            image["srcsize"]: image["width"] / image["height"] for page in document.pages for image in page.images
        }
    assert shapes == pytest.approx({size: size[0] / size[1] for size in sizes}, rel=0.01)


@pytest.fixture(scope="module")
def swept(tmp_path_factory):
    """Rules that grow by a line at a time past the end of one card, and of two. Together they cross several pages."""
    texts = {
        f"m{count}": [f"m{count}w{at}" for at in range(count)] for count in [*range(84, 140, 4), *range(228, 252, 6)]
    }
    files = {f"maneuvers/{name}.yaml": maneuver(name.upper(), " ".join(words)) for name, words in texts.items()}
    return tiny_game.write(tmp_path_factory.mktemp("swept"), files), texts


@pytest.mark.parametrize("form", ["book", "sheet", "cards"])
def test_no_word_is_lost_repeated_or_outside_the_margins_at_any_length(swept, form, tmp_path):
    folder, texts = swept
    party = f"[{{name: Bo, system: dojo, maneuvers: [{', '.join(texts)}]}}]"
    pdf = rulebook(folder) if form == "book" else handouts(folder, party, form == "cards")["bo.pdf"]
    pieces = read.card_texts(pdf) if form == "cards" else read.page_texts(pdf)
    for name, words in texts.items():
        assert re.findall(rf"\b{name}w\d+", " ".join(pieces)) == words
        # The name is on the page or card where the rule starts.
        assert name.upper() in next(piece for piece in pieces if f"{name}w0 " in piece).split()
    if form == "cards":
        assert {sum(f"{name}w" in card for card in pieces) for name in texts} == {1, 2, 3}
    for (width, height), words in read.words(pdf):
        for _, left, top, right, bottom in words:
            assert min(left, top, width - right, height - bottom) > 5 * read.MM


def test_a_large_system_is_cut_into_sections_that_join_up(tmp_path, monkeypatch):
    for limit, size in (("_MANEUVERS_AT_ONCE", 1), ("_ROWS_AT_ONCE", 1), ("_INDEX_LINES_AT_ONCE", 3)):
        monkeypatch.setattr(f"fightbook.publish.pdf.rulebook.{limit}", size)
    for limit in ("_LONGEST_JOINED", "_MANEUVERS_UNCUT"):
        monkeypatch.setattr(f"fightbook.publish.pdf.rulebook.{limit}", 1)
    pdf = rulebook(tiny_game.write(tmp_path))
    marks = [(title, page) for _, title, page in read.bookmarks(pdf)]
    pages = dict(marks)
    assert len(pages) == len(marks)
    assert pages["Jump"] == pages["Axe Kick"] + 1
    index = read.page_texts(pdf)[pages["Index"] - 1 :]
    assert f"Axe Kick {pages['Axe Kick']}" in index[0]
    assert "Prone" in index[-1]
    assert "Prone" not in index[0]


@pytest.mark.usefixtures("one_core")
def test_the_same_input_gives_the_same_bytes(tmp_path, run):
    """In another folder and process, with another hash seed and time zone, with workers, and from an earlier cache."""
    projects = edited, fresh = [tiny_game.write(tmp_path / name) for name in ("edited", "fresh")]
    result = run("build", cwd=edited, env=os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"})
    assert re.search(r"PDF (\d+)/\1: ", result.stderr)
    first = (edited / "site/print/rulebook.pdf").read_bytes()
    assert first == rulebook(fresh)

    for project in projects:
        with (project / "rules-data/dojo/maneuvers/jump.yaml").open("a") as file:
            file.write("\nrulings: [{source: It is silent., ruling: A heron can., why: It has wings.}]\n")
        assert fightbook(project, "build").status == 0
    rebuilt, built = (
        {path.relative_to(project): path.read_bytes() for path in project.glob("site/**/*") if path.is_file()}
        for project in projects
    )
    assert rebuilt == built
    assert b"A heron can." in rebuilt[Path("site/dojo/jump.html")]
    assert b"print/styles/dojo/crane.pdf" in rebuilt[Path("site/dojo/styles/crane.html")]
    assert Path("site/print/styles/dojo/crane.pdf") in rebuilt


def test_all_that_a_project_adds_to_a_shipped_game_is_marked_as_its_own(make_project):
    files = {
        "maneuvers/shin-rake.yaml": "name: Shin Rake\ntext: It stings.\nsteps: [{outcome: miss}]",
        "chapters/cantinas.yaml": "name: Cantinas\ntext: Mind the tables.",
        "glossary.yaml": "brawl: {name: Brawl, text: A fight of many.}",
        "tables.yaml": "furniture: {name: Furniture, columns: {hurt: {label: Hurt}}, rows: [{label: Mug, hurt: 1}]}",
    }
    folder = make_project({f"rules-data/weg/{path}": text for path, text in files.items()}, builds_on=["weg"])
    html = "".join(section.flow.html for section in site_pdfs(load(folder), "a4")["print/weg.pdf"]().sections)
    marked = [part.partition('"')[0] for part in html.split('data-entry="') if "Our own" in part]
    assert sorted(each.rpartition("/")[2] for each in marked) == ["brawl", "cantinas", "furniture", "shin-rake"]
