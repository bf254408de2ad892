"""What the page of curves offers to draw."""

from fightbook.engine.program.definition import Program
from fightbook.engine.program.rewriting import names_read, walk
from fightbook.rules.model import System


def offer(system: System) -> dict[str, object]:
    """`Offer` in browser/charts/choices.js."""
    return {
        "noun": system.noun,
        "titles": {key: each.title for key, each in system.maneuvers.items()},
        "leading": {key: _leading_stat(each.program) for key, each in system.maneuvers.items()},
        "columns": [
            {"id": f"odds-{number}", "label": column.label, "outcomes": column.outcomes}
            for number, column in enumerate(system.odds_columns, 1)
        ],
    }


def _leading_stat(program: Program) -> str:
    """The first of your main stats that the roll reads: the skill that hits comes before the strength that hurts."""
    scales = (spec for spec in program["inputs"] if spec["type"] in ("number", "dice"))
    main = {spec["name"] for spec in scales if spec["main"] and spec["whose"] == "you"}
    steps = walk(program["steps"]) if main else ()
    return next((min(read) for step in steps if (read := main.intersection(names_read(step)))), "")
