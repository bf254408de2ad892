"""`fightbook build` and `fightbook serve`."""

from pathlib import Path
from typing import Annotated

import typer

from fightbook.rules.project import find_project

from .options import PaperOption, ProjectOption, output_home


def build(
    project: ProjectOption = None,
    out: Annotated[Path | None, typer.Option(help="The folder to build into. Default: the project's site.")] = None,
    no_pdf: Annotated[bool, typer.Option("--no-pdf", help="Leave out the PDFs, which take most of the time.")] = False,
    paper: PaperOption = None,
    portable: Annotated[bool, typer.Option("--portable", help="Make a folder that works by double-click.")] = False,
    markdown: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write the pages as Markdown with a config, in place of a site.")
    ] = None,
) -> None:
    """Check the rules, and build the website with its PDFs."""
    if markdown and (out or portable):
        raise typer.BadParameter(
            "It writes no site, so it takes neither --out nor --portable.", param_hint="--markdown"
        )
    found = find_project(project)

    from fightbook.publish.build import pipeline

    home = output_home(found, project)
    folder = markdown or out or home / "site"
    printing = None if no_pdf else pipeline.Printing(paper or found.paper, home / ".fightbook-cache" / "pdf")
    form: pipeline.Form = "markdown" if markdown else "portable" if portable else "site"
    pages, pdfs = pipeline.build(found, folder, form, printing)
    print(f"Built {pages} pages{f' and {pdfs} PDFs' if pdfs else ''} in {folder}")


def serve(
    project: ProjectOption = None,
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port on 127.0.0.1.")] = 8000,
) -> None:
    """Preview the website, and rebuild it whenever a file is saved."""
    found = find_project(project)

    from fightbook.publish.build import preview

    preview.serve(found, port)
