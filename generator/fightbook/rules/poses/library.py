"""The shipped poses, one to a file. A file is read only when its picture is needed, as most commands show none."""

from functools import cache
from typing import TypeVar

from fightbook.engine.errors import did_you_mean
from fightbook.rules.drawing import Drawing
from fightbook.rules.problems import Report, shown_path
from fightbook.rules.reading.yaml_reader import read_yaml
from fightbook.rules.schema.entries import ManeuverShape
from fightbook.rules.schema.poses import FigureShape, PoseShape
from fightbook.rules.schema.shapes import shaped
from fightbook.rules.shipped import pose_files

from .scene import PoseError, draw

_Shape = TypeVar("_Shape", PoseShape, FigureShape)


def pose_of(maneuver: ManeuverShape, report: Report) -> str | Drawing:
    """A shipped pose's name, or a drawing of the maneuver's own. Empty if it has no pose, or a faulty one."""
    pose = maneuver.pose
    if pose is None:
        return ""
    try:
        if not pose.like:
            return draw(pose)
        if pose.like not in pose_files():
            raise PoseError(("like",), unknown_pose(pose.like))
        return pose.like if pose.model_fields_set == {"like"} else draw(_laid_over(_read(pose.like), pose))
    except PoseError as error:
        report.error(maneuver.place("pose", *error.path), "pose", str(error))
        return ""


def unknown_pose(name: str) -> str:
    return f"There is no pose '{name[:60]}'.{did_you_mean(name, list(pose_files()))} 'fightbook poses' lists them."


@cache
def shipped_drawing(name: str) -> Drawing:
    return draw(_read(name))


def _read(name: str) -> PoseShape:
    file, report = pose_files()[name], Report()
    pose = shaped(PoseShape, read_yaml(file, report, shown_path(file)), report)
    report.raise_if_errors()
    assert pose
    return pose


def _laid_over(base: _Shape, own: _Shape) -> _Shape:
    """A figure changes key by key, unless it names a stance to start afresh from."""
    changes = own.written
    for key, figure in changes.items():
        if isinstance(figure, FigureShape) and getattr(base, key) and not figure.given("stance"):
            changes[key] = _laid_over(getattr(base, key), figure)
    return base.model_copy(update=changes)
