"""Adds the generated pages and the theme to a run of MkDocs."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.theme import Theme
from mkdocs.utils.meta import get_data

from fightbook.engine.errors import RollError
from fightbook.publish.build import output
from fightbook.publish.failures import plain_failures, refuse_other_encodings
from fightbook.publish.runtime import offline
from fightbook.publish.site import content, search, theme
from fightbook.publish.site.assembly import Site, assemble
from fightbook.publish.site.context import Contents, Page, contents_of, source_path
from fightbook.publish.templating import Bytecode
from fightbook.rules.load import load
from fightbook.rules.problems import FightbookError
from fightbook.views.search import Findable
from fightbook.views.search import page as findable_page

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

# The theme keeps Material's stylesheet. Search, navigation and previews are Fightbook's own.
UNUSED_THEME_FILES = ("assets/javascripts/", "assets/images/", "assets/stylesheets/palette", "sitemap.xml")


class NoOptions(Config):  # type: ignore[no-untyped-call]
    """Fightbook's settings are under `extra`, where its commands can read them without MkDocs."""


@dataclass
class Run:
    """A site, and what MkDocs has made of it. Another site with the same frame may take its place."""

    site: Site
    frame_only: bool = False
    introduction: str = field(init=False)
    own_findables: list[Findable] = field(init=False)
    config: MkDocsConfig = field(init=False)
    files: Files = field(init=False)
    pages: list[File] = field(init=False)
    nav: Navigation = field(init=False)
    env: Environment = field(init=False)

    def search_script(self) -> str:
        return search.script(self.site.book, self.site.findables + self.own_findables)


class _Generated(File):
    is_put_off = False

    def is_modified(self) -> bool:
        """A dirty build skips a file that is not modified, which is how `serve` leaves one until a browser asks."""
        return not self.is_put_off


class _GeneratedPage(MkDocsPage):
    def render(self, config: MkDocsConfig, files: Files) -> None:
        """MkDocs would set up a Markdown parser for every page, even one with nothing to parse."""
        if self.markdown:
            super().render(config, files)
        else:
            self.content, self.present_anchor_ids = "", set()


class _QuickTheme(Theme):
    def get_env(self) -> Environment:
        env = super().get_env()
        env.loader, env.bytecode_cache = _WithoutHidden(self.dirs), Bytecode(pattern="fightbook-theme-%s.cache")
        return env


class _WithoutHidden(FileSystemLoader):
    def list_templates(self) -> list[str]:
        """MkDocs leaves hidden files out too, but only after going through Material's 14,000 icons."""
        tops = ((Path(folder), top) for folder in self.searchpath for top in Path(folder).glob("[!.]*"))
        files = ((folder, path) for folder, top in tops for path in (top, *top.rglob("*")) if path.is_file())
        return sorted({path.relative_to(folder).as_posix() for folder, path in files})


