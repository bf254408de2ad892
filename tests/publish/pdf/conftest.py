import pytest

from fightbook.publish.pdf.workers import print_volumes


@pytest.fixture(scope="session")
def print_once(shared_folder):
    """Prints volumes through a cache of the given name that all of pytest's workers share."""

    def print_once(name, volumes, workers=1):
        with shared_folder(f"print-{name}") as cache:
            return print_volumes(volumes, cache, workers=workers)

    return print_once


@pytest.fixture
def first_spacing(monkeypatch):
    """For a test of what is printed, however full the pages are. A small book is often laid out five times."""
    monkeypatch.setattr("fightbook.publish.pdf.rulebook._FITS", ("",))


@pytest.fixture
def one_core(monkeypatch):
    """A build then starts no workers, each of which takes longer to start than a small book takes to typeset."""
    monkeypatch.setattr("os.cpu_count", lambda: 1)
