"""Formulas in words."""

import re
from collections.abc import Container, Mapping
from functools import partial, reduce
from typing import Literal

from fightbook.engine.dice.codes import MINUS, POOLED, Dice, shown, some_dice
from fightbook.engine.dice.details import counted_face
from fightbook.engine.program.definition import Name
from fightbook.engine.program.formulas import (
    Branch,
    Comparison,
    Formula,
    Operation,
    Value,
    combine,
    is_constant,
    name_of,
    operands,
)
from fightbook.engine.program.text import in_sentence, shown_value

_OPPOSITE: dict[Comparison, Comparison] = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_MIRRORED: dict[Comparison, Comparison] = {"==": "==", "!=": "!=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}
_WITHOUT_THE_ONE: dict[Comparison, Comparison] = {"<": "<=", ">=": ">"}  # a < b + 1 is a <= b.
_TO_CONSTANT = {
    "==": "is {}",
    "!=": "is not {}",
    "<": "is less than {}",
    "<=": "is {} or less",
    ">": "is more than {}",
    ">=": "is {} or more",
}
_TO_VALUE = {
    "==": "equals {}",
    "!=": "differs from {}",
    "<": "is less than {}",
    "<=": "does not beat {}",
    ">": "beats {}",
    ">=": "is at least {}",
}
_TO_OPTION = {**_TO_CONSTANT, "<": "is below {}", "<=": "is {} or below", ">": "is above {}", ">=": "is {} or above"}
_Function = Literal["abs", "count", "pips", "sides", "highest", "step_up", "first_held", "how_many", "later", "earlier"]
_FUNCTIONS: dict[_Function, str] = {
    "abs": "{0}, ignoring its sign",
    "count": "the number of dice in {0}",
    "pips": "the plain bonus of {0}",
    "sides": "the size of {0}",
    "highest": "the highest total of {0}",
    "step_up": "{0} raised one die size",
    "first_held": "the first of {0}",
    "how_many": "the number of {0}",
    "later": "the worse of {0} and {1}",
    "earlier": "the lesser of {0} and {1}",
}
_DETAILS = {
    "natural": "the natural roll for {}",
    "wild": "the wild die for {}",
    "ones": "the number of 1s rolled",
    "highest": "the highest die for {}",
    "lowest": "the lowest die for {}",
    "alike": "the size of the largest matching set in {}",
}
FROM_THE_POOL = " (taken out of the pool)"
_FRACTIONS = {2: "half", 3: "a third of", 4: "a quarter of"}


def listed(items: list[str], last: str) -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


class Phrases:
    def __init__(self, names: Mapping[str, Name], die: int, statements: Container[str] = ()) -> None:
        """`statements` are the names that hold a yes or no."""
        self._names = names
        self._statements = statements
        self._die = die

    def called(self, name: str) -> str:
        base, _, detail = name.partition(".")
        called = self._names[base]["called"]
        if detail not in _DETAILS and (face := counted_face(detail)) is not None:
            return f"the number of {shown(face)}s in {called}"
        return _DETAILS[detail].format(called) if detail else called

    def value(self, formula: Formula, like: Formula | None = None) -> str:
        """`like` is a formula of the same type, whose options label a bare option id."""
        if not isinstance(formula, dict):
            return self._constant(formula, like)
        if formula["op"] == "name":
            return self.called(formula["name"])
        parts = formula["of"]
        match formula["op"]:
            case "==" | "!=" | "<" | "<=" | ">" | ">=" | "and" | "or" | "not" | "in" | "among":
                return self.condition(formula)
            case "+" | "-" | "neg":
                return self._sum(formula)
            case "*":
                return self._product(*parts)
            case "times" | "repeated":
                return self._multiplied_dice(formula)
            case "/" if parts[1] == 100 and (factors := operands(parts[0], "*")) and type(factors[1]) is int:
                return f"{factors[1]}% of {self._term(factors[0])} (rounded down)"
            case "abs" if sides := operands(parts[0], "-"):
                return f"the difference between {self._term(sides[0])} and {self._term(sides[1])}"
            case "/" | "divide_up":
                rounded = "rounded down" if formula["op"] == "/" else "rounded up"
                if isinstance(parts[1], int) and parts[1] in _FRACTIONS:
                    return f"{_FRACTIONS[parts[1]]} {self._term(parts[0])} ({rounded})"
                return f"{self._term(parts[0])} ÷ {self._term(parts[1])} ({rounded})"
            case "min" | "max":
                return self._extreme(formula["op"], parts)
            case "if":
                return self._alternatives(formula, like)
            case "as_dice" | "pooled" | "order" | "bounded" | "labels" | "call":
                return self.value(parts[0])
            case "pair":
                return f"{self._term(parts[0])} and {self._term(parts[1])}"
            case "pool":
                return self.value(combine("pool", *parts))
            case "dice":
                if isinstance(parts[1], int) and parts[1] != self._die:  # "1d10 × 5" would read as a product.
                    return f"as many d{parts[1]} as {self._term(parts[0])}"
                if isinstance(parts[1], int):
                    return f"{shown(some_dice(1, parts[1], self._die), self._die)} × {self._term(parts[0])}"
                count = "a die" if parts[0] == 1 else f"{self._term(parts[0])} dice"
                return f"{count} with as many sides as {self._term(parts[1])}"
            case "cell":
                option = self.value(parts[0], like)
                return f"the {in_sentence(formula['heading'])} for {option}" if formula["heading"] else option
            case _:
                return _FUNCTIONS[formula["op"]].format(*map(self._term, parts[:2]))

    def condition(self, formula: Formula, holds: bool = True) -> str:
        if not isinstance(formula, dict):
            return "always" if formula == holds else "never"
        if formula["op"] == "name":
            name = self._names[formula["name"]]
            return name["called"] if holds else name.get("opposite") or f"it is not the case that {name['called']}"
        parts = formula["of"]
        match formula["op"]:
            case "not":
                return self.condition(parts[0], not holds)
            case "and" | "or":
                return self._joined(formula, holds)
            case "==" | "!=" | "<" | "<=" | ">" | ">=":
                return self._comparison(formula["op"] if holds else _OPPOSITE[formula["op"]], *parts)
            case "in":
                options = listed([self.value(part, parts[0]) for part in parts[1:]], "or")
                return f"{self.value(parts[0])} is {'' if holds else 'not '}{options}"
            case "among":
                option, held = self.value(parts[0], parts[1]), self.value(parts[1])
                return f"{option} is {'' if holds else 'not '}among {held}"
            case "if":
                test, then, otherwise = parts
                passed = Branch(op="and", of=[test, then])
                failed = Branch(op="and", of=[Operation(op="not", of=[test]), otherwise])
                return self.condition(Branch(op="or", of=[passed, failed]), holds)
            case "cell" if operands(parts[0], "pair"):
                if not formula["heading"]:  # It only tests for the cell that the sentence has just named.
                    return f"there is {'one' if holds else 'none'}"
                return f"{self.value(formula)} is {'yes' if holds else 'no'}"
            case "cell":
                rows = [row for row, cell in formula["cells"].items() if cell]
                return self.condition(Operation(op="in", of=[parts[0], *rows]), holds)
            case _:
                no_condition: Operation = formula
                raise AssertionError(f"'{no_condition['op']}' gives no yes/no.")

    def opening(self, formula: Formula) -> str:
        """ "if ..." or, where that reads better, "unless ..."."""
        for negated in operands(formula, "not"):
            if name_of(negated) and not self._names[name_of(negated)].get("opposite"):
                return f"unless {self.condition(negated)}"
        return f"if {self.condition(formula)}"

    def shrinks_pool(self, formula: Formula) -> bool:
        """Whether dice such as "−1d10" leave a pool. Unexplained, they would read as thrown and subtracted."""
        return isinstance(formula, Dice) and formula.count < 0 and self._is_pool(formula)

    def _is_pool(self, formula: Formula) -> bool:
        """Whether the formula is dice that pool() marks. A game's own die needs no words for that."""
        if isinstance(formula, Dice):
            return any(factor == POOLED and die != self._die for die, _, factor in formula.terms)
        if inner := operands(formula, "pooled"):
            return operands(inner[0], "dice")[1:] != [self._die]
        return any(map(self._is_pool, operands(formula, "times", "repeated")[:1]))

    def _constant(self, value: Value, like: Formula | None) -> str:
        if not isinstance(value, str):
            return shown_value(value, self._die) + FROM_THE_POOL * self.shrinks_pool(value)
        labels = self._names[name_of(like)].get("options", {}) if name_of(like) else {}
        return in_sentence(labels.get(value, value.replace("-", " ")))

    def _term(self, formula: Formula) -> str:
        while inner := operands(formula, "as_dice", "pooled"):
            formula = inner[0]
        text = self.value(formula)
        is_a_list = not any(map(is_constant, operands(formula, "min", "max") or [0]))
        return f"({text})" if operands(formula, "+", "-", "if") or is_a_list else text

    def _side(self, formula: Formula, like: Formula | None = None) -> str:
        """One side of a comparison. An "if" gets brackets, or it would run into the sentence's own "if"."""
        text = self.value(formula, like)
        return f"({text})" if operands(formula, "if") else text

    def _sum(self, formula: Operation) -> str:
        terms: list[tuple[int, Formula]] = []
        constants: list[Formula] = []  # All numbers or all dice.

        def collect(part: Formula, sign: int) -> None:
            if is_constant(part) and all(isinstance(each, Dice) == isinstance(part, Dice) for each in constants):
                constants.append(part if sign > 0 else combine("neg", part))
            elif sides := operands(part, "+", "-"):
                collect(sides[0], sign)
                collect(sides[1], -sign if operands(part, "-") else sign)
            elif inner := operands(part, "neg", "as_dice"):
                collect(inner[0], -sign if operands(part, "neg") else sign)
            elif (factors := operands(part, "times", "repeated")) and self.shrinks_pool(factors[0]):
                terms.append((-sign, combine("times", combine("neg", factors[0]), factors[1])))
            else:
                terms.append((sign, part))

        collect(formula, 1)
        if constants and (constant := reduce(partial(combine, "+"), constants)):
            negative = self.value(constant).startswith(MINUS)
            term = (-1, combine("neg", constant)) if negative else (1, constant)
            # "1d20 + your bonus" and "10 + your skill", but "your Brawl + 1D".
            first = formula["of"][0]
            while sides := operands(first, "+", "-"):
                first = sides[0]
            last = not is_constant(first) or formula["op"] == "neg" or negative
            if negative and isinstance(constant, Dice):  # One minus must not seem to cover "1d4+2".
                terms += [(-1, -Dice.of([term])) for term in constant.terms]
                terms += [(1 if constant.pips > 0 else -1, abs(constant.pips))] if constant.pips else []
            else:
                terms.insert(len(terms) if last else 0, term)
        if terms and terms[0][0] < 0 and (added := next((term for term in terms if term[0] > 0), None)):
            terms.remove(added)
            terms.insert(0, added)
        text = "".join(
            f" {'+' if sign > 0 else MINUS} {self._term(term)}{FROM_THE_POOL * (sign < 0 and self._is_pool(term))}"
            for sign, term in terms
        )
        return text[3:] if text.startswith(" +") else f"minus {text[3:]}"

    def _multiplied_dice(self, formula: Operation) -> str:
        """ "1d6 × your level" multiplies the total, so more dice need other words. "1D × your level" is more dice."""
        dice, number = formula["of"]
        if self.shrinks_pool(dice):
            return self._sum(formula)
        is_own_die = isinstance(dice, Dice) and all(term[::2] == (self._die, POOLED) for term in dice.terms)
        has_parts = isinstance(dice, Dice) and len(dice.terms) + bool(dice.pips) > 1
        text = f"({self.value(dice)})" if has_parts else self._term(dice)
        if is_own_die or not (formula["op"] == "repeated" or self._is_pool(dice)):
            is_plain = not has_parts and (is_own_die or (self._die and not is_constant(dice)))
            return self._product(dice, number) if is_plain else f"{text} × {self._term(number)}"
        if re.fullmatch(r"1d\w+", text):
            return f"as many {text[1:]} as {self._term(number)}"
        if isinstance(number, int):
            return f"{text} taken {'twice' if number == 2 else f'{shown(number)} times'}"
        return f"{text} taken as many times as {self._term(number)}"

    def _product(self, left: Formula, right: Formula) -> str:
        for factor, other in ((left, right), (right, left)):
            if type(factor) is int and factor in (2, -1):
                return f"{'twice' if factor == 2 else 'minus'} {self._term(other)}"
        return f"{self._term(left)} × {self._term(right)}"

    def _extreme(self, head: str, parts: list[Formula]) -> str:
        bounds = [part for part in parts if isinstance(part, int | Dice)]
        if len(parts) == 2 and bounds:
            other = parts[1] if is_constant(parts[0]) else parts[0]
            bound = shown(bounds[0], self._die)
            return f"{self.value(other)} ({'at least' if head == 'max' else 'at most'} {bound})"
        word = ("high" if head == "max" else "low") + ("er" if len(parts) == 2 else "est")
        return f"the {word} of {listed([self._term(part) for part in parts], 'and')}"

    def _alternatives(self, formula: Formula, like: Formula | None) -> str:
        cases = []
        while branches := operands(formula, "if"):
            test, then, formula = branches
            cases.append(f"{self.value(then, like)} {self.opening(test)}")
        separator = "; " if len(cases) > 1 else ", "
        return f"{separator.join(cases)}{separator}otherwise {self.value(formula, like)}"

    def _joined(self, formula: Branch, holds: bool) -> str:
        head = formula["op"]

        def flattened(part: Formula) -> list[Formula]:
            return [each for side in operands(part, head) for each in flattened(side)] or [part]

        word = "and" if (head == "and") == holds else "or"
        parts = flattened(formula)
        mixed = [bool(operands(part, "and", "or")) for part in parts]
        clauses = [
            f"{'either ' if nested and word == 'and' else ''}{self.condition(part, holds)}"
            for part, nested in zip(parts, mixed, strict=True)
        ]
        return f", {word} ".join(clauses) if any(mixed) else listed(clauses, word)

    def _comparison(self, sign: Comparison, left: Formula, right: Formula) -> str:
        if is_constant(left):
            sign, left, right = _MIRRORED[sign], right, left
        if sign in ("==", "!=") and self._is_statement(left):
            if is_constant(right):
                return self.condition(left, right == (sign == "=="))
            how_many = "both or neither of these hold" if sign == "==" else "just one of these holds"
            return f"{how_many} ({self.condition(left)}; {self.condition(right)})"
        if ordered := operands(left, "order"):
            choice, *options = ordered
            option = options[right] if isinstance(right, int) and right >= 0 else right
            return f"{self.value(left)} {_TO_OPTION[sign].format(self.value(option, choice))}"
        base, _, detail = name_of(left).partition(".")
        if detail == "ones" and (sign, right) in ((">", 0), (">=", 1), ("==", 0)):
            return f"{'no' if sign == '==' else 'any'} die shows a 1"
        if (face := counted_face(detail)) is not None and (sign, right) in ((">", 0), (">=", 1), ("==", 0), ("<", 1)):
            return f"{'any' if sign[0] == '>' else 'no'} die for {self.called(base)} shows {shown(face)}"
        if detail == "alike" and type(right) is int and sign in (">", ">=", "<", "<="):
            least = right + (sign in (">", "<="))
            return f"{'at least' if sign[0] == '>' else 'no'} {least} dice for {self.called(base)} show the same face"
        if not is_constant(right):
            if (terms := operands(right, "+")) and terms[1] == 1 and sign in _WITHOUT_THE_ONE:
                sign, right = _WITHOUT_THE_ONE[sign], terms[0]
            return f"{self._side(left)} {_TO_VALUE[sign].format(self._side(right))}"
        if isinstance(right, Dice) and not right and sign in ("==", "!="):
            return f"{self._side(left)} {'does not apply' if sign == '==' else 'applies'}"
        if (sides := operands(left, "-")) and type(right) is int:
            if right == 0:
                return self._comparison(sign, *sides)
            if right == 1 and sign in _WITHOUT_THE_ONE:
                return self._comparison(_WITHOUT_THE_ONE[sign], *sides)
            if margin := self._margin(sign, right):
                return f"{self._side(sides[0])} {margin.format(self._side(sides[1]))}"
        return f"{self._side(left)} {_TO_CONSTANT[sign].format(self.value(right, left))}"

    def _is_statement(self, formula: Formula) -> bool:
        return name_of(formula) in self._statements or bool(operands(formula, *_OPPOSITE, "and", "or", "not", "in"))

    def _margin(self, sign: str, margin: int) -> str:
        if sign in (">", ">=") and margin > 0:
            return f"beats {{}} by {margin + (sign == '>')} or more"
        if sign in ("<", "<=") and margin < 0:
            return f"falls short of {{}} by {(sign == '<') - margin} or more"
        if sign in ("<", "<=") and margin > 0:
            return f"does not beat {{}} by {margin + (sign == '<=')} or more"
        return ""
