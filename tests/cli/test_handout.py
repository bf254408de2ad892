"""`fightbook handout`."""

import pytest
from pypdf import PdfWriter

import pdf_reading as read
import tiny_game
from fightbook.publish.failures import plain_failures
from fightbook.publish.pdf.saving import refuse_foreign_files, save
from fightbook.rules.problems import FightbookError

BO = "characters:\n  - {name: Bo, system: dojo, maneuvers: [Jump]}\n"


@pytest.fixture
def handout(tmp_path, run_without_workers):
    """Runs the command in a small project."""
    tiny_game.write(tmp_path)

    def handout(party, *options):
        (tmp_path / "party.yaml").write_text(party, "utf-8")
        return run_without_workers("handout", "party.yaml", "--out", "out", *options, cwd=tmp_path)

    return handout


def test_illegal_picks_warn_and_still_print(tmp_path, run):
    (tmp_path / "party.yaml").write_text(
        "characters:\n"
        "  - name: Mei\n"
        "    system: conkle\n"
        "    style: Karate\n"
        "    stats: {brawl: 5D, dexterity: 5D}\n"
        "    maneuvers:\n"
        "      - flying kick\n"
        "      - Head Butt\n"
    )
    result = run("handout", "party.yaml", "--out", "out", cwd=tmp_path)
    assert result.returncode == 0
    needs, outside = (line for line in result.stderr.splitlines() if "warning" in line)
    assert needs.startswith("party.yaml:7:")
    assert "Mei: Flying Kick needs Jump" in needs
    assert outside.startswith("party.yaml:8:")
    assert "Head Butt" in outside
    assert "Karate" in outside
    assert "out/mei.pdf: Mei, 5 XP in all" in result.stdout

    pdf = (tmp_path / "out/mei.pdf").read_bytes()
    first = read.page_texts(pdf)[0]
    assert "Flying Kick needs Jump" in first
    assert outside.partition("Mei: ")[2] in first
    assert read.qr_codes(pdf, 1) == []


@pytest.mark.parametrize(
    ("party", "place", "message"),
    [
        (BO.replace("Jump", "Axe Kik"), "party.yaml:2:", "Axe Kick"),
        (BO + "  - {name: BO, system: dojo}\n", "party.yaml:3:", "same file name as 'Bo' on line 2"),
    ],
)
def test_a_bad_name_is_an_error_with_its_line(handout, tmp_path, party, place, message):
    result = handout(party)
    assert result.returncode == 1
    assert result.stderr.startswith(place)
    assert message in result.stderr
    assert not (tmp_path / "out").exists()


def test_each_player_starts_a_sheet_even_one_called_party(handout, tmp_path):
    assert handout(BO + "  - {name: Party, system: dojo}\n", "--paper", "letter").returncode == 0
    files = {file.name: file.read_bytes() for file in (tmp_path / "out").iterdir()}
    assert sorted(files) == ["bo.pdf", "party-2.pdf", "party.pdf"]
    assert read.page_sizes(files["bo.pdf"]) == [(216, 279)]
    assert [text.partition(" ")[0] for text in read.page_texts(files["party.pdf"])] == ["Bo", "", "Party"]
    assert [mark[1:] for mark in read.bookmarks(files["party.pdf"]) if mark[0] == 0] == [("Bo", 1), ("Party", 3)]


def test_it_replaces_its_own_files_and_no_others(handout, tmp_path):
    out = tmp_path / "out"
    out.mkdir()
    (out / "party.pdf").write_text("The GM's notes")
    result = handout(BO)
    assert result.returncode == 1
    assert "out/party.pdf is in the way" in result.stderr
    assert {file.name: file.read_text() for file in out.iterdir()} == {"party.pdf": "The GM's notes"}

    (out / "party.pdf").rename(out / "notes.pdf")
    assert handout(BO).returncode == 0
    assert handout(BO, "--cards").returncode == 0
    assert read.card_texts((out / "bo.pdf").read_bytes())[0].startswith("Jump")
    assert sorted(file.name for file in out.iterdir()) == ["bo.pdf", "notes.pdf", "party.pdf"]


@pytest.mark.parametrize("kind", ["another PDF", "folder", "link"])
def test_whatever_else_has_the_name_is_in_the_way(tmp_path, kind):
    path = tmp_path / "bo.pdf"
    if kind == "folder":
        path.mkdir()
    elif kind == "link":
        path.symlink_to(tmp_path / "elsewhere")
    else:
        PdfWriter().write(path)
    with pytest.raises(FightbookError, match=r"bo\.pdf is in the way"):
        refuse_foreign_files(tmp_path, ["bo.pdf"])


def test_a_folder_that_cannot_be_made_gets_a_plain_message(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(FightbookError, match=r"Can't use .*out: Not a directory"), plain_failures():
        save(tmp_path / "file" / "out", {"bo.pdf": b""})


def test_the_other_sides_go_on_one_page_for_the_gm(handout, tmp_path):
    result = handout(
        "characters:\n"
        "  - {name: Foes, system: dojo}\n"
        "  - {name: Thug, system: dojo, side: foes, count: 3, notes: They <b>run</b>.}\n"
        "  - {name: Boss, system: dojo, side: rivals, maneuvers: [Jump]}\n"
    )
    assert sorted(file.name for file in (tmp_path / "out").iterdir()) == ["foes-2.pdf", "foes.pdf", "party.pdf"]
    assert result.stdout.splitlines()[-1] == "out/foes.pdf: 4 foes, for the GM."
    (page,) = read.page_texts((tmp_path / "out/foes.pdf").read_bytes())
    for wanted in ("Thug × 3", "Thug 1", "Thug 2", "Thug 3", "They <b>run</b>.", "Boss"):
        assert page.count(wanted) == 1
    assert "Thug" not in read.text_of((tmp_path / "out/party.pdf").read_bytes())
