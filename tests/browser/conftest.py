"""One built site and one Chromium for all the browser tests."""

import os
import shutil
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from unittest.mock import patch
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from small_book import build_small_book

SUB_PATH = "/some/book/"
LOCAL = ("http://127.0.0.1:", "file:", "data:", "blob:")
DESKTOP = {"viewport": {"width": 1280, "height": 800}, "service_workers": "block"}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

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
def site_folder(shared_folder, run, request):
    """The shipped rules, built without PDFs. FIGHTBOOK_TEST_SITE names a folder to use in place of a new build."""
    if ready := os.environ.get("FIGHTBOOK_TEST_SITE"):
        return Path(ready)
    with shared_folder("shipped-site") as folder:
        if not (folder / "index.html").exists():
            with patch("fightbook.publish.build.pipeline.load", return_value=request.getfixturevalue("book")):
                done = run("build", "--no-pdf", "--out", folder)
            assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture(scope="session")
def site_url(site_folder):
    """Ends in a slash."""
    with served(site_folder) as url:
        yield url


@pytest.fixture(scope="session")
def editions(shared_folder, run):
    """Two versions of one small site, whose rolls end in "First edition" and "Second edition". Copy to change one."""
    with shared_folder("editions") as folder:
        for name in ("First", "Second"):
            if not (folder / name).exists():
                build_small_book(run, f"{name} edition", "--out", folder / name)
    return folder / "First", folder / "Second"


@pytest.fixture(scope="session")
def portable_folder(shared_folder, run):
    """The small site, built to be opened from disk. Its rolls end in "It lands"."""
    with shared_folder("USB stick") as stick:
        if not (folder := stick / "Régles #1").exists():
            build_small_book(run, "It lands", "--out", folder, "--portable")
    return folder


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    """The headless shell is Chromium without its windows and address bar, which cost more than most tests do."""
    installed = shutil.which("chromium-headless-shell") or shutil.which("chromium") or shutil.which("chromium-browser")
    switches = [
        "--js-flags=--liftoff-only",  # Optimising Pyodide's WebAssembly costs more than a short test gains by it.
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",  # Stops its own traffic.
    ]
    return playwright.chromium.launch(executable_path=installed, args=switches)


def new_context(browser, idle=False, **options):
    """Starting the engine takes seconds, so it waits until it is needed unless `idle` lets it start by itself."""
    context = browser.new_context(**DESKTOP | options)
    if not idle:
        context.add_init_script("requestIdleCallback = () => {}")
    return context


@contextmanager
def watched_page(context):
    """Fails the test if the console shows an error or a request leaves this machine.

    A test that provokes errors checks and clears `page.problems`.
    """
    problems = []

    def note_console(message):
        if message.type == "error":
            problems.append(f"console: {message.text} ({message.location.get('url')})")

    def note_request(request):
        if not request.url.startswith(LOCAL):
            problems.append(f"outside request: {request.url}")

    page = context.new_page()
    page.problems = problems
    page.on("console", note_console)
    page.on("pageerror", lambda error: problems.append(f"exception: {error}"))
    page.on("request", note_request)
    yield page
    seen = list(problems)
    page.close()
    assert seen == []


@pytest.fixture
def new_page(browser):
    """Opens a page in a browser context of its own, given `idle` and Playwright's context options."""
    with ExitStack() as opened:

        def open_page(**options):
            context = opened.enter_context(new_context(browser, **options))
            return opened.enter_context(watched_page(context))

        yield open_page


@pytest.fixture(scope="session")
def windows(browser):
    """`page` and `phone` are tabs beside a blank one, so that the engine starts from its snapshot."""
    return cache(lambda device: new_context(browser, **{"desktop": DESKTOP, "phone": PHONE}[device]).new_page())


@contextmanager
def tab_beside(blank):
    """It starts with nothing remembered. Only the engine's snapshot is kept from test to test."""
    origins = set()
    try:
        with watched_page(blank.context) as page:
            page.on("framenavigated", lambda frame: origins.add("{}://{}".format(*urlsplit(frame.url))))
            yield page
    finally:
        blank.context.unroute_all(behavior="ignoreErrors")
        blank.context.clear_permissions()
        session = blank.context.new_cdp_session(blank)
        for origin in origins:
            session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "local_storage"})
        session.detach()


@pytest.fixture
def page(windows):
    with tab_beside(windows("desktop")) as page:
        yield page


@pytest.fixture
def phone(windows):
    with tab_beside(windows("phone")) as page:
        yield page


@pytest.fixture
def narrow(page):
    """As wide as a phone, with a mouse and a keyboard."""
    page.set_viewport_size(PHONE["viewport"])
    return page
