"""The roller's part of the site: the scripts, the engine, and each system's programs."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from fightbook.engine.program import Program
from fightbook.engine.roller import form, odds_bar
from fightbook.publish.browser import bundles, data_script

if TYPE_CHECKING:
    from .context import SiteContext


def files(context: SiteContext) -> dict[str, str | bytes | Path]:
    programs = (
        data_script(
            f"rollers/{system.id}",
            {name: {"program": program, "form": form(program, {})} for name, program in system.programs().items()},
        )
        for system in context.book.systems.values()
    )
    return {**bundles(), **dict(programs)}


def roller_view(program: Program) -> dict[str, Any]:
    """What a page holds of a roller, so that its form and default odds show before anything else has loaded."""
    return {
        "program": {
            "address": program["address"],
            "name": program["name"],
            "throws": program["throws"],
            "inputs": program["inputs"],
        },
        "form": form(program, {}),
        "odds": odds_bar(program, {}),
    }
