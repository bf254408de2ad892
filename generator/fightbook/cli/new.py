"""`fightbook new` and `fightbook schema`."""

import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from fightbook.engine.errors import did_you_mean
from fightbook.engine.names import slug
from fightbook.publish.pdf.volumes import Paper
from fightbook.rules.load import load
from fightbook.rules.project import shipped_systems
from fightbook.rules.schema.system import read_colour

from .options import ProjectOption, output_home


def _web_address(text: str) -> str:
    if text and not text.startswith(("https://", "http://")):
        raise typer.BadParameter("It must start with https:// or http://.")
    return text


def _colour(text: str) -> str:
    try:
        return read_colour(text)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", file_okay=False, help="The new project's folder.")],
    systems: Annotated[
        list[str] | None,
        typer.Option("--system", metavar="ID", help="A shipped game to build on. Repeatable. Default: all of them."),
    ] = None,
    empty: Annotated[bool, typer.Option("--empty", help="Build on none: start from a tiny game of your own.")] = False,
    title: Annotated[str, typer.Option(help="The book's title. Default: the folder's name.")] = "",
    accent: Annotated[str, typer.Option(callback=_colour, help="The book's colour.")] = "#8c2f1b",
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="Paper size.")] = "a4",
    site_url: Annotated[str, typer.Option(callback=_web_address, help="Where the site will be published.")] = "",
    install_from: Annotated[
        str, typer.Option(help="Where the GitHub Pages workflow gets Fightbook: a git+https URL, or a wheel.")
    ] = "",
) -> None:
    """Start a rulebook of your own."""
    if empty and systems:
        raise typer.BadParameter("Give --system or --empty, not both.")
    chosen = [] if empty else _shipped(systems)

    from fightbook.publish.scaffold import new_project

    title = " ".join((title or folder.resolve().name).split())
    choices = new_project.Choices(title, chosen, paper, accent, site_url, install_from)
    for name in new_project.create(folder, choices):
        print(f"Kept your {name}.")
    print(f"Made {title} in {folder}. To see it:\n\n  {_go_to(folder)}\n  fightbook serve")


def schema(
    project: ProjectOption = None,
    out: Annotated[Path | None, typer.Option(file_okay=False, help="Default: the project's .schemas.")] = None,
) -> None:
    """Write JSON Schemas for your editor, and print the settings that use them."""
    book = load(project, try_odds=False)

    from fightbook.publish.scaffold.editor_schemas import FOLDER, write_schemas

    folder = out or output_home(book.project, project) / FOLDER
    print(write_schemas(book, folder, out.resolve().as_posix() if out else f"./{FOLDER}"), end="")


def _go_to(folder: Path) -> str:
    # cmd.exe knows only double quotes, and its cd stays on one drive. pushd works there and in PowerShell.
    return f'pushd "{folder}"' if sys.platform == "win32" else f"cd {shlex.quote(str(folder))}"


def _shipped(given: list[str] | None) -> list[str]:
    shipped = shipped_systems()
    names = [slug(name) for each in given or shipped for name in each.split(",")]
    for name in names:
        if name not in shipped:
            hint = did_you_mean(name, shipped) or f" Choose from {', '.join(shipped)}."
            raise typer.BadParameter(f"No system '{name}' is shipped.{hint}", param_hint="--system")
    return list(dict.fromkeys(names))
