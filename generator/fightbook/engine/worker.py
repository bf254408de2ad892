"""The browser's one door to the engine: a request in JSON, and its answer in JSON.

A request names its handler in "do". Its "program" is an address, and the first request for each address brings the
program itself in "learn". So it is with a "game" and "learn_game", and with a list of "programs" and "learn_all".
The answer is {"result": ...}, or {"error": {"message": ..., "field": ...}}.
"""

import gc
import json
from collections.abc import Callable
from typing import Any

from .errors import RollError
from .odds.bar import odds_bar
from .odds.columns import table_row
from .odds.curves import curves
from .odds.exact import odds
from .program.definition import Program
from .rolling.form import form
from .rolling.numbers import own_numbers
from .rolling.run import roll, roll_asking, roll_by_hand

# Each is called with the request's other keys as keyword arguments.
HANDLERS: dict[str, Callable[..., object]] = {
    "roll": roll,
    "roll_asking": roll_asking,
    "roll_by_hand": roll_by_hand,
    "odds": odds,
    "odds_bar": odds_bar,
    "table_row": table_row,
    "curves": curves,
    "form": form,
    "own_numbers": own_numbers,
}

_programs: dict[str, Program] = {}
_games: dict[str, object] = {}


def answer(request_json: str) -> str:
    request: dict[str, Any] = json.loads(request_json)
    _recall(request)
    try:
        return json.dumps({"result": _handled(request.pop("do"), request)})
    except RollError as error:
        return json.dumps({"error": {"message": error.message, "field": error.field}})


def _recall(request: dict[str, Any]) -> None:
    if "learn_all" in request:
        _programs.update(request.pop("learn_all"))
        gc.freeze()  # They stay for good, and a search for garbage through a game's rolls would stall a tap.
    if "learn" in request:
        _programs[request["program"]] = request.pop("learn")
    if "learn_game" in request:
        _games[request["game"]] = request.pop("learn_game")
    if "program" in request:
        request["program"] = _programs[request["program"]]
    if "programs" in request:
        request["programs"] = {address.partition("/")[2]: _programs[address] for address in request["programs"]}
    if "game" in request:
        request["game"] = _games[request["game"]]


def _handled(do: str, request: dict[str, Any]) -> object:
    if do in HANDLERS:
        return HANDLERS[do](**request)

    from . import requests  # A visitor without fighters need not wait for this.

    return requests.HANDLERS[do](**request)
