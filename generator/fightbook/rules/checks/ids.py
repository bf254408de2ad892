"""Ids and names that would collide."""

from collections.abc import Mapping

from fightbook.rules.problems import Report
from fightbook.rules.reading.files import SystemFiles
from fightbook.rules.schema.entries import ManeuverShape, TableShape

# Windows 10 takes a file of such a name, with any ending, for a device.
DEVICE_NAMES = {"con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(10))}


def check_ids(files: SystemFiles, tables: Mapping[str, TableShape], report: Report) -> None:
    _check_file_names(files, tables, report)
    taken = {"index": "the system's own page"}
    for category in ("maneuver", "roll", "table"):
        for key, source in files.entries[category].items():
            if category == "table" and not (key in tables and tables[key].dice):
                continue
            if key in taken:
                report.error(source.place, "duplicate-id", f"The id '{key}' is taken by {taken[key]}. Rename this one.")
            taken[key] = f"the {category} in {source.place.file}"


def _check_file_names(files: SystemFiles, tables: Mapping[str, TableShape], report: Report) -> None:
    """Only a warning: the page's address works everywhere else, and may be in use."""
    with_a_page = [(files.id, files.system)]
    for category in ("maneuver", "roll", "chapter", "style"):
        with_a_page += files.entries[category].items()
    with_a_page += [
        (key, source) for key, source in files.entries["table"].items() if key in tables and tables[key].dice
    ]
    for key, source in with_a_page:
        if source and key in DEVICE_NAMES:
            message = f"Windows keeps the name '{key}' for itself, so this can't be built there. Choose another id."
            report.warn(source.place, "reserved-id", message)


def check_names(maneuvers: Mapping[str, ManeuverShape], report: Report) -> None:
    """Two of one name are usually a file and its forgotten copy."""
    first: dict[str, ManeuverShape] = {}
    for _, shape in sorted(maneuvers.items()):
        if (other := first.setdefault(shape.name.casefold(), shape)) is not shape:
            message = f"{other.place().file} has a maneuver called {other.name} too. Rename or delete one of them."
            report.warn(shape.place("name"), "duplicate-name", message)
