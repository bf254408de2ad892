"""One YAML file in, nodes out. Every scalar stays text, so "+1", "no" and "4-8" arrive as they were typed."""

import json
import os
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import events
from ruamel.yaml.cyaml import CParser  # type: ignore[attr-defined]
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from fightbook.rules import limits
from fightbook.rules.problems import Place, Report

from .nodes import Map, Node, Seq

FORMAT = 1
_EMPTY = ("", "~", "null", "Null", "NULL")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_LINE_START = re.compile(r"^[ \xa0-]*+([\w-]++:[ \xa0]+)?", re.M)
_NO_SPACE = re.compile(r"[\s-]*\w+:(?!//)[^ ]")
_CURES = {
    "mapping values are not allowed": "Text with ': ' in it needs quotes. Otherwise, check the indentation.",
    "did not find expected key": "Check the indentation, and quote text that starts with '[', '{' or a quote mark.",
    "could not find expected ':'": "A key needs a colon and a space after it.",
    "did not find expected ',' or": "A bracket is not closed, or text inside brackets needs quotes.",
    "found unexpected ':'": "Inside brackets, a key needs a space after its colon, and a value with one needs quotes.",
    "cannot start any token": "Put this value in quotes.",
    "unexpected end of stream": "A quote mark is not closed.",
    "alphabetic or numeric character": "Text that starts with '*' or '&' needs quotes.",
}


class _RefusedError(Exception):
    def __init__(self, place: Place, rule: str, message: str) -> None:
        self.place, self.rule, self.message = place, rule, message


def read_yaml(path: Path, report: Report, shown_as: str | None = None, *, own: bool = True) -> Node:
    """The file's contents, or None after reporting why it can't be read.

    A file that is not Fightbook's `own` may hold another program's tags, and has no format version.
    """
    name = shown_as or str(path)
    try:
        node = _Builder(name, _text_of(path, name), report, own).build()
        if own and isinstance(node, Map):
            _take_version(node)
    except _RefusedError as refusal:
        report.error(refusal.place, refusal.rule, refusal.message)
        return None
    return Map().at(Place(name)) if node is None else node


def _text_of(path: Path, name: str) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise _RefusedError(Place(name), "unreadable", f"The file can't be read: {error.strerror}.") from None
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


@dataclass(frozen=True)
class _Built:
    node: Node
    values: int
    characters: int
    depth: int


