"""Volumes in, bytes out. Each distinct section is typeset once, in parallel, and kept for the next run."""

import io
import os
import signal
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor, as_completed
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import cache, partial
from importlib.metadata import version
from multiprocessing import get_context, parent_process
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from pydantic import TypeAdapter

from fightbook.publish.progress import Progress

from .cache import digest, is_sound, keep_only, notes_of, store
from .volumes import Binding, Design, PageNotes, PangoMissingError, PrintError, Section, Volume

_MOST_WORKERS = 4  # Each holds up to two layouts of a section, which is about 300 MB.
_LARGE_BOOK = 40  # Sections. Such a book takes much memory itself, so it gets half the workers.
_MOST_BINDERS = 2  # Each holds a whole book, at about 0.6 MB a page.
_NOTES = TypeAdapter(list[PageNotes])
_Task = tuple[str, partial[None]]  # With the name that the progress bar shows.
_NO_PANGO = """PDFs need the Pango library, which is not installed. Everything else works without it.
  Debian or Ubuntu: sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  macOS:            brew install pango
  Windows:          install MSYS2 (msys2.org) in C:\\msys64, and in its UCRT64 window run
                    pacman -S mingw-w64-ucrt-x86_64-pango"""


def print_volumes(
    volumes: dict[str, Volume], folder: Path | None, progress: Progress | None = None, workers: int | None = None
) -> dict[str, bytes]:
    """Raises PangoMissingError or PrintError. `folder` is the cache, and keeps only what these volumes need."""
    if folder is None:
        with TemporaryDirectory(prefix="fightbook-") as scratch:
            return print_volumes(volumes, Path(scratch), progress, workers)
    folder.mkdir(parents=True, exist_ok=True)
    designs = {section.design for volume in volumes.values() for section in volume.sections}
    design_keys = {design: _design_key(design) for design in designs}
    files = {
        section: folder / f"{digest(design_keys[section.design], repr((section.flow, section.cards)))}.pdf"
        for volume in volumes.values()
        for section in volume.sections
    }
    parts = {name: [files[section] for section in volume.sections] for name, volume in volumes.items()}
    bound = {
        name: folder / f"{digest(volume.title, volume.binding, *(file.name for file in parts[name]))}.pdf"
        for name, volume in volumes.items()
    }

    # The largest go first, so that no worker is left with a long one at the end.
    to_typeset = {file: section for section, file in files.items() if not is_sound(file)}
    typesetting = [
        (section.name, partial(_typeset, section, file))
        for file, section in sorted(to_typeset.items(), key=lambda item: -len(item[1].flow.html))
    ]
    binding = [
        (volume.title, partial(_bind, volume.title, volume.binding, parts[name], bound[name]))
        for name, volume in volumes.items()
        if not is_sound(bound[name])
    ]
    is_large = any(volume.binding == "book" and len(volume.sections) > _LARGE_BOOK for volume in volumes.values())
    workers = min(workers or os.cpu_count() or 1, _MOST_WORKERS // 2 if is_large else _MOST_WORKERS)
    # Handouts are bound in less time than it takes to start a process.
    binders = min(workers, _MOST_BINDERS) if any(volume.binding == "book" for volume in volumes.values()) else 1
    _run([(typesetting, workers), (binding, binders)], progress)

    keep_only(folder, [*files.values(), *bound.values()])
    return {name: file.read_bytes() for name, file in bound.items()}


def _run(stages: list[tuple[list[_Task], int]], progress: Progress | None) -> None:
    """Each stage has its own workers, as a process never gives back the memory of its largest layout."""
    total, done = sum(len(tasks) for tasks, _ in stages), 0
    for tasks, workers in stages:
        faults: set[str] = set()
        with _pool(min(workers, len(tasks))) as pool:
            names = {pool.submit(task): name for name, task in tasks}
            for future in as_completed(names):
                try:
                    future.result()
                except PrintError as error:
                    faults.update(str(error).splitlines())
                done += 1
                if progress:
                    progress(done, total, names[future])
        if faults:
            raise PrintError("\n".join(["The PDFs would be wrong, so none were made.", *sorted(faults)]))


@contextmanager
def _pool(workers: int) -> Iterator[Executor]:
    # Forking is unsafe here: the progress bar and the preview server run threads.
    pool = (
        ProcessPoolExecutor(workers, get_context("spawn"), _end_with_parent) if workers > 1 else ThreadPoolExecutor(1)
    )
    try:
        yield pool
    except BrokenExecutor:
        raise PrintError("A process that was making the PDFs was stopped, perhaps for lack of memory.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _end_with_parent() -> None:
    """Otherwise the workers of a build that was killed would wait for their next task for ever."""

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C reaches every process, and each would print a traceback.
    Thread(target=watch, daemon=True).start()


def _typeset(section: Section, file: Path) -> None:
    try:
        # Without Pango, WeasyPrint prints advice of its own before it fails.
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            from .layout.typeset import typeset
    except OSError as error:
        raise PangoMissingError(_NO_PANGO) from error
    pdf, notes = typeset(section)
    store(file, pdf, _NOTES.dump_json(notes))


def _bind(title: str, binding: Binding, parts: list[Path], file: Path) -> None:
    from .bind import bind  # A run with nothing to do need not load pikepdf.

    sections = [(part, _NOTES.validate_json(notes_of(part))) for part in parts]
    store(file, bind(title, binding, sections))


def _design_key(design: Design) -> str:
    return digest(_program_key(), design.css, *(font.file.read_bytes() for font in design.fonts))


@cache
def _program_key() -> str:
    sources = sorted(Path(__file__).parent.rglob("*.py"))
    return digest(version("weasyprint"), version("pikepdf"), *(source.read_bytes() for source in sources))
