"""`{@when.bound}`: wording that takes a number or a comparison from the logic, so that the two can't drift apart."""

import ast
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from fightbook.engine.names import key_name, slug
from fightbook.rules.compile.context import TableData
from fightbook.rules.compile.types import FormulaError
from fightbook.rules.house_rules.handles import first_handle, items_named
from fightbook.rules.reading.nodes import Map, Node, child, mappings_in
from fightbook.rules.schema.shapes import Shape

from .parsing import parse
from .written import Compared, comparisons_in, numbers_in, source_of

GONE = "(see the house rule)"  # In place of a quote that a house rule has taken away.
_QUOTE = re.compile(r"""'[^']*'|"[^"]*"|@(?P<path>\w+(?:[-.]\w+)*)""")
_ALONE = re.compile(r"\s*(?P<lead>not\s+|\+\s*)?@(?P<path>\w+(?:[-.]\w+)*)\s*")
_COMPARISON = re.compile(r"(?P<form>bound|verbs|verb)(?P<position>\d{0,2})")
_OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_BOUNDS = {
    "==": "{}",
    "!=": "anything but {}",
    "<": "less than {}",
    "<=": "{} or less",
    ">": "more than {}",
    ">=": "{} or more",
}
_COUNTING_WORDS = {
    "share": ({"1": "all", "2": "half", "3": "a third", "4": "a quarter", "5": "a fifth", "10": "a tenth"}, "1/{}"),
    "times": ({"1": "once", "2": "twice", "3": "three times", "4": "four times", "5": "five times"}, "{} times"),
}


def has_quote(formula: str) -> bool:
    return "@" in formula and any(found["path"] for found in _QUOTE.finditer(formula))


@dataclass
class Quoter:
    """Resolves the quotes in one piece of wording."""

    own: Map  # The step or modifier that the wording is written on.
    steps: Sequence[Node]  # The steps of the entry or procedure around it.
    procedures: Mapping[str, Shape]  # Prose passes tables or rolls here too.
    tables: Mapping[str, TableData] = field(default_factory=dict)
    meets_house_rule: bool = False  # A house rule has rewritten something that is quoted.
    searched: int = 0  # Steps and modifiers looked through, for the limit on a roll's size.
    sought: list[str] = field(default_factory=list)  # The ids looked for among `procedures`.

    def text_for(self, written: str) -> tuple[str, bool]:
        """What stands for a pair of braces: text with plain {formulas}, and whether an amount shows its sign."""
        if not (alone := _ALONE.fullmatch(written)):
            return f"{{{_QUOTE.sub(self._in_formula, written)}}}", False
        key, formula, rest = self._found(alone["path"])
        lead = (alone["lead"] or "").strip()
        if len(rest) == 1 and (asked := _COMPARISON.fullmatch(rest[0])):
            return _comparison_in_words(formula, asked["form"], asked["position"], lead == "not"), False
        if len(rest) == 2 and rest[1] in _COUNTING_WORDS:
            words, otherwise = _COUNTING_WORDS[rest[1]]
            number = _amount(formula, rest[:1])
            return words.get(number) or otherwise.format(number), False
        amount = _amount(formula, rest)
        return f"{{not ({amount})}}" if lead == "not" else f"{{{amount}}}", lead == "+" or (key == "add" and not rest)

    def _in_formula(self, found: re.Match[str]) -> str:
        return f"({_amount(*self._found(found['path'])[1:])})" if found["path"] else found[0]

    def _found(self, path: str) -> tuple[str, str, list[str]]:
        """The key that the path leads to, its formula, and the rest of the path."""
        first, *rest = path.lower().split(".")
        node = self._start(first, rest[0] if rest else "")
        # A table's cell is a plain value, so a sentence that quotes it stays true when a house rule changes it.
        in_table = slug(first) in self.tables and node is self.tables[slug(first)].shape.node
        if node is None:
            node, rest = self.own, [first, *rest]
        while rest:
            key, *rest = rest
            inner = child(node, key_name(key))
            if isinstance(inner, str):
                if "@" in inner or "{" in inner:
                    raise FormulaError(f"'@{path}' is wording. Only a formula can be quoted.")
                self.meets_house_rule |= not in_table and key_name(key) in node.amended
                return key, inner, rest
            if isinstance(inner, Map) and "steps" in node:  # A step may be named like a key of its entry.
                inner = self._named([node["steps"]], key) or inner
            if (deeper := inner if isinstance(inner, Map) else self._named(list(node.values()), key)) is None:
                self.meets_house_rule |= any(each.amended for each in mappings_in(node, *self.steps))
                name = f"'{first_handle(node)}'" if first_handle(node) else "this"
                raise FormulaError(f"'@{path}' leads nowhere: {name} has no key '{key}', and no step has that name.")
            node = deeper
        raise FormulaError(f"'@{path}' names a step. Add the key to quote, as in '@{path}.when'.")

    def _start(self, first: str, second: str) -> Map | None:
        """The step, procedure or table that a path starts from. None for the wording's own step."""
        if first in self.own:
            return None
        step, table = self._named(self.steps, first), self.tables.get(slug(first))
        self.sought.append(slug(first))
        procedure = self.procedures.get(slug(first)) or (table and table.shape)
        # A step is often named after the procedure that it uses or stands in.
        if step is not None and (
            not procedure or child(step, key_name(second)) is not None or self._named([step], second)
        ):
            return step
        return procedure.node if procedure else None

    def _named(self, nodes: Sequence[Node], name: str) -> Map | None:
        items = mappings_in(*nodes)
        self.searched += len(items)
        found = items_named(items, name, key_name)
        return items[found[0]] if found else None


