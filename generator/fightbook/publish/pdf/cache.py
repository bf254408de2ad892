"""Keeps PDFs between runs. An entry counts only if its files still have the digest that was noted beside them."""

import re
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

_OWN_FILE = re.compile(r"[0-9a-f]{32}\.(pdf|json|digest)")


def digest(*pieces: str | bytes) -> str:
    whole = sha256()
    for piece in pieces:
        whole.update(sha256(piece.encode() if isinstance(piece, str) else piece).digest())
    return whole.hexdigest()[:32]


def store(file: Path, pdf: bytes, notes: bytes = b"") -> None:
    file.write_bytes(pdf)
    file.with_suffix(".json").write_bytes(notes)
    file.with_suffix(".digest").write_bytes(digest(file.name, pdf, notes).encode())


def notes_of(file: Path) -> bytes:
    return file.with_suffix(".json").read_bytes()


def is_sound(file: Path) -> bool:
    try:
        return file.with_suffix(".digest").read_bytes() == digest(file.name, file.read_bytes(), notes_of(file)).encode()
    except OSError:
        return False


def keep_only(folder: Path, files: Iterable[Path]) -> None:
    keep = {file.stem for file in files}
    for file in folder.iterdir():
        if _OWN_FILE.fullmatch(file.name) and file.stem not in keep:
            file.unlink(missing_ok=True)
