"""The odds as a roller draws them. The site's build and the browser both ask."""

from collections.abc import Iterable, Mapping

from fightbook.engine.program.definition import Plain, Program, Step
from fightbook.engine.program.rewriting import walk
from fightbook.engine.results import Odds, OddsBar, Segment

from .exact import odds

CUT_OFF = "Exact odds, except that an exploding die is cut off once its chance of going on is under 1 in 100 trillion."


def odds_bar(program: Program, inputs: Mapping[str, Plain]) -> OddsBar:
    return bar_of(program, odds(program, inputs))


def bar_of(program: Program, chances: Odds) -> OddsBar:
    outcomes = program["outcomes"]
    segments: list[Segment] = []
    for success in (False, True):
        group = [name for name, outcome in outcomes.items() if outcome["success"] == success]
        for position, name in enumerate(group):
            chance = chances["outcomes"].get(name, 0)
            if chance > 0:
                distance = position if success else len(group) - 1 - position
                segments.append(
                    {
                        "id": name,
                        "label": outcomes[name]["short"],
                        "success": success,
                        "chance": round(chance, 6),
                        "percent": percent(chance),
                        "depth": round(distance / (len(group) - 1), 2) if len(group) > 1 else 0.5,
                    }
                )
    return {
        "percent": percent(chances["success"]) if program["throws"] and can_succeed_or_fail(program, chances) else "",
        "segments": segments,
        "note": CUT_OFF if _explodes(program["steps"]) else "",
    }


def can_succeed_or_fail(program: Program, chances: Odds) -> bool:
    """Otherwise a chance of success means nothing, as for a roll of initiative."""
    return len({each["success"] for each in program["outcomes"].values()}) > 1 or 1e-9 < chances["success"] < 1 - 1e-9


def percent(chance: float) -> str:
    """Never rounds a possibility to 0% or to 100%."""
    if 0 < chance < 0.005 + 1e-9:
        return "<1%"
    if 0.995 - 1e-9 < chance < 1 - 1e-12:
        return ">99%"
    return f"{round(round(chance * 100, 9))}%"  # Halves go to the even side, so 65.5 and 34.5 still make 100.


def _explodes(steps: Iterable[Step]) -> bool:
    return any(step["kind"] == "roll" and {"wild", "explode"} & step["options"].keys() for step in walk(steps))
