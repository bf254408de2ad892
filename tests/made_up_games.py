"""Systems with whatever prerequisites a test needs, made without the cost of reading files."""

import random
from dataclasses import replace


def game(book, maneuvers):
    """A D6 system with these maneuvers: {id: {requires, cost, name, free, max_times}}."""
    system = book.systems["conkle"]
    model = replace(system.maneuvers["jump"], requires=(), gates=(), aliases=(), cost=1, max_times=3, free=False)
    made = {name: replace(model, **{"id": name, "name": name.title(), **keys}) for name, keys in maneuvers.items()}
    made = {name: replace(each, requires=tuple(map(tagged, each.requires))) for name, each in made.items()}
    return replace(system, maneuvers=made, styles={})


def tagged(written):
    """A requirement as it is written, in its compiled form."""
    kind = next(iter(written))
    if kind == "not":
        return {"kind": kind, kind: tagged(written[kind])}
    if kind == "at_least":
        return {**written, "kind": kind, "of": [tagged(member) for member in written["of"]]}
    members = {kind: [tagged(member) for member in written[kind]]} if kind in ("any", "all") else {}
    return {**written, "kind": kind, **members}


def nested(chance, earlier, depth, extras=False):
    """A random requirement over some maneuvers."""
    if depth and chance.random() < 0.65:
        members = [nested(chance, earlier, depth - 1, extras) for _ in range(chance.randint(2, 3))]
        return {chance.choice(["any", "any", "all"]): members}
    if extras and chance.random() < 0.15:
        return chance.choice([{"other": "A teacher"}, {"other": "A dojo"}, {"stat": "brawl", "at_least": "5D"}])
    times = {"times": 2} if extras and chance.random() < 0.15 else {}
    return {"maneuver": chance.choice(earlier), **times}


def tangle(seed, size, reach, depth=2, extras=False):
    """Maneuvers that each need nested alternatives among the `reach` before them."""
    chance = random.Random(seed)
    names = [f"move-{number}" for number in range(size)]
    return {
        name: {
            "cost": chance.randint(0 if extras else 1, 6),
            "requires": tuple(
                nested(chance, names[max(0, number - reach) : number], depth, extras)
                for _ in range(chance.randint(1, 2) if number > 2 else 0)
            ),
        }
        for number, name in enumerate(names)
    }


def chain(length):
    """Listed from its far end, so that a walk in listed order would have to go all the way down."""
    return {
        f"link-{number}": {"requires": ({"maneuver": f"link-{number - 1}"},) if number else ()}
        for number in reversed(range(length))
    }


def holds(requirement, held, has=None):
    """Whether a requirement is met, given any stats and, unless `has` lists them, any outside requirements."""
    if "any" in requirement:
        return any(holds(member, held, has) for member in requirement["any"])
    if "all" in requirement:
        return all(holds(member, held, has) for member in requirement["all"])
    if "maneuver" in requirement:
        return held.get(requirement["maneuver"], 0) >= requirement.get("times", 1)
    return "stat" in requirement or has is None or requirement["other"] in has
