"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from fightbook.publish.pdf.volumes import Paper
from fightbook.rules.model import Project
from fightbook.rules.shipped import SHIPPED

ProjectOption = Annotated[
    Path | None,
    typer.Option("--project", help="The project's folder. Default: this one.", exists=True, file_okay=False),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
AddressArgument = Annotated[str, typer.Argument(metavar="SYSTEM/ID", help="What to look up, by id or by name.")]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="Set an input; 'fightbook explain' lists them. Repeatable."),
]
PaperOption = Annotated[
    Paper | None, typer.Option(help="Paper size. Default: the project's.", case_sensitive=False, show_default=False)
]


def pairs(settings: list[str] | None, flag: str) -> dict[str, object]:
    split = [setting.partition("=") for setting in settings or ()]
    for name, equals, _ in split:
        if not equals:
            raise typer.BadParameter(f"'{name}' needs a value: NAME=VALUE.", param_hint=flag)
    return {name: value for name, _, value in split}


def output_home(project: Project, given: Path | None) -> Path:
    """Where output goes by default. The shipped rules may lie inside an installed package, which is no place for it."""
    return Path(given or "") if project.root == SHIPPED else project.root
