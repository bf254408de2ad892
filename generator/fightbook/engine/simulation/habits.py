"""What a game's rules show about two kinds of choice that do no harm by themselves: recovering, and spending points."""

from collections.abc import Iterator

from fightbook.engine.fight.relevance import effects_of
from fightbook.engine.fight.turn import Move
from fightbook.engine.fighters.fighting import Fighting
from fightbook.engine.program.definition import Effect, Program, Step
from fightbook.engine.program.formulas import is_constant, names_in
from fightbook.engine.program.rewriting import inner_steps, public_name, walk


def recoveries(fighting: Fighting, programs: dict[str, Program]) -> Iterator[tuple[Move, list[str]]]:
    """Moves that are offered only in some state and can end it, such as getting up, each with those conditions."""
    effects = {Move("act", "", key): (action, action["effects"]) for key, action in fighting["actions"].items()}
    rolls = {Move("roll", "", key): (rules, effects_of(programs[key])) for key, rules in fighting["rolls"].items()}
    for move, (rules, changes) in (effects | rolls).items():
        is_called_for = rules["role"] in ("action", "free") and not rules["harms"] and not is_constant(rules["offered"])
        if is_called_for and (ended := [each["condition"] for each in changes if _may_end(fighting, each)]):
            yield move, ended


def _may_end(fighting: Fighting, effect: Effect) -> bool:
    condition = fighting["conditions"][effect["condition"]]
    if effect["whose"] == "foe" or effect["adds"] or effect["lasts"] or condition["hidden"]:
        return False
    default = condition["field"]["default"]
    return effect["value"] == default or not (is_constant(effect["value"]) and is_constant(default))


def spending(program: Program) -> dict[str, str]:
    """A yes for each question that spends a point, where the game's own default is never to."""
    guards = set(_guards_of_payments(program["steps"], []))
    return {
        public_name(step["name"]): "yes"
        for step in walk(program["steps"])
        if step["kind"] == "choose" and step["yes_no"] and step["value"] is False and step["name"] in guards
    }


def _guards_of_payments(steps: list[Step], around: list[str]) -> Iterator[str]:
    """The names that decide whether an effect which takes something from a fighter's own stock is reached."""
    for step in steps:
        guards = around + names_in(step["when"])
        if step["kind"] == "effect":
            effect = step["effect"]
            if effect["adds"] and isinstance(effect["value"], int) and effect["value"] < 0:
                yield from guards + names_in(effect["when"])
        yield from _guards_of_payments(inner_steps(step), guards)
