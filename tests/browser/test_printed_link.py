"""From a handout's QR code to the same character on a phone."""

import re
from dataclasses import replace

from playwright.sync_api import expect

import pdf_reading as read
from fightbook.publish.pdf.handouts import party_handouts
from fightbook.publish.pdf.print_templates import PrintTemplates
from fightbook.publish.pdf.workers import print_volumes
from fightbook.rules.party import read_party

PARTY = """\
characters:
  - name: Zoë <Mei>
    system: conkle
    style: Karate
    stats: {brawl: 6D, strength: 3D+1, dexterity: 5D}
    maneuvers: [Jump, Flying Kick]
"""
ENGINE_START = 60_000


def test_the_qr_code_on_a_handout_opens_its_character(book, site_url, phone, tmp_path):
    (tmp_path / "party.yaml").write_text(PARTY, "utf-8")
    templates = PrintTemplates(replace(book, project=replace(book.project, site_url=site_url)), "a4")
    volumes = party_handouts(templates, read_party(tmp_path / "party.yaml", book), cards=False)
    pdf = print_volumes(volumes, tmp_path / "cache", workers=1)["party.pdf"]
    assert re.search(r"Flying Kick \S+ 7D 4D\+1", read.page_texts(pdf)[0])

    (link,) = read.qr_codes(pdf, 1)
    phone.goto(link)
    expect(phone.locator(".fb-sheet-name")).to_have_text("Zoë <Mei>", timeout=ENGINE_START)
    expect(phone.locator("main")).to_contain_text("Attack 7D")
