"""Random lists of steps, and a plain reading of docs/rolls.md that says how each must end."""

from collections import Counter
from fractions import Fraction

OUTCOMES = {"miss": {}, "hit": {}, "leg": {}, "arm": {}}
INPUTS = {"bonus": {"default": 1}, "lucky": {"type": "yes-no"}}
_FUNCTIONS = {"divide_up": lambda a, b: -(-a // b), "yes": True, "no": False, "dice": lambda *pool: pool}


class Author:
    """Writes steps with so few faces that every way to throw them can be tried."""

    def __init__(self, chance):
        self.chance, self.ways, self.count = chance, 1, 0

    def roll(self):
        return [*self.steps(["bonus"], ["lucky"], 2, 1, self.chance.randint(2, 6)), {"outcome": "miss"}]

    def name(self):
        self.count += 1
        return f"v{self.count}"

    def number(self, names, flags, depth=2):
        pick = self.chance.choice
        if not depth or self.chance.random() < 0.4:
            return pick([*names[-2:], pick(names), str(pick([0, 1, 2, 3]))])
        a, b = (self.number(names, flags, depth - 1) for _ in "ab")
        plain = [f"({a} + {b})", f"({a} - {b})", f"({a} - {b})", f"({a} * {b})", f"({a} / 2)", f"(-{a})"]
        branch = f"({a} if {self.test(names, flags, depth - 1)} else {b})"
        return pick([*plain, f"max({a}, {b})", f"min({a}, {b})", f"abs({a})", f"divide_up({a}, 2)", branch])

    def test(self, names, flags, depth=1):
        pick, kind = self.chance.choice, self.chance.random()
        if kind < 0.25:
            return pick([*flags, *flags, f"(not {pick(flags)})", "yes", "no"])
        if kind < 0.4 and depth:
            return f"({self.test(names, flags, depth - 1)} {pick(['and', 'or'])} {self.test(names, flags, depth - 1)})"
        sign = pick(["<", "<=", ">", ">=", "==", "!="])
        return f"({self.number(names, flags, depth)} {sign} {self.number(names, flags, 0)})"

    def steps(self, names, flags, depth, passes, length):
        return [self.step(names, flags, depth, passes) for _ in range(length)]

    def step(self, names, flags, depth, passes):
        maybe, pick = lambda share: self.chance.random() < share, self.chance.choice
        kind = pick(
            ["roll", "roll", "roll", "table", "let", "flag", "outcome", "outcome", *["group", "repeat"] * depth]
        )
        step = {"when": self.test(names, flags)} if maybe(0.9 if kind in ("outcome", "group") else 0.3) else {}
        faces = {"roll": 4, "table": 6}.get(kind, 1) ** passes
        kind = "let" if self.ways * faces > 300 else kind
        if kind == "outcome":
            return step | {"outcome": pick(list(OUTCOMES))}
        if kind == "group":
            return step | {"steps": self.steps(names, flags, depth - 1, passes, self.chance.randint(1, 3))}
        if kind == "repeat":
            return step | self.loop(names, flags, depth, passes)
        name = self.name()
        if kind == "flag":
            step |= {"let": name, "be": self.test(names, flags), "quiet": maybe(0.5)}
            flags.append(name)
            return step
        if kind == "table":
            self.ways *= faces
            flags.append(f"({name} == '{pick(['leg', 'arm'])}')")
            return step | {"table": name, "from": "limb"}
        if maybe(0.3):
            step["modifiers"] = [{"add": self.number(names, flags, 1), "for": "Luck", "when": self.test(names, flags)}]
        if maybe(0.3):
            step["otherwise"] = self.number(names, flags, 1)
        if kind == "let":
            step |= {"let": name, "be": self.number(names, flags), "quiet": maybe(0.5)}
        else:
            self.ways *= faces
            some = f"dice(max(0, min(2, {self.number(names, flags, 0)})), 2)"
            step |= {"roll": name, "dice": pick(["dice(1, 4)", "dice(2, 2)", "dice(1, 3)", some])}
            step |= {"if_no_dice": "arm"} if maybe(0.2) else {}
            names += [f"{name}.natural"] if maybe(0.2) else []
        names.append(name)
        return step

    def loop(self, names, flags, depth, passes):
        pick = self.chance.choice
        count, counter, kept = pick(["2", "1", f"min(2, {self.number(names, flags, 0)})"]), self.name(), self.name()
        start, inner, inner_flags = self.number(names, flags, 1), [*names, counter, kept], list(flags)
        steps = self.steps(inner, inner_flags, depth - 1, passes * 2, self.chance.randint(1, 3))
        value = self.number(inner, inner_flags, 1)
        keep = pick([{"sum": value}, {"highest": value}, {"start": start, "next": value}])
        until = {"until": self.test(inner, inner_flags)} if self.chance.random() < 0.3 else {}
        names.append(kept)
        return {"repeat": count, "counter": counter, "steps": steps, "keep": {kept: keep}, **until}


class _NoFaceError(Exception):
    pass


class _Reader:
    def __init__(self, inputs, faces):
        self.values, self.faces = dict(inputs), list(faces)

    def value(self, formula):
        return eval(formula.replace("/", "//").replace(".", "_"), dict(_FUNCTIONS), self.values)

    def face(self, sides):
        if not self.faces:
            raise _NoFaceError(sides)
        return self.faces.pop(0)

    def skip(self, step):
        for name, kept in step.get("keep", {}).items():
            self.values[name] = self.value(kept.get("start", "0"))
        for inner in [] if "repeat" in step else step.get("steps", []):
            self.skip(inner)
        if name := step.get("roll") or step.get("let") or step.get("table"):
            self.values |= {name: self.value(step.get("otherwise", "0")), f"{name}_natural": 0}

    def run(self, steps):
        for step in steps:
            if not self.value(step.get("when", "yes")):
                self.skip(step)
            elif ending := self.take(step):
                return ending
        return None

    def take(self, step):
        bonus = sum(self.value(each["add"]) for each in step.get("modifiers", []) if self.value(each["when"]))
        if "let" in step:
            self.values[step["let"]] = self.value(step["be"]) + bonus
        elif "table" in step:
            self.values[step["table"]] = "leg" if self.face(6) <= 4 else "arm"
        elif "roll" in step:
            count, sides = self.value(step["dice"])
            natural = sum(self.face(sides) for _ in range(count))
            self.values |= {step["roll"]: natural + bonus, f"{step['roll']}_natural": natural}
            return None if count else step.get("if_no_dice")
        elif "repeat" in step:
            return self.loop(step)
        return step.get("outcome") or self.run(step.get("steps", []))

    def loop(self, step):
        [(name, kept)] = step["keep"].items()
        self.skip(step)
        for number in range(1, self.value(step["repeat"]) + 1):
            self.values[step["counter"]] = number
            if ending := self.run(step["steps"]):
                return ending
            before, value = self.values[name], self.value(kept.get("sum") or kept.get("highest") or kept["next"])
            highest = max(before, value) if "highest" in kept and number > 1 else value
            self.values[name] = before + value if "sum" in kept else highest
            if self.value(step.get("until", "no")):
                break
        return None


def every_throw(steps, inputs, faces=(), chance=Fraction(1)):
    """Each way that the dice can fall: its faces, its chance and its outcome."""
    try:
        return [(faces, chance, _Reader(inputs, faces).run(steps))]
    except _NoFaceError as more:
        [sides] = more.args
    return [way for face in range(1, sides + 1) for way in every_throw(steps, inputs, (*faces, face), chance / sides)]


def chances_of(ways):
    chances = Counter()
    for _, chance, outcome in ways:
        chances[outcome] += chance
    return {outcome: float(chance) for outcome, chance in chances.items()}
