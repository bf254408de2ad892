"""Checks the links and images in one system's prose, and notes what each piece refers to."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from markdown_it.token import Token

from . import limits
from .catalog import CATEGORIES, Catalog, UnknownError
from .markdown import EMBEDDABLE, find_image, is_web_address, parser, plain_text
from .problems import Report
from .shapes import Shape


@dataclass
class ProseChecker:
    system: str
    catalog: Catalog
    folders: Sequence[Path]
    root: Path
    report: Report

    def links(self, text: str, shape: Shape, *path: str | int) -> list[str]:
        """The `ref` of each entry that the text links to. `shape` and `path` say where the text is."""
        if "[" not in text and "<" not in text:
            return []
        refs = []
        for token in [child for block in parser().parse(text) for child in block.children or ()]:
            if token.type in ("reference", "embed"):
                try:
                    categories = EMBEDDABLE if token.meta["embed"] else CATEGORIES
                    target = self.catalog.link(self.system, token.meta["target"], categories)
                    refs += [] if target.banned else [target.ref]
                except UnknownError as error:
                    if str(error):
                        self.report.error(shape.place(*path, containing=token.markup), "unknown-link", str(error))
            elif token.type == "link_open" and not is_web_address(address := str(token.attrs["href"])):
                message = f"'{address}' is not an http, https or mailto address. Link within the book with [[id]]."
                self.report.error(shape.place(*path, containing=address), "bad-link", message)
            elif token.type == "image" and not find_image(source := str(token.attrs["src"]), self.folders, self.root):
                size = f"{limits.IMAGE_BYTES // 10**6} MB"
                message = f"'{source}' is not a picture of up to {size} inside the project."
                hint = " An image's path starts from the system's folder."
                self.report.error(shape.place(*path, containing=source), "bad-image", message + hint)
        return refs

    def plain(self, text: str) -> str:
        def label_of(token: Token) -> str:
            try:
                return token.meta["label"] or self.catalog.link(self.system, token.meta["target"]).name
            except UnknownError:
                return ""  # `links` reports it.

        return plain_text(text, label_of) if any(mark in text for mark in "[*_`\\&") else " ".join(text.split())
