"""The one module that knows MkDocs: its plugin, and the calls that build and serve with it."""

import errno
import html
import logging
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlsplit

from jinja2 import Environment
from markupsafe import Markup
from mkdocs.commands.build import build
from mkdocs.config.base import Config, load_config
from mkdocs.config.config_options import PathSpec
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, MkDocsException, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files, InclusionLevel, set_exclusions
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.theme import Theme
from mkdocs.utils.meta import get_data
from mkdocs.utils.yaml import yaml_load

from fightbook.engine.errors import RollError
from fightbook.publish.failures import plain_failures, refuse_other_encodings
from fightbook.publish.runtime import offline
from fightbook.publish.site import content, search, theme
from fightbook.publish.site.assembly import Site, assemble
from fightbook.publish.site.context import Page, source_path
from fightbook.rules.load import load
from fightbook.rules.model import Project
from fightbook.rules.problems import FightbookError
from fightbook.views.search import Findable
from fightbook.views.search import page as findable_page

from . import output
from .watching import observer_of

CONFIG_NAMES = ("mkdocs.yml", "mkdocs.yaml")
WATCHED = (*CONFIG_NAMES, "rules-data", "content", "templates")
# The theme keeps Material's stylesheet. Search, navigation and previews are Fightbook's own.
UNUSED_THEME_FILES = ("assets/javascripts/", "assets/images/", "assets/stylesheets/palette", "sitemap.xml")


class NoOptions(Config):  # type: ignore[no-untyped-call]
    """Fightbook's settings are under `extra`, where its commands can read them without MkDocs."""


class FightbookPlugin(BasePlugin[NoOptions]):  # type: ignore[no-untyped-call]
    """Adds the generated pages and the theme. On its own it builds what `fightbook build --no-pdf` does."""

    given: Site | None = None  # Set by Fightbook's commands, which also finish the folder themselves.
    _command = ""

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._command = command

    def on_config(self, config: MkDocsConfig) -> MkDocsConfig:
        # MkDocs empties the site's folder next, so this is the place to find mistakes.
        with _as_plugin_error():
            self._site = self.given or assemble(load(Path(config.config_file_path).parent))
            self._introduction = get_data(content.home_introduction(self._site, Path(config.docs_dir)))[0]
            content.refuse_clashes(self._site, output.files_in(Path(config.docs_dir)))
        own_folder = [config.theme.custom_dir] if config.theme.custom_dir else []
        config.theme = Theme("material", font=False, language=config.theme.get("language", "en"))
        config.theme.dirs[:0] = [*own_folder, *map(str, theme.folders(self._site.book.project))]
        config.theme.static_templates.discard("sitemap.xml")  # It holds the date, so no two builds would match.
        config.use_directory_urls = False
        config.extra["book"] = self._site.theme
        return config

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        folder = Path(config.site_dir)
        self._not_ours = output.files_in(folder) - output.recorded(folder)
        kept = [file for file in files if file.src_uri != content.HOME_SOURCE and not _is_unused(file, config)]
        with _as_plugin_error():
            refuse_other_encodings(Path(page.abs_src_path or "") for page in _written_pages(kept))
        return Files([*kept, *(_generated(config, path, made) for path, made in self._site.files.items())])

    def on_page_read_source(self, /, *, page: MkDocsPage, config: MkDocsConfig) -> str | None:
        return self._introduction if page.file.src_uri == content.HOME_SOURCE else None

    def on_page_content(self, html: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
        # Generated HTML joins the page only now, so that no Markdown extension ever reads rules text.
        generated = self._site.files.get(page.file.dest_uri)
        if not isinstance(generated, Page):
            return html
        page.meta = generated.front_matter(page.file.dest_uri)
        return html + generated.html

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        # The project's own pages have just been rendered, and no file has been written yet.
        pages = (file.page for file in files.documentation_pages() if file.dest_uri not in self._site.files)
        own = [_findable(page) for page in pages if page]
        for path, script in search.files(self._site.findables + own).items():
            files.src_uris[path].content_string = script

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if not self.given and self._command != "serve":
            folder = Path(config.site_dir)
            offline.finish(folder, self._site.book, False)
            output.record(folder, output.files_in(folder) - self._not_ours)

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any) -> LiveReloadServer:
        server.observer.start()  # It holds what MkDocs has chosen to watch, and is about to be replaced.
        _keep_serving(server, Path(config.config_file_path).parent, Path(config.docs_dir))
        return server


def _written_pages(files: list[File]) -> list[File]:
    return [file for file in Files(files).documentation_pages() if file.generated_by is None]


def _findable(page: MkDocsPage) -> Findable:
    title, text = (Markup(html or "").striptags() for html in (page.title, page.content))
    return findable_page(title, page.url, text=text.removeprefix(title))


def _is_unused(file: File, config: MkDocsConfig) -> bool:
    from_theme = file.src_dir != config.docs_dir
    return from_theme and (file.src_uri.startswith(UNUSED_THEME_FILES) or file.src_uri.endswith(".map"))


def _generated(config: MkDocsConfig, path: str, made: Page | str | bytes | Path) -> File:
    unlisted = InclusionLevel.NOT_IN_NAV  # MkDocs would repeat the whole list on every page.
    if isinstance(made, Page):
        return File.generated(config, source_path(path), content="", inclusion=unlisted)
    if isinstance(made, Path):
        return File.generated(config, path, abs_src_path=str(made), inclusion=unlisted)
    return File.generated(config, path, content=made, inclusion=unlisted)


