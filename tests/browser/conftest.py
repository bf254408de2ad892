"""One built site and one Chromium for all the browser tests."""

import fcntl
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright

CHECKOUT = Path(__file__).parents[2]
SUB_PATH = "/some/book/"
LOCAL = ("http://127.0.0.1:", "file:", "data:", "blob:")

expect.set_options(timeout=20_000)  # The default of 5 s is too short for a busy machine.


class SubPathHandler(SimpleHTTPRequestHandler):
    """Serves a folder under SUB_PATH and nowhere else, so that a link from the host's root fails."""

    def send_head(self):
        if not self.path.startswith(SUB_PATH):
            return self.send_error(404)
        self.path = self.path[len(SUB_PATH) - 1 :]
        return super().send_head()

    def handle(self):
        with suppress(ConnectionError):  # A page may close in the middle of a download.
            super().handle()

    def log_message(self, *_):
        pass


@contextmanager
def served(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SubPathHandler, directory=folder)) as server:
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()


@pytest.fixture(scope="session")
def serving():
    """`with serving(folder) as url`: the folder on 127.0.0.1 under a sub-path, until the block ends."""
    return served


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """The shipped rules, built without PDFs. FIGHTBOOK_TEST_SITE names a folder to use in place of a new build."""
    if ready := os.environ.get("FIGHTBOOK_TEST_SITE"):
        return Path(ready)
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    folder = shared / "shipped-site"
    with (shared / "shipped-site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "index.html").exists():
            command = [sys.executable, "-c", "from fightbook.cli import main; main()", "build", "--no-pdf"]
            subprocess.run([*command, "--out", folder], cwd=CHECKOUT, check=True)
    return folder


@pytest.fixture(scope="session")
def site_url(site_folder):
    """Ends in a slash."""
    with served(site_folder) as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    installed = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=installed)


@pytest.fixture
def new_page(browser):
    """Opens a page with storage of its own, given Playwright's context options.

    The test fails if the console shows an error or a request leaves this machine. A test that provokes errors
    checks and clears `page.problems`. Service workers are off unless it asks for `service_workers="allow"`.
    """
    problems = []

    def note_console(message):
        if message.type == "error":
            problems.append(f"console: {message.text} ({message.location.get('url')})")

    def note_request(request):
        if not request.url.startswith(LOCAL):
            problems.append(f"outside request: {request.url}")

    def open_page(**options):
        defaults = {"viewport": {"width": 1280, "height": 800}, "service_workers": "block"}
        context = contexts.enter_context(browser.new_context(**defaults | options))
        context.on("console", note_console)
        context.on("weberror", lambda error: problems.append(f"exception: {error.error}"))
        context.on("request", note_request)
        page = context.new_page()
        page.problems = problems
        return page

    with ExitStack() as contexts:
        yield open_page
        seen = list(problems)
    assert seen == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def phone(new_page):
    return new_page(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
