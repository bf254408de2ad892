"""Writes the site as a plain Markdown tree with a config, for MkDocs without the plugin, or for Zensical."""

import re
import shutil
import sys
from io import StringIO
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from fightbook.publish.disk import write
from fightbook.publish.failures import refuse_other_encodings
from fightbook.publish.site import content, theme
from fightbook.publish.site.assembly import Site
from fightbook.publish.site.context import Page, contents_of, source_path

from .mkdocs_adapter.settings import OwnPages

CARRIED_SETTINGS = ("site_description", "site_author", "copyright", "extra_css", "extra_javascript", "nav")
# A code fence is the one piece of Markdown that is looked for even inside raw HTML.
FENCE = re.compile(r"^([ >]*)([`~])", re.MULTILINE)
FRONT_MATTER = re.compile(r"\A---\s*\n.*?\n(?:---|\.\.\.)\s*\n", re.DOTALL)


def write_markdown(site: Site, own: OwnPages, folder: Path) -> None:
    docs = folder / "docs"
    own_files = own.published() - {content.HOME_SOURCE}
    content.refuse_clashes(site, own_files)
    refuse_other_encodings(own.folder / name for name in own_files if name.endswith(".md"))
    introduction = FRONT_MATTER.sub("", content.home_introduction(site, own.folder))
    for name in own_files:
        write(docs / name, own.folder / name)
    for path, made in site.files.items():
        if isinstance(made, Page):
            source = source_path(path)
            write(docs / source, _markdown(path, made, introduction if source == content.HOME_SOURCE else ""))
        else:
            write(docs / path, contents_of(made))
    for overrides in reversed(theme.folders(site.book.project)):
        shutil.copytree(overrides, folder / "overrides", dirs_exist_ok=True)
    write(folder / "mkdocs.yml", _yaml(_config(site, own.settings, own_files)))


def _markdown(path: str, page: Page, introduction: str) -> str:
    html = FENCE.sub(lambda found: f"{found[1]}&#{ord(found[2])};", page.html)
    return f'---\n{_yaml(page.front_matter(path))}---\n\n{introduction}\n<div class="fb-generated">\n{html}\n</div>\n'


def _config(site: Site, settings: dict[str, Any], own_files: set[str]) -> dict[str, Any]:
    project = site.book.project
    extensions = settings.get("markdown_extensions") or []
    return {
        "site_name": project.title,
        **({"site_url": project.site_url} if project.site_url else {}),
        "use_directory_urls": False,
        "theme": {"name": "material", "variant": "classic", "custom_dir": "overrides", "font": False},
        "plugins": [],
        # By name alone: an extension's options can hold Python objects.
        "markdown_extensions": ["toc", *(name if isinstance(name, str) else next(iter(name)) for name in extensions)],
        "nav": [content.HOME_SOURCE, *sorted(name for name in own_files if name.endswith(".md"))],
        "not_in_nav": "*",
        **{key: settings[key] for key in CARRIED_SETTINGS if key in settings},
        "extra": {"book": site.theme},
    }


def _yaml(value: dict[str, Any]) -> str:
    yaml, text = YAML(), StringIO()
    yaml.width = sys.maxsize
    yaml.dump(_quoted(value), text)
    return text.getvalue()


def _quoted(value: Any) -> Any:
    """A title such as "No" must stay text for readers of either version of YAML."""
    if isinstance(value, dict):
        return {key: _quoted(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_quoted(item) for item in value]
    return DoubleQuotedScalarString(value) if isinstance(value, str) else value
