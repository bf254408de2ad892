"""Changes the user's folders: one command at a time, and wholly or not at all."""

import os
import shutil
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from itertools import takewhile
from pathlib import Path
from tempfile import gettempdir

from filelock import FileLock, Timeout

INCOMING = ".fightbook-incoming"


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """Waits for any other command that is working in `folder`. The lock ends with its process, however that ends."""
    # The lock's file lies elsewhere, so that it is never published. Each user has their own.
    name = sha256(ascii((os.environ.get("HOME"), folder.resolve())).casefold().encode()).hexdigest()[:16]
    lock = FileLock(Path(gettempdir(), f"fightbook-{name}.lock"), is_singleton=True)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        print(f"Waiting for another Fightbook command to finish with {folder}.", file=sys.stderr, flush=True)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def change(folder: Path, new: Mapping[str, Path | bytes], gone: Iterable[str] = ()) -> None:
    """Removes `gone` and then writes `new`, in order. After an OSError, which names the file, all is as it was."""
    incoming = folder / INCOMING
    with alone_in(folder), ExitStack() as undo:
        _make_folder(folder, undo)
        shutil.rmtree(incoming, ignore_errors=True)  # A command that was killed leaves it behind.
        undo.callback(shutil.rmtree, incoming, ignore_errors=True)
        with _blaming(folder):
            incoming.mkdir(exist_ok=True)
        # Copying is what takes time and can fill a disk, so it is done beside the old files. Renaming is instant.
        for number, (name, content) in enumerate(new.items()):
            with _blaming(folder / name):
                write(incoming / str(number), content)
        with _uninterrupted():
            _swap(folder, list(new), gone)
            undo.pop_all()
            shutil.rmtree(incoming, ignore_errors=True)


def _swap(folder: Path, new: list[str], gone: Iterable[str]) -> None:
    """Old files are set aside until the end: on Windows, any that is open in a viewer refuses to move."""
    incoming = folder / INCOMING
    with ExitStack() as undo:
        for number, name in enumerate(gone):
            _set_aside(folder / name, incoming / f"gone-{number}", undo)
            for parent in Path(name).parents[:-1]:
                with suppress(OSError):  # It still holds something.
                    (folder / parent).rmdir()
                    undo.callback(_try, (folder / parent).mkdir)
        for number, file in enumerate(folder / name for name in new):
            _make_folder(file.parent, undo)
            _set_aside(file, incoming / f"old-{number}", undo)
            with _blaming(file):
                (incoming / str(number)).replace(file)
            undo.callback(_try, file.unlink)
        undo.pop_all()


def write(file: Path, content: str | bytes | Path) -> None:
    """Unguarded, so only for a scratch folder. A Path is a file to copy."""
    file.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, Path):
        shutil.copyfile(content, file)
    else:
        file.write_bytes(content.encode() if isinstance(content, str) else content)


def _set_aside(file: Path, aside: Path, undo: ExitStack) -> None:
    if file.is_file():
        with _blaming(file):
            file.replace(aside)
        undo.callback(_try, lambda: aside.replace(file))


def _make_folder(folder: Path, undo: ExitStack) -> None:
    missing = takewhile(lambda each: not each.exists(), [folder, *folder.parents])
    for each in reversed(list(missing)):
        each.mkdir(exist_ok=True)
        undo.callback(_try, each.rmdir)


def _try(step: Callable[[], object]) -> None:
    """A step of undoing must not hide the failure that called for it."""
    with suppress(OSError):
        step()


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """The user knows the file by its own name, not by the one that it has on the way."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from None


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds back Ctrl-C and a request to terminate until the block ends."""
    held: list[int] = []
    handlers = {
        number: signal.signal(number, lambda caught, _: held.append(caught))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if held:
            signal.raise_signal(held[0])
