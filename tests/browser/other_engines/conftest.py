"""Firefox and WebKit: Debian's packages where they are installed, and otherwise Playwright's own builds."""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tabs import PATIENCE, PlaywrightTab, WebDriverTab

FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,  # The tests use 127.0.0.1, so this stops only Firefox's own traffic.
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "javascript.options.wasm_optimizingjit": False,  # It costs more than a short test gains by it.
    "dom.ipc.processPrelaunch.enabled": False,
}
WEBKIT_ENVIRONMENT = {
    "GDK_BACKEND": "x11",
    "NO_AT_BRIDGE": "1",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # There is no graphics card behind Xvfb.
    "JSC_useOMGJIT": "0",  # The WebAssembly optimiser, as in Firefox.
}


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def tab(request, playwright, tmp_path_factory):
    engine = request.param
    folders = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "TMPDIR"], str(tmp_path_factory.mktemp(engine)))
    if engine == "firefox" and installed("firefox-esr", "geckodriver"):
        options = {"binary": shutil.which("firefox-esr"), "args": ["-headless"], "prefs": FIREFOX_PREFERENCES}
        opened = webdriver_tab(["geckodriver"], folders, {"moz:firefoxOptions": options})
    elif engine == "webkit" and installed("WebKitWebDriver", "xvfb-run"):
        opened = webdriver_tab(["xvfb-run", "--auto-servernum", "WebKitWebDriver"], folders | WEBKIT_ENVIRONMENT, {})
    elif Path(playwright[engine].executable_path).exists():
        opened = playwright_tab(playwright[engine])
    else:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"The site is not tested in {engine}, which is not installed. scripts/test installs it.")
    with opened as tab:
        yield tab


def installed(*programs):
    return all(map(shutil.which, programs))


@contextmanager
def playwright_tab(browser_type):
    with closing(browser_type.launch()) as browser:
        yield PlaywrightTab(browser.new_page())


@contextmanager
def webdriver_tab(command, environment, capabilities):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with subprocess.Popen([*command, f"--port={port}"], env=os.environ | environment, start_new_session=True) as driver:
        try:
            wait_for_port(port, driver)
            with closing(WebDriverTab(f"http://127.0.0.1:{port}", capabilities)) as tab:
                yield tab
        finally:
            if driver.poll() is None:
                os.killpg(driver.pid, signal.SIGTERM)


def wait_for_port(port, driver):
    deadline = time.monotonic() + PATIENCE
    while driver.poll() is None and time.monotonic() < deadline:
        try:
            return socket.create_connection(("127.0.0.1", port)).close()
        except ConnectionRefusedError:
            time.sleep(0.1)
    pytest.fail(f"{driver.args} did not start.")
