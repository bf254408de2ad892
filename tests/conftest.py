import fcntl
import gc
import os
import signal
import subprocess
import sys
import textwrap
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import settings

from command_line import fightbook
from fightbook.engine.odds.exact import odds as engine_odds
from fightbook.engine.rolling.run import roll as engine_roll
from fightbook.rules.load import load
from fightbook.rules.lookup import find_program, known_inputs

ROOT = Path(__file__).resolve().parent.parent

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

gc.set_threshold(100_000)  # As the command line does. A loaded book is millions of objects, and none of them garbage.

# A run started in the background ignores Ctrl-C, and so would its children. Some tests press it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def book():
    """The shipped rules."""
    return load(ROOT)


@pytest.fixture(scope="session")
def roll(book):
    def roll(address, dice=None, seed=None, **inputs):
        program = find_program(book, address)
        return engine_roll(program, known_inputs(book, program, inputs), dice=dice, seed=seed)

    return roll


@pytest.fixture(scope="session")
def odds(book):
    def odds(address, **inputs):
        program = find_program(book, address)
        return engine_odds(program, known_inputs(book, program, inputs))

    return odds


@pytest.fixture
def make_project(tmp_path_factory):
    """Writes a project. Paths in `files` start from its folder; text is dedented, and bytes are written as they are."""

    def make_project(files, builds_on=(), format=2):
        folder = tmp_path_factory.mktemp("project")
        config = f"site_name: Test book\nplugins: [fightbook]\nextra:\n  fightbook:\n    builds_on: {list(builds_on)}\n"
        config += f"    format: {format}\n" * (format > 1)
        for name, content in {"mkdocs.yml": config, **files}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).encode())
        return folder

    return make_project


@pytest.fixture(scope="session")
def run():
    """Runs the command line, and gives the finished process.

    Starting Python takes longer than most commands do, so only these get a process of their own: one that makes PDFs,
    and one that is given options for `subprocess.run`.
    """

    def run(*args, cwd=ROOT, **options):
        command = [sys.executable, "-m", "fightbook", *map(str, args)]
        if options or (args[0] in ("build", "handout") and "--no-pdf" not in args):
            return subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False, **options)
        return subprocess.CompletedProcess(command, *fightbook(cwd, *args))

    return run


@pytest.fixture
def run_without_workers(monkeypatch):
    """Like `run`, but PDFs too are made in this process. Starting their workers takes longer than a small book does."""
    monkeypatch.setattr("os.cpu_count", lambda: 1)
    return lambda *args, cwd: subprocess.CompletedProcess(args, *fightbook(cwd, *args))


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """`with shared_folder(name) as folder`: the same path for all of pytest's workers, held by one at a time."""
    base = tmp_path_factory.getbasetemp()
    base = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base

    @contextmanager
    def shared_folder(name):
        with (base / f"{name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield base / name

    return shared_folder
