"""Writes a project's JSON Schemas where editors can find them."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from fightbook.publish.build.output import deliver
from fightbook.rules.model import Rulebook
from fightbook.rules.schema.json_schema import schemas

FOLDER = ".schemas"


def write_schemas(book: Rulebook, out: Path, shown_as: str) -> str:
    """Gives the editor settings that say which schema is for which files, with `shown_as` as their folder."""
    found = schemas(book)
    with TemporaryDirectory(prefix="fightbook-") as draft:
        for name, (schema, _) in found.items():
            Path(draft, f"{name}.json").write_text(json.dumps(schema, indent=1, ensure_ascii=False) + "\n", "utf-8")
        deliver(Path(draft), out)
    lines = [f"    {json.dumps(f'{shown_as}/{name}.json')}: {json.dumps(files)}" for name, (_, files) in found.items()]
    return '{\n  "yaml.schemas": {\n' + ",\n".join(lines) + "\n  }\n}\n"
