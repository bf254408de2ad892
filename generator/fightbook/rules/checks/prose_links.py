"""Checks the links and images in one system's prose, and notes what each piece refers to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from markdown_it.token import Token

from fightbook.rules import limits
from fightbook.rules.catalog import Catalog, UnknownError
from fightbook.rules.problems import AlreadyReportedError, Report
from fightbook.rules.reading.images import image_fault
from fightbook.rules.reading.markdown import is_web_address, parsed, plain_text, target_of
from fightbook.rules.schema.shapes import Shape

_POINTING = ("reference", "embed", "link_open", "image")


@dataclass
class ProseChecker:
    system: str
    catalog: Catalog
    folders: Sequence[Path]
    root: Path
    report: Report
    pictures: set[str] = field(default_factory=set)  # The address of every picture met so far.

    def links(self, text: str, shape: Shape, *path: str | int, inline: bool = False) -> list[str]:
        """The `ref` of each entry that the text links to. `shape` and `path` say where the text is.

        `inline` is for text that is shown within a line, where nothing can start a block of code.
        """
        if len(text) > limits.PROSE:
            self.report.error(
                shape.place(*path), "limit", f"The text is past the limit of {limits.PROSE:,} characters."
            )
            return []
        if "[" not in text and "<" not in text:
            return []
        blocks = parsed(text, inline=True) if inline else parsed(text)
        tokens = (child for block in blocks for child in block.children or () if child.type in _POINTING)
        refs = []
        for token in {(each.type, str(each.meta), str(each.attrs)): each for each in tokens}.values():
            if token.type == "link_open":
                if not is_web_address(address := str(token.attrs["href"])):
                    message = f"'{address}' is not an http, https or mailto address. Link within the book with [[id]]."
                    self.report.error(shape.place(*path, containing=address), "bad-link", message)
            elif token.type == "image":
                self.pictures.add(source := str(token.attrs["src"]))
                if fault := image_fault(source, self.folders, self.root):
                    typed = unquote(source)
                    self.report.error(shape.place(*path, containing=typed), "bad-image", f"'{typed[:200]}' {fault}")
            else:
                try:
                    target = target_of(token, self.catalog, self.system)
                    refs += [] if target.banned else [target.ref]
                except UnknownError as error:
                    self.report.error(shape.place(*path, containing=token.markup), "unknown-link", str(error))
                except AlreadyReportedError:
                    pass
        return refs

    def plain(self, text: str) -> str:
        def label_of(token: Token) -> str:
            try:
                return token.meta["label"] or self.catalog.link(self.system, token.meta["target"]).name
            except (UnknownError, AlreadyReportedError):
                return ""  # `links` reports it.

        has_markup = len(text) <= limits.PROSE and any(mark in text for mark in "[*_`\\&")
        return plain_text(parsed(text), label_of) if has_markup else " ".join(text.split())
