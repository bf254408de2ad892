"""What the browser prints, against the PDFs of the same party file."""

from pathlib import Path

from playwright.sync_api import expect

import pdf_reading as read
from browsing import LOADED, follow
from fightbook.publish.pdf.handouts import party_handouts
from fightbook.publish.pdf.print_templates import PrintTemplates
from fightbook.rules.party import read_party

FOES = """
  - {name: Thug, system: conkle, side: foes, count: 3, stats: {strength: 2D+2}, notes: They <b>run</b>.}
  - {name: Boss, system: conkle, side: foes, maneuvers: [Throw, Pin], condition: {wound: wounded}}
  - {name: Kicker, system: conkle, side: foes, maneuvers: [Jump, Flying Kick]}
  - {name: Boxer, system: conkle, side: foes, maneuvers: [Haymaker], notes: ضربة 2d6+1 قوية}
  - {name: Runner, system: conkle, side: foes, count: 4}
"""
PLAYERS = (Path(__file__).parents[2] / "examples/party.yaml").read_text("utf-8").partition("  # Foes")[0]
PARTY = PLAYERS + FOES
# A PDF's text before it is cut into pages.
TEXT_OF_PDF = """(html) => {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const each of body.querySelectorAll(".qr, .fb-pose")) each.remove();
  for (const table of body.querySelectorAll(".foe-numbers")) table.parentNode.append(table);
  return body.textContent;
}"""


def test_sheets_and_the_foes_come_out_alike(page, site_url, book, tmp_path):
    (tmp_path / "party.yaml").write_text(PARTY, "utf-8")
    party = read_party(tmp_path / "party.yaml", book)
    volumes = party_handouts(PrintTemplates(book, "a4"), party, cards=False)

    def assert_alike(file):
        expect(page.locator(".fb-paper")).to_be_attached(**LOADED)
        wanted = page.evaluate(TEXT_OF_PDF, volumes[file].sections[0].flow.html)
        assert read.letters(page.locator(".fb-paper").text_content()) == read.letters(wanted)

    page.add_init_script("print = () => { window.printed = true }")
    page.goto(site_url + "fight.html?game=conkle")
    page.get_by_role("button", name="Print the foes").click()
    expect(page.locator(".fb-character-notice")).to_contain_text("There are no foes to print.")
    page.get_by_label("Party file").set_input_files(tmp_path / "party.yaml")
    expect(page.locator(".fb-character-notice")).to_contain_text("Added", **LOADED)
    page.get_by_role("button", name="Print the foes").click()
    assert_alike("foes.pdf")
    assert page.evaluate("printed")
    expect(page.locator(".fb-paper-fact", has_text="ضربة").locator("bdi[dir=ltr]")).to_have_text("2d6+1")
    (printed,) = read.page_texts(page.pdf())
    assert all(each in printed for each in ("Thug × 3", "Thug 3", "They <b>run</b>.", "Boss"))
    assert not any(each in printed for each in ("Mei", "Start the fight"))

    for member, file in zip(party[:4], volumes, strict=False):
        name = member.character["name"]
        follow(page, f"{site_url}character.html?game={member.system.id}")
        if member.system.id == "conkle":
            page.get_by_role("link", name=name).click()
        expect(page.locator(".fb-sheet-name")).to_have_text(name, **LOADED)
        assert_alike(file)