def _amount(formula: str, rest: list[str]) -> str:
    if not rest:
        return formula
    if len(rest) > 1 or not re.fullmatch("[0-9]{1,2}", rest[0]):
        raise FormulaError(
            f"'.{'.'.join(rest)}' can't follow a quoted key here. Write '.1' for its first number or, "
            "alone in the braces, '.bound', '.verb', '.verbs', '.1.share' or '.1.times'."
        )
    numbers = numbers_in(formula)
    return numbers[_index(rest[0], len(numbers), "number", formula)]


def _index(position: str, count: int, noun: str, formula: str) -> int:
    if not 1 <= int(position) <= count:
        raise FormulaError(f"'{formula}' has {count} {noun}{'' if count == 1 else 's'}, so there is no {position}.")
    return int(position) - 1


@lru_cache(maxsize=256)
def _comparison_in_words(formula: str, form: str, position: str, negated: bool) -> str:
    def sign(compared: Compared) -> str:
        return _OPPOSITE[compared.sign] if negated else compared.sign

    comparisons, tree = comparisons_in(formula), parse(formula)
    compared = comparisons[_index(position or "1", len(comparisons), "comparison", formula)]
    if form == "bound":
        return _BOUNDS[sign(compared)].format(f"{{{source_of(compared.right)}}}")
    verbs = [_verb_formula(each, sign(each), form == "verbs") for each in (compared, comparisons[-1])]
    # "a > b if ties == 'defender' else a >= b" is one comparison, written twice.
    if isinstance(tree, ast.IfExp) and not position and [each.left for each in comparisons] == _left_sides(tree):
        return f"{{{verbs[0]} if {source_of(tree.test)} else {verbs[1]}}}"
    return f"{{{verbs[0]}}}"


def _left_sides(choice: ast.IfExp) -> list[ast.expr | None]:
    return [branch.left if isinstance(branch, ast.Compare) else None for branch in (choice.body, choice.orelse)]


def _verb_formula(compared: Compared, sign: str, third_person: bool) -> str:
    """Text, or a choice of texts where the lead that is needed depends on an option."""

    def verb(lead: int) -> str:
        word, plural, rest = _verb(sign, lead)
        return f"'{word}{plural if third_person else ''}{rest}'"

    left, right = compared.left, compared.right
    if isinstance(right, ast.BinOp) and isinstance(right.op, ast.Add | ast.Sub):
        factor = 1 if isinstance(right.op, ast.Add) else -1
        return _for_each_lead(right.right, lambda lead: verb(factor * lead)) or verb(0)
    is_margin = "margin" in source_of(left) or (isinstance(left, ast.BinOp) and isinstance(left.op, ast.Sub))
    if is_margin or isinstance(right, ast.IfExp):
        return _for_each_lead(right, verb) or verb(0)
    return verb(0)


def _for_each_lead(node: ast.expr, verb: Callable[[int], str]) -> str:
    """Empty unless the node is a plain number, or a choice between such."""
    if isinstance(node, ast.IfExp):
        then, otherwise = _for_each_lead(node.body, verb), _for_each_lead(node.orelse, verb)
        return then and otherwise and f"({then} if {source_of(node.test)} else {otherwise})"
    return verb(int(source_of(node))) if re.fullmatch(r"-?\d+", source_of(node)) else ""


def _verb(sign: str, lead: int) -> tuple[str, str, str]:
    """For `a SIGN b + lead`: the verb, its ending in the third person, and the words after it."""
    if sign in ("==", "!="):
        amount = f" {abs(lead)} {'more' if lead > 0 else 'less'} than" if lead else ""
        return ("equal", "s", amount) if sign == "==" else ("differ", "s", f" from{amount}")
    least = lead + (sign in (">", "<="))
    by = f", by {least} or more," if least > 1 else ""
    if sign[0] == ">":
        return (
            ("beat", "s", by) if least > 0 else ("come", "s", f" within {-least} of") if least else ("reach", "es", "")
        )
    if least > 0:
        return "fail", "s", f" to beat{by}"
    return "fall", "s", f" more than {-least} short of" if least else " short of"
