"""Edits YAML files in memory, keeping what their authors wrote."""

import io
import json
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import LiteralScalarString, SingleQuotedScalarString

from fightbook.engine.names import fold
from fightbook.rules.problems import FightbookError, shown_path
from fightbook.rules.reading.yaml_reader import with_plain_spaces

_COMMENT = re.compile(r"(?<!\S)#(?!#).*")  # Headings in Markdown text start at ##.
_NESTED_KEY = re.compile(r"^\w[^\n#]*: *(?:#.*)?\n(?: *(?:#.*)?\n)*( +)\w", re.M)
_NESTED_DASH = re.compile(r"^( *)\w[^\n#]*: *\n( *)- ", re.M)


class _TextResolver(VersionedResolver):
    """Values stay text, as they do for the rules' own reader. Otherwise +2 would be written back as 2."""

    def add_version_implicit_resolver(self, version: Any, tag: Any, regexp: Any, first: Any) -> None:
        if tag.endswith((":null", ":merge")):
            super().add_version_implicit_resolver(version, tag, regexp, first)


class YamlFile:
    def __init__(self, path: Path) -> None:
        saved = path.read_bytes() if path.exists() else b""
        text = saved.decode(json.detect_encoding(saved))
        self._newline = "\r\n" if "\r\n" in text else "\n"
        self._text = with_plain_spaces(re.sub("\r\n?", "\n", text))
        self._yaml = YAML()
        self._yaml.Resolver, self._yaml.preserve_quotes, self._yaml.width = _TextResolver, True, 1_000_000
        step = len(nested[1]) if (nested := _NESTED_KEY.search(self._text)) else 2
        dashes = Counter(len(dash) - len(key) for key, dash in _NESTED_DASH.findall(self._text))
        offset = max(dashes.most_common(1)[0][0], 0) if dashes else 0 if re.search("^- ", self._text, re.M) else 2
        self._yaml.indent(mapping=step, sequence=offset + 2, offset=offset)
        try:
            self.top = self._yaml.load(self._text) or CommentedMap()
        except YAMLError as error:
            raise FightbookError(f"{shown_path(path)} can't be rewritten until this is mended: {error}") from None

    def saved(self) -> bytes:
        text = self._dumped(self.top)
        text = self._in_old_layout(text) or text
        # A comment goes with the value beside it, so those of replaced values are put back at the end.
        lost = Counter(_COMMENT.findall(self._text)) - Counter(_COMMENT.findall(text))
        return "".join([text, *(f"{comment}\n" for comment in lost)]).replace("\n", self._newline).encode()

    def _dumped(self, top: Any) -> str:
        self._yaml.dump(top, stream := io.StringIO())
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


def find(node: Any, path: Sequence[str]) -> tuple[CommentedMap, str] | None:
    """The mapping that holds a path's value, and its key there. Keys may be in any case, and may be dotted."""
    for key in node if isinstance(node, dict) else ():
        parts = list(map(fold, str(key).split(".")))
        if parts == list(map(fold, path)):
            return node, key
        if parts == list(map(fold, path[: len(parts)])) and (found := find(node[key], path[len(parts) :])):
            return found
    return None


def get(node: Any, *path: str) -> Any:
    found = find(node, path)
    return found[0][found[1]] if found else None


def put(node: dict[str, Any], path: Sequence[str], value: Any) -> None:
    if found := find(node, path):
        found[0][found[1]] = styled(value)
    elif path[1:] and isinstance(inner := get(node, path[0]), dict):
        put(inner, path[1:], value)
    elif path[1:]:
        put(node, path[:1], {path[1]: value})
    else:
        node[path[0]] = styled(value)


def delete(node: CommentedMap, path: Sequence[str]) -> None:
    """A mapping that this empties goes too."""
    if found := find(node, path):
        del found[0][found[1]]
        if path[1:] and get(node, *path[:-1]) == {}:
            delete(node, path[:-1])


def styled(value: Any) -> Any:
    """Lists and mappings go on one line, and paragraphs in a block."""
    if isinstance(value, CommentedMap | CommentedSeq) or value is None:
        return value
    if isinstance(value, str):
        if "\n" in value:
            return LiteralScalarString(value + "\n")
        # Between brackets, parsers disagree about these two.
        return SingleQuotedScalarString(value) if "?" in value or ":" in value else value
    node = (
        CommentedMap({k: styled(v) for k, v in value.items()})
        if isinstance(value, dict)
        else CommentedSeq(map(styled, value))
    )
    node.fa.set_flow_style()
    return node
