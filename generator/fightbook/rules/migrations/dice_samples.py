"""Tells which parts of a format 1 formula are dice, and what dice, without compiling it.

A name may hold anything that the game's files ever give it: an input's default, each maneuver's stat, a table's cells.
"""

import ast
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import product

from fightbook.engine.dice.codes import Dice, parse_dice, some_dice
from fightbook.engine.errors import RollError
from fightbook.engine.names import key_name
from fightbook.rules.compile.rolls.formulas import dice_literal
from fightbook.rules.compile.rolls.parsing import parse
from fightbook.rules.compile.rolls.written import terms_in
from fightbook.rules.compile.types import FormulaError
from fightbook.rules.reading.nodes import Map, Node, child, mappings_in, maps_in, text_of

from .draft import mapping, pairs_in

# Some of the dice that a formula may come to. Empty if they are dice of which nothing is known; None for other types.
Samples = list[Dice] | None
_MOST_SAMPLES = 40
_MOST_NAMES_DEEP = 30
_FEW_OR_MANY = (1, 9)  # Stands for a number that is not known.


def tree_of(formula: str) -> ast.expr | None:
    with suppress(FormulaError, RollError):
        return parse(formula)
    return None


def is_dice_literal(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, bytes)


class GameNames:
    """What a game's entries define, for a formula that reads a name from another entry."""

    def __init__(self, entries: Iterable[Map], die: int) -> None:
        self.die = die
        self.values: dict[str, list[str]] = {}  # As typed, by "default.STAT", "given.STAT" or "column.COLUMN".
        self.arguments: dict[str, list[tuple[DiceNames, str]]] = {}  # By parameter.
        self.prefixes: set[str] = set()  # That 'as' puts before a procedure's names.
        self.definers: dict[str, list[DiceNames]] = {}
        self.depth = 0
        self.entries = {id(entry): DiceNames(entry, self) for entry in entries}

    def typed(self, *keys: str) -> list[Dice]:
        return _dice_in([text for key in keys for text in self.values.get(key, [])], self.die)


class DiceNames:
    """The names that one entry's formulas read."""

    def __init__(self, entry: Map, game: GameNames) -> None:
        self.die, self._game = game.die, game
        self._formulas: dict[str, list[str]] = {}
        self._defaults: dict[str, str] = {}  # Of the inputs and conditions that are declared as dice.
        self._parameters: set[str] = set()
        self._rolls: dict[str, Map] = {}
        self._found: dict[str, Samples] = {}
        for node in mappings_in(entry):
            self._read_names(node)
            self._read_values(node)
        for name in {*self._formulas, *self._rolls}:
            game.definers.setdefault(name, []).append(self)

    def _read_names(self, node: Map) -> None:
        for name, declared in (*pairs_in(node, "inputs"), *pairs_in(node, "condition")):
            if _is_dice(declared):
                self._defaults[key_name(name)] = text_of(declared, "default")
            if child(declared, "type") or child(declared, "be"):
                self._define(name, [declared], "default_from", "fill", "be")
        for name, default in _texts_in(child(node, "parameters")):
            self._formulas.setdefault(name, []).append(default)
            self._parameters.add(name)
        for name, kept in pairs_in(node, "keep"):
            self._define(name, [kept], "sum", "highest", "start", "next")
        if name := text_of(node, "let"):
            self._define(name, [node, *maps_in(child(node, "cases"))], "be", "otherwise")
        if (name := text_of(node, "roll")) and not child(node, "outcome"):
            self._rolls[key_name(name)] = node

    def _define(self, name: str, holders: list[Map], *keys: str) -> None:
        formulas = (text_of(holder, key) for holder in holders for key in keys)
        self._formulas.setdefault(key_name(name), []).extend(formulas)

    def _read_values(self, node: Map) -> None:
        game, stats = self._game, child(node, "stats")
        typed = [
            *(
                (f"default.{key_name(name)}", text_of(each, "default"))
                for name, each in pairs_in(stats)
                if _is_dice(each)
            ),
            *((f"given.{name}", re.split("[,(]", value)[0]) for name, value in _texts_in(stats)),
            *((f"column.{name}", cell) for row in maps_in(child(node, "rows")) for name, cell in _texts_in(row)),
        ]
        for key, text in typed:
            game.values.setdefault(key, []).append(text)
        for name, formula in _texts_in(child(node, "with")):
            game.arguments.setdefault(name, []).append((self, formula))
        if name := key_name(text_of(node, "effect").rpartition(".")[2]):  # A condition holds what effects give it.
            game.arguments.setdefault(f"you.{name}", []).append((self, text_of(node, "to") or text_of(node, "add")))
        if prefix := text_of(node, "as"):
            game.prefixes.add(f"{key_name(prefix)}_")

    def roll_named(self, name: str) -> Map | None:
        """The roll step of this name, unless the name may also stand for a formula."""
        definers = [self] if name in self._formulas or name in self._rolls else self._game.definers.get(name, [])
        return definers[0]._rolls[name] if definers and all(name not in each._formulas for each in definers) else None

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
                is_dice = f"default.{name}" in self._game.values
                return self._game.typed(f"default.{name}", f"given.{name}") if is_dice else None
            case ast.Attribute(value=stat, attr="then"):
                return self.of(stat)
            case ast.Attribute(attr=column):
                return self._game.typed(f"column.{column}") or None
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
                return self._game.typed(f"column.{key_name(column)}") or None
            case "look_up", _:
                return self._game.typed(*(key for key in self._game.values if key.startswith("column."))) or None
            case "min" | "max" | "step_up", _:
                return either(map(self.of, arguments))
        return None

    def _named(self, name: str) -> Samples:
        game = self._game
        if name in self._formulas or name in self._rolls:
            return self._own(name)
        prefix = next((each for each in game.prefixes if name.startswith(each) and name not in game.definers), "")
        return either(each._own(name.removeprefix(prefix)) for each in game.definers.get(name.removeprefix(prefix), []))

    def _own(self, name: str) -> Samples:
        game = self._game
        if name not in self._found and game.depth < _MOST_NAMES_DEEP:
            is_declared = name in self._defaults
            self._found[name] = default = _dice_in([self._defaults[name]], self.die) if is_declared else None
            given = game.arguments.get(name if name in self._parameters else f"you.{name}" if is_declared else "", [])
            game.depth += 1
            formulas = [*((self, formula) for formula in self._formulas.get(name, [])), *given]
            self._found[name] = either([default, *(names.of_text(formula) for names, formula in formulas)])
            game.depth -= 1
        return self._found.get(name)


def _is_dice(declared: Map) -> bool:
    return text_of(declared, "type").lower() == "dice"


def _dice_in(texts: list[str], die: int) -> list[Dice]:
    found = []
    for text in texts:
        with suppress(RollError):
            found.append(parse_dice(text, die))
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
    return [(key_name(key), value) for key, value in mapping(node).items() if isinstance(value, str)]
