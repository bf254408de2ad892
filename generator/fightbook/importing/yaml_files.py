"""Writes edited nodes back to their YAML file, keeping its comments and layout."""

import io
import json
import re
from collections import Counter
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import LiteralScalarString, ScalarString, SingleQuotedScalarString

from fightbook.rules.problems import FightbookError, Report, shown_path
from fightbook.rules.reading.nodes import Map, Node, Seq, copied
from fightbook.rules.reading.yaml_reader import parse_yaml, with_plain_spaces

_COMMENT = re.compile(r"(?<!\S)#(?!#).*")  # Headings in Markdown text start at ##.
_NESTED_KEY = re.compile(r"^\w[^\n#]*: *(?:#.*)?\n(?: *(?:#.*)?\n)*( +)\w", re.M)
_NESTED_DASH = re.compile(r"^( *)\w[^\n#]*: *\n( *)- ", re.M)


class _TextResolver(VersionedResolver):
    """Values stay text, as they do for the rules' own reader. Otherwise +2 would be written back as 2."""

    def add_version_implicit_resolver(self, version: Any, tag: Any, regexp: Any, first: Any) -> None:
        if tag.endswith((":null", ":merge")):
            super().add_version_implicit_resolver(version, tag, regexp, first)


class Block(Map):
    """A mapping to be written with a line for each key."""


class YamlFile:
    """Edit or replace `node`, and `saved` gives the file's new contents. Plain lists and dicts may be put in it."""

    def __init__(self, path: Path, *, own: bool = True) -> None:
        saved = path.read_bytes() if path.exists() else b""
        self._name, self._own = shown_path(path), own
        self._original = self._read(saved)
        self.node = copied(self._original)
        text = saved.decode(json.detect_encoding(saved))
        self._newline = "\r\n" if "\r\n" in text else "\n"
        self._text = with_plain_spaces(re.sub("\r\n?", "\n", text))
        self._yaml = YAML()
        self._yaml.Resolver, self._yaml.preserve_quotes, self._yaml.width = _TextResolver, True, 1_000_000
        step = len(nested[1]) if (nested := _NESTED_KEY.search(self._text)) else 2
        dashes = Counter(len(dash) - len(key) for key, dash in _NESTED_DASH.findall(self._text))
        offset = max(dashes.most_common(1)[0][0], 0) if dashes else 0 if re.search("^- ", self._text, re.M) else 2
        self._yaml.indent(mapping=step, sequence=offset + 2, offset=offset)

    @property
    def top(self) -> Map:
        assert isinstance(self.node, Map)
        return self.node

    def saved(self) -> bytes:
        try:
            document = self._yaml.load(self._text) or CommentedMap()
        except YAMLError as error:
            raise FightbookError(f"{self._name} can't be rewritten until this is mended: {error}") from None
        saved = self._encoded(_Editor().edited(document, self._original, self.node))
        if self._own and self._read(saved) != self.node:
            # A change has reached further than it should through a '<<' merge, so the merges are written out.
            saved = self._encoded(_written(self.node))
        if self._read(saved) != self.node:
            raise FightbookError(f"{self._name} can't be rewritten safely, so nothing was changed.")
        return saved

    def _read(self, saved: bytes) -> Node:
        return parse_yaml(saved, self._name, Report(), own=self._own)

    def _encoded(self, document: Any) -> bytes:
        text = self._dumped(document)
        text = self._in_old_layout(text) or text
        # A comment goes with the value beside it, so those of replaced values are put back at the end.
        lost = Counter(_COMMENT.findall(self._text)) - Counter(_COMMENT.findall(text))
        return "".join([text, *(f"{comment}\n" for comment in lost)]).replace("\n", self._newline).encode()

    def _dumped(self, document: Any) -> str:
        self._yaml.dump(document, stream := io.StringIO())
        return stream.getvalue()

    def _in_old_layout(self, text: str) -> str | None:
        """ruamel.yaml respaces and rewraps lines. Those that no edit has touched are taken from the file as it was."""
        old = (self._text.removesuffix("\n") + "\n").splitlines(keepends=True)
        tidy, new = (each.splitlines(keepends=True) for each in (self._dumped(self._yaml.load(self._text)), text))
        untouched = {
            a + n: b + n for a, b, size in SequenceMatcher(None, tidy, new).get_matching_blocks() for n in range(size)
        }
        for tag, start, end, first, last in reversed(SequenceMatcher(None, tidy, old).get_opcodes()):
            spots = [untouched.get(line) for line in range(start, max(end, start + 1))]
            if tag != "equal" and spots[0] is not None and spots == list(range(spots[0], spots[0] + len(spots))):
                new[spots[0] : spots[0] + end - start] = old[first:last]
        with suppress(YAMLError):
            return "".join(new) if self._dumped(self._yaml.load("".join(new))) == text else None
        return None


