""" "When attacked": each answer that the fighter can give, with its cost and their own dice."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import TypedDict

from fightbook.engine.fight.legality import Referee
from fightbook.engine.fight.turn import Move, Slot, Turn
from fightbook.engine.fighters.combatant import NotKnownError
from fightbook.engine.fighters.fighting import Reaction
from fightbook.engine.fighters.filling import Filling
from fightbook.engine.fighters.party import NO_DEFENSE
from fightbook.engine.fighters.status import worded
from fightbook.engine.program.text import in_sentence, shown_value

from .means import ME, TWIN, Means
from .notes import cost_text, impersonal
from .turn import in_round


class Answer(TypedDict):
    id: str  # The entry whose summary says what it does. Empty for one that the fight itself gives.
    name: str
    cost: str
    numbers: str
    text: str
    usual: bool  # They give it if nobody asks them.


def answers(means: Means, numbers: Mapping[str, str], defense: str = "") -> list[Answer]:
    """`numbers` are the fighter's own for each roll. `defense` is their own choice of a usual answer."""
    if not (attack := means.attack()):
        return []
    referee, order = in_round(means, 1), means.fighting["order"]
    keys = [key for key in means.known if means.may_answer(key)]
    usual = defense if defense in (*keys, NO_DEFENSE) else referee.usual_defense(attack)
    by_label: dict[str, Answer] = {}
    for key in sorted(keys, key=lambda key: (key != usual, key in means.fighter["maneuvers"])):
        reaction, name = referee.reaction(key), means.known[key]["name"]
        label = name
        with suppress(NotKnownError):
            label = worded(referee.scene, reaction["label"], ME, TWIN, referee.circumstances(attack, key))
        cost = _cost(means, referee, attack, key)
        answer = Answer(
            id=key,
            name=name if order and order["declared"] else label,
            # A label of its own may name a price that is no `cost`, such as a penalty.
            cost="nothing more" if cost == "free" and label != name else cost,
            numbers=numbers.get(key) or _met(means, attack, key),
            text=" ".join(_side_rolls(means, key, reaction)),
            usual=key == usual,
        )
        by_label.setdefault(label, answer)
    found = list(by_label.values())
    if order and order["interrupts"]:
        text = "If your action comes later in the order, take it now, first."
        found.append(Answer(id="", name="Interrupt", cost="that action", numbers="", text=text, usual=False))
    met, text = _met(means, attack, NO_DEFENSE), "The attack is rolled with no answer from you."
    return [*found, Answer(id="", name="Take it", cost="free", numbers=met, text=text, usual=usual == NO_DEFENSE)]


def _cost(means: Means, referee: Referee, attack: Move, key: str) -> str:
    prices, order = referee.answer(attack, key).prices, means.fighting["order"]
    cost = cost_text(prices) or "free"
    if not (order and order["declared"]):
        return cost
    turn = Turn(0, order=(Slot(ME, 1),), declared={ME: (Move("roll", ME, key),)})
    if_declared = referee._replace(turn=turn).answer(attack, key).prices
    declared, extra = cost_text(if_declared) or "free", [price for price in prices if price not in if_declared]
    if not means.may_answer(key, declared=False):
        return f"{declared}; only if declared"
    if extra and len(prices) == len(extra) + len(if_declared):
        return f"{declared}, and {cost_text(extra)} unless declared"
    return cost if cost == declared else f"{declared} if declared, or else {cost}"


def _met(means: Means, attack: Move, key: str) -> str:
    """The fighter's numbers that the attack is rolled against, after this answer."""
    referee, program = means.referee, means.programs[attack.what]
    filling = Filling(means.scene, program, TWIN, ME)
    sets = {} if key == NO_DEFENSE else referee.reaction(key)["sets"]
    found = []
    for spec in program["inputs"]:
        name = spec["name"]
        is_met = name in sets or (key == NO_DEFENSE and spec["whose"] == "foe" and spec["main"] and "fill" in spec)
        if is_met and spec["type"] in ("number", "dice") and _is_target(means, attack, name, key):
            with suppress(NotKnownError):
                names = referee.circumstances(attack, key)
                value = means.scene.evaluate(sets[name], ME, TWIN, names) if name in sets else filling[name]
                found += [f"{impersonal(spec['label'])} {shown_value(value, means.scene.die)}"] * bool(value)
    return ", ".join(found)


def _is_target(means: Means, attack: Move, name: str, key: str) -> bool:
    """Beside "Take it", only the numbers that some answer would change are worth showing."""
    answering = means.fighting["rolls"][attack.what]["answers"]
    return key != NO_DEFENSE or not answering or any(name in means.referee.reaction(each)["sets"] for each in answering)


def _side_rolls(means: Means, key: str, reaction: Reaction) -> Iterator[str]:
    for when, roll in (("Before the attack", reaction["first"]), ("After the attack", reaction["then"])):
        if roll and (roll["roll"] != key or roll["stops"]):
            name = "it" if roll["roll"] == key else in_sentence(means.fighting["rolls"][roll["roll"]]["name"])
            yield f"{when}, {'' if roll['when'] is True else 'you may '}roll {name}."
            if roll["stops"]:
                yield "If you succeed, the attack is not made."
