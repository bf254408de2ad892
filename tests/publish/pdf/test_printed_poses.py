"""A maneuver's picture on paper, found by its text alternative."""

from io import BytesIO

import pikepdf

from fightbook.publish.pdf.handouts import party_handouts
from fightbook.publish.pdf.jobs import render_all, site_pdfs
from fightbook.publish.pdf.print_templates import PrintTemplates
from fightbook.rules.load import load
from fightbook.rules.party import read_party
from tiny_game import write

SHOWS = "A fighter kicks <b>high</b>."


def count_pictures(pdf):
    with pikepdf.open(BytesIO(pdf)) as document:
        return sum(str(each.get("/Alt")) == SHOWS for each in document.objects if isinstance(each, pikepdf.Dictionary))


def test_it_is_on_the_cover_in_its_entry_on_its_card_and_on_a_handout_with_room(tmp_path, print_once):
    book = load(
        write(tmp_path, None, ("maneuvers/jump.yaml", "name:", f"pose: {{you: kicking, shows: {SHOWS}}}\nname:"))
    )
    (tmp_path / "party.yaml").write_text("characters: [{name: Ann, system: dojo, maneuvers: [jump]}]")
    party = read_party(tmp_path / "party.yaml", book)

    printed = render_all({"book": site_pdfs(book, "a4")["print/dojo.pdf"]}, None, workers=1)

    assert count_pictures(printed["book"]) == 2
    for cards in (True, False):
        volume = party_handouts(PrintTemplates(book, "a4"), party, cards)["ann.pdf"]
        assert count_pictures(print_once("poses", {"ann.pdf": volume})["ann.pdf"]) == 1
