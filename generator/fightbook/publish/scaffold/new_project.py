"""Writes a new project."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from fightbook.engine.learning.assessment import Character, assess
from fightbook.engine.program.inputs import defaults
from fightbook.publish.build.output import files_in
from fightbook.publish.disk import change, write
from fightbook.rules.load import load
from fightbook.rules.model import System
from fightbook.rules.problems import FightbookError
from fightbook.rules.shipped import SHIPPED

from . import editor_schemas

_OWN_GAME = {
    "rules-data/my-game/system.yaml": "system.yaml",
    "rules-data/my-game/maneuvers/jab.yaml": "jab.yaml",
    "rules-data/my-game/maneuvers/cross.yaml": "cross.yaml",
}
_FILES = {
    "README.md": "README.md.j2",
    "content/index.md": "index.md",
    "rules-data/house-rules.yaml": "house-rules.yaml.j2",
    "party.yaml": "party.yaml.j2",
    ".github/workflows/pages.yml": "pages.yml.j2",
    ".gitignore": "gitignore",
}
# Hosts put these in a new repository. Ours can be done without, so theirs stay.
_OPTIONAL = {"README.md", ".gitignore", ".vscode/settings.json"}


@dataclass(frozen=True)
class Choices:
    title: str
    systems: list[str]
    paper: str
    accent: str
    site_url: str
    install_from: str


def create(folder: Path, choices: Choices) -> list[str]:
    """Writes all or nothing. Gives the optional files that were there already, and stay."""
    with TemporaryDirectory(prefix="fightbook-") as name:
        draft = Path(name)
        _draft(draft, choices)
        names = files_in(draft)
        kept = sorted(each for each in names & _OPTIONAL if _is_taken(folder, each))
        if taken := sorted(each for each in {*names, "mkdocs.yaml"} - _OPTIONAL if _is_taken(folder, each)):
            raise FightbookError(f"{folder} already holds {taken[0]}, or a file in its way. Name a new folder.")
        change(folder, {each: draft / each for each in sorted(names - set(kept))})
    return kept


def _is_taken(folder: Path, name: str) -> bool:
    path = folder / name
    return path.exists() or path.is_symlink() or any(parent.is_file() for parent in path.parents)


def _draft(folder: Path, choices: Choices) -> None:
    render = partial(_renderer(), **asdict(choices))
    write(folder / "mkdocs.yml", render("mkdocs.yml.j2"))
    for name in ["content/how-to-roll.md", *(f"rules-data/{system}/README.md" for system in choices.systems)]:
        write(folder / name, SHIPPED / name)
    if not choices.systems:
        for name, template in _OWN_GAME.items():
            write(folder / name, render(template))

    book = load(folder, try_odds=False)
    games = list(book.systems.values())
    for name, template in _FILES.items():
        write(folder / name, render(template, games=games, party=list(map(_beginner, games))))
    schemas = editor_schemas.FOLDER
    write(folder / ".vscode/settings.json", editor_schemas.write_schemas(book, folder / schemas, f"./{schemas}"))


def _renderer() -> Callable[..., str]:
    templates = Environment(
        loader=FileSystemLoader(SHIPPED / "templates/new"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters["quoted"] = partial(json.dumps, ensure_ascii=False)
    return lambda name, **values: templates.get_template(name).render(values)


def _beginner(system: System) -> dict[str, Any]:
    """A character with the game's default stats and the first maneuvers that those allow, and a sample foe to fight."""
    values = defaults(system.inputs, {}, system.die)
    own = [spec["name"] for spec in system.inputs if spec["whose"] == "you"][:3]
    character: Character = {"name": "", "system": system.id, "style": "", "stats": {}, "maneuvers": {}, "has": []}
    picks = assess(system.syllabus, character)["next"][:2]
    return {
        "name": f"{system.short_name} fighter",
        "system": system.id,
        "stats": {name: values[name] for name in own},
        "maneuvers": picks,
        "foe": system.foes[0]["id"] if system.foes else "",
    }
