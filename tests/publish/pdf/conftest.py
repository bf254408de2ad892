import pytest

from fightbook.publish.pdf.workers import print_volumes


@pytest.fixture(scope="session")
def print_once(shared_folder):
    """Prints volumes through a cache of the given name that all of pytest's workers share."""

    def print_once(name, volumes, workers=1):
        with shared_folder(f"print-{name}") as cache:
            return print_volumes(volumes, cache, workers=workers)

    return print_once
