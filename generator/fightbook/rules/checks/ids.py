"""Ids and names that would collide."""

from collections.abc import Mapping

from fightbook.rules.problems import Report
from fightbook.rules.reading.files import SystemFiles
from fightbook.rules.schema.entries import ManeuverShape, TableShape

# Windows 10 takes a file of such a name, with any ending, for a device.
DEVICE_NAMES = {"con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(10))}


def check_ids(files: SystemFiles, tables: Mapping[str, TableShape], report: Report) -> None:
    entries = files.entries | {"table": {key: files.entries["table"][key] for key in tables if tables[key].dice}}
    taken = {"index": "the system's own page"}
    for category in ("maneuver", "roll", "table"):
        for key, source in entries[category].items():
            if key in taken:
                report.error(source.place, "duplicate-id", f"The id '{key}' is taken by {taken[key]}. Rename this one.")
            taken[key] = f"the {category} in {source.place.file}"
    # Only a warning: the page's address works everywhere else, and may be in use.
    pages = [pair for each in ("maneuver", "roll", "table", "chapter", "style") for pair in entries[each].items()]
    for key, page in [(files.id, files.system), *pages]:
        if page and key in DEVICE_NAMES:
            message = f"Windows keeps the name '{key}' for itself, so this can't be built there. Choose another id."
            report.warn(page.place, "reserved-id", message)


def check_names(maneuvers: Mapping[str, ManeuverShape], report: Report) -> None:
    """Two of one name are usually a file and its forgotten copy."""
    first: dict[str, ManeuverShape] = {}
    for _, shape in sorted(maneuvers.items()):
        if (other := first.setdefault(shape.name.casefold(), shape)) is not shape:
            message = f"{other.place().file} has a maneuver called {other.name} too. Rename or delete one of them."
            report.warn(shape.place("name"), "duplicate-name", message)
