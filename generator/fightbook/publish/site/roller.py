"""The roller's part of the site: the scripts, the engine, and each system's programs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from fightbook.engine.odds import default_odds
from fightbook.engine.program import Program
from fightbook.engine.roller import bar_of, fields, form
from fightbook.publish.browser import bundles
from fightbook.publish.runtime import runtime_files

if TYPE_CHECKING:
    from .context import SiteContext, SiteFiles


def files(context: SiteContext) -> SiteFiles:
    made: SiteFiles = {**bundles(), **runtime_files()}
    for system in context.book.systems.values():
        rollers = {name: {"program": program, "form": form(program, {})} for name, program in system.programs().items()}
        inputs = {"specs": system.inputs, "die": system.die, **fields(system.inputs, {}, system.die)}
        made |= context.data_file(f"rollers/{system.id}", rollers) | context.data_file(f"inputs/{system.id}", inputs)
    return made


def roller_view(program: Program) -> dict[str, Any]:
    """What a page holds of a roller, so that its form and default odds show before anything else has loaded."""
    return {
        "program": {
            "address": program["address"],
            "name": program["name"],
            "throws": program["throws"],
            "inputs": [{key: value for key, value in spec.items() if key != "default"} for spec in program["inputs"]],
        },
        "form": form(program, {}),
        "odds": bar_of(program, default_odds(program)),
    }
