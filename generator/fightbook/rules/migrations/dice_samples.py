"""Tells which parts of a format 1 formula are dice, and what dice, without compiling it.

A name may hold anything that the game's files ever give it: an input's default, each maneuver's stat, a table's cells.
"""

import ast
from collections.abc import Iterable
from contextlib import suppress
from itertools import product

from fightbook.engine.dice.codes import Dice, parse_dice, some_dice
from fightbook.engine.errors import RollError
from fightbook.engine.names import key_name
from fightbook.rules.compile.rolls.formulas import dice_literal, parse
from fightbook.rules.compile.rolls.written import mappings_in, terms_in
from fightbook.rules.compile.types import FormulaError
from fightbook.rules.reading.nodes import Map, Node

from .draft import child, maps_in, pairs_in, text_of

# Some of the dice that a formula may come to. Empty if they are dice of which nothing is known; None for other types.
Samples = list[Dice] | None
_MOST_SAMPLES = 40
_MOST_NAMES_DEEP = 30
_FEW_OR_MANY = (1, 9)  # Stands for a number that is not known.


def tree_of(formula: str) -> ast.expr | None:
    with suppress(FormulaError, RollError):
        return parse(formula)[0]
    return None


def is_dice_literal(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, bytes)


class DiceNames:
    """The names that some entries define. Those that they don't are looked up in `outer`."""

    def __init__(self, entries: Iterable[Node], die: int, outer: "DiceNames | None" = None) -> None:
        self.die, self._outer = die, outer
        self._formulas: dict[str, list[str]] = {}
        self._values: dict[str, list[str]] = {}  # Dice codes, for the names that are declared as dice.
        self._parameters: set[str] = set()
        self._rolls: dict[str, Map] = {}
        self._found: dict[str, Samples] = {}
        self._depth = 0
        for entry in entries:
            for node in mappings_in(entry):
                self._read(node)

    def _read(self, node: Map) -> None:
        for key in ("inputs", "condition", "stats"):
            for name, declared in pairs_in(child(node, key)):
                name = f"stats.{key_name(name)}" if key == "stats" else key_name(name)
                if text_of(declared, "type").lower() == "dice":
                    self._values.setdefault(name, []).append(text_of(declared, "default"))
                if key != "stats" and (child(declared, "type") or child(declared, "be")):
                    self._define(name, [declared], "default_from", "fill", "be")
        for name, value in _texts_in(child(node, "stats")):
            self._values.setdefault(f"given.{name}", []).append(value.partition(",")[0].partition("(")[0])
        for name, cell in (pair for row in maps_in(child(node, "rows")) for pair in _texts_in(row)):
            if self._codes([cell]):
                self._values.setdefault(f"column.{name}", []).append(cell)
        for name, formula in (*_texts_in(child(node, "parameters")), *_texts_in(child(node, "with"))):
            self._formulas.setdefault(name, []).append(formula)
            self._parameters.add(name)
        for name, kept in pairs_in(child(node, "keep")):
            self._define(key_name(name), [kept], "sum", "highest", "start", "next")
        if name := text_of(node, "let"):
            self._define(key_name(name), [node, *maps_in(child(node, "cases"))], "be", "otherwise")
        if name := text_of(node, "effect"):
            self._define(key_name(name.rpartition(".")[2]), [node], "to", "add")
        if (name := text_of(node, "roll")) and not child(node, "outcome"):
            self._rolls[key_name(name)] = node

    def _define(self, name: str, holders: list[Map], *keys: str) -> None:
        self._formulas.setdefault(name, []).extend(text_of(holder, key) for holder in holders for key in keys)

    def roll_named(self, name: str) -> Map | None:
        """The step that throws it, unless the name may also be something else."""
        if name in self._formulas or name in self._values:
            return None
        return self._rolls.get(name) or (self._outer.roll_named(name) if self._outer else None)

    def of_text(self, formula: str) -> Samples:
        return self.of(tree) if formula and (tree := tree_of(formula)) else None

    def of(self, node: ast.expr) -> Samples:
        match node:
            case ast.Constant(value=bytes(code)):
                with suppress(RollError):
                    return [dice_literal(code.decode("latin-1"), self.die)]
            case ast.Name(id="none"):
                return []
            case ast.Name(id=name) | ast.Attribute(value=ast.Name(id="you" | "foe"), attr=name):
                return self._named(name)
            case ast.Attribute(value=ast.Name(id="stats"), attr=name):
                return self._game()._stat(name)
            case ast.Attribute(value=stat, attr="then"):
                return self.of(stat)
            case ast.Attribute(attr=column):
                return self._game()._named(f"column.{column}")
            case ast.IfExp():
                return either([self.of(node.body), self.of(node.orelse)])
            case ast.BinOp(op=ast.Add() | ast.Sub()) | ast.UnaryOp(op=ast.UAdd() | ast.USub()):
                return self.of_sum(terms_in(node))
            case ast.BinOp(op=ast.Mult()):
                dice = either([self.of(node.left), self.of(node.right)])
                return dice and _some(each.pooled().times(number) for each in dice for number in _FEW_OR_MANY)
            case ast.Call(func=ast.Name(id=function), args=arguments):
                return self._called(function, arguments)
        return None

    def of_sum(self, terms: list[tuple[int, ast.expr]]) -> Samples:
        total: Samples = None
        for sign, term in terms:
            if (samples := self.of(term)) is not None:
                samples = [each.times(sign) for each in samples]
                total = samples if total is None else _some(left + right for left, right in product(total, samples))
        return total

    def _called(self, function: str, arguments: list[ast.expr]) -> Samples:
        match function, arguments:
            case "dice", [count, ast.Constant(value=int(sides))]:
                counts = [count.value] if isinstance(count, ast.Constant) and type(count.value) is int else _FEW_OR_MANY
                return [some_dice(each, sides, self.die) for each in counts if sides > 0]
            case "dice", _:
                return []
            case "look_up", [_, _, ast.Constant(value=str(column)), *_]:
                return self._game()._named(f"column.{key_name(column)}")
            case "look_up", _:
                return either(self._game()._named(name) for name in self._game()._values if name.startswith("column."))
            case "min" | "max" | "step_up", _:
                return either(map(self.of, arguments))
        return None

    def _game(self) -> "DiceNames":
        return self._outer or self

    def _stat(self, name: str) -> Samples:
        defaults = self._values.get(f"stats.{name}")
        return None if defaults is None else self._codes([*defaults, *self._values.get(f"given.{name}", [])])

    def _named(self, name: str) -> Samples:
        if name not in self._formulas and name not in self._values:
            if name in self._rolls:
                return None
            # A procedure that is used with 'as' puts a prefix before its names.
            return self._outer._named(name) if self._outer else self._named(name.partition("_")[2]) if name else None
        if name not in self._found and self._depth < _MOST_NAMES_DEEP:
            self._found[name] = declared = self._codes(self._values[name]) if name in self._values else None
            self._depth += 1
            # A parameter also holds what other entries give it.
            elsewhere = self._outer._named(name) if self._outer and name in self._parameters else None
            self._found[name] = either([declared, elsewhere, *map(self.of_text, self._formulas.get(name, []))])
            self._depth -= 1
        return self._found.get(name)

    def _codes(self, texts: list[str]) -> list[Dice]:
        found = []
        for text in texts:
            with suppress(RollError):
                found.append(parse_dice(text, self.die))
        return _some(found)


def either(choices: Iterable[Samples]) -> Samples:
    known = [samples for samples in choices if samples is not None]
    return _some(each for samples in known for each in samples) if known else None


def _some(samples: Iterable[Dice]) -> list[Dice]:
    found: dict[Dice, None] = {}
    with suppress(RollError):  # Dice past a limit tell nothing more.
        for each in samples:
            found |= {Dice.of(each.terms): None} if each.terms and len(found) < _MOST_SAMPLES else {}
    return list(found)


def _texts_in(node: Node) -> list[tuple[str, str]]:
    pairs = node.items() if isinstance(node, Map) else ()
    return [(key_name(key), value) for key, value in pairs if isinstance(value, str)]
