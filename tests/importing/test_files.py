"""However a sheet was saved, it gives the same maneuvers or a message that names the cause."""

import io
from datetime import date

import openpyxl
import pytest
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

from sheets import Project, as_csv

ROWS = [
    ["Name", "Kind", "Requires", "XP", "Damage", "Move", "Text"],
    ["Fouetté", "Kick", "Brawl: 3D, Jump", 2, "+1D", "–4m", 'The kicker’s "whip"; fast, and low.'],
    ["Chassé", "Kicks", "Fouetté", 1.5, "-1D", "+2 m", ""],
]


def xlsx(*tabs):
    book = openpyxl.Workbook()
    for number, rows in enumerate(tabs, 1):
        tab = book.create_sheet(f"Tab {number}")
        for row in rows:
            tab.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def ods(rows):
    book, table = OpenDocumentSpreadsheet(), Table(name="Moves")
    for row in rows:
        table.addElement(line := TableRow())
        for value in row:
            is_text = isinstance(value, str)
            cell = TableCell(valuetype="string") if is_text else TableCell(valuetype="float", value=value)
            cell.addElement(P(text=str(value)))
            line.addElement(cell)
    book.spreadsheet.addElement(table)
    book.write(saved := io.BytesIO())
    return saved.getvalue()


UNTIDY = [["Maneuvers"], [], ["", *(f" {h.upper()} " for h in ROWS[0][::-1])], [], *(["", *r[::-1]] for r in ROWS[1:])]
SAVED = {
    "plain.csv": as_csv(ROWS),
    "marked.csv": as_csv(ROWS).encode("utf-8-sig"),
    "german.csv": as_csv(ROWS, ";").replace("1.5", "1,5").encode("cp1252"),
    "mac.csv": as_csv(ROWS).replace("\r\n", "\r").encode("mac_roman"),
    "unicode.txt": as_csv(ROWS, "\t").encode("utf-16"),
    "untidy.tsv": as_csv(UNTIDY, "\t"),
    "two-tables.csv": as_csv(
        [*ROWS[:2], ["More kicks"], ROWS[0][::-1], ROWS[2][::-1], ["", "", "", 3.5, "", "", "Total"]]
    ),
    "guarded.csv": as_csv(ROWS).replace("+1D", "'+1D").replace("-1D", "=-1D").replace("+2 m", "'+2 m"),
    "pasted.csv": as_csv(ROWS).replace("The ", "The\xa0").replace("low.", "low.\0").replace(",2,", ",２,"),
    "book.xlsx": xlsx([["Read me"]], UNTIDY),
    "formula.xlsx": xlsx([ROWS[0], [*ROWS[1][:4], "=+1D", *ROWS[1][5:]], ROWS[2]]),
    "book.ods": ods(UNTIDY),
    "misnamed.csv": xlsx(ROWS),
}


@pytest.mark.parametrize("name", SAVED)
def test_each_way_of_saving_gives_the_same(tmp_path, name):
    found = Project(tmp_path).imported(SAVED[name], name=name)
    assert set(found) == {"jump", "hit-and-run", "fouetté", "chassé"}
    assert found["fouetté"]["stats"] == {"xp": 2, "damage": "+1D", "move": "-4 m", "reaction": False}
    assert found["fouetté"]["requires"] == [{"stat": "brawl", "at_least": "3D"}, {"maneuver": "jump"}]
    assert found["fouetté"]["text"] == 'The kicker’s "whip"; fast, and low.'
    assert found["chassé"]["stats"] == {"xp": 1.5, "damage": "-1D", "move": "+2 m", "reaction": False}
    assert (found["chassé"]["kind"], found["chassé"]["text"]) == ("kick", "")


@pytest.mark.parametrize(
    ("saved", "words"),
    [
        (xlsx([["Name", "XP"], ["Hop", date(2026, 1, 2)]]), "row 2, column XP: The spreadsheet has made a date"),
        ("Name,XP\nHop,2-Jan\n", "row 2, column XP: '2-Jan' is a date"),
        ("Name,Effect\nHop,#NAME?\n", "row 2, column Effect: The spreadsheet took it for a formula"),
        (xlsx([["Name", "XP"], ["Hop", "=A1+1"]]), "row 2, column XP: The formula =A1+1 has no result"),
        (xlsx([["Name", "Move"], ["Hop", 2]]), "--read Move=signed"),
        ("Name,Move\nHop,2\nSkip,-2\n", "--read Move=signed"),
        ("Name,Move\nJump,'+2 m\nHit and Run,0\n", "--read Move=signed"),
        (xlsx(ROWS, ROWS), '--tab "Tab 1" or --tab "Tab 2"'),
        (xlsx(ROWS)[:900], "can't be opened"),
        ("Name,XP,Requires\nHop,1,Brawl: 3D, Jump\n", "row 2: It has more cells than the header"),
        ('Name,XP\n"Hop,1\nSkip,2\n', "row 2: a quotation mark"),
        ("Name,XP,xp\nHop,1,2\n", "The columns XP and xp are the same"),
        ("Name,XP\nHop,1\nHOP,2\n", "row 3, column Name: HOP is in row 2 too"),
        ("Name,XP,Damage\n,1,+1D\n", "row 2, column Name: A name needs"),
        ("Title,XP\nHop,1\n", "no header row"),
        ("", "no header row"),
        ("Name,XP\n", "nothing to import"),
        ("Name,XP\n" + "Hop,1\n" * 2001, "limit of 2,000 rows"),
    ],
    ids=lambda value: value[-25:] if isinstance(value, str) else "workbook",
)
def test_what_cannot_be_read_is_named(tmp_path, saved, words):
    assert words in Project(tmp_path).refused(saved)


def test_flags_choose_the_tab_the_columns_and_the_encoding(tmp_path):
    project = Project(tmp_path)
    rows = [["Title", "Special", "Damge", "XP"], ["Hop", "A small jump.", "+1D", 1]]
    flags = ["--column", "Title=Name", "--column", "Special=summary", "--column", "XP="]
    hop = project.imported(xlsx(ROWS, rows), "--tab", "tab 2", *flags)["hop"]
    assert (hop["summary"], hop["text"], hop["stats"]) == ("A small jump.", "A small jump.", {"reaction": False})
    assert "Left out the column 'Damge'. Did you mean 'damage'?\nLeft out the column 'XP'." in project.said
    assert "stoß" in project.imported("Name,XP\nStoß,1\n".encode("cp850"), "--encoding", "cp850")


def test_a_cell_merged_over_rows_counts_for_each(tmp_path):
    book = openpyxl.load_workbook(io.BytesIO(xlsx([["Kind", "Name", "XP"], ["Kick", "Hop", 1], ["", "Skip", 2]])))
    book["Tab 1"].merge_cells("A2:A3")
    book.save(saved := io.BytesIO())
    assert Project(tmp_path).imported(saved.getvalue())["skip"]["kind"] == "kick"


def test_a_name_alone_is_a_title_unless_it_is_required_or_there_are_no_stats(tmp_path):
    project = Project(tmp_path)
    found = project.imported("Name,XP,Requires\nKicks,,\nHop,,\nSkip,1,Hop\n***,,\n")
    assert set(found) == {"jump", "hit-and-run", "hop", "skip"}
    assert "only one cell, or are totals: 2 (Kicks), 5 (***)." in project.said
    assert "trip" in project.imported("Name,Text\nTrip,\n")
