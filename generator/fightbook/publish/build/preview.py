"""The site under `serve`. A save costs little: the rules that didn't change are remembered, and a file is made only
when a browser asks for it. There are no PDFs, which are slow, and no offline copy, which would hide the changes."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from threading import Lock

from fightbook.engine.errors import RollError
from fightbook.publish.disk import write
from fightbook.publish.failures import plain_failures, print_warnings
from fightbook.publish.site import search
from fightbook.publish.site.assembly import Site, assemble, plan
from fightbook.publish.site.context import Page, contents_of
from fightbook.publish.templating import template_errors
from fightbook.rules.load import load
from fightbook.rules.load_cache import LoadCache
from fightbook.rules.model import Project
from fightbook.rules.problems import FightbookError

from .mkdocs_adapter import serving
from .mkdocs_adapter.building import build_into, build_page
from .mkdocs_adapter.plugin import Run
from .mkdocs_adapter.settings import own_pages
from .output import refuse_device_names

_BLANK = '<!doctype html><meta charset="utf-8"><title>Fightbook</title>{}</body>'


def serve(project: Project, port: int) -> None:
    with TemporaryDirectory(prefix="fightbook-") as scratch:
        serving.serve(project, port, Preview(project, Path(scratch)))


class Preview:
    def __init__(self, project: Project, scratch: Path) -> None:
        self.version = 0
        self._root, self._scratch = project.root, scratch
        self._cache = LoadCache()
        self._lock = Lock()
        self._run: Run | None = None
        self._framed_by: object = None
        self._made: set[str] = set()
        self._folder = Path(mkdtemp(dir=scratch))
        # If the first build fails, this page shows why, and reloads once the mistake is mended.
        write(self._folder / "index.html", _BLANK.format(""))

    def rebuild(self) -> None:
        """A failure leaves the last good site."""
        with self._lock, plain_failures(), template_errors():
            book = load(self._root, cache=self._cache)
            print_warnings(book)
            own = own_pages(book.project)
            site = assemble(book) if own.has_add_ons else plan(book)
            framed_by = _frame_sources(site, own.folder)
            if self._run and self._run.frame_only and framed_by == self._framed_by:
                self._run.site = site
            else:
                refuse_device_names(site.files)
                self._reframe(site, frame_only=not own.has_add_ons)
            self._framed_by, self._made = framed_by, set()
            self.version += 1
        print("The site is up to date.", flush=True)

    def _reframe(self, site: Site, *, frame_only: bool) -> None:
        unused = Path(mkdtemp(dir=self._scratch))
        try:
            self._run = build_into(site, unused, frame_only=frame_only)
            self._folder, unused = unused, self._folder
        finally:
            shutil.rmtree(unused, ignore_errors=True)

    def folder_with(self, path: str) -> Path:
        """The site's folder, in which the file at this site path is up to date."""
        with self._lock:
            if self._run and self._run.frame_only and path not in self._made:
                try:
                    with plain_failures(), template_errors():
                        self._make(self._run, path)
                except (FightbookError, RollError) as error:
                    print(error, file=sys.stderr, flush=True)
                    notice = "This page can't be made. Mend the problem and save."
                    write(self._folder / path, _BLANK.format(serving.banner(notice, str(error))))
                self._made.add(path)
            return self._folder

    def _make(self, run: Run, path: str) -> None:
        made = run.search_script if path == search.PATH else run.site.files.get(path, run.site.images.get(path))
        if isinstance(made, Page):
            _ = made.html  # Here, or MkDocs would report a template's fault as its own.
            build_page(run, path)
        elif made is not None:
            write(self._folder / path, contents_of(made))


def _frame_sources(site: Site, own_folder: Path) -> object:
    """All that MkDocs's part of the site depends on."""
    project = site.book.project
    files = [project.config, *own_folder.rglob("*"), *(project.root / "templates").rglob("*")]
    saved = {path: (found.st_mtime_ns, found.st_size) for path in files if path.is_file() and (found := path.stat())}
    return saved, site.theme, {path: isinstance(made, Page) and made.title for path, made in site.files.items()}
