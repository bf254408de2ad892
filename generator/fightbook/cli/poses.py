"""`fightbook poses`: the pictures that a maneuver can take by name."""

from pathlib import Path
from typing import Annotated

import typer

from fightbook.engine.names import slug
from fightbook.rules.model import Project
from fightbook.rules.poses.library import shipped_drawing, unknown_pose
from fightbook.rules.problems import FightbookError
from fightbook.rules.shipped import SHIPPED, pose_files


def poses(
    name: Annotated[str | None, typer.Argument(help="Print this pose's YAML, to copy and change.")] = None,
    sheet: Annotated[Path | None, typer.Option(dir_okay=False, help="Write an HTML page that shows them all.")] = None,
) -> None:
    """List the shipped poses, from which maneuvers' pictures are drawn."""
    if name:
        if slug(name) not in pose_files():
            raise FightbookError(unknown_pose(name))
        lines = pose_files()[slug(name)].read_text(encoding="utf-8").splitlines()
        print("pose:", *lines, sep="\n  ")
    if sheet:
        from fightbook.publish.templating import environment

        project = Project(root=SHIPPED, title="Poses")
        template = environment(project).get_template("site/pose-sheet.html.j2")
        sheet.write_text(template.render(names=pose_files(), project=project), encoding="utf-8")
        print(f"Wrote {sheet}. Open it in a browser.")
    if not (name or sheet):
        for each in pose_files():
            print(f"{each:20}{shipped_drawing(each).shows}")
