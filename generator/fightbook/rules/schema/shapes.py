"""Checks the shape of nodes with pydantic, and reports its errors in plain words at the right line."""

from functools import cache
from typing import Annotated, Any, ClassVar, Self, TypeVar, cast

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails, PydanticCustomError

from fightbook.engine.errors import RollError, did_you_mean
from fightbook.engine.names import key_name, slug
from fightbook.engine.program.inputs import read_number, read_yes_no
from fightbook.rules.problems import Place, Report
from fightbook.rules.reading.nodes import Added, Map, Node, Route, Seq, copied, follow, narrowed, place_along
from fightbook.rules.reading.yaml_slips import MORE_TEXT

_EXPECTED = {
    "string_type": "text",
    "list_type": "a list",
    "dict_type": "a mapping of keys to values",
    "model_type": "a mapping of keys to values",
    "int_type": "a whole number",
    "bool_type": "yes or no",
}


class Shape(BaseModel):
    """A mapping with known keys, in any letter case. A key with nothing after it counts as left out."""

    model_config = ConfigDict(extra="forbid", defer_build=True)
    node: ClassVar[Map] = Map().at(Place(""))  # As it was written. A shape that a file holds has its own.
    # Compared by identity, since two equal shapes were written in different places.
    __eq__ = object.__eq__
    __hash__ = object.__hash__
    bare_key: ClassVar[str] = ""  # The key that plain text stands for, where it may stand for the mapping.

    def check_form(self) -> None:
        """Raises ValueError if the keys don't go together."""

    @model_validator(mode="wrap")
    @classmethod
    def _remember_node(cls, node: Any, handler: ModelWrapValidatorHandler[Self]) -> Self:
        if isinstance(node, Map):
            shape = handler(tidy := cls._tidied(node))
            vars(shape)["node"] = tidy
        else:
            shape = handler({cls.bare_key: node} if cls.bare_key and isinstance(node, str) else node)
        shape.check_form()
        return shape

    @classmethod
    def _tidied(cls, node: Map) -> Map:
        """With the known keys in their usual spelling, less the empty ones. Refuses unknown keys."""
        known = _keys_of(cls)
        if node.keys() <= known and None not in node.values():
            return node
        tidy = Map().at(node.place)
        tidy.amended = node.amended
        for key, value in node.items():
            name = key_name(key)
            name = name if name in known and name not in node and name not in tidy else key
            if value is not None or name not in known:
                tidy.take(node, key, name)
        if cls.model_config["extra"] == "forbid" and (unknown := [key for key in tidy if key not in known]):
            raise PydanticCustomError("unknown_keys", "Unknown keys.", {"unknown": unknown, "known": sorted(known)})
        return tidy

    def place(self, *path: str | int, containing: str = "") -> Place:
        """Where the value at this path is or, within that value, where some text is."""
        return narrowed(place_along(self.node, self.node.place, path), containing)

    @property
    def written(self) -> dict[str, Any]:
        """The fields that the file gives."""
        return {field: getattr(self, field) for field in self.model_fields_set}

    def with_fields(self, fields: dict[str, Any], node: Map) -> Self:
        """A copy with these fields changed, whose problems are reported at `node`."""
        changed = self.model_copy(update=fields)
        vars(changed)["node"] = node
        return changed

    def given(self, field: str) -> bool:
        return field in self.__pydantic_fields_set__


@cache
def _keys_of(shape: type[Shape]) -> set[str]:
    return {field.alias or name for name, field in shape.model_fields.items()}


# Pydantic inspects each default's factory, which is slow for the built-in `list` and `dict`.
def optional_list(description: str, **rules: Any) -> Any:
    return Field(default_factory=lambda: [], description=description, **rules)  # noqa: PIE807


def optional_mapping(description: str, **rules: Any) -> Any:
    return Field(default_factory=lambda: {}, description=description, **rules)  # noqa: PIE807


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
AnyCase = Annotated[Item, reading(slug)]


def shaped(model: type[Model], node: Node, report: Report, place: Place | None = None) -> Model | None:
    """The node as a model, or None if too much is wrong. Faulty keys are reported and left out, so later checks run."""
    if node is None:  # Its file could not be read, and the report says why.
        return None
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
        paths = {path for fault in faults for path in _report(fault, node, report, left_out)}
        if not paths or () in paths:
            return None
        node, left_out = cast(Map, copied(node, without=paths)), True
    return None


def _report(fault: ErrorDetails, root: Map, report: Report, left_out: bool) -> list[Route]:
    """Reports one fault, and gives the paths to leave out of the next try."""
    path, node, place = follow(root, root.place, fault["loc"])
    kind, label = fault["type"], next((f"'{part}'" for part in reversed(fault["loc"]) if isinstance(part, str)), "This")
    if kind == "unknown_keys" and isinstance(node, Map):
        for unknown in fault["ctx"]["unknown"]:
            report.error(node.key_places[unknown], *_about_key(unknown, fault["ctx"]["known"]))
        return [(*path, unknown) for unknown in fault["ctx"]["unknown"]]
    if kind == "missing":
        # A key that was misspelt or faulty has been reported already.
        if not (left_out and isinstance(node, Map) and _was_left_out(node, str(fault["loc"][-1]))):
            report.error(place, "missing-key", f"{label} is {'empty' if node is None else 'missing'}.")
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
