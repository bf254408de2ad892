"""JSON Schemas, which give editors completion and help. `fightbook check` has the last word."""

from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from fightbook.rules.model import Rulebook, System
from fightbook.rules.reading.yaml_reader import FORMAT

from .entries import ChapterShape, ManeuverShape, RollShape, StyleShape, TableShape, TermShape
from .house_rules import HouseRulesShape
from .player_words import WordShape
from .rolls import ProcedureShape
from .system import SystemShape

_DIALECT = "http://json-schema.org/draft-07/schema#"  # The newest that every editor knows.
_SCALAR = {"type": ["string", "number", "boolean", "null"]}
_VERSION = {"description": "The version of the file format.", "type": "integer", "minimum": 1, "maximum": FORMAT}
_CHARACTER: dict[str, JsonSchemaValue] = {
    "name": {"description": "It heads the handout and names its file.", **_SCALAR},
    "style": {"description": "The style that they study, if the game has styles.", **_SCALAR},
    "stats": {"description": "Their values for the game's inputs.", "type": ["object", "null"]},
    "maneuvers": {"description": "Names or ids. List one again to hold it twice."},
    "has": {"description": "Requirements from outside the book that they meet."},
}
# Each kind of file: its shape, and where it lies under rules-data.
_FILES: dict[str, tuple[Any, list[str]]] = {
    "system": (SystemShape, ["*/system"]),
    "maneuver": (ManeuverShape, ["*/maneuvers/**/*"]),
    "roll": (RollShape, ["*/rolls/**/*"]),
    "chapter": (ChapterShape, ["*/chapters/**/*"]),
    "tables": (dict[str, TableShape], ["*/tables"]),
    "styles": (dict[str, StyleShape], ["*/styles"]),
    "glossary": (dict[str, TermShape], ["*/glossary"]),
    "procedures": (dict[str, ProcedureShape], ["*/procedures"]),
    "questions": (dict[str, list[str] | str], ["*/questions"]),
    "vocabulary": (dict[str, WordShape | list[str] | str], ["vocabulary"]),
    "house-rules": (HouseRulesShape, ["**/house-rules", "house-rules/**/*"]),
}


def schemas(book: Rulebook) -> dict[str, tuple[JsonSchemaValue, list[str]]]:
    """By name, each schema and the patterns of the files that it is for."""
    found = {name: (_of_shape(shape), [f"rules-data/{p}" for p in places]) for name, (shape, places) in _FILES.items()}
    for system in book.systems.values():
        found[f"maneuver-{system.id}"] = (_suggestions(system), [f"rules-data/{system.id}/maneuvers/**/*"])
    found["foes"] = (_foes(), ["rules-data/*/foes"])
    found["party"] = (_party(book), ["party*"])
    return {
        name: ({"$schema": _DIALECT, **schema}, [f"{stem}.{suffix}" for stem in stems for suffix in ("yaml", "yml")])
        for name, (schema, stems) in found.items()
    }


def _of_shape(shape: Any) -> JsonSchemaValue:
    schema = TypeAdapter(shape).json_schema(schema_generator=_AsTyped)
    return schema | {"properties": {"format": _VERSION, **schema.get("properties", {})}}


class _AsTyped(GenerateJsonSchema):
    """Fightbook reads every value as text and types it by its key. An editor guesses types from the spelling."""

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return dict(_SCALAR)

    def int_schema(self, schema: core_schema.IntSchema) -> JsonSchemaValue:
        return super().int_schema(schema) | {"type": ["integer", "string", "null"], "pattern": r"^[-+−]?\d+$"}

    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        return {"enum": ["yes", "no", True, False, None]}

    def list_schema(self, schema: core_schema.ListSchema) -> JsonSchemaValue:
        listed = super().list_schema(schema)
        return {"anyOf": [listed | {"type": ["array", "null"]}, listed["items"]]}

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        return super().dict_schema(schema) | {"type": ["object", "null"]}

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        # An editor would type an empty default in for the author.
        return super().default_schema(schema) if schema.get("default") else self.generate_inner(schema["schema"])

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        mapping = super().model_schema(schema)
        del mapping["title"]
        return mapping | {"type": ["object", "string"]} if schema["cls"].bare_key else mapping

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _suggestions(system: System) -> JsonSchemaValue:
    """Adds one game's own words to the maneuver schema. It refuses nothing, so it may safely grow stale."""
    stats = {
        name: {
            "description": f"{column.label}. {column.help}".strip(),
            "examples": sorted(
                {each.stats[name].shown.replace("−", "-") for each in system.maneuvers.values() if name in each.stats}
            )
            if column.type != "text"
            else [],
        }
        for name, column in system.stats.items()
    }
    tags = {tag for each in system.maneuvers.values() for tag in each.tags}
    return {
        "properties": {
            "kind": {"examples": list(system.kinds)},
            "stats": {"properties": stats},
            "tags": {"items": {"examples": sorted(tags)}},
            "requires": {"items": {"examples": list(system.maneuvers)}},
        }
    }


def _foes() -> JsonSchemaValue:
    keys = _CHARACTER | {"summary": {"description": "One plain line for the list of sample foes.", **_SCALAR}}
    foe = {"type": "object", "required": ["name"], "properties": keys, "additionalProperties": False}
    return {"description": "Sample foes, by id.", "properties": {"format": _VERSION}, "additionalProperties": foe}


def _party(book: Rulebook) -> JsonSchemaValue:
    keys = _CHARACTER | {
        "system": {"description": "The game.", "type": "string", "examples": list(book.systems)},
        "foe": {"description": "The sample foe that this is. Other keys replace that foe's.", **_SCALAR},
        "side": {"description": "Whom they fight for. Default: party, or foes for a sample foe.", **_SCALAR},
        "defense": {"description": "Their usual answer to an attack, or none.", **_SCALAR},
        "count": {"description": "How many of them there are. They are numbered from 1.", **_SCALAR},
        "favorites": {"description": "The moves to list first for them."},
        "notes": {"description": "Anything else to remember.", **_SCALAR},
        "condition": {
            "description": "Their wounds, and whatever else lasts between rolls.",
            "type": ["object", "null"],
        },
    }
    character = {
        "type": "object",
        "required": ["system"],
        "anyOf": [{"required": ["name"]}, {"required": ["foe"]}],
        "properties": keys,
        "additionalProperties": False,
        "allOf": [
            {"if": {"properties": {"system": {"const": system.id}}}, "then": _character_suggestions(system)}
            for system in book.systems.values()
        ]
        or [{}],
    }
    return {
        "description": "The characters to print handouts for.",
        "type": "object",
        "required": ["characters"],
        "properties": {"format": _VERSION, "characters": {"description": "The party.", "items": character}},
        "additionalProperties": False,
    }


def _character_suggestions(system: System) -> JsonSchemaValue:
    stats = {spec["name"]: {"description": spec["label"]} for spec in system.inputs if spec["whose"] == "you"}
    conditions = {name: each["field"] for name, each in system.fighting["conditions"].items() if not each["worked_out"]}
    return {
        "properties": {
            "condition": {"properties": {name: {"description": field["label"]} for name, field in conditions.items()}},
            "style": {"examples": [style.name for style in system.styles.values()]},
            "stats": {"properties": stats},
            "maneuvers": {"items": {"examples": [each.name for each in system.maneuvers.values() if not each.free]}},
        }
    }
