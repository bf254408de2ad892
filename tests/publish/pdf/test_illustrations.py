"""Covers, captions, sidebars, diagrams and example fights in a GM's own game, on the site and in print."""

from io import BytesIO

import pikepdf
import pytest
from PIL import Image
from tinyhtml5 import parse

import pdf_reading as read
from brawl_game import FILES
from fightbook.publish.build import pipeline
from fightbook.publish.pdf.jobs import render_all, site_pdfs
from fightbook.publish.site.assembly import assemble
from fightbook.rules.load import check, load
from fightbook.rules.project import find_project

pytestmark = pytest.mark.usefixtures("first_spacing", "one_core")

MARKUP = "<b>{{ 7*7 }}"
CHAPTER = f"""\
name: Basics
diagram: turn
text: |
  ## Places

  ![[places]]

  ![[shocks]]

  See [[places]] and [[shocks]], and then [[punch]].

  ![A stance](small.png "Small {MARKUP}")

  ![The hall](small.png#wide "Wide view")

  > ### Aside {MARKUP}
  > Keep your guard up.

  > A plain quotation.
fight:
  fighters: [{{name: '{MARKUP}'}}, bruiser]
  rounds:
    - beats: [{{by: '{MARKUP}', at: Bruiser, roll: punch, dice: [1, 2, 3, 3, 3, 3], outcome: miss, text: A swing.}}]
"""
TABLES = f"""
places:
  name: Places
  diagram: body
  dice: 1d4
  rows: [{{range: 1, id: head, label: '{MARKUP}'}}, {{range: 2-4, label: Left leg}}]
shocks:
  name: Shocks
  diagram: track
  by: Harm
  rows: [{{range: 0 or less, label: Calm}}, {{range: 1-4, label: '{MARKUP}'}}, {{range: 5+, label: Out}}]
"""


def picture(width, height):
    file = BytesIO()
    Image.new("RGB", (width, height), "teal").save(file, "PNG")
    return file.getvalue()


@pytest.fixture
def folder(make_project):
    folder = make_project(
        {
            **FILES,
            "mkdocs.yml": "site_name: Scraps\nplugins: [fightbook]\nextra: {fightbook: {cover: art/front.png}}",
            "art/front.png": picture(301, 900),
            "rules-data/brawl/small.png": picture(80, 20),
            "rules-data/brawl/front.png": picture(902, 300),
            "rules-data/brawl/chapters/basics.yaml": CHAPTER,
        }
    )
    for name, more in {"tables": TABLES, "system": "cover: front.png"}.items():
        with (folder / f"rules-data/brawl/{name}.yaml").open("a") as file:
            file.write(more)
    return folder


# A 1 on a d4 is 25%. Bruiser guards with 3D, and 1D more for Wall.
SHOWN = (
    f"Small {MARKUP}",
    f"Aside {MARKUP}",
    f"1 (25%) {MARKUP}",
    "2–4 (75%) Left leg",
    "≤0 Calm",
    "5+ Out",
    "The lowest goes first.",
    "A swing.",
)


def test_in_print(folder):
    jobs = site_pdfs(load(folder), "a4")
    pdfs = render_all({name: jobs[f"print/{name}.pdf"] for name in ("rulebook", "brawl")}, None, workers=1)
    text = read.text_of(pdfs["rulebook"])
    assert [each for each in SHOWN if read.letters(each) not in read.letters(text)] == []
    assert "See Places (above) and Shocks (above), and then Punch (p." in text
    assert read.page_texts(pdfs["rulebook"])[2].count("Places") == 2  # One heading, and that reference.
    for name, width in (("rulebook", 301), ("brawl", 902)):
        assert [image["srcsize"][0] for image in read.plumbed(pdfs[name]).pages[0].images] == [width]
    images = [image for page in read.plumbed(pdfs["brawl"]).pages for image in page.images]
    assert [round(image["width"] / read.MM) for image in images if image["srcsize"][0] == 80] == [21, 178]


def test_on_the_site(folder):
    files = assemble(load(folder)).files
    (html,) = (made.html for path, made in files.items() if path.endswith("/basics.html"))
    page = parse(html, namespace_html_elements=False)
    text = read.letters("".join(page.itertext()))
    assert [each for each in SHOWN if read.letters(each) not in text] == []
    assert [figure.get("class") for figure in page.iter("figure")] == [None, "fb-wide"]
    assert len(page.findall(".//*[@class='fb-sidebar']")) == len(page.findall(".//blockquote")) == 1
    assert sum("/front-" in path for path in files) == 2
    assert "Bruiser" in files["brawl/reference/foes.html"].html


@pytest.mark.parametrize(
    ("file", "right", "wrong", "message"),
    [
        ("mkdocs.yml", "art/front", "../front", "starts from the project's folder"),
        ("rules-data/brawl/system.yaml", "front.png", "front.svg", "not a PNG"),
        ("rules-data/brawl/tables.yaml", "diagram: track", "diagram: body", "No row can be placed"),
    ],
)
def test_check_names_a_picture_that_cannot_be_made(folder, file, right, wrong, message):
    (folder / file).write_text((folder / file).read_text().replace(right, wrong))
    (problem,) = check(folder).problems
    assert problem.place.file.endswith(file)
    assert message in problem.message


def test_a_build_prints_every_picture_as_it_now_is(make_project):
    """The home page shows no game's cover, so only the PDFs can tell that one has changed."""
    folder = make_project(
        {
            "rules-data/ours/system.yaml": "name: Ours\ncover: front.png",
            "rules-data/ours/maneuvers/jab.yaml": "name: Jab\ntext: '![A fist](fist.png)'",
        }
    )
    for cover, fist in ((301, 81), (302, 82)):
        (folder / "rules-data/ours/front.png").write_bytes(picture(cover, 300))
        (folder / "rules-data/ours/fist.png").write_bytes(picture(fist, 20))
        pipeline.build(find_project(folder), folder / "site", "site", pipeline.Printing("a4", folder / ".cache"))
        with pikepdf.open(folder / "site/print/ours.pdf") as pdf:
            pictures = [each for each in pdf.objects if isinstance(each, pikepdf.Stream) and "/Width" in each]
            assert {int(each.Width) for each in pictures} == {cover, fist}
