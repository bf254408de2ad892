"""The part of a roller that is written into its page."""

from typing import Any

from fightbook.engine.fighters.fighting import FOE, YOU
from fightbook.engine.odds.bar import bar_of
from fightbook.engine.program.definition import Input, Program
from fightbook.engine.program.formulas import names_in
from fightbook.engine.rolling.form import form
from fightbook.rules.model import default_odds


def roller_view(program: Program) -> dict[str, Any]:
    """What a page holds of a roller, so that its form and default odds show before anything else has loaded."""
    return {
        "program": {
            "address": program["address"],
            "name": program["name"],
            "throws": program["throws"],
            "inputs": [
                {key: True if key == "fill" else value for key, value in spec.items() if key != "default"}
                for spec in program["inputs"]
            ],
        },
        "form": _blank_form(program),
        "odds": bar_of(program, found) if (found := default_odds(program)) else None,
    }


def _blank_form(program: Program) -> dict[str, Any]:
    """The form with nothing typed, and what a page must know of its formulas while it has no engine to read them."""
    specs = program["inputs"]
    return {
        **form(program, {}),
        "owners": {spec["name"]: owner for spec in specs if (owner := _owner(spec))},
        "follows": {spec["name"]: names for spec in specs if (names := names_in(spec["default"]))},
    }


def _owner(spec: Input) -> str:
    """Whom its `fill` reads: "you", "foe", "both" or, for nobody, nothing."""
    subjects = {name.split(".")[0] for name in names_in(spec.get("fill", False))}
    owners = [owner for owner, subject in (("you", YOU), ("foe", FOE)) if subject in subjects]
    return "both" if len(owners) > 1 else "".join(owners)