class _Builder:
    """Builds from the parser's events, so that limits apply before anything large exists."""

    def __init__(self, name: str, text: str, report: Report, own: bool) -> None:
        self._name, self._report, self._own = name, report, own
        self._lines = text.split("\n")
        self._parser = CParser(text)
        self._anchors: dict[str, _Built] = {}
        self._values = self._characters = self._deepest = 0

    def build(self) -> Node:
        found: Node = None
        try:
            while not isinstance(event := self._parser.get_event(), events.StreamEndEvent):
                if isinstance(event, events.NodeEvent) and (node := self._node(event, 1)) is not None:
                    if found is not None:
                        message = "A second document starts here. Remove the '---' line, or move this to its own file."
                        raise _RefusedError(self._place(event.start_mark), "yaml", message)
                    found = node
        except MarkedYAMLError as error:
            raise self._explained(error) from None
        except (YAMLError, UnicodeError) as error:
            raise _RefusedError(Place(self._name), "yaml", f"This is not valid YAML: {error}") from None
        return found

    def _explained(self, error: MarkedYAMLError) -> _RefusedError:
        unclosed = "end of stream" in error.problem or "expected ':'" in error.problem
        place = self._place(error.context_mark if unclosed and error.context_mark else error.problem_mark)
        line = self._lines[min(place.line, len(self._lines)) - 1]
        indent = line[: len(line) - len(line.lstrip())]
        if "\t" in indent or line[place.column - 1 : place.column] == "\t":
            return _RefusedError(place, "yaml", "A tab is used to indent this line. YAML needs spaces: replace it.")
        cure = next((cure for symptom, cure in _CURES.items() if symptom in error.problem), "")
        # The parser notices a colon without its space only on the next line, if that is the file's first key.
        before = self._lines[place.line - 2] if "mapping values" in error.problem and place.line > 1 else ""
        if line.startswith("```"):
            cure = "Delete the ``` lines, which only mark code in Markdown."
        elif "\xa0" in line:
            cure = "The line has a no-break space; replace it with an ordinary one."
        elif _NO_SPACE.match(before):
            place, cure = (
                Place(self._name, place.line - 1, before.index(":") + 1),
                "A key needs a space after its colon.",
            )
        return _RefusedError(place, "yaml", f"This is not valid YAML: {error.problem}. {cure}".strip())

    def _place(self, mark: Any) -> Place:
        return Place(self._name, mark.line + 1, mark.column + 1)

    def _node(self, event: Any, depth: int) -> Node:
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self._anchors:
                message = f"No anchor '&{event.anchor}' comes before this. If it is text, put it in quotes."
                raise _RefusedError(self._place(event.start_mark), "yaml", message)
            built = self._anchors[event.anchor]
            self._count(event, built.values, built.characters, depth + built.depth)
            return built.node
        if self._own and event.tag and not str(event.tag).endswith(":str"):
            message = "A value that starts with '!' is a YAML tag, which is not supported. If it is text, quote it."
            self._report.error(self._place(event.start_mark), "yaml", message)
        values, characters, deepest = self._values, self._characters, self._deepest
        self._deepest = 0
        node: Node
        if isinstance(event, events.ScalarEvent):
            self._count(event, 1, len(event.value), depth)
            node = self._scalar(event)
        else:
            self._count(event, 1, 0, depth)
            node = self._list(event, depth) if isinstance(event, events.SequenceStartEvent) else self._map(event, depth)
        if event.tag == "!ENV" and not self._own:
            node = _from_environment(node)
        if event.anchor:
            size = (self._values - values, self._characters - characters, self._deepest - depth)
            self._anchors[event.anchor] = _Built(node, *size)
        self._deepest = max(deepest, self._deepest)
        return node

    def _count(self, event: Any, values: int, characters: int, depth: int) -> None:
        self._values += values
        self._characters += characters
        self._deepest = max(self._deepest, depth)
        if depth > limits.NESTING:
            message = f"Lists and mappings are nested past the limit of {limits.NESTING} levels."
            raise _RefusedError(self._place(event.start_mark), "limit", message)
        if self._values > limits.VALUES or self._characters > limits.CHARACTERS:
            size = f"{limits.VALUES:,} values or {limits.CHARACTERS:,} characters"
            message = f"With its aliases expanded, the file is past the limit of {size}."
            raise _RefusedError(self._place(event.start_mark), "limit", message)

    def _scalar(self, event: Any) -> str | None:
        if event.style:
            if control := _CONTROL.search(event.value):
                message = f"This escape stands for the invisible character U+{ord(control[0]):04X}. Use single quotes."
                self._report.error(self._place(event.start_mark), "encoding", message)
            return str(event.value)
        cut = re.match(r"\s+(#[^\s#]+)", self._rest_of_line(event))
        if cut and (not event.value or cut[1][1].isdigit()):
            message = f"'{cut[1]}' starts a comment, so it is not part of the value. Put the value in quotes"
            self._report.error(self._place(event.start_mark), "yaml", f"{message}, or a space after the '#'.")
        return None if event.value in _EMPTY else str(event.value)

    def _rest_of_line(self, event: Any) -> str:
        end = event.end_mark
        return self._lines[end.line][end.column :] if end.line < len(self._lines) else ""

    def _list(self, start: Any, depth: int) -> Seq:
        items = Seq().at(self._place(start.start_mark))
        while not isinstance(event := self._parser.get_event(), events.SequenceEndEvent):
            items.add(self._node(event, depth + 1), self._place(event.start_mark), self._lines)
        return items

    def _map(self, start: Any, depth: int) -> Map:
        pairs = Map().at(self._place(start.start_mark))
        merges: list[Node] = []
        previous = ""
        while not isinstance(key_event := self._parser.get_event(), events.MappingEndEvent):
            key, place = self._node(key_event, depth + 1), self._place(key_event.start_mark)
            event = self._parser.get_event()
            value = self._node(event, depth + 1)
            if not isinstance(key, str):
                self._report.error(place, "yaml", "A key must be plain text. If this is a value, put it in quotes.")
            elif key == "<<":
                merges += value if isinstance(value, Seq) else [value]
            elif start.flow_style and value is None and not self._rest_of_line(key_event).lstrip().startswith(":"):
                self._comma_split(pairs, previous, key, place)
            elif key in pairs:
                first = pairs.key_places[key].line
                self._report.error(place, "duplicate-key", f"'{key}' is given twice; the first is on line {first}.")
            else:
                pairs.put(key, value, place, self._place(event.start_mark), self._lines)
                previous = key
        for merged in merges:
            if not isinstance(merged, Map):
                self._report.error(pairs.place, "yaml", "'<<' merges only mappings.")
                continue
            for key in [key for key in merged if key not in pairs]:
                pairs.take(merged, key)
        return pairs

    def _comma_split(self, pairs: Map, previous: str, rest: str, place: Place) -> None:
        if isinstance(pairs.get(previous), str):
            # Joining the halves again keeps one slip from causing further errors.
            pairs[previous] = f"{pairs[previous]}, {rest}"
            message = f'Inside {{...}} a comma ends the value. Put it in quotes: {previous}: "{pairs[previous]}"'
        else:
            message = (
                f"'{rest}' has no value. A key needs a colon and a space; text that starts with '{{' needs quotes."
            )
        self._report.error(place, "yaml", message)
