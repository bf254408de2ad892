"""The roller's part of the site: the scripts, the engine, and each system's programs."""

import marshal
from collections.abc import Mapping
from functools import partial
from typing import Any

from fightbook.engine.program.definition import Program
from fightbook.publish.runtime.assets import bundles
from fightbook.publish.runtime.pyodide import runtime_files
from fightbook.rules.model import System

from .context import SiteContext


def add_to(context: SiteContext) -> None:
    systems = context.book.systems.values()
    context.add({**bundles(), **runtime_files()})
    context.add_data("game-names", lambda: {system.id: system.short_name for system in systems})
    for system in systems:
        context.add_data(f"rollers/{system.id}", partial(_rollers, context, system))


def _rollers(context: SiteContext, system: System) -> dict[str, object]:
    """A game's rolls have most steps and inputs in common, so each is sent once. `loadRollers` puts them back."""
    numbers: dict[bytes, int] = {}
    pieces: list[object] = []

    def number(piece: Mapping[str, Any]) -> int:
        sent = {**piece, "steps": list(map(number, piece["steps"]))} if "steps" in piece else dict(piece)
        spelled = marshal.dumps(sent, 2)  # Several times as fast as repr. Later versions record which parts are shared.
        if (found := numbers.setdefault(spelled, len(pieces))) == len(pieces):
            pieces.append(sent)
        return found

    def packed(program: Program) -> dict[str, object]:
        return {
            **program,
            "inputs": list(map(number, program["inputs"])),
            "steps": list(map(number, program["steps"])),
            "names": {name: number(words) for name, words in program["names"].items()},
            "outcomes": {name: number(outcome) for name, outcome in program["outcomes"].items()},
        }

    rollers = {
        name: {
            "program": packed(program),
            "form": context.roller_view(program)["form"],
            "game": system.short_name,
            "role": system.fighting["rolls"][name]["role"],
            "aimed": system.fighting["rolls"][name]["aimed"],
        }
        for name, program in system.programs().items()
    }
    return {"rollers": rollers, "pieces": pieces}
