"""A spreadsheet's file in, its cells as text out."""

import csv
import io
import re
import unicodedata
from dataclasses import dataclass
from datetime import date, time, timedelta
from pathlib import Path
from zipfile import BadZipFile

import chardet
import clevercsv
import openpyxl
from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetVisibleEnum

from fightbook.rules import limits
from fightbook.rules.problems import FightbookError

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # XLSX and ODS; XLS.
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u2060\ufeff]")
_FAILED_FORMULA = re.compile(r"#(NAME\?|VALUE!|REF!|DIV/0!|NUM!|NULL!|N/A|ERROR!)|Err:\d{3}")
# How text is kept from being calculated: '+1D, as in the site's own CSV, or ="+1D". Typed bare, +1D is saved as =+1D.
_GUARDED = re.compile(
    r"""'(?=[=+\-−@#＝＋－＠])(.*)|'([^']*\d[^']*|true|false)|="([^"]*)"|=([+-][\d.]+ ?[a-z]*)""", re.I
)


@dataclass(frozen=True)
class Cell:
    text: str = ""
    is_number: bool = False  # It is stored as one, and so has lost any plus sign.
    is_guarded: bool = False  # It was marked as text, so the file has been through a spreadsheet or was made for one.
    damage: str = ""  # What the spreadsheet did that makes it unreadable.


@dataclass(frozen=True)
class Grid:
    rows: list[list[Cell]]
    tab: str = ""  # Empty for a text file.
    encoding: str = ""  # Of a text file.


def read_grids(file: Path, encoding: str = "") -> list[Grid]:
    """One for a text file, or one for each visible tab of a workbook."""
    with file.open("rb") as stream:
        saved = stream.read(limits.SHEET_BYTES + 1)
    if len(saved) > limits.SHEET_BYTES:
        raise FightbookError(f"{file} is past the limit of {limits.SHEET_BYTES:,} bytes.")
    if not saved.startswith(_WORKBOOK_STARTS):
        return [_text_grid(file, saved, encoding)]
    try:
        return _workbook_grids(file, saved)
    except (CalamineError, BadZipFile) as error:
        raise FightbookError(f"{file} can't be opened ({error}). Save it again as XLSX, ODS or CSV.") from None


def _text_grid(file: Path, saved: bytes, encoding: str) -> Grid:
    eras = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC
    unused_by_spreadsheets = ["koi8-r", "koi8-u", "mac-latin2", "mac-iceland", "utf-7"]
    found = chardet.detect(
        saved,
        encoding_era=eras,
        exclude_encodings=unused_by_spreadsheets,
        max_bytes=len(saved) + 1,
        prefer_superset=True,
    )
    encoding = encoding or found["encoding"] or "utf-8"
    try:
        text = io.StringIO(_INVISIBLE.sub("", saved.decode(encoding)), newline=None).read()
    except (UnicodeError, LookupError):
        raise FightbookError(f"{file} is not text in {encoding}. Save it as XLSX, ODS or CSV in UTF-8.") from None
    # Only the separator is taken from the library. It would take the apostrophes before +1D for quotes.
    dialect = clevercsv.Sniffer().sniff(text[:20_000], delimiters=list(",;\t|"))
    separator = (dialect and dialect.delimiter) or ","
    rows = []
    try:
        for row in csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True):
            rows.append([_cell(value) for value in row])
    except csv.Error as error:
        raise FightbookError(f"{file}, row {len(rows) + 1}: a quotation mark is out of place ({error}).") from None
    return Grid(rows, encoding=encoding)


def _workbook_grids(file: Path, saved: bytes) -> list[Grid]:
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(saved))
    # calamine gives only a formula's result, and openpyxl only what was typed.
    is_xlsx = b"xl/workbook.xml" in saved
    typed = openpyxl.load_workbook(io.BytesIO(saved)) if is_xlsx else None
    grids = []
    for tab in (tab.name for tab in workbook.sheets_metadata if tab.visible == SheetVisibleEnum.Visible):
        sheet = workbook.get_sheet_by_name(tab, load_merged_cells=is_xlsx)
        if (sheet.total_height + 1) * (sheet.total_width + 1) > limits.SHEET_CELLS:
            raise FightbookError(f"{file}: the tab '{tab}' is past the limit of {limits.SHEET_CELLS:,} cells.")
        rows = [list(map(_cell, row)) for row in sheet.to_python(skip_empty_area=False, preserve_errors=True)]
        if typed and rows:
            for row in typed[tab].iter_rows(max_row=len(rows), max_col=len(rows[0])):
                for cell in row:
                    if cell.data_type == "f" and (result := rows[cell.row - 1])[cell.column - 1].text == "":
                        result[cell.column - 1] = _unworked(str(cell.value))
            for (top, left), (bottom, _) in sheet.merged_cell_ranges:
                for below in rows[top + 1 : bottom + 1]:
                    below[left] = rows[top][left]
        grids.append(Grid(rows, tab))
    return grids


def _unworked(formula: str) -> Cell:
    if _GUARDED.fullmatch(formula):
        return _cell(formula)
    return Cell(damage=f"The formula {formula} has no result. Format the column as text, and type the value again.")


def _cell(value: object) -> Cell:
    again = "Format the column as text, and type the value again."
    if isinstance(value, bool):
        return Cell("yes" if value else "no")
    if isinstance(value, int | float):
        return Cell(f"{value:.12g}", is_number=True)
    if isinstance(value, date | time | timedelta):
        return Cell(damage=f"The spreadsheet has made a date or a time of it ({value}), as it does of 1/2. {again}")
    text = value.value if isinstance(value, CellError) else str(value)
    text = _INVISIBLE.sub("", "\n".join(unicodedata.normalize("NFC", text).splitlines())).replace("\xa0", " ").strip()
    if isinstance(value, CellError) or _FAILED_FORMULA.fullmatch(text):
        return Cell(damage=f"The spreadsheet took it for a formula, and saved only {text}. {again}")
    guarded = _GUARDED.fullmatch(text)
    return Cell(guarded[guarded.lastindex or 0], is_guarded=True) if guarded else Cell(text)
