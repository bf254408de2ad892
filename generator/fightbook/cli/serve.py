"""`fightbook serve`."""

from typing import Annotated

import typer

from fightbook.rules.project import find_project

from .options import ProjectOption


def serve(
    project: ProjectOption = None,
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port on 127.0.0.1.")] = 8000,
) -> None:
    """Preview the website, and rebuild it whenever a file is saved."""
    found = find_project(project)

    from fightbook.publish.build import pipeline

    pipeline.serve(found, port)