class _Editor:
    """Makes in ruamel's round-trip document the changes that lead from one node to another."""

    def __init__(self) -> None:
        self._holds: dict[int, Node] = {}  # What each list and mapping has been made to hold. Aliases share them.

    def edited(self, written: Any, before: Node, after: Node) -> Any:
        if id(written) in self._holds:
            return written if self._holds[id(written)] == after else _written(after)
        if isinstance(written, CommentedMap) and isinstance(before, Map) and isinstance(after, Map):
            self._holds[id(written)] = after
            self._edit_mapping(written, before, after)
        elif isinstance(written, CommentedSeq) and isinstance(before, Seq) and isinstance(after, Seq):
            self._holds[id(written)] = after
            self._edit_list(written, before, after)
        elif before != after:
            # Text keeps its quotes, or its block.
            is_alike = isinstance(after, str) and ("\n" in after) == ("\n" in str(before))
            return type(written)(after) if is_alike and isinstance(written, ScalarString) else _written(after)
        return written

    def _edit_mapping(self, written: CommentedMap, before: Map, after: Map) -> None:
        left = {before.key_places[key]: key for key in before if key not in after and key in written}
        for position, (key, value) in enumerate(after.items()):
            old = key if key in before else left.pop(after.key_places.get(key, after.place), None)
            if old is None:
                written.insert(min(position, len(written)), key, _written(value))
            elif old != key:
                written.insert(list(written).index(old), key, self.edited(written[old], before[old], value))
                if old in written.ca.items:
                    written.ca.items[key] = written.ca.items.pop(old)
                del written[old]
            elif key in written and (new := self.edited(written[key], before[key], value)) is not written[key]:
                written[key] = new
        for key in left.values():
            del written[key]

    def _edit_list(self, written: CommentedSeq, before: Seq, after: Seq) -> None:
        """An item is known by the place where it was written."""
        places = {after.place_of(index) for index in range(len(after))}
        for index in reversed(range(len(before))):
            if before.place_of(index) not in places:
                del written[index]
        kept = {before.place_of(index): item for index, item in enumerate(before)}
        for index, item in enumerate(after):
            if after.place_of(index) not in kept:
                written.insert(index, _written(item))
            elif (new := self.edited(written[index], kept.pop(after.place_of(index)), item)) is not written[index]:
                written[index] = new


def _written(value: Any) -> Any:
    """Paragraphs go in a block. A list or mapping goes on one line, unless it is a node with others inside it."""
    if isinstance(value, str):
        if "\n" in value:
            return LiteralScalarString(value)
        # Between brackets, parsers disagree about these two.
        return SingleQuotedScalarString(value) if "?" in value or ":" in value else value
    if value is None:
        return None
    inner = list(map(_written, value.values() if isinstance(value, dict) else value))
    written = CommentedMap(zip(value, inner, strict=True)) if isinstance(value, dict) else CommentedSeq(inner)
    is_nested = any(isinstance(each, dict | list | LiteralScalarString) for each in inner)
    if not (isinstance(value, Block) or (is_nested and isinstance(value, Map | Seq))):
        written.fa.set_flow_style()
    return written
