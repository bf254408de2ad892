"""`fightbook serve`, and MkDocs's own two commands."""

import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

import site_reading

CHECKOUT = Path(__file__).parents[2]
PATIENCE = 180  # Seconds. Only a failing test waits that long.
SYSTEM = "name: Yard\noutcomes: {done: {label: Done, success: yes}}\nsteps: [{outcome: done}]"
JAB = "rules-data/yard/maneuvers/jab.yaml"


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def running(*command, cwd):
    process = subprocess.Popen([sys.executable, "-m", *map(str, command)], cwd=cwd)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


def page_with(words, url, server):
    """The page, once it holds these words."""
    opener, deadline, seen = build_opener(ProxyHandler({})), time.monotonic() + PATIENCE, ""
    while words not in seen:
        assert server.poll() is None
        assert time.monotonic() < deadline, seen
        time.sleep(0.1)
        try:
            with opener.open(url, timeout=PATIENCE) as response:
                seen = response.read().decode()
        except OSError as error:
            seen = repr(error)
    return seen


def test_serve_rebuilds_on_save_and_outlives_a_mistake(make_project, port, capfd):
    config = "site_name: Yard\nsite_url: https://example.org/repo/\nplugins: [fightbook]"
    project = make_project(
        {"mkdocs.yml": config, "rules-data/yard/system.yaml": SYSTEM, JAB: "name: Jab\ntext: First."}
    )
    url = f"http://127.0.0.1:{port}/repo/yard/jab.html"
    with running("fightbook", "serve", "--port", port, cwd=project) as server:
        page_with("First.", url, server)
        (project / JAB).write_text("name: Jab\ntext: Second.")
        page_with("Second.", url, server)

        (project / JAB).write_text("name: Jab\ntext: Third.\nrequires: [<b>gone</b>]")
        page = page_with("last good site", url, server)
        assert "Second." in page
        assert "jab.yaml:3:" in page
        assert "&lt;b&gt;gone" in page

        (project / JAB).write_text("name: Jab\ntext: Fourth.")
        assert "last good site" not in page_with("Fourth.", url, server)
        server.send_signal(signal.SIGINT)
        assert server.wait(PATIENCE) == 0
    terminal = capfd.readouterr().err
    assert "jab.yaml:3:" in terminal
    assert "Traceback" not in terminal
    assert not (project / "site").exists()


def test_serve_starts_even_on_a_mistake(make_project, port):
    project = make_project({"rules-data/yard/system.yaml": SYSTEM, JAB: "name: Jab"})
    url = f"http://127.0.0.1:{port}/"
    with running("fightbook", "serve", "--port", port, cwd=project) as server:
        page_with("jab.yaml:1:", url, server)
        (project / JAB).write_text("name: Jab\ntext: Mended.")
        page_with("Mended.", f"{url}yard/jab.html", server)


def test_serve_follows_folders_that_are_replaced_or_new(make_project, port, tmp_path):
    project = make_project({"rules-data/yard/system.yaml": SYSTEM, JAB: "name: Jab\ntext: First."})
    url = f"http://127.0.0.1:{port}/yard/jab.html"
    with running("fightbook", "serve", "--port", port, cwd=project) as server:
        page_with("First.", url, server)
        shutil.move(project / "rules-data", tmp_path / "away")
        page_with("404", url, server)
        shutil.copytree(tmp_path / "away", project / "rules-data")
        page_with("First.", url, server)
        (project / JAB).write_text("name: Jab\ntext: Second.")
        page_with("Second.", url, server)

        (project / "content").mkdir()
        (project / "content/café.md").write_text("# Café", "cp1252")
        page_with("café.md is not in UTF-8", url, server)


def test_serve_says_when_its_port_is_taken(make_project, run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("serve", "--port", taken.getsockname()[1], cwd=make_project({}), timeout=PATIENCE)
    assert done.returncode == 1
    assert done.stderr.endswith(": it is in use. Choose another with --port.\n")
    assert (done.stdout, done.stderr.count("\n")) == ("", 1)


def test_bare_mkdocs_build(tmp_path):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", tmp_path]
    done = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert "Axe Kick" in site_reading.Document(tmp_path / "conkle/axe-kick.html").text
    assert site_reading.faults(tmp_path) == []


def test_bare_mkdocs_serve(make_project, port):
    project = make_project({"rules-data/yard/system.yaml": SYSTEM, JAB: "name: Jab\ntext: First."})
    (project / "docs").mkdir()
    url = f"http://127.0.0.1:{port}/"
    with running("mkdocs", "serve", "--dev-addr", f"127.0.0.1:{port}", cwd=project) as server:
        page_with("<h1>Jab</h1>", f"{url}yard/jab.html", server)
        page_with("currentScript.data=", f"{url}assets/fightbook/data/rollers/yard.js", server)
