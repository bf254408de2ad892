"""One YAML file in, nodes out. Every scalar stays text, so "+1", "no" and "4-8" arrive as they were typed."""

import json
import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from fightbook.rules import limits
from fightbook.rules.problems import Place, Report

from . import yaml_slips
from .nodes import FileName, Map, Node, Seq, as_list

FORMAT = 2
_TOO_DEEP = f"Lists and mappings are nested past the limit of {limits.NESTING} levels."
_TOO_LARGE = (
    f"With its aliases expanded, the file is past the limit of {limits.VALUES:,} values "
    f"or {limits.CHARACTERS:,} characters."
)
_EMPTY = ("", "~", "null", "Null", "NULL")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_LINE_START = re.compile(r"^[ \xa0-]*+([\w-]++:[ \xa0]+)?", re.M)
# Tabs that indent nothing: on an empty line, or after a list's dash. YAML allows them, but the parser does not.
_IDLE_TABS = re.compile(r"^[ \t]++$|^ *+-\t[ \t]*+", re.M)
_AFTER_INDENT = re.compile(r"\S.*")


class _RefusedError(Exception):
    def __init__(self, place: Place, rule: str, message: str) -> None:
        self.place, self.rule, self.message = place, rule, message


def read_yaml(path: Path, report: Report, shown_as: str | None = None, *, own: bool = True) -> Node:
    """The file's contents, or None after reporting why it can't be read.

    A file that is not Fightbook's `own` may hold another program's tags, and has no format version.
    """
    return parse_yaml(saved_bytes(path), shown_as or str(path), report, own=own)


