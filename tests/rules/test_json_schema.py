"""The schemas, applied as an editor would: to YAML whose types are guessed from its spelling."""

import json
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from fightbook.engine.fighters.party import PartyReader
from fightbook.rules.schema.json_schema import schemas

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def found(book):
    return schemas(book)


def complaints(schema, source):
    as_json = json.loads(json.dumps(YAML(typ="safe").load(source)))
    return [f"{error.json_path}: {error.message}" for error in Draft7Validator(schema).iter_errors(as_json)]


@pytest.mark.parametrize("project", [ROOT, ROOT / "examples/three-games"], ids=lambda path: path.name)
def test_every_rules_file_has_a_schema_and_passes_it(found, project):
    covered = set()
    for schema, patterns in found.values():
        Draft7Validator.check_schema(schema)
        for path in (path for pattern in patterns for path in project.glob(pattern)):
            assert complaints(schema, path) == [], path
            covered.add(path)

    assert covered >= set((project / "rules-data").rglob("*.yaml"))


def test_the_example_party_passes(found):
    assert complaints(found["party"][0], ROOT / "examples/party.yaml") == []


def test_a_character_may_have_every_key_that_the_reader_takes(found):
    assert set(found["party"][0]["properties"]["characters"]["items"]["properties"]) == set(PartyReader.keys)


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("maneuver", "{name: Jab, text: Quick., requries: [jump]}"),
        ("maneuver", "{name: Jab}"),
        ("maneuver", "{name: Jab, text: Quick., max_times: often}"),
        ("maneuver", "{format: 3, name: Jab, text: Quick.}"),
        ("maneuver", "{name: Jab, text: Quick., steps: [{roll: attack, die: 1d6}]}"),
        ("system", "{name: Ours, inputs: {skill: {whose: mine}}}"),
        ("house-rules", "house_rules: [{ban: ours/jab}]"),
        ("party", "characters: [{name: Mei, system: conkle, moves: [Jump]}]"),
    ],
)
def test_a_slip_is_flagged(found, kind, text):
    assert len(complaints(found[kind][0], text)) == 1


def test_every_key_is_described(found):
    for name in ("system", "maneuver", "tables", "styles", "glossary", "procedures", "house-rules", "party"):
        schema = found[name][0]
        for shape in [schema, *schema.get("$defs", {}).values()]:
            assert [key for key, value in shape["properties"].items() if not value.get("description")] == []


def test_a_games_own_words_are_suggested(found):
    keys = found["maneuver-conkle"][0]["properties"]

    assert "Character Points" in keys["stats"]["properties"]["xp"]["description"]
    assert "kick" in keys["kind"]["examples"]
    assert "jump" in keys["requires"]["items"]["examples"]


def test_the_command_writes_the_files_that_its_settings_name(run, make_project):
    project = make_project({"rules-data/ours/system.yaml": "name: Ours"})

    mapping = json.loads(run("schema", cwd=project).stdout)["yaml.schemas"]

    assert "./.schemas/maneuver-ours.json" in mapping
    assert all("$schema" in json.loads((project / name).read_bytes()) for name in mapping)
