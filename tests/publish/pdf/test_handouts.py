"""Sheets and cards for the shipped rules, read back."""

import json
import re
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

import pdf_reading as read
from fightbook.publish.pdf.handouts import file_names, party_handouts
from fightbook.publish.pdf.jobs import site_pdfs
from fightbook.publish.pdf.print_templates import PrintTemplates
from fightbook.rules.party import read_party
from fightbook.views.prose import Prose

PARTY = Path(__file__).parents[3] / "examples" / "party.yaml"
SITE = "https://example.org/our-book/"
FILES = ["mei.pdf", "brother-anselm.pdf", "dara-voss.pdf", "ingrith.pdf"]
BODY = (0, 0, 216, 268)  # Of a Letter page in mm, without the foot.
INGRITH_LACKS = {"cast-spell", "full-concentration-stance", "shield-bash", "slam-attack"}
CONKLE_FREE = ["Block", "Dodge", "Grapple", "Heavy Kick", "Heavy Strike", "Quick Kick", "Quick Strike", "Sprint"]


@pytest.fixture(scope="module")
def party(book):
    return read_party(PARTY, book)[: len(FILES)]


@pytest.fixture(scope="module")
def templates(book):
    """The tightest case: the shorter paper, and a QR code to find room for."""
    return PrintTemplates(replace(book, project=replace(book.project, site_url=SITE)), "letter")


@pytest.fixture(scope="module")
def sheets(templates, party, print_once):
    return print_once("sheets", party_handouts(templates, party, cards=False))


@pytest.fixture(scope="module")
def decks(templates, party, print_once):
    return print_once("cards", party_handouts(templates, party[:2], cards=True))


def first_page_lines(pdf):
    """Straight across the page, so that a table's row is one line."""
    with read.plumbed(pdf) as document:
        return document.pages[0].extract_text().splitlines()


def paragraphs(book, entry):
    prose = Prose(book, book.systems[entry.system], lambda _: None)
    return [read.letters(prose.plain(text)) for text in re.split(r"\n\n|\n(?=- )", entry.text)]


def test_the_example_party_has_a_character_and_foes_from_each_system_and_no_warning(book, party):
    everyone = read_party(PARTY, book)
    assert sorted(member.system.id for member in party) == sorted(book.systems)
    assert {member.system.id for member in everyone if member.character.get("side") == "foes"} == set(book.systems)
    assert not any(member.warnings for member in everyone)


def test_a_character_fits_one_sheet_at_nine_points(sheets):
    assert list(sheets) == [*FILES, "party.pdf"]
    for name in FILES:
        assert read.page_sizes(sheets[name]) == [(216, 279)] * 2
    runs = [run for page in read.runs(sheets["party.pdf"]) for run in page if run.bottom < 268 * read.MM]
    assert min(run.size for run in runs) >= 9


def test_page_one_has_the_players_own_numbers(sheets):
    first = read.page_texts(sheets["mei.pdf"])[0]
    # Brawl 5D + 1D, Strength 3D+1 + 1D, Dexterity 5D + 0; and 1 + 4 + 3 XP.
    table = first_page_lines(sheets["mei.pdf"])
    assert "Flying Kick 5D 6D 4D+1 14 m foe's block 1 action" in table
    assert "Heavy Kick 4D 6D 5D+1 8 m foe's block 1 action" in table
    assert "Total cost 8 XP" in first
    assert "Willpower left 10" in first
    assert first.index("Your turn") < first.index("When attacked") < first.index("When you are hurt")
    assert all(name in first.partition("Your maneuvers")[0] for name in CONKLE_FREE)


def test_willpower_has_a_box_for_each_point(sheets):
    with read.plumbed(sheets["mei.pdf"]) as document:
        (label,) = document.pages[0].search("Willpower left 10")
        shapes = document.pages[0].curves
    beside = [shape for shape in shapes if shape["top"] < label["bottom"] - 4 < shape["bottom"] and shape["x0"] < 400]
    lefts = {round(shape["x0"] / 3) for shape in beside if 10.5 < shape["width"] < 14 and shape["x0"] > label["x1"]}
    assert len({left for left in lefts if left - 1 not in lefts}) == 10


def test_a_maneuver_held_twice_counts_twice(sheets):
    first = read.page_texts(sheets["brother-anselm.pdf"])[0]
    # 1d4, +2 for Specialization, +1 for each Atemi.
    assert any(re.match(r"Strike 1d20\S* 1d4\+4 ", line) for line in first_page_lines(sheets["brother-anselm.pdf"]))
    assert "Total cost 4 slots" in first


