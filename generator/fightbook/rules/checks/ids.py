"""Ids and names that would collide."""

from collections.abc import Mapping

from fightbook.rules.problems import Report
from fightbook.rules.reading.files import SystemFiles
from fightbook.rules.schema.entries import ManeuverShape, TableShape


def check_ids(files: SystemFiles, tables: Mapping[str, TableShape], report: Report) -> None:
    taken = {"index": "the system's own page"}
    for category in ("maneuver", "roll", "table"):
        for key, source in files.entries[category].items():
            if category == "table" and not (key in tables and tables[key].dice):
                continue
            if key in taken:
                report.error(source.place, "duplicate-id", f"The id '{key}' is taken by {taken[key]}. Rename this one.")
            taken[key] = f"the {category} in {source.place.file}"


def check_names(maneuvers: Mapping[str, ManeuverShape], report: Report) -> None:
    """Two of one name are usually a file and its forgotten copy."""
    first: dict[str, ManeuverShape] = {}
    for _, shape in sorted(maneuvers.items()):
        if (other := first.setdefault(shape.name.casefold(), shape)) is not shape:
            message = f"{other.place().file} has a maneuver called {other.name} too. Rename or delete one of them."
            report.warn(shape.place("name"), "duplicate-name", message)
