import fcntl
import os

import pytest

from fightbook.publish.pdf.workers import print_volumes


@pytest.fixture(scope="session")
def print_once(tmp_path_factory):
    """Prints volumes through a cache of the given name that all of pytest's workers share."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent

    def print_once(name, volumes, workers=1):
        with (shared / f"print-{name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            return print_volumes(volumes, shared / f"print-{name}", workers=workers)

    return print_once
