"""The part of a roller that is written into its page."""

from typing import Any

from fightbook.engine.odds.bar import bar_of
from fightbook.engine.odds.exact import odds
from fightbook.engine.program.definition import Program
from fightbook.engine.rolling.form import form


def roller_view(program: Program) -> dict[str, Any]:
    """What a page holds of a roller, so that its form and default odds show before anything else has loaded."""
    return {
        "program": {
            "address": program["address"],
            "name": program["name"],
            "throws": program["throws"],
            "inputs": [
                {key: value for key, value in spec.items() if key not in ("default", "fill")}
                for spec in program["inputs"]
            ],
        },
        "form": form(program, {}),
        "odds": bar_of(program, odds(program, {})),
    }
