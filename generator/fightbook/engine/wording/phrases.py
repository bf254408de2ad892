"""Formulas in words."""

from collections.abc import Mapping

from fightbook.engine.dice.codes import MINUS, Dice, shown
from fightbook.engine.program.definition import Formula, Name
from fightbook.engine.program.formulas import COMPARISONS, is_constant
from fightbook.engine.program.text import in_sentence, shown_value

_OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_MIRRORED = {"==": "==", "!=": "!=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}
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
_FUNCTIONS = {
    "abs": "{0}, ignoring its sign",
    "count": "the number of dice in {0}",
    "pips": "the plain bonus of {0}",
    "sides": "the size of {0}",
    "highest": "the highest total of {0}",
    "step_up": "{0} raised one die size",
    "later": "the worse of {0} and {1}",
    "earlier": "the lesser of {0} and {1}",
}
_DETAILS = {"natural": "the natural roll for {}", "wild": "the wild die for {}", "ones": "the number of 1s rolled"}
_FRACTIONS = {2: "half", 3: "a third of", 4: "a quarter of"}
_CONDITIONS = {*COMPARISONS, "and", "or", "not", "in"}


def listed(items: list[str], last: str) -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


class Phrases:
    def __init__(self, names: Mapping[str, Name], die: int) -> None:
        self._names = names
        self._die = die

    def called(self, name: str) -> str:
        base, _, detail = name.partition(".")
        called = self._names[base]["called"]
        return _DETAILS[detail].format(called) if detail else called

    def value(self, formula: Formula, like: Formula = None) -> str:
        """`like` is a formula of the same type, whose options label a bare option id."""
        if is_constant(formula):
            return self._constant(formula, like)
        head, *parts = formula
        if head == "name":
            return self.called(parts[0])
        if head in _CONDITIONS:
            return self.condition(formula)
        if head in ("+", "-", "neg"):
            return self._sum(formula)
        if head in ("*", "times"):
            return self._product(*parts)
        if head in ("/", "divide_up"):
            rounded = "rounded down" if head == "/" else "rounded up"
            if is_constant(parts[1]) and parts[1] in _FRACTIONS:
                return f"{_FRACTIONS[parts[1]]} {self._term(parts[0])} ({rounded})"
            return f"{self._term(parts[0])} ÷ {self._term(parts[1])} ({rounded})"
        if head in ("min", "max"):
            return self._extreme(head, parts)
        if head == "if":
            return self._alternatives(formula, like)
        if head in ("as_dice", "order"):
            return self.value(parts[0])
        if head == "dice":
            if is_constant(parts[1]):
                return f"{shown(Dice.of([(parts[1], 1)]), self._die)} × {self._term(parts[0])}"
            count = "a die" if parts[0] == 1 else f"{self._term(parts[0])} dice"
            return f"{count} with as many sides as {self._term(parts[1])}"
        if head == "cell":
            option = self.value(parts[0], like)
            return f"the {in_sentence(parts[1])} for {option}" if parts[1] else option
        return _FUNCTIONS[head].format(*map(self._term, parts[:2]))

    def condition(self, formula: Formula, holds: bool = True) -> str:
        if is_constant(formula):
            return "always" if formula == holds else "never"
        head, *parts = formula
        if head == "not":
            return self.condition(parts[0], not holds)
        if head in ("and", "or"):
            return self._joined(formula, holds)
        if head in COMPARISONS:
            return self._comparison(head if holds else _OPPOSITE[head], *parts)
        if head == "in":
            options = listed([self.value(part, parts[0]) for part in parts[1:]], "or")
            return f"{self.value(parts[0])} is {'' if holds else 'not '}{options}"
        if head == "if":
            test, then, otherwise = parts
            return self.condition(["or", ["and", test, then], ["and", ["not", test], otherwise]], holds)
        if head == "cell":
            rows = [row for row, cell in zip(parts[3::2], parts[4::2], strict=True) if cell]
            return self.condition(["in", parts[0], *rows], holds)
        name = self._names[parts[0]]
        return name["called"] if holds else name.get("opposite") or f"it is not the case that {name['called']}"

    def opening(self, formula: Formula) -> str:
        """ "if ..." or, where that reads better, "unless ..."."""
        negated = formula[0] == "not" and formula[1][0] == "name"
        if negated and not self._names[formula[1][1]].get("opposite"):
            return f"unless {self.condition(formula[1])}"
        return f"if {self.condition(formula)}"

    def _constant(self, value: Formula, like: Formula) -> str:
        if not isinstance(value, str):
            return shown_value(value, self._die)
        labels = self._names[like[1]].get("options", {}) if isinstance(like, list) and like[0] == "name" else {}
        return in_sentence(labels.get(value, value.replace("-", " ")))

    def _term(self, formula: Formula) -> str:
        while not is_constant(formula) and formula[0] == "as_dice":
            formula = formula[1]
        text = self.value(formula)
        return f"({text})" if not is_constant(formula) and formula[0] in ("+", "-", "if") else text

    def _sum(self, formula: Formula) -> str:
        terms: list[tuple[int, Formula]] = []
        constant: Formula = None

        def collect(part: Formula, sign: int) -> None:
            nonlocal constant
            if is_constant(part):
                signed = part if sign > 0 else -part
                if isinstance(constant, Dice) != isinstance(signed, Dice) and constant is not None:
                    terms.append((sign, part))
                else:
                    constant = signed if constant is None else constant + signed
            elif part[0] in ("+", "-"):
                collect(part[1], sign)
                collect(part[2], sign if part[0] == "+" else -sign)
            elif part[0] in ("neg", "as_dice"):
                collect(part[1], -sign if part[0] == "neg" else sign)
            else:
                terms.append((sign, part))

        collect(formula, 1)
        if constant:
            negative = shown(constant).startswith(MINUS)
            term = (-1, -constant) if negative else (1, constant)
            # "1d20 + your bonus" and "10 + your skill", but "your Brawl + 1D".
            first = not is_constant(formula[1]) or formula[0] == "neg" or negative
            terms.insert(len(terms) if first else 0, term)
        text = "".join(f" {'+' if sign > 0 else MINUS} {self._term(term)}" for sign, term in terms)
        return text[3:] if text.startswith(" +") else f"minus {text[3:]}"

    def _product(self, left: Formula, right: Formula) -> str:
        for factor, other in ((left, right), (right, left)):
            if type(factor) is int and factor in (2, -1):
                return f"{'twice' if factor == 2 else 'minus'} {self._term(other)}"
        return f"{self._term(left)} × {self._term(right)}"

    def _extreme(self, head: str, parts: list[Formula]) -> str:
        bounds = [part for part in parts if is_constant(part)]
        if len(parts) == 2 and bounds:
            other = parts[1] if is_constant(parts[0]) else parts[0]
            bound = shown(bounds[0], self._die)
            return f"{self.value(other)} ({'at least' if head == 'max' else 'at most'} {bound})"
        word = ("high" if head == "max" else "low") + ("er" if len(parts) == 2 else "est")
        return f"the {word} of {listed([self._term(part) for part in parts], 'and')}"

    def _alternatives(self, formula: Formula, like: Formula) -> str:
        cases = []
        while not is_constant(formula) and formula[0] == "if":
            cases.append(f"{self.value(formula[2], like)} {self.opening(formula[1])}")
            formula = formula[3]
        separator = "; " if len(cases) > 1 else ", "
        return f"{separator.join(cases)}{separator}otherwise {self.value(formula, like)}"

    def _joined(self, formula: Formula, holds: bool) -> str:
        head = formula[0]

        def flattened(part: Formula) -> list[Formula]:
            return [*flattened(part[1]), *flattened(part[2])] if not is_constant(part) and part[0] == head else [part]

        word = "and" if (head == "and") == holds else "or"
        parts = flattened(formula)
        mixed = [not is_constant(part) and part[0] in ("and", "or") for part in parts]
        clauses = [
            f"{'either ' if nested and word == 'and' else ''}{self.condition(part, holds)}"
            for part, nested in zip(parts, mixed, strict=True)
        ]
        return f", {word} ".join(clauses) if any(mixed) else listed(clauses, word)

    def _comparison(self, sign: str, left: Formula, right: Formula) -> str:
        if is_constant(left):
            sign, left, right = _MIRRORED[sign], right, left
        if left[0] == "order":
            option = left[2:][right] if is_constant(right) and right >= 0 else right
            return f"{self.value(left)} {_TO_OPTION[sign].format(self.value(option, left[1]))}"
        if left[0] == "name" and left[1].endswith(".ones") and (sign, right) in ((">", 0), (">=", 1), ("==", 0)):
            return f"{'no' if sign == '==' else 'any'} die shows a 1"
        if not is_constant(right):
            return f"{self.value(left)} {_TO_VALUE[sign].format(self.value(right))}"
        if left[0] == "-" and type(right) is int:
            if right == 0:
                return self._comparison(sign, left[1], left[2])
            if margin := self._margin(sign, right):
                return f"{self.value(left[1])} {margin.format(self.value(left[2]))}"
        return f"{self.value(left)} {_TO_CONSTANT[sign].format(self.value(right, left))}"

    def _margin(self, sign: str, margin: int) -> str:
        if sign in (">", ">=") and margin > 0:
            return f"beats {{}} by {margin + (sign == '>')} or more"
        if sign in ("<", "<=") and margin < 0:
            return f"falls short of {{}} by {(sign == '<') - margin} or more"
        if sign in ("<", "<=") and margin > 0:
            return f"does not beat {{}} by {margin + (sign == '<=')} or more"
        return ""
