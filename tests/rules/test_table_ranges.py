"""Rows' ranges as books print them, and tables for dice that skip some numbers."""

import pytest

from fightbook.engine.odds.exact import odds
from tiny_game import loaded, problems, problems_in, write


def table(dice, *ranges, quote="'"):
    rows = "".join(f"    - {{range: {quote}{each}{quote}, label: Row {n}}}\n" for n, each in enumerate(ranges, 1))
    return {"tables.yaml": f"limb:\n  name: Limb\n  dice: {dice}\n  rows:\n{rows}"}


@pytest.mark.parametrize(
    ("files", "shown", "chances"),
    [
        (table("1d6", "1,2", "3-6"), ["1–2", "3–6"], [2 / 6, 4 / 6]),
        (table("1d6", "1, 3, 5-6", "2 or 4"), ["1, 3, 5–6", "2, 4"], [4 / 6, 2 / 6]),
        (table("d%", "01-99", "00", quote=""), ["1–99", "100"], [0.99, 0.01]),
        (table("1d100-1", "00", "01-99"), ["0", "1–99"], [0.01, 0.99]),
        (table("1d10", "1-8", "9-0"), ["1–8", "9–10"], [0.8, 0.2]),
        (table("d66", "11-16", "21-43", "44-66"), ["11–16", "21–43", "44–66"], [6 / 36, 15 / 36, 15 / 36]),
        (table("2dF", "-1 or less", "0", "1+"), ["−1 or less", "0", "1 or more"], [1 / 3, 1 / 3, 1 / 3]),
        (table("1d6-1d4", "-3 to 0", "1-5"), ["−3 to 0", "1–5"], [10 / 24, 14 / 24]),
    ],
)
def test_ranges_are_read_shown_and_thrown_on(files, shown, chances):
    assert problems(files) == []
    limb = loaded(files).systems["dojo"].tables["limb"]
    assert [row[0] for row in limb.rows] == shown
    assert list(odds(limb.program, {})["outcomes"].values()) == pytest.approx(chances)


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (table("1d6", "1,3", "4-6"), "error [table-gap] No row covers 2."),
        (table("1d6", "1,2", "2-6"), "error [table-overlap] 2 is in two rows"),
        (table("d66", "11-16", "31-66"), "error [table-gap] No row covers 21–26."),
        (table("d66", "1-33", "34-66"), "error [table-range] d66 gives 11 to 66"),
        (table("2-8", "2-8"), "write it like 2d4."),
    ],
)
def test_faults(files, expected):
    [problem] = problems(files)
    assert expected in problem


@pytest.mark.parametrize(("first", "severity"), [("1-33", "warning"), ("33-11", "error")])
def test_a_d66_table_of_format_1_may_start_at_1(tmp_path, first, severity):
    (write(tmp_path, table("d66", first, "34-66")) / "mkdocs.yml").write_text("site_name: Dojo")
    [problem] = problems_in(tmp_path)
    assert f"{severity} [table-range]" in problem