def saved_bytes(path: Path) -> bytes | OSError:
    """Reads no more than it takes to see that a file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        return error


def parse_yaml(raw: bytes | OSError, name: str, report: Report, *, own: bool = True) -> Node:
    try:
        saved = _decoded(raw, name)
        text = with_plain_spaces(saved)
        if not own and text != saved:
            line = next(
                n for n, (a, b) in enumerate(zip(text.split("\n"), saved.split("\n"), strict=True), 1) if a != b
            )
            message = "This line has a tab or a no-break space that MkDocs can't read. Replace it with a space."
            report.warn(Place(name, line), "yaml", message)
        node = _parsed(name, text, report, own)
        if own and isinstance(node, Map):
            _take_version(node)
    except _RefusedError as refusal:
        report.error(refusal.place, refusal.rule, refusal.message)
        return None
    return Map().at(Place(name)) if node is None else node


def _parsed(name: str, text: str, report: Report, own: bool) -> Node:
    """ruamel.yaml's C parser is twenty times as fast as its Python one, but refuses some valid YAML, such as
    {change: dojo/input:ties} or an emoji as JSON escapes it. So the Python parser has the last word."""
    file = FileName(name)
    file.lines = text.split("\n")
    with suppress(YAMLError):
        return _Builder(file, YAML(typ="safe").parse(text), report, own).build()
    # The Python parser takes no tab between words.
    spaced = _AFTER_INDENT.sub(lambda words: words[0].replace("\t", " "), text)
    try:
        return _Builder(file, YAML(typ="safe", pure=True).parse(spaced), report, own).build()
    except MarkedYAMLError as error:
        place, message = yaml_slips.explained(error, name, file.lines)
        raise _RefusedError(place, "yaml", message) from None
    except (YAMLError, ValueError, OverflowError, AssertionError) as error:  # An impossible escape or %YAML version.
        raise _RefusedError(Place(name), "yaml", f"This is not valid YAML: {error}") from None


def _decoded(raw: bytes | OSError, name: str) -> str:
    if isinstance(raw, OSError):
        raise _RefusedError(Place(name), "unreadable", f"The file can't be read: {raw.strerror}.")
    if len(raw) > limits.FILE_BYTES:
        raise _RefusedError(Place(name), "limit", f"The file is past the limit of {limits.FILE_BYTES:,} bytes.")
    try:
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].split(b"\n")
        message = "This character is not UTF-8; the file was probably saved as Windows-1252 (ANSI). Save it as UTF-8."
        raise _RefusedError(Place(name, len(before), len(before[-1]) + 1), "encoding", message) from None
    text = re.sub("\r\n?|[\x85\u2028\u2029]", "\n", unicodedata.normalize("NFC", text))
    if control := _CONTROL.search(text):
        before_it = text[: control.start()].split("\n")
        message = f"The invisible character U+{ord(control[0]):04X} is not allowed in YAML. Delete it."
        raise _RefusedError(Place(name, len(before_it), len(before_it[-1]) + 1), "encoding", message)
    return text


def with_plain_spaces(text: str) -> str:
    if "\t" in text:
        text = _IDLE_TABS.sub(lambda blank: blank[0].replace("\t", " "), text)
    # Text copied from a web page has no-break spaces where YAML needs ordinary ones.
    return _LINE_START.sub(lambda start: start[0].replace("\xa0", " "), text) if "\xa0" in text else text


def _take_version(node: Map) -> None:
    for key in [key for key in node if key.lower() == "format" and isinstance(node[key], str)]:
        version = re.fullmatch(r"([1-9]\d{0,8})(\.0)?", str(node[key]))
        if not version:
            raise _RefusedError(node.place_of(key), "format", f"'format' is a version number, such as {FORMAT}.")
        if int(version[1]) > FORMAT:
            message = f"This file has format {version[1]}, newer than the {FORMAT} that this Fightbook reads."
            raise _RefusedError(node.place_of(key), "format", f"{message} Upgrade Fightbook.")
        del node[key]


def _from_environment(node: Node) -> Node:
    """MkDocs' !ENV tag: a variable's name, or a list of them that ends in a default."""
    names, default = (node[:-1] or node, node[-1] if node[1:] else None) if isinstance(node, Seq) else ([node], None)
    return next((os.environ[name] for name in names if isinstance(name, str) and name in os.environ), default)


class _Anchored(NamedTuple):
    node: Node
    depth: int
    counted: slice  # Of `_Builder._counted`: its values, which each alias counts again.


class _Builder:
    """Builds from the parser's events, so that limits apply before anything large exists."""

    def __init__(self, file: FileName, parsed: Iterator[Any], report: Report, own: bool) -> None:
        self._file, self._report, self._own = file, report, own
        self._next: Callable[[], Any] = parsed.__next__
        self._anchors: dict[str, _Anchored] = {}
        self._unused_anchors: dict[str, tuple[str, Any]] = {}  # On plain text, with the key that it is under.
        self._counted: list[tuple[int, int]] = []  # Each value's length and depth, with aliases expanded.
        self._characters = 0

    def build(self) -> Node:
        found: Node = None
        documents = 0
        while not isinstance(event := self._next(), events.StreamEndEvent):
            documents += isinstance(event, events.DocumentStartEvent)
            if isinstance(event, events.DocumentStartEvent) and documents > 1 and not self._own:
                message = "MkDocs takes this line to start a second document, and won't build. Remove the '---'."
                self._report.warn(self._place(event), "yaml", message)
            if isinstance(event, events.NodeEvent) and (node := self._node(event, 1)) is not None:
                if found is not None:
                    message = "A second document starts here. Remove the '---' line, or move this to its own file."
                    raise _RefusedError(self._place(event), "yaml", message)
                found = node
        for key, event in self._unused_anchors.values():
            # An anchor may have been meant for later use. One in lower case, or on anything but a name, probably was.
            say = self._report.error if key.lower() == "name" and event.anchor[0].isupper() else self._report.warn
            say(self._place(event), "yaml", yaml_slips.cut_by_anchor(event.anchor, event.value))
        return found

    def _place(self, event: Any) -> Place:
        return Place(self._file, event.start_mark.line + 1, event.start_mark.column + 1)

    def _node(self, event: Any, depth: int, key: str = "") -> Node:
        if type(event) is events.AliasEvent:
            return self._aliased(event, depth)
        if event.tag and self._own and not str(event.tag).endswith(":str"):
            message = "A value that starts with '!' is a YAML tag, which is not supported. If it is text, quote it."
            self._report.error(self._place(event), "yaml", message)
        first = len(self._counted)
        node: Node
        if type(event) is events.ScalarEvent:
            self._count(event, len(event.value), depth)
            node = self._scalar(event, key)
        else:
            self._count(event, 0, depth)
            node = self._list(event, depth) if type(event) is events.SequenceStartEvent else self._map(event, depth)
        if not self._own and event.tag == "!ENV":
            node = _from_environment(node)
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(node, depth, slice(first, len(self._counted)))
        return node

    def _aliased(self, event: Any, depth: int) -> Node:
        if event.anchor not in self._anchors:
            message = f"No anchor '&{event.anchor}' comes before this. If it is text, put it in quotes."
            raise _RefusedError(self._place(event), "yaml", message)
        self._unused_anchors.pop(event.anchor, None)
        anchored = self._anchors[event.anchor]
        for characters, level in self._counted[anchored.counted]:
            self._count(event, characters, level - anchored.depth + depth)
        return anchored.node

    def _count(self, event: Any, characters: int, depth: int) -> None:
        self._counted.append((characters, depth))
        self._characters += characters
        if depth > limits.NESTING:
            raise _RefusedError(self._place(event), "limit", _TOO_DEEP)
        if len(self._counted) > limits.VALUES or self._characters > limits.CHARACTERS:
            raise _RefusedError(self._place(event), "limit", _TOO_LARGE)

    def _scalar(self, event: Any, key: str) -> str | None:
        if event.style:
            return self._unescaped(event) if event.style == '"' else str(event.value)
        if event.anchor:
            self._unused_anchors[event.anchor] = key, event
        if "#" in (rest := self._rest_of_line(event)) and (cut := yaml_slips.cut_by_comment(key, event.value, rest)):
            is_sure, message = cut
            (self._report.error if is_sure else self._report.warn)(self._place(event), "yaml", message)
        return None if event.value in _EMPTY else str(event.value)

    def _unescaped(self, event: Any) -> str:
        """JSON writes a character past U+FFFF as two escapes, which are joined here."""
        text = event.value.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
        if control := _CONTROL.search(text):
            message = f"This escape stands for the invisible character U+{ord(control[0]):04X}. Use single quotes."
            self._report.error(self._place(event), "encoding", message)
        return unicodedata.normalize("NFC", _CONTROL.sub("", text))

    def _rest_of_line(self, event: Any) -> str:
        end = event.end_mark
        return self._file.lines[end.line][end.column :] if end.line < len(self._file.lines) else ""

    def _list(self, start: Any, depth: int) -> Seq:
        items = Seq().at(self._place(start))
        while not isinstance(event := self._next(), events.SequenceEndEvent):
            items.add(self._node(event, depth + 1), self._place(event))
        return items

    def _map(self, start: Any, depth: int) -> Map:
        pairs = Map().at(self._place(start))
        merges: list[Node] = []
        previous = ""
        while not isinstance(key_event := self._next(), events.MappingEndEvent):
            key, place = self._node(key_event, depth + 1), self._place(key_event)
            event = self._next()
            value = self._node(event, depth + 1, key if isinstance(key, str) else "")
            if not isinstance(key, str):
                self._report.error(place, "yaml", "A key must be plain text. If this is a value, put it in quotes.")
            elif key == "<<":
                merges += as_list(value)
            elif start.flow_style and value is None and not self._rest_of_line(key_event).lstrip().startswith(":"):
                self._comma_split(pairs, previous, key, place)
            elif key in pairs:
                first = pairs.key_places[key].line
                self._report.error(place, "duplicate-key", f"'{key}' is given twice; the first is on line {first}.")
            else:
                pairs.put(key, value, self._place(event), place)
                previous = key
        for merged in merges:
            if not isinstance(merged, Map):
                self._report.error(pairs.place, "yaml", "'<<' merges only mappings.")
                continue
            for key in [key for key in merged if key not in pairs]:
                pairs.take(merged, key)
        return pairs

    def _comma_split(self, pairs: Map, previous: str, rest: str, place: Place) -> None:
        if re.match(r"[\w-]+:(?!//)\S", rest):
            message = f"This is not valid YAML: '{rest[:60]}' has no value. A key needs a space after its colon."
        elif isinstance(pairs.get(previous), str):
            # Joining the halves again keeps one slip from causing further errors.
            pairs[previous] = f"{pairs[previous]}, {rest}"
            message = f'Inside {{...}} a comma ends the value. Put it in quotes: {previous}: "{pairs[previous]}"'
        else:
            message = (
                f"'{rest}' has no value. A key needs a colon and a space; text that starts with '{{' needs quotes."
            )
        self._report.error(place, "yaml", message)
