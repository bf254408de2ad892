"""`fightbook import`."""

from pathlib import Path
from typing import Annotated

import typer

from .options import ProjectOption, pairs


def import_(
    file: Annotated[Path, typer.Argument(help="A CSV, TSV, XLSX or ODS file, with one maneuver a row.")],
    system: Annotated[str, typer.Option(metavar="ID", help="The game. One that the project lacks is started.")],
    read: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN=READING", help="Answer a question about a column's cells. Repeatable."),
    ] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(metavar="HEADING=KEY", help="Say what a column holds. With no KEY, leave it out. Repeatable."),
    ] = None,
    tab: Annotated[str, typer.Option(metavar="NAME", help="The workbook's tab, if several have a header.")] = "",
    encoding: Annotated[str, typer.Option(metavar="NAME", help="A text file's encoding. Default: detected.")] = "",
    new: Annotated[bool, typer.Option("--new", help="Start the game even if its id is close to another's.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would change, and write nothing.")] = False,
    project: ProjectOption = None,
) -> None:
    """Add or update maneuvers from a spreadsheet."""
    from fightbook.importing.questions import READINGS
    from fightbook.importing.run import Request, import_sheet

    answers = [(heading, reading.lower()) for heading, _, reading in (each.rpartition("=") for each in read or ())]
    for _, reading in answers:
        if reading not in READINGS:
            raise typer.BadParameter(f"'{reading}' is not one of {', '.join(READINGS)}.", param_hint="--read")
    renamed = {heading: str(key) for heading, key in pairs(column, "--column").items()}
    for line in import_sheet(project, Request(file, system, answers, renamed, tab, encoding, new, dry_run)):
        print(line)