def test_every_maneuver_held_is_given_in_full(book, party, sheets):
    for member, name in zip(party, FILES, strict=True):
        # List markers are drawn last on a page, and so fall inside a paragraph that runs over.
        pages = [re.sub(r"( (\w\.|•))+$", "", page) for page in read.page_texts(sheets[name], BODY)]
        text = read.letters(" ".join(pages))
        held = [
            each for each in member.system.maneuvers.values() if each.free or each.id in member.character["maneuvers"]
        ]
        missing = {each.id for each in held if not all(part in text for part in paragraphs(book, each))}
        assert missing == (INGRITH_LACKS if name == "ingrith.pdf" else set())


def test_only_the_terms_and_tables_in_use_are_given(book, sheets):
    text = " ".join(read.page_texts(sheets["mei.pdf"], BODY))
    terms = book.systems["conkle"].terms
    given = {name for name, term in terms.items() if paragraphs(book, term)[0] in read.letters(text)}
    assert {"aerial", "abort", "sustained-hold"} <= given
    assert not {"knockback", "killing-damage"} & given
    assert "Mortally wounded Unconscious" in text
    assert "Catching missiles" not in text

    assert "What you can learn next" not in text  # Her sheet is full.


def test_offers_come_last_where_there_is_room(templates, book, print_once, tmp_path):
    (tmp_path / "party.yaml").write_text("characters: [{name: Bo, system: weg, maneuvers: [Elbow Smash]}]")
    volumes = party_handouts(PrintTemplates(book, "a4"), read_party(tmp_path / "party.yaml", book), cards=False)
    text = " ".join(read.page_texts(print_once("offers", {"bo": volumes["bo.pdf"]})["bo"]))
    offers = text.partition("What you can learn next")[2]
    assert "Foot Sweep" in offers
    assert "Elbow Smash" not in offers


def test_the_plain_rolls_of_a_fight_are_given_too(book, sheets):
    text = read.letters(" ".join(read.page_texts(sheets["brother-anselm.pdf"], BODY)))
    for roll in ("strike", "block", "escape-lock"):
        assert all(part in text for part in paragraphs(book, book.systems["adnd"].rolls[roll]))
    assert read.letters("Lock modifiers Modifier For −4 Any lock") in text


def test_sheets_and_decks_carry_the_same_qr_code(sheets, decks):
    (link,) = read.qr_codes(sheets["mei.pdf"], 1)
    assert link.startswith(f"{SITE}character.html#")
    assert read.qr_codes(decks["mei.pdf"], len(read.page_sizes(decks["mei.pdf"]))) == [link]


def test_a_styles_handout_has_its_whole_package(book, print_once):
    jobs = site_pdfs(book, "letter")
    system = book.systems["conkle"]
    assert {f"print/styles/conkle/{style}.pdf" for style in system.styles} <= set(jobs)
    pdf = print_once("style", {"karate": jobs["print/styles/conkle/karate.pdf"]()})["karate"]
    text = " ".join(read.page_texts(pdf, BODY))
    assert "Whole style 56 XP" in text
    assert jobs["print/styles/conkle/karate.pdf"]().sections[0].flow.html.count('data-pose="flying-kick"') == 1
    for name in system.styles["karate"].prices:
        assert all(part in read.letters(text) for part in paragraphs(book, system.maneuvers[name]))


def test_each_card_has_its_owner_numbers_and_rule(book, decks):
    cards = read.card_texts(decks["mei.pdf"])
    titles = ["Jump", "Flying Kick", "Roundhouse Kick", *CONKLE_FREE]
    assert [title for title, card in zip(titles, cards, strict=False) if card.startswith(title)] == titles
    assert all("Mei" in card for card in cards)
    assert "Attack 6D, Damage 4D+1" in cards[1]
    assert paragraphs(book, book.systems["conkle"].maneuvers["flying-kick"])[0] in read.letters(cards[1])
    assert "Aerial. " in " ".join(cards)


def test_a_card_shows_large_the_number_that_it_is_declared_by(decks):
    # Dexterity 5D and each maneuver's Initiative: Jump +3D, Flying Kick +0, Roundhouse Kick -1D.
    assert [run.text for run in read.runs(decks["mei.pdf"])[0] if run.size > 15][:3] == ["8D", "5D", "4D"]


def test_basic_lock_continues_on_numbered_cards(book, decks):
    cards = [card for card in read.card_texts(decks["brother-anselm.pdf"]) if re.search("^Basic Lock|Lock, cont", card)]
    assert len(cards) in (2, 3)
    text = ""
    for number, card in enumerate(cards, start=1):
        assert ("Basic Lock, continued" in card) == (number > 1)
        for margin in ("Brother Anselm", f"{number} of {len(cards)}"):
            assert margin in card
            card = card.replace(margin, "")
        text += read.letters(card.replace("Basic Lock, continued", ""))
    assert all(part in text for part in paragraphs(book, book.systems["adnd"].maneuvers["basic-lock"]))


