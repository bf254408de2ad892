"""Checks the shape of nodes with pydantic, and reports its errors in plain words at the right line."""

from functools import cache
from typing import Annotated, Any, Self, TypeVar, cast

from pydantic import BaseModel, BeforeValidator, ConfigDict, ModelWrapValidatorHandler, ValidationError, model_validator
from pydantic_core import ErrorDetails, PydanticCustomError

from fightbook.engine.errors import RollError, did_you_mean
from fightbook.engine.names import key_name, slug
from fightbook.engine.program.inputs import read_number, read_yes_no
from fightbook.rules.problems import Place, Report
from fightbook.rules.reading.nodes import Added, Map, Node, Seq
from fightbook.rules.reading.yaml_slips import MORE_TEXT

_NOWHERE: Map = Map().at(Place(""))
_EXPECTED = {
    "string_type": "text",
    "list_type": "a list",
    "tuple_type": "a list",
    "dict_type": "a mapping of keys to values",
    "model_type": "a mapping of keys to values",
    "int_type": "a whole number",
    "bool_type": "yes or no",
}


class Shape(BaseModel):
    """A mapping with known keys, in any letter case. A key with nothing after it counts as left out."""

    model_config = ConfigDict(extra="forbid", defer_build=True)
    __slots__ = ("_node",)
    # Two that read alike were still written in different places.
    __eq__ = object.__eq__
    __hash__ = object.__hash__

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any] | None:
        """The keys that a bare value stands for, where one may."""
        return None

    @model_validator(mode="wrap")
    @classmethod
    def _remember_node(cls, node: Any, handler: ModelWrapValidatorHandler[Self]) -> Self:
        if isinstance(node, str):
            node = cls.from_text(node) or node
        if not isinstance(node, Map):
            return handler(node)
        known = _keys_of(cls)
        tidy = node
        if any(key not in known or value is None for key, value in node.items()):
            tidy = Map().at(node.place)
            tidy.amended = node.amended
            for key, value in node.items():
                name = key_name(key)
                name = name if name in known and name not in node and name not in tidy else key
                if value is not None or name not in known:
                    tidy.take(node, key, name)
        unknown = [key for key in tidy if key not in known] if cls.model_config.get("extra") == "forbid" else []
        if unknown:
            raise PydanticCustomError("unknown_keys", "Unknown keys.", {"unknown": unknown, "known": sorted(known)})
        shape = handler(tidy)
        object.__setattr__(shape, "_node", tidy)
        return shape

    @property
    def node(self) -> Map:
        return cast(Map, getattr(self, "_node", _NOWHERE))

    def place(self, *path: str | int, containing: str = "") -> Place:
        holder, key = _descend(self.node, path)
        return holder.place_of(key, containing)

    @property
    def written(self) -> dict[str, Any]:
        """The fields that the file gives."""
        return {field: getattr(self, field) for field in self.model_fields_set}

    def with_fields(self, fields: dict[str, Any], node: Map) -> Self:
        """A copy with these fields changed, whose problems are reported at `node`."""
        changed = self.model_copy(update=fields)
        object.__setattr__(changed, "_node", node)
        return changed

    def given(self, field: str) -> bool:
        return field in self.__pydantic_fields_set__


@cache
def _keys_of(shape: type[Shape]) -> set[str]:
    return {field.alias or name for name, field in shape.model_fields.items()}


def reading(read: Any) -> BeforeValidator:
    """Validates text with one of the engine's readers, so that files and forms accept the same spellings."""

    def validate(value: Any) -> Any:
        try:
            return read(value) if isinstance(value, str) else value
        except RollError as error:
            raise ValueError(error.message) from None

    return BeforeValidator(validate)


def _listed(value: Any) -> Any:
    if isinstance(value, str) and "," in value:
        raise ValueError(f"Write a list in square brackets: [{value}]")
    return [value] if isinstance(value, str | Map) else value


Item = TypeVar("Item")
Model = TypeVar("Model", bound=BaseModel)
Many = Annotated[list[Item], BeforeValidator(_listed)]  # One item needs no brackets.
Number = Annotated[int, reading(read_number)]
YesNo = Annotated[bool, reading(read_yes_no)]
Line = Annotated[str, reading(lambda text: " ".join(text.split()))]
AnyCase = reading(slug)


def shaped(model: type[Model], node: Node, report: Report, place: Place | None = None) -> Model | None:
    """The node as a model, or None if too much is wrong. Faulty keys are reported and left out, so later checks run."""
    if not isinstance(node, Map):
        where = node.place if isinstance(node, Seq) else place or Place("")
        report.error(where, "shape", "Expected a mapping of keys to values here, such as 'name: Axe Kick'.")
        return None
    left_out = False
    for _ in range(5):
        try:
            return model.model_validate(node)
        except ValidationError as error:
            faults = error.errors(include_url=False)
        paths = [path for fault in faults for path in _report(fault, node, report, left_out)]
        if not paths or () in paths:
            return None
        node, left_out = _without(node, paths), True
        assert isinstance(node, Map)
    return None


