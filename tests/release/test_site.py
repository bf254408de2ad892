"""The released project's site and PDFs: the same addresses, and its own templates still at work."""

import re
from unittest.mock import patch

import pytest

import pdf_reading as read
from command_line import fightbook
from fightbook.publish.pdf.handouts import party_handouts
from fightbook.publish.pdf.jobs import render_all, site_pdfs
from fightbook.publish.pdf.print_templates import PrintTemplates
from fightbook.publish.pdf.workers import print_volumes
from fightbook.rules.party import read_party
from fightbook.rules.shipped import SHIPPED


@pytest.fixture(scope="module")
def site(released_project, released_book):
    with patch("fightbook.publish.build.pipeline.load", return_value=released_book):
        done = fightbook(released_project, "build", "--no-pdf", "--out", "site")
    assert done.status == 0, done.err
    return released_project / "site"


@pytest.fixture(scope="module")
def pdfs(released_book):
    return site_pdfs(released_book, "a4")


def test_every_address_still_leads_somewhere(site, pdfs, frozen):
    def exists(address):
        path, _, anchor = address.partition("#")
        if not (site / path).is_file():
            # The shipped book's own Markdown pages are no part of another project.
            return path in pdfs or (SHIPPED / "content" / path).with_suffix(".md").is_file()
        return not anchor or f'id="{anchor}"' in (site / path).read_text("utf-8")

    lost = [address for address in frozen("addresses.txt").split() if not exists(address)]
    assert lost == []


def test_copies_of_released_site_templates_still_make_whole_pages(site):
    page = (site / "conkle/flying-kick.html").read_text("utf-8")
    assert "Our page for Flying Kick is conkle/flying-kick.html" in page
    for wanted in ("Bow first", "data-roll", "Nobody was taking it.", "<svg", 'href="jump.html"'):
        assert wanted in page.replace("../conkle/", "")
    for game in ("adnd", "geomancy", "weg", "iron-ring"):
        pages = (path.read_text("utf-8") for path in (site / game).glob("*.html"))
        assert any(re.search(f"Our page for .* is {game}/", text) for text in pages), game


def test_a_copy_of_the_released_card_prints_after_the_changelogs_step(released_project, released_book, tmp_path):
    [cure] = re.findall(r"`(\{% for each in held.*?)`", (SHIPPED / "CHANGELOG.md").read_text("utf-8"))
    card = released_project / "templates/print/card.html.j2"
    text = card.read_text("utf-8").replace("print.steps", "print.how_to_roll")
    card.write_text(re.sub(r"\{% if held.numbers %\}.*?\{% endif %\}", cure, text, flags=re.S))
    party = "characters: [{name: Corvin, system: iron-ring, maneuvers: [Footwork, Counterpunch]}]"
    (tmp_path / "party.yaml").write_text(party)
    members = read_party(tmp_path / "party.yaml", released_book)
    volumes = party_handouts(PrintTemplates(released_book, "a4"), members, cards=True)
    cards = read.letters(read.text_of(print_volumes(volumes, tmp_path / "cache", workers=1)["corvin.pdf"]))
    assert read.letters("Our card for iron-ring/counterpunch.html") in cards


def test_a_copy_of_the_released_maneuvers_chapter_still_prints(pdfs):
    pdf = render_all({"book": pdfs["print/iron-ring.pdf"]}, None, workers=1)["book"]
    assert read.letters("Our entry for iron-ring/counterpunch.html") in read.letters(read.text_of(pdf))
