"""What goes around every page: the menu, the fonts and the book's colours."""

from pathlib import Path
from typing import Any
from urllib.parse import quote

from fightbook.engine.addresses import entry_url, system_url
from fightbook.publish.colours import accent_rules
from fightbook.publish.runtime.assets import FOLDER, built
from fightbook.rules.model import Project, System
from fightbook.rules.shipped import SHIPPED
from fightbook.views.credits import is_fan_work
from fightbook.views.entries import tree_name
from fightbook.views.meanings import COMMON_WORDS_PAGE

from .context import SiteContext, SiteFiles

# Every page repeats the menu, so it must not grow with the book. A system's index lists whatever is left out.
MOST_CHAPTERS = 16


def add_to(context: SiteContext) -> None:
    # Letters from two files aren't kerned together, so only a book with few accents gets the cut that has none.
    sheets = ["fonts.css", *["english.css"] * (context.book.project.language.code == "en")]
    faces = "".join(built(f"web-fonts/{sheet}").read_text("utf-8") for sheet in sheets)
    fonts = [font for font in built("web-fonts").glob("*.woff2") if font.name in faces]
    fonts += built("fonts").glob("*-LICENSE.txt")
    context.add({f"{FOLDER}/book.css": faces + accent_rules(context.book)})
    context.add({f"{FOLDER}/fonts/{font.name}": font for font in sorted(fonts)})


def folders(project: Project) -> list[Path]:
    """The overrides of Material's templates. The first folder that has a file wins."""
    candidates = dict.fromkeys(root / "templates/site/theme" for root in (project.root, SHIPPED))
    return [folder for folder in candidates if folder.is_dir()]


def values(context: SiteContext) -> dict[str, Any]:
    """Plain data that the theme's templates read as `config.extra.book`."""
    book, site = context.book, context.files
    icon = context.env.get_template("site/icon.svg.j2").render(accent=book.project.accent)
    general = {
        "across/index.html": "Across the systems",
        "house-rules.html": "House rules",
        COMMON_WORDS_PAGE: "Common words",
        "printing.html": "Printing",
        "credits.html": "Credits",
    }
    return {
        "icon": f"data:image/svg+xml,{quote(icon, safe='=/:')}",
        "search": context.env.get_template("site/search.html").render(),
        "language": book.project.language.tag,
        "from_right": book.project.language.is_from_right,
        "fan_work": is_fan_work(book),
        "systems": [_system_menu(system, site) for system in book.systems.values()],
        "links": _existing(general, site),
    }


def _system_menu(system: System, site: SiteFiles) -> dict[str, Any]:
    reference = f"{system.id}/reference"
    choosing = {
        system_url(system.id): f"All {system.nouns}",
        f"{reference}/compare.html": "Compare",
        f"{reference}/tree.html": tree_name(system),
        f"{reference}/styles.html": "Styles",
    }
    chapters = {entry_url(chapter.ref): chapter.title for chapter in list(system.chapters.values())[:MOST_CHAPTERS]}
    if len(system.chapters) > MOST_CHAPTERS:
        chapters[f"{system_url(system.id)}#chapters"] = "All chapters"
    looking_up = {
        f"{reference}/quick.html": "Quick reference",
        f"{reference}/conditions.html": "Conditions",
        f"{reference}/tables.html": "Tables",
        f"{reference}/procedures.html": "Standard procedures",
        f"{reference}/foes.html": "Sample foes",
        f"{reference}/glossary.html": "Glossary",
        f"{reference}/rulings.html": "Rulings",
    }
    groups = {"": choosing, "Rules": chapters, "Reference": looking_up}
    return {
        "id": system.id,
        "name": system.short_name,
        "url": system_url(system.id),
        "groups": [
            {"title": title, "links": links} for title, all_ in groups.items() if (links := _existing(all_, site))
        ],
    }


def _existing(labels: dict[str, str], site: SiteFiles) -> list[dict[str, str]]:
    return [{"label": label, "url": url} for url, label in labels.items() if url.partition("#")[0] in site]
