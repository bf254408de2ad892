"""Options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

ProjectOption = Annotated[
    Path | None,
    typer.Option("--project", help="The project's folder. Default: this one.", exists=True, file_okay=False),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
AddressArgument = Annotated[str, typer.Argument(metavar="SYSTEM/ID", help="What to look up, by id or by name.")]


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


PaperOption = Annotated[
    Paper | None, typer.Option(help="Paper size. Default: the project's.", case_sensitive=False, show_default=False)
]
