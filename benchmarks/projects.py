"""Copies of the shipped project, so that measuring leaves the checkout and its caches alone."""

import re
import shutil
from itertools import count
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from .pairs import CHECKOUT

EDITED = "conkle/axe-kick"
_EDITS = count(1)
# Each changes a procedure that most of its game's attacks use.
_HOUSE_RULES = """\
house_rules:
  - change: adnd/procedure:attack-roll
    add: {steps.attack.modifiers: [{add: +1, for: Home ground}]}
    reason: Too many attacks missed.
  - change: conkle/procedure:damage
    add: {steps.damage.modifiers: [{add: +1, for: Hard hitters}]}
    reason: Fights went on too long.
  - change: geomancy/procedure:attack-roll
    add: {steps.attack.modifiers: [{add: +1, for: Home ground}]}
    reason: Too many attacks missed.
  - change: weg/procedure:resist
    add: {steps.resistance.modifiers: [{add: +1, for: Hardy foes}]}
    reason: Fights ended too soon.
"""


def edit_maneuver(project: Path) -> str:
    """Changes a maneuver's damage and its summary, and gives the new summary."""
    file = project / f"rules-data/{EDITED.replace('/', '/maneuvers/')}.yaml"
    summary = f"A falling heel, draft {(number := next(_EDITS))}."
    text, changes = re.subn(r"(?m)^summary: .*", f"summary: {summary}", file.read_text("utf-8"))
    text, more = re.subn(r"\bdamage: \+?\dD", f"damage: +{2 + number % 2}D", text, count=1)
    assert changes == more == 1, f"{file} has no summary or no damage to edit."
    file.write_text(text, "utf-8")
    return summary


def shipped_copy(folder: Path) -> Path:
    for name in ("content", "rules-data"):
        shutil.copytree(CHECKOUT / name, folder / name)
    shutil.copy(CHECKOUT / "mkdocs.yml", folder)
    return folder


def with_house_rules(folder: Path) -> Path:
    (shipped_copy(folder) / "rules-data/house-rules.yaml").write_text(_HOUSE_RULES, "utf-8")
    return folder


def multiplied(folder: Path, times: int) -> Path:
    """Each maneuver `times` over. Each set of copies has a prerequisite tree of its own."""
    shipped_copy(folder)
    reader, writer = YAML(typ="base"), YAML()  # Read as text, "+2" keeps its sign.
    writer.width = 10_000
    for maneuvers in folder.glob("rules-data/*/maneuvers"):
        paths = list(maneuvers.glob("*.yaml"))
        ids = {path.stem for path in paths}
        for path in paths:
            for copy in range(2, times + 1):
                entry = reader.load(path)
                entry["name"] = f"{entry['name']} {copy}"
                entry.pop("aliases", None)
                if "requires" in entry:
                    entry["requires"] = _renamed(entry["requires"], ids, f"-{copy}")
                writer.dump(entry, path.with_stem(f"{path.stem}-{copy}"))
    return folder


def _renamed(requirement: Any, ids: set[str], suffix: str) -> Any:
    if isinstance(requirement, list):
        return [_renamed(each, ids, suffix) for each in requirement]
    if isinstance(requirement, dict):
        named = ("maneuver", "any", "all")
        return {key: _renamed(value, ids, suffix) if key in named else value for key, value in requirement.items()}
    return requirement + suffix if requirement in ids else requirement
