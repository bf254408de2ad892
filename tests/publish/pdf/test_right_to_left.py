"""Other languages in print, judged by where the letters stand on the page."""

import re

import pytest

import pdf_reading as read
import tiny_game
from fightbook.publish.pdf.jobs import render_all, site_pdfs
from fightbook.rules.load import load
from made_up_fonts import font_with

pytestmark = pytest.mark.usefixtures("first_spacing")

NAMED = "name: בג 21 דב\nrequires: jump\ntext: x"
HEBREW = "אאא 2d6+1 **בבב** +3D גגג one **two** דדד."


def printed(folder, settings, text):
    chapter = f"name: Start\ntext: |\n  {text}\n\n  ![[axe-kick]]"
    tiny_game.write(folder, {"chapters/start.yaml": chapter, "maneuvers/x.yaml": NAMED})
    (folder / "hebrew.ttf").write_bytes(font_with("אבגד"))
    (folder / "mkdocs.yml").write_text(f"extra: {{fightbook: {{fonts: hebrew.ttf, {settings}}}}}")
    return render_all({"book": site_pdfs(load(folder), "a4")["print/dojo.pdf"]}, None, workers=1)["book"]


@pytest.mark.parametrize(("settings", "language"), [("language: he", "he"), ("", "en")])
def test_hebrew_is_read_from_the_right_and_codes_stay_whole(tmp_path, settings, language):
    pdf = printed(tmp_path, settings, HEBREW)
    assert read.reader(pdf).root_object["/Lang"] == language
    with read.plumbed(pdf) as pages:
        page, first = next((page, each) for page in pages.pages for each in page.chars if each["text"] == "א")
        names = [found for each in pages.pages for found in re.findall("[בגד ]{2,}21[בגד ]{2,}", each.extract_text())]
        in_column = [each for each in page.chars if (each["x0"] > page.width / 2) == (language == "he")]
        line = sorted((each for each in in_column if abs(each["y0"] - first["y0"]) < 5), key=lambda each: each["x0"])
    assert {name.replace(" ", "") for name in names} == {"בד21גב"}  # Everywhere, the tree included.
    assert "".join(each["text"] for each in line).replace(" ", "") == ".דדדonetwoגגג+3Dבבב2d6+1אאא"


def test_german_is_hyphenated_and_a_maneuver_is_shown_in_place(tmp_path):
    text = read.text_of(printed(tmp_path, "language: de", "Die Verteidigungsbereitschaft " * 12))
    assert text.replace("‐ ", "").count("Verteidigungsbereitschaft") == 12 > text.count("Verteidigungsbereitschaft")
    assert "Damage +1D Belt Brown After a Jump" in text.partition("Maneuvers")[2].replace("\xa0", " ")
