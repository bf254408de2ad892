"""The browser's one door to the engine: a request in JSON, and its answer in JSON.

A request names its handler in "do". Its "program" is an address, and the first request for each address brings the
program itself in "learn". The answer is {"result": ...}, or {"error": {"message": ..., "field": ...}}.
"""

import json
from collections.abc import Callable
from typing import Any

from .errors import RollError
from .fighters.requests import character, open_link, open_party
from .odds.bar import odds_bar
from .odds.columns import odds_columns
from .odds.exact import odds
from .program.definition import Program
from .rolling.form import fields, form
from .rolling.run import roll, roll_by_hand
from .rolling.worked import worked_numbers

# Each is called with the request's other keys as keyword arguments.
HANDLERS: dict[str, Callable[..., object]] = {
    "roll": roll,
    "roll_by_hand": roll_by_hand,
    "odds": odds,
    "odds_bar": odds_bar,
    "odds_columns": odds_columns,
    "form": form,
    "worked_numbers": worked_numbers,
    "character": character,
    "open_link": open_link,
    "open_party": open_party,
    "fields": fields,
}

_programs: dict[str, Program] = {}


def answer(request_json: str) -> str:
    request: dict[str, Any] = json.loads(request_json)
    handler = HANDLERS[request.pop("do")]
    if "learn" in request:
        _programs[request["program"]] = request.pop("learn")
    if "program" in request:
        request["program"] = _programs[request["program"]]
    try:
        return json.dumps({"result": handler(**request)})
    except RollError as error:
        return json.dumps({"error": {"message": error.message, "field": error.field}})
