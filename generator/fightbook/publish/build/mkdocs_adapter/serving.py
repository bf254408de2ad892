"""MkDocs's live server, made to outlast mistakes and to ask for each file before it sends it."""

import errno
import html
import logging
import socket
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Protocol
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIEnvironment

from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer

from fightbook.engine.errors import RollError
from fightbook.publish.build.watching import observer_of
from fightbook.rules.model import Project
from fightbook.rules.problems import FightbookError
from fightbook.rules.shipped import CONFIG_NAMES, RULES_FOLDER

from .settings import own_pages

WATCHED = (*CONFIG_NAMES, RULES_FOLDER, "content", "templates")


class Served(Protocol):
    version: int  # Goes up with each good rebuild.

    def rebuild(self) -> None: ...

    def folder_with(self, path: str) -> Path: ...


def serve(project: Project, port: int, site: Served) -> None:
    """Until interrupted. Each saved change rebuilds the site and reloads the browser."""
    logging.getLogger("mkdocs.livereload").setLevel(logging.ERROR)
    mount = urlsplit(project.site_url).path or "/"
    server = LiveReloadServer(site.rebuild, "127.0.0.1", port, str(site.folder_with("")), mount)
    try:
        socket.create_server(("127.0.0.1", port)).close()  # MkDocs tries only after the build, and Windows lets it.
    except OSError as error:
        reason = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise FightbookError(f"Can't serve on port {port}: {reason}. Choose another with --port.") from None
    keep_serving(server, project.root, own_pages(project).folder)
    server.set_app(_asking_first(server, site))
    try:
        server.builder()
        print(f"Serving on {server.url} until you press Ctrl-C.", flush=True)
        server.serve()  # type: ignore[no-untyped-call]
    except KeyboardInterrupt:
        pass
    finally:
        server.shutdown()


def _asking_first(server: LiveReloadServer, site: Served) -> Callable[..., Iterable[bytes]]:
    def answer(request: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        path = request["PATH_INFO"].encode("latin-1").decode(errors="ignore").removeprefix(server.mount_path)
        version, heads = site.version, list[tuple[Any, ...]]()
        server.root = str(site.folder_with(f"{path}index.html" if path[-1:] in ("", "/") else path))
        body = server.serve_request(request, lambda *head: heads.append(head))
        if site.version != version and not request["PATH_INFO"].startswith("/livereload/"):
            return answer(request, start)  # The old site's page would pass for the new one's, and never reload.
        start(*heads[0])
        return body

    return answer


def banner(notice: str, problem: str) -> str:
    return f'<div class="fb-build-problem" role="alert"><p>{notice}</p><pre>{html.escape(problem)}</pre></div>'


def keep_serving(server: LiveReloadServer, root: Path, pages: Path) -> None:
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
            shown = banner("This is the last good site. Mend the problem and save.", problem)
            page = page.replace(b"</body>", shown.encode() + b"</body>")
        return bytes(add_reloader(page, epoch))  # type: ignore[no-untyped-call]

    server.observer = observer_of([pages, *(root / name for name in WATCHED)])  # type: ignore[assignment]
    server.watch(str(root))
    server.build_delay = 0.03  # The observer has already gathered the files that were saved together.
    server.builder = guarded_rebuild
    server._inject_js_into_html = add_problem  # type: ignore[method-assign]
