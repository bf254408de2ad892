"""Volumes in, bytes out. Each distinct section is typeset once, in parallel, and kept for the next run."""

import hashlib
import io
import os
import re
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor, as_completed
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import cache
from importlib.metadata import version
from multiprocessing import get_context
from pathlib import Path

from pydantic import TypeAdapter

from fightbook.publish.progress import Progress

from .volumes import Binding, Design, PageNotes, PangoMissingError, PrintError, Section, Typeset, Volume

_MOST_WORKERS = 4  # Each holds a section's layout, up to about 400 MB.
_LARGE_BOOK = 40  # Sections. Such a book takes much memory itself, so it gets half the workers.
_MOST_BINDERS = 2  # Each holds a whole book, at about 1 MB a page.
_NOTES = TypeAdapter(list[PageNotes])
_CACHED_FILE = re.compile(r"[0-9a-f]{32}\.(pdf|json)")
_NO_PANGO = """PDFs need the Pango library, which is not installed. Everything else works without it.
  Debian or Ubuntu: sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  macOS:            brew install pango"""


def print_volumes(
    volumes: dict[str, Volume], folder: Path, progress: Progress | None = None, workers: int | None = None
) -> dict[str, bytes]:
    """`folder` is the cache. Afterwards it holds only what these volumes need."""
    folder.mkdir(parents=True, exist_ok=True)
    designs = {section.design for volume in volumes.values() for section in volume.sections}
    design_keys = {design: _design_key(design) for design in designs}
    files = {
        section: folder / f"{_digest(design_keys[section.design], repr((section.flow, section.cards)))}.pdf"
        for volume in volumes.values()
        for section in volume.sections
    }
    parts = {name: [files[section] for section in volume.sections] for name, volume in volumes.items()}
    bound = {
        name: folder / f"{_digest(volume.title, volume.binding, *(file.name for file in parts[name]))}.pdf"
        for name, volume in volumes.items()
    }

    # The largest go first, so that no worker is left with a long one at the end.
    to_typeset = {file: section for section, file in files.items() if not file.exists()}
    typesetting = [
        _Task(section.name, _typeset, section, file)
        for file, section in sorted(to_typeset.items(), key=lambda item: -len(item[1].flow.html))
    ]
    binding = [
        _Task(volume.title, _bind, volume.title, volume.binding, parts[name], bound[name])
        for name, volume in volumes.items()
        if not bound[name].exists()
    ]
    is_large = any(volume.binding == "book" and len(volume.sections) > _LARGE_BOOK for volume in volumes.values())
    workers = min(workers or os.cpu_count() or 1, _MOST_WORKERS // 2 if is_large else _MOST_WORKERS)
    # Handouts are bound in less time than it takes to start a process.
    binders = min(workers, _MOST_BINDERS) if any(volume.binding == "book" for volume in volumes.values()) else 1
    _run([(typesetting, workers), (binding, binders)], progress)

    keep = {file.stem for file in (*files.values(), *bound.values())}
    results = {name: file.read_bytes() for name, file in bound.items()}
    for file in folder.iterdir():
        if _CACHED_FILE.fullmatch(file.name) and file.stem not in keep:
            file.unlink(missing_ok=True)
    return results


class _Task:
    def __init__(self, name: str, function: Callable[..., None], *arguments: object) -> None:
        self.name, self.function, self.arguments = name, function, arguments


def _run(stages: list[tuple[list[_Task], int]], progress: Progress | None) -> None:
    """Each stage has its own workers, as a process never gives back the memory of its largest layout."""
    total, done = sum(len(tasks) for tasks, _ in stages), 0
    for tasks, workers in stages:
        faults: set[str] = set()
        with _pool(min(workers, len(tasks))) as pool:
            names = {pool.submit(task.function, *task.arguments): task.name for task in tasks}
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
    pool = ProcessPoolExecutor(workers, get_context("spawn")) if workers > 1 else ThreadPoolExecutor(1)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def _typeset(section: Section, file: Path) -> None:
    try:
        # Without Pango, WeasyPrint prints advice of its own before it fails.
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            from .typeset import typeset
    except OSError as error:
        raise PangoMissingError(_NO_PANGO) from error
    pdf, notes = typeset(section)
    write_whole(file.with_suffix(".json"), _NOTES.dump_json(notes))
    write_whole(file, pdf)


def _bind(title: str, binding: Binding, parts: list[Path], file: Path) -> None:
    from .bind import bind  # A run with nothing to do need not load pikepdf.

    sections = [Typeset(part, _NOTES.validate_json(part.with_suffix(".json").read_bytes())) for part in parts]
    write_whole(file, bind(title, binding, sections))


def write_whole(file: Path, content: bytes) -> None:
    """An interrupted run leaves no half of a file under its real name."""
    partial = file.with_name(f".fightbook-{os.getpid()}.partial")
    try:
        partial.write_bytes(content)
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)


def _design_key(design: Design) -> str:
    return _digest(_program_key(), design.css, *(font.file.read_bytes() for font in design.fonts))


@cache
def _program_key() -> str:
    sources = sorted(Path(__file__).parent.rglob("*.py"))
    return _digest(version("weasyprint"), version("pikepdf"), *(source.read_bytes() for source in sources))


def _digest(*pieces: str | bytes) -> str:
    digest = hashlib.sha256()
    for piece in pieces:
        digest.update(hashlib.sha256(piece.encode() if isinstance(piece, str) else piece).digest())
    return digest.hexdigest()[:32]
