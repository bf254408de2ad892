"""A project's folder and its settings, read without MkDocs."""

import os
from difflib import SequenceMatcher
from pathlib import Path

from fightbook.engine.errors import did_you_mean
from fightbook.engine.names import key_name, slug

from .language import ENGLISH, Language, read_tag
from .model import Project
from .problems import FightbookError, Place, Problem, Report, RulesError, shown_path
from .reading.images import read_cover
from .reading.nodes import Map, Node, as_list, node_in, place_along
from .reading.yaml_reader import FORMAT, read_yaml
from .schema.shapes import shaped
from .schema.system import SettingsShape
from .shipped import CONFIG_NAMES, RULES_FOLDER, SHIPPED

# The keys of MkDocs that decide what Fightbook reads. MkDocs itself reports its others.
_MKDOCS_KEYS = ("site_name", "site_url", "docs_dir", "extra")
_OWN_PAGES = "content"


def find_project(folder: Path | None = None) -> Project:
    report = Report()
    project = read_project(folder, report)
    report.raise_if_errors()
    return project


def read_project(folder: Path | None, report: Report) -> Project:
    """The project in `folder`. Without one: the project around the current folder, or else the shipped rules."""
    here = (folder or Path.cwd()).resolve()
    places = [here] if folder else [here, *here.parents]
    config = next((path for place in places if (path := _config_in(place))), None)
    if not config and (folder or (here / RULES_FOLDER).is_dir()):
        raise FightbookError(f"{folder or here} has no mkdocs.yml, so it is not a project. 'fightbook new' makes one.")
    config = config or SHIPPED / "mkdocs.yml"
    top = read_yaml(config, report, shown_path(config), own=False)
    top = top if isinstance(top, Map) else Map().at(Place(shown_path(config)))
    place = place_along(top, top.place, ("extra", "fightbook"))
    settings = shaped(SettingsShape, node_in(top, ("extra", "fightbook")), report, place) or SettingsShape()
    title, url = (value if isinstance(value := top.get(key), str) else "" for key in ("site_name", "site_url"))
    if url and not url.startswith(("http://", "https://")):
        report.error(top.place_of("site_url"), "setting", "'site_url' must start with https:// or http://.")
    _check_placing(top, report)
    _check_own_pages(top, config.parent, report)
    if settings.format > FORMAT:
        message = f"This project has format {settings.format}, newer than the {FORMAT} that this Fightbook reads."
        raise RulesError([Problem(settings.place("format"), "error", "format", f"{message} Upgrade Fightbook.")])
    return Project(
        root=config.parent,
        config_name=config.name,
        title=title or "Fightbook",
        format=settings.format,
        site_url=url and url.rstrip("/") + "/",
        builds_on=_shipped_systems(settings, report),
        language=_language(settings, top),
        paper=settings.paper,
        accent=settings.accent,
        accents={slug(system): colour for system, colour in settings.accents.items()},
        fonts=_fonts(settings, config.parent, report),
        cover=read_cover(settings.cover, [config.parent], config.parent, settings.place("cover"), report),
    )


def shipped_systems() -> list[str]:
    return sorted(path.parent.name for path in (SHIPPED / RULES_FOLDER).glob("*/system.yaml"))


def _config_in(folder: Path) -> Path | None:
    return next((folder / name for name in CONFIG_NAMES if (folder / name).is_file()), None)


def _check_placing(top: Map, report: Report) -> None:
    """MkDocs takes anything under 'extra', so a setting in the wrong place would just have no effect."""
    plugins = (node_in(plugin, ("fightbook",)) for plugin in as_list(top.get("plugins")))
    for holder in (top, top.get("extra"), *plugins):
        if not isinstance(holder, Map):
            continue
        is_top = holder is top
        for key, place in holder.key_places.items():
            name = key_name(key)
            if name in SettingsShape.model_fields:
                cure = "Put it under 'extra:' and then 'fightbook:', indented further than both."
            elif is_top and name == "fightbook":
                cure = "Indent it under 'extra:'."
            else:
                cure = _misspelt(key, _MKDOCS_KEYS if is_top else ("fightbook",))
            if cure:
                report.warn(place, "setting", f"'{key}' is not read here. {cure}")


def _misspelt(key: str, known: tuple[str, ...]) -> str:
    """Stricter than usual, because 'site_dir' and 'extra_css' are keys in their own right."""
    close = [name for name in known if SequenceMatcher(None, key_name(key[:60]), name).ratio() > 0.85]
    return "" if key in known else did_you_mean(key, close).strip()


def _check_own_pages(top: Map, root: Path, report: Report) -> None:
    """The usual folder is optional. Another is named only to be used."""
    folder = top.get("docs_dir")
    if isinstance(folder, str) and Path(folder) != Path(_OWN_PAGES) and not os.path.isdir(root / folder):  # noqa: PTH112
        hint = did_you_mean(folder, (path.name for path in root.iterdir() if path.is_dir()))
        message = f"There is no folder '{folder[:200]}', so the book has none of your own pages.{hint}"
        report.warn(top.place_of("docs_dir"), "setting", message)


def _language(settings: SettingsShape, top: Node) -> Language:
    """Without a setting of its own, the book has the language of MkDocs' theme."""
    try:
        return Language(settings.language or read_tag(str(node_in(top, ("theme", "language")))))
    except ValueError:
        return ENGLISH


def _shipped_systems(settings: SettingsShape, report: Report) -> tuple[str, ...]:
    shipped = shipped_systems()
    for index, name in enumerate(settings.builds_on):
        if slug(name) not in shipped:
            hint = did_you_mean(name, shipped) or f" The shipped systems are {', '.join(shipped)}."
            report.error(settings.place("builds_on", index), "setting", f"No system '{name}' is shipped.{hint}")
    return tuple(system for system in dict.fromkeys(map(slug, settings.builds_on)) if system in shipped)


def _fonts(settings: SettingsShape, root: Path, report: Report) -> tuple[Path, ...]:
    paths = tuple(Path(os.path.realpath(root / name)) for name in settings.fonts)
    for index, path in enumerate(paths):
        if not path.is_relative_to(root) or not path.is_file():
            message = f"'{settings.fonts[index]}' is not a file inside the project."
            report.error(settings.place("fonts", index), "setting", message)
    return paths
