"""Runs MkDocs on a site: all of it at once, or its frame first and then a page at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.commands.build import _build_page, _populate_page, build
from mkdocs.config.base import load_config
from mkdocs.config.defaults import MkDocsConfig

from fightbook.publish.site.assembly import Site
from fightbook.publish.site.context import source_path

from .plugin import FightbookPlugin, Run
from .settings import mkdocs_errors, own_pages


def build_into(site: Site, folder: Path, *, frame_only: bool = False) -> Run:
    """`folder` must be new or empty, because MkDocs clears it. The frame is all that Fightbook doesn't generate."""
    project = site.book.project
    own = own_pages(project)
    plugins = own.settings.get("plugins") or []
    if "fightbook" not in plugins:
        plugins = {**plugins, "fightbook": {}} if isinstance(plugins, dict) else [*plugins, "fightbook"]
    run = Run(site, frame_only)
    with mkdocs_errors(), TemporaryDirectory() as no_pages:
        config = load_config(
            str(project.config),
            site_name=project.title,
            site_dir=str(folder),
            docs_dir=str(own.folder) if own.folder.is_dir() else no_pages,
            plugins=plugins,
        )
        with _running(config, run):
            build(config, dirty=frame_only)
    return run


def build_page(run: Run, path: str) -> None:
    """Adds a generated page to the run's folder, or replaces it there."""
    page = run.files.src_uris[source_path(path)].page
    assert page
    with mkdocs_errors(), _running(run.config, run):
        _populate_page(page, run.config, run.files)
        _build_page(page, run.config, run.pages, run.nav, run.env)


@contextmanager
def _running(config: MkDocsConfig, run: Run) -> Iterator[None]:
    plugin = config.plugins["fightbook"]
    assert isinstance(plugin, FightbookPlugin)
    plugin.given = run
    try:
        yield
    finally:
        plugin.given = None  # MkDocs keeps plugins for as long as the process lives.
