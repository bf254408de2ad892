"""Tells the user what to mend: warnings about the rules, and what goes wrong with disks and encodings."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from fightbook.rules.model import Rulebook
from fightbook.rules.problems import FightbookError, shown_path


def print_warnings(book: Rulebook) -> None:
    """On standard error, so that JSON on standard output stays whole."""
    for warning in book.warnings:
        print(warning, file=sys.stderr, flush=True)


@contextmanager
def plain_failures() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:  # A reader such as `head` has had enough, which is no failure.
        raise
    except OSError as error:
        reason = error.strerror or str(error)
        message = f"Can't use {error.filename}: {reason}." if error.filename else f"Can't read or write: {reason}."
        if isinstance(error, PermissionError) and sys.platform == "win32":
            message += " If it is open in another program, close it and try again."
        raise FightbookError(message) from None
    except UnicodeError as error:  # From a file that only a plugin reads, say. Ours are checked by name.
        raise FightbookError(f"A file or its name is not in UTF-8. Save it with that encoding. ({error})") from None


def refuse_other_encodings(files: Iterable[Path]) -> None:
    """For files that MkDocs or Jinja will read: neither says which it failed on."""
    for file in sorted(files):
        try:
            file.read_text("utf-8")
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise FightbookError(
                f"{shown_path(file)} is not in UTF-8 (line {line}). Save it with that encoding."
            ) from None
