"""The `fightbook` command. Each module here is one command or a close group of them."""

import atexit
import gc


def main() -> None:
    # Nearly all that a command makes or imports lives until it ends, so looking for garbage is mostly wasted time.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)

    from .app import run

    run()