def _report(fault: ErrorDetails, root: Map, report: Report, left_out: bool) -> list[tuple[str | int, ...]]:
    """Reports one fault, and gives the paths to leave out of the next try."""
    path = _real_path(root, fault["loc"])
    holder, key = _descend(root, path)
    node: Any = holder[key] if path else root  # type: ignore[index]
    kind, label = fault["type"], next((f"'{part}'" for part in reversed(fault["loc"]) if isinstance(part, str)), "This")
    if kind == "unknown_keys":
        for unknown in fault["ctx"]["unknown"]:
            report.error(node.key_places[unknown], *_about_key(unknown, fault["ctx"]["known"]))
        return [(*path, unknown) for unknown in fault["ctx"]["unknown"]]
    place = holder.place_of(key) if path else root.place
    if kind == "missing":
        # A key that was misspelt or faulty has been reported already.
        if not (left_out and isinstance(node, Map) and _was_left_out(node, str(fault["loc"][-1]))):
            is_blank = node is None
            report.error(place, "missing-key", f"{label} is {'empty' if is_blank else 'missing'}.")
        return []
    if kind in _EXPECTED and isinstance(node, Added):
        message = f"{label} is not a list, and 'add' only puts items in a list. To give it a value, use 'set'."
    elif kind in _EXPECTED:
        quoting = " Text that starts with '[' or '{', or holds ': ', needs quotes." if kind == "string_type" else ""
        message = (
            f"{label} {'is empty; it ' if node is None else ''}must be {_EXPECTED[kind]}.{quoting if node else ''}"
        )
    elif kind == "value_error":
        message = str(fault["ctx"]["error"])
    elif kind == "string_too_short":
        message = f"{label} is empty."
    elif kind in ("too_long", "string_too_long"):
        unit = "items" if kind == "too_long" else "characters"
        message = f"{label} is past the limit of {fault['ctx']['max_length']:,} {unit}."
    else:
        message = f"{label}: {fault['msg'].replace('Input should', 'this must')}."
    if not (left_out and kind == "value_error" and isinstance(node, Map) and len(node) < len(node.places)):
        report.error(place, "limit" if kind.endswith("too_long") else "shape", message)
    return [path]


def _about_key(key: str, known: list[str]) -> tuple[str, str]:
    """The rule and the message for a key that has no place."""
    if key_name(key) in known:
        return "duplicate-key", f"'{key_name(key)}' is given twice, in different spellings."
    hint = did_you_mean(key, known) or f" The keys here are {', '.join(known)}."
    is_prose = "text" in known and (key.count(" ") > 1 or key[:1].isupper()) and not did_you_mean(key, known)
    return "unknown-key", f"Unknown key '{key[:60]}'.{hint}{f' {MORE_TEXT}' if is_prose else ''}"


def _was_left_out(node: Map, key: str) -> bool:
    return any(old not in node and did_you_mean(old, [key]) for old in node.places)


def _real_path(node: Node, location: tuple[str | int, ...]) -> tuple[str | int, ...]:
    """The part of pydantic's location that exists in the file, with keys as they are spelt there."""
    path: list[str | int] = []
    for part in location:
        if isinstance(node, Seq) and isinstance(part, int) and part < len(node):
            path.append(part)
            node = node[part]
        elif isinstance(node, Map) and isinstance(part, str):
            key = part if part in node else next((key for key in node if key_name(key) == part), None)
            if key is None or (node[key] is None and part == location[-1] and len(path) < len(location) - 1):
                break
            path.append(key)
            node = node[key]
    return tuple(path)


def _descend(root: Map, path: tuple[str | int, ...]) -> tuple[Map | Seq, str | int | None]:
    """The innermost list or mapping on the path, and the key within it."""
    holder: Any = root
    key = None
    for part in _real_path(root, path):
        if key is not None:
            holder = holder[key]
        key = part
    return holder, key


def _without(node: Node, paths: list[tuple[str | int, ...]]) -> Node:
    gone = {path[0] for path in paths if len(path) == 1}
    deeper = {
        path[0]: [other[1:] for other in paths if other[0] == path[0] and other[1:]] for path in paths if path[1:]
    }
    if isinstance(node, Seq):
        copy = node.without(set())
        for index, inner in deeper.items():
            copy[int(index)] = _without(node[int(index)], inner)
        return copy.without({int(index) for index in gone})
    assert isinstance(node, Map)
    pairs = node.clone()
    pairs.places = dict(node.places)
    for key, inner in deeper.items():
        pairs[str(key)] = _without(node[str(key)], inner)
    for key in gone:
        del pairs[str(key)]
    return pairs
