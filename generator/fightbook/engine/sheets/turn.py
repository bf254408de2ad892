""" "Your turn": who goes first, what a round gives, and the moves that take no dice."""

from collections.abc import Iterator

from fightbook.engine.fight.legality import Option, Price, Referee, rules_of
from fightbook.engine.fight.order import store_round_number
from fightbook.engine.fight.turn import Move
from fightbook.engine.fighters.fighting import YOU, Cost
from fightbook.engine.program.formulas import name_of, names_in
from fightbook.engine.program.text import in_sentence

from .means import ME, TWIN, Means
from .notes import Note, cost_text, impersonal, note


def order_note(means: Means, own_number: str) -> Note:
    """`own_number` is the fighter's for the roll that places them."""
    order, round_noun = means.fighting["order"], in_sentence(means.fighting["round"])
    if not order:
        return note("Who goes first", f"The GM sets the order, which is the same each {round_noun}.")
    program = means.programs[order["roll"]]
    value = program["names"][order["value"]]["label"] if order["value"] in program["names"] else program["name"]
    first = "lowest" if order["lowest_first"] else "highest"
    yours = f" (yours is {own_number})" if own_number else ""
    if order["declared"]:
        how = (
            f"Each {round_noun}, everyone declares a move for each action, in order of plain {value}{yours},"
            f" {first} first. Then all act in order of their declared move's {value}, {first} first."
            " A declared defense waits for an attack."
        )
    else:
        when = "Once, as the fight starts," if order["once"] else f"Each {round_noun},"
        who = "each side" if "by_side" in order else "everyone"
        how = f"{when} {who} {'rolls' if program['throws'] else 'works out'} {value}{yours}. The {first} goes first."
    labels = {f"{YOU}.{spec['name']}": impersonal(spec["label"]) for spec in means.syllabus["inputs"]}
    leader = labels.get(name_of(order.get("by_side")))
    return note(
        "Who goes first",
        how,
        f"The fighter with the most {leader} does so for the side." if leader else "",
        "Those who tie act at once." if order["simultaneous"] else "The GM settles ties.",
        "All first actions come before any second action." if order["declared"] or order["passes"] != 1 else "",
    )


def budget(means: Means) -> list[Cost]:
    """The costs that most of the fighter's actions pay out of what each round gives."""
    actions = [rules for rules in means.known.values() if rules["role"] == "action" and rules["offered"] is not False]
    costs = [cost for rules in actions for cost in rules["costs"] if means.conditions[cost["condition"]]["per_round"]]
    spent = [cost["condition"] for cost in costs if means.settled(cost["amount"], {"role": "action"})]
    by_condition = {cost["condition"]: cost for cost in costs}
    return [cost for name, cost in by_condition.items() if 2 * spent.count(name) > len(actions)]


def budget_note(means: Means, *more: str) -> Note:
    round_noun, order, sentences = in_sentence(means.fighting["round"]), means.fighting["order"], []
    for cost in budget(means):
        if order and order["declared"] in means.sources(cost["condition"]):
            sentences.append(f"As many {cost['unit'].replace('(s)', 's')} as you declare.")
            continue
        odd, even = (Price(cost, int(in_round(means, number).scene.value(ME, cost["condition"]))) for number in (1, 2))
        sentences.append(f"{odd}." if odd == even else f"{odd} in odd {round_noun}s, and {even} in even ones.")
        if max(odd.amount, even.amount) > 1 and cost["condition"] in means.conditions_read(means.fighting["goes_on"]):
            sentences.append("Make them one after another, each at any foe.")
    return note(f"Each {round_noun}", *(sentences or ["One move."]), *more)


def in_round(means: Means, number: int) -> Referee:
    scene = means.scene.copy()
    store_round_number(scene, number)
    return Referee(scene, None)


def first_option(means: Means, key: str, is_roll: bool = True) -> Option:
    """The move as the fight opens."""
    move = Move("roll" if is_roll else "act", ME, key)
    return in_round(means, 1).option(move._replace(at=TWIN if rules_of(means.scene, move)["aimed"] else ""))


def move_cost(means: Means, option: Option) -> str:
    rules, counter = rules_of(means.scene, option.move), means.fighting["counter"]
    if f"{YOU}.{counter}" in names_in(rules["offered"]) and not means.scene.holds(rules["offered"], ME, TWIN):
        # The move is made only as a counter, which has a price of its own.
        return cost_text(Referee(means.having(counter, TWIN), None).option(option.move).prices) or "free"
    return cost_text(option.prices) or ("" if rules["role"] == "action" or budget(means) else "free")


def diceless(means: Means, helps: dict[str, str]) -> Iterator[Note]:
    """Explains each move by the help of the conditions that it brings about, and deletes those from `helps`."""
    by_text: dict[str, list[str]] = {}
    unexplained: dict[str, list[str]] = {"Without dice": [], "When you need to": []}
    explained = set()
    shown = {name for name, each in means.conditions.items() if not each["hidden"]}
    shown |= {cost["condition"] for cost in budget(means)}
    for key, action in means.fighting["actions"].items():
        if means.may_make(action):
            prices = first_option(means, key, is_roll=False).prices
            cost = cost_text([each for each in prices if each.cost["condition"] in shown])
            cost = cost or ("your move" if action["role"] == "action" else "")
            brought = [
                effect["condition"]
                for effect in action["effects"]
                if effect["condition"] in helps
                if effect["adds"] or effect["value"] != means.scene.value(ME, effect["condition"])
            ]
            explained.update(brought)
            text = " ".join(helps[name] for name in dict.fromkeys(brought))
            label = f"{action['name']} ({cost})" if cost else action["name"]
            if text:
                by_text.setdefault(text, []).append(label)
            else:
                is_situational = names_in(action["offered"]) and not means.scene.holds(action["offered"], ME)
                unexplained["When you need to" if is_situational else "Without dice"].append(label)
    for name in explained:
        del helps[name]
    yield from (note(" / ".join(labels), text) for text, labels in by_text.items())
    yield from (note(heading, f"{'; '.join(labels)}.") for heading, labels in unexplained.items() if labels)