def test_nothing_on_a_card_is_below_seven_points(decks):
    assert min(run.size for page in read.runs(decks["party.pdf"]) for run in page) >= 7


def test_cut_marks_make_nine_cards_of_63_by_88_mm(decks):
    dpi = 254  # Ten pixels to the millimetre.
    image = read.page_image(decks["mei.pdf"], 1, dpi)

    def gaps(strip):
        dark = [at for at, grey in enumerate(strip.tobytes()) if grey < 160]
        marks = [at for at in dark if at - 1 not in dark]
        return [(after - before) / 10 for before, after in pairwise(marks)]

    width, height = image.size
    left, top = (width - 1890) // 2, (height - 2640) // 2
    for y in (top - 30, height - top + 30):
        assert gaps(image.crop((0, y, width, y + 1))) == pytest.approx([63] * 3, abs=0.15)
    for x in (left - 30, width - left + 30):
        assert gaps(image.crop((x, 0, x + 1, height))) == pytest.approx([88] * 3, abs=0.15)


@pytest.mark.parametrize(
    ("names", "files"),
    [
        (["Party", "Party 2"], ["party-3", "party-2"]),
        (["../../etc/passwd", "C:\\Zoë", ".hidden"], ["etc-passwd", "c-zoë", "hidden"]),
        (["Con", "???", "❤\ufe0f"], ["con-2", "character", "character-2"]),
        (["Strauß", "Strauss"], ["strauß", "strauss-2"]),
        (["李" * 99 + "一", "李" * 99 + "二"], ["李" * 40, "李" * 40 + "-2"]),
    ],
)
def test_file_names_are_safe_and_distinct(names, files):
    assert file_names(names) == [f"{stem}.pdf" for stem in files]


def test_a_procedure_is_given_once_however_many_maneuvers_point_to_it(book, sheets, decks):
    blow = book.systems["conkle"].procedures["strike"]
    sheet, deck = " ".join(read.page_texts(sheets["mei.pdf"], BODY)), " ".join(read.card_texts(decks["mei.pdf"]))
    for text in (sheet, deck):
        assert text.count(f"Roll it as {blow.called}") == 6  # Her two kicks, and the four free blows.
        assert read.letters(text).count(paragraphs(book, blow)[0]) == 1
        assert read.letters(text).count(paragraphs(book, book.systems["conkle"].procedures["declare"])[0]) == 1


def test_a_crowded_sheet_keeps_the_steps_of_its_plainest_attack(book, sheets):
    text = read.letters(" ".join(read.page_texts(sheets["ingrith.pdf"], BODY)))
    for key in ("strike", "weapon-strike"):
        assert text.count(paragraphs(book, book.systems["geomancy"].procedures[key])[0]) == 1, key


def test_the_foes_page_breaks_no_dice_and_keeps_the_lines_of_notes(book, templates, print_once, tmp_path):
    text = PARTY.read_text("utf-8").replace("They run once one falls.", '"They run.\\nOne has the key."')
    (tmp_path / "party.yaml").write_text(text, "utf-8")
    volume = party_handouts(templates, read_party(tmp_path / "party.yaml", book), cards=False)["foes.pdf"]
    pdf = print_once("example-foes", {"foes": volume})["foes"]
    (page,) = read.page_texts(pdf)
    assert all(each in page for each in ("Striking 1d20+4 2d6", "Damage", "Starts Wounded −1D"))
    assert "Cast" not in page
    assert any(line.startswith("One has the key.") for line in first_page_lines(pdf))


def test_all_the_sample_foes_of_a_game_fit_one_page(book, templates, print_once, tmp_path):
    volumes = {}
    for system in book.systems.values():
        foes = [
            {"name": foe["name"], "system": system.id, "side": "foes", "count": 1 if number else 3}
            | {"stats": foe["stats"], "maneuvers": list(foe["maneuvers"])}
            for number, foe in enumerate(system.foes)
        ]
        (tmp_path / "foes.yaml").write_text(json.dumps({"characters": foes}))
        volumes[system.id] = party_handouts(templates, read_party(tmp_path / "foes.yaml", book), False)["foes.pdf"]
    pages = {game: len(read.page_sizes(pdf)) for game, pdf in print_once("foes", volumes).items()}
    assert pages == dict.fromkeys(book.systems, 1)
