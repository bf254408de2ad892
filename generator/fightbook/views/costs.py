"""How an entry is used in a fight, and what that costs."""

from collections import Counter
from contextlib import suppress

from fightbook.engine.fight.legality import Circumstances, Price, totals
from fightbook.engine.fighters.combatant import NotKnownError
from fightbook.engine.fighters.fighting import YOU, Cost, Terms
from fightbook.engine.program.formulas import name_of, operands, simplify
from fightbook.engine.program.text import in_sentence
from fightbook.engine.sheets.means import ME, TWIN
from fightbook.engine.wording.phrases import listed
from fightbook.rules.model import Roll, System

from .conditions import all_rounder


def in_a_fight(system: System, entry: Roll) -> str:
    """Empty for an action that costs what most do, which the game's chapters explain."""
    rules = system.fighting["rolls"].get(entry.id)
    if not rules:
        return ""
    role, said = rules["role"], []
    reaction = rules["reaction"] if rules["reaction"] and rules["reaction"]["when"] is not False else None
    if role in ("action", "free") and rules["offered"] is not False:
        price = _price(system, rules, role)
        if role == "free":
            said.append(f"It doesn't use up your turn{f', but costs {price}' if price else ''}.")
        elif price and (reaction or price != _usual_price(system)):
            said.append(f"On your turn, it costs {price}.")
        elif reaction:
            said.append("Use it on your turn.")
    if reaction:
        declared, sudden = _price(system, reaction, "reaction"), _price(system, reaction, "reaction", declared=False)
        cost = ", at the same cost" if said and said[0].endswith(f" {declared}.") else f", and costs {declared}"
        said.append(f"{'It is also' if said else 'It is'} a reaction to an attack{cost * bool(declared)}.")
        if simplify(reaction["when"], {"declared": False}) is False:
            said.append("You must have declared it.")
        elif sudden != declared:
            said.append(f"Undeclared, it costs {sudden or 'nothing'}.")
    if any(_is_once_a_round(system, cost) for cost in rules["costs"]):
        said.append(f"Use it at most once a {in_sentence(system.fighting['round'])}.")
    return " ".join(said)


def _usual_price(system: System) -> str:
    def commonest() -> str:
        actions = [rules for rules in system.fighting["rolls"].values() if rules["role"] == "action"]
        return Counter(_price(system, rules, "action") for rules in actions).most_common(1)[0][0]

    return system.once("usual price", commonest)


def _is_once_a_round(system: System, cost: Cost) -> bool:
    """Whether the cost is a round's one token, which no other move takes."""
    condition, moves = system.fighting["conditions"][cost["condition"]], system.fighting["rolls"].values()
    if not condition["per_round"] or condition["field"]["default"] != 1:
        return False
    return sum(each["condition"] == cost["condition"] for rules in moves for each in rules["costs"]) == 1


def _price(system: System, terms: Terms, role: str, declared: bool = True) -> str:
    """What a fresh fighter pays, in words."""
    scene, names = all_rounder(system).scene, Circumstances(role, declared)
    prices, everything = [], []
    for cost in terms["costs"]:
        if _is_once_a_round(system, cost):
            continue
        amount = cost["amount"]
        while branches := operands(amount, "if"):
            amount = branches[1 if scene.holds(branches[0], ME, TWIN, names) else 2]
        if f"{YOU}.{cost['condition']}" in map(name_of, operands(amount, "max") or [amount]):
            everything.append(f"all your {cost['unit'].replace('(s)', 's')}")
            continue
        with suppress(NotKnownError):
            prices.append(Price(cost, int(scene.evaluate(amount, ME, TWIN, names))))
    return listed([*everything, *(str(price) for price in totals(prices) if price.amount > 0)], "and")