@contextmanager
def _as_plugin_error() -> Iterator[None]:
    try:
        with plain_failures():
            yield
    except (FightbookError, RollError) as error:
        raise PluginError(str(error)) from None


@dataclass(frozen=True)
class OwnPages:
    """What mkdocs.yml says of the project's hand-written pages."""

    folder: Path
    settings: dict[str, Any]

    def published(self) -> set[str]:
        """Paths within the folder, without those that mkdocs.yml keeps off the site."""
        config = MkDocsConfig()
        for key in ("exclude_docs", "draft_docs"):
            config[key] = PathSpec().run_validation(str(self.settings.get(key) or ""))
        files = [File(name, str(self.folder), "", False) for name in output.files_in(self.folder)]
        set_exclusions(files, config)
        return {file.src_uri for file in files if file.inclusion is InclusionLevel.INCLUDED}


def _config_file(project: Project) -> Path:
    return next(path for name in CONFIG_NAMES if (path := project.root / name).is_file())


def own_pages(project: Project) -> OwnPages:
    with _mkdocs_errors(), _config_file(project).open("rb") as file:
        settings = yaml_load(file)
    return OwnPages(project.root / str(settings.get("docs_dir") or "content"), settings)


def build_into(site: Site, folder: Path) -> None:
    """Runs MkDocs on the project. `folder` must be new or empty, because MkDocs clears it."""
    project = site.book.project
    own = own_pages(project)
    plugins = own.settings.get("plugins") or []
    if "fightbook" not in plugins:
        plugins = {**plugins, "fightbook": {}} if isinstance(plugins, dict) else [*plugins, "fightbook"]
    with _mkdocs_errors(), TemporaryDirectory() as no_pages:
        config = load_config(
            str(_config_file(project)),
            site_name=project.title,
            site_dir=str(folder),
            docs_dir=str(own.folder) if own.folder.is_dir() else no_pages,
            plugins=plugins,
        )
        plugin = config.plugins["fightbook"]
        assert isinstance(plugin, FightbookPlugin)
        plugin.given = site
        try:
            build(config)
        finally:
            plugin.given = None  # MkDocs keeps plugins for as long as the process lives.


@contextmanager
def _mkdocs_errors() -> Iterator[None]:
    """MkDocs logs what is wrong and then aborts without saying. This raises one error with the reasons."""
    reasons: list[str] = []

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if record.levelno >= logging.ERROR:
                reasons.append(record.getMessage())
            else:
                print(f"warning: {record.getMessage()}", file=sys.stderr)

    logger, collector = logging.getLogger("mkdocs"), Collector(logging.WARNING)
    logger.addHandler(collector)
    try:
        yield
    except MkDocsException as error:
        raise FightbookError("\n".join(reasons) or error.format_message()) from None
    finally:
        logger.removeHandler(collector)


def serve(project: Project, folder: Path, port: int, rebuild: Callable[[], None]) -> None:
    """Serves `folder` until interrupted. Each saved change calls `rebuild` and reloads the browser."""
    logging.getLogger("mkdocs.livereload").setLevel(logging.ERROR)
    server = LiveReloadServer(rebuild, "127.0.0.1", port, str(folder), urlsplit(project.site_url).path or "/")
    try:
        socket.create_server(("127.0.0.1", port)).close()  # MkDocs tries only after the build, and Windows lets it.
    except OSError as error:
        reason = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise FightbookError(f"Can't serve on port {port}: {reason}. Choose another with --port.") from None
    _keep_serving(server, project.root, own_pages(project).folder)
    try:
        server.builder()
        print(f"Serving on {server.url} until you press Ctrl-C.", flush=True)
        server.serve()  # type: ignore[no-untyped-call]
    except KeyboardInterrupt:
        pass
    finally:
        server.shutdown()


def _keep_serving(server: LiveReloadServer, root: Path, pages: Path) -> None:
    """After a mistake MkDocs stops answering. This serves the last good site instead, with the problem on top."""
    rebuild, add_reloader = server.builder, server._inject_js_into_html
    problem = ""

    def guarded_rebuild() -> None:
        nonlocal problem
        try:
            rebuild()
            problem = ""
        except (FightbookError, RollError) as error:
            problem = str(error)
            print(problem, "Still serving the last good site.", sep="\n", file=sys.stderr, flush=True)
        except Abort as error:  # MkDocs has logged the cause.
            problem = str(error.__context__ or error)

    def add_problem(page: bytes, epoch: int) -> bytes:
        if problem:
            notice = "This is the last good site. Mend the problem and save."
            text = f"<p>{notice}</p><pre>{html.escape(problem)}</pre>"
            banner = f'<div class="fb-build-problem" role="alert">{text}</div>'
            page = page.replace(b"</body>", banner.encode() + b"</body>")
        return bytes(add_reloader(page, epoch))  # type: ignore[no-untyped-call]

    server.observer = observer_of([pages, *(root / name for name in WATCHED)])  # type: ignore[assignment]
    server.watch(str(root))
    server.builder = guarded_rebuild
    server._inject_js_into_html = add_problem  # type: ignore[method-assign]