class FightbookPlugin(BasePlugin[NoOptions]):  # type: ignore[no-untyped-call]
    """On its own it builds what `fightbook build --no-pdf` does."""

    given: Run | None = None  # Set by Fightbook's commands, which also finish the folder themselves.
    _own: Run
    _command = ""

    @property
    def _run(self) -> Run:
        return self.given or self._own

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._command = command

    def on_config(self, config: MkDocsConfig) -> MkDocsConfig:
        # MkDocs empties the site's folder next, so this is the place to find mistakes.
        with _as_plugin_error():
            if not self.given:
                book = load(Path(config.config_file_path).parent)
                for warning in book.warnings:
                    get_plugin_logger("fightbook").warning("%s", warning)
                self._own = Run(assemble(book))
            site = self._run.site
            self._run.introduction = get_data(content.home_introduction(site, Path(config.docs_dir)))[0]
            content.refuse_clashes(site, output.files_in(Path(config.docs_dir)))
        own_folder = [config.theme.custom_dir] if config.theme.custom_dir else []
        config.theme = _QuickTheme("material", font=False, language=config.theme.get("language", "en"))
        config.theme.dirs[:0] = [*own_folder, *map(str, theme.folders(site.book.project))]
        config.theme.static_templates.discard("sitemap.xml")  # It holds the date, so no two builds would match.
        config.use_directory_urls = False
        config.extra["book"] = site.theme
        return config

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        folder = Path(config.site_dir)
        self._not_ours = output.files_in(folder) - output.recorded(folder)
        kept = [file for file in files if file.src_uri != content.HOME_SOURCE and not _is_unused(file, config)]
        with _as_plugin_error():
            refuse_other_encodings(Path(page.abs_src_path or "") for page in _written_pages(kept))
        return Files([*kept, *(self._generated(config, path) for path in self._run.site.files)])

    def _generated(self, config: MkDocsConfig, path: str) -> File:
        made, unlisted = self._run.site.files[path], InclusionLevel.NOT_IN_NAV  # Or every page would list them all.
        contents: Contents = ""
        if isinstance(made, Page):
            path = source_path(path)
        elif path != search.PATH and not self._run.frame_only:
            contents = contents_of(made)
        if isinstance(contents, Path):
            file = _Generated.generated(config, path, abs_src_path=str(contents), inclusion=unlisted)
        else:
            file = _Generated.generated(config, path, content=contents, inclusion=unlisted)
        assert isinstance(file, _Generated)
        file.is_put_off = self._run.frame_only
        return file

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self._run.nav = nav
        for file in files.documentation_pages():
            if isinstance(file, _Generated) and file.page in nav.pages:
                file.is_put_off = False  # Every page's menu shows its title.
            elif isinstance(file, _Generated):
                file.page = _GeneratedPage(None, file, config)

    def on_page_read_source(self, /, *, page: MkDocsPage, config: MkDocsConfig) -> str | None:
        return self._run.introduction if page.file.src_uri == content.HOME_SOURCE else None

    def on_page_content(self, html: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
        # Generated HTML joins the page only now, so that no Markdown extension ever reads rules text.
        generated = self._run.site.files.get(page.file.dest_uri)
        if not isinstance(generated, Page):
            return html
        page.meta = generated.front_matter(page.file.dest_uri)
        return html + generated.html

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        # The project's own pages have just been rendered, and no file has been written yet.
        run = self._run
        run.config, run.files, run.env, run.pages = config, files, env, list(files.documentation_pages())
        own = (file.page for file in run.pages if file.dest_uri not in run.site.files)
        run.own_findables = [_findable(page) for page in own if page]
        if not run.frame_only:
            files.src_uris[search.PATH].content_string = run.search_script()

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if not self.given and self._command != "serve":
            folder = Path(config.site_dir)
            offline.finish(folder, self._own.site.book, False)
            output.record(folder, output.files_in(folder) - self._not_ours)

    def on_serve(self, server: "LiveReloadServer", /, *, config: MkDocsConfig, builder: Any) -> "LiveReloadServer":
        from .serving import keep_serving  # Slow to import.

        server.observer.start()  # It holds what MkDocs has chosen to watch, and is about to be replaced.
        keep_serving(server, Path(config.config_file_path).parent, Path(config.docs_dir))
        return server


def _written_pages(files: list[File]) -> list[File]:
    return [file for file in Files(files).documentation_pages() if file.generated_by is None]


def _findable(page: MkDocsPage) -> Findable:
    title, text = (Markup(html or "").striptags() for html in (page.title, page.content))
    return findable_page(title, page.url, text=text.removeprefix(title))


def _is_unused(file: File, config: MkDocsConfig) -> bool:
    from_theme = file.src_dir != config.docs_dir
    return from_theme and (file.src_uri.startswith(UNUSED_THEME_FILES) or file.src_uri.endswith(".map"))


@contextmanager
def _as_plugin_error() -> Iterator[None]:
    try:
        with plain_failures():
            yield
    except (FightbookError, RollError) as error:
        raise PluginError(str(error)) from None
