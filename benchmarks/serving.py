"""Times an edit under `fightbook serve`, as a browser that waits to reload would see it."""

import random
import re
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import perf_counter, sleep
from urllib.request import ProxyHandler, build_opener

from .pairs import Measure
from .projects import EDITED, edit_maneuver


@contextmanager
def served(project: Path) -> Iterator[Measure]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def get(path: str) -> str:
        with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/{path}") as response:
            return str(response.read().decode())

    def edit() -> float:
        sleep(0.5 + random.random())  # So that saves fall anywhere between two looks at the files.
        # Only now, because a look in the middle of the last save makes that count twice.
        [epoch] = re.findall(r"livereload\((\d+), \d+\)", get(f"{EDITED}.html"))
        start, summary = perf_counter(), edit_maneuver(project)
        get(f"livereload/{epoch}/0")
        assert summary in get(f"{EDITED}.html"), "The page did not follow the edit."
        return perf_counter() - start

    command = [sys.executable, "-m", "fightbook", "serve", "--port", str(port)]
    with subprocess.Popen(command, cwd=project, stdout=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None:
                sleep(0.5)
                with suppress(OSError):
                    get("")
                    break
            yield edit
        finally:
            server.terminate()
