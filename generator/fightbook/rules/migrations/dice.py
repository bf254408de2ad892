"""Format 1 took every subtracted die out of its pool, and multiplied dice in number. Format 2 throws them as written.

Where a formula plausibly resized a pool, it now says so with pool() or "D". Where dice cancelled or vanished, the
formula stays as it is, and so comes to mean what it says.
"""

import ast
import re
from collections.abc import Iterator
from copy import deepcopy
from typing import NamedTuple

from fightbook.engine.dice.codes import POOLED, Dice
from fightbook.engine.names import key_name
from fightbook.rules.compile.rolls.written import is_number, plain_bonus, source_of, terms_in
from fightbook.rules.reading.nodes import Map, Node, Seq, child, copied, mappings_in, maps_in, text_of, written_key

from .dice_samples import DiceNames, GameNames, Samples, either, is_dice_literal, tree_of
from .draft import Draft
from .rewriting import FORMULA_KEYS

_POOL_KEYS = ("count_from", "keep_highest", "keep_lowest", "if_no_dice")
_IN_BRACES = re.compile(r"(?<=\{)[^{}@]+(?=\})")
_LEAST_SCALE = 5  # "1d6 * 10" scales a total. "1d6 * 2" may well have been two dice.


class _Pool(NamedTuple):
    """The dice that a formula's value is added to."""

    dice: Samples = None
    is_certain: bool = False  # The step counts, keeps or may run out of dice, so its dice are a pool.


def dice_as_written(draft: Draft, game: str) -> None:
    if not (nodes := draft.own_nodes(game)):
        return
    every_node = [*(entry.node for entry in draft.shipped_entries(game)), *nodes]
    die = text_of(draft.system(game), "die")
    names = GameNames(every_node, int(die) if re.fullmatch("[0-9]{1,4}", die) else 0)
    steps = [step for node in every_node for step in mappings_in(node) if text_of(step, "roll")]
    edits = [edit for node in nodes for edit in _Entry(names.entries[id(node)], steps).edits(node)]
    for holder, key, formula in edits:
        draft.note(holder.place_of(key), f"'{holder[key]}' is now '{formula}'.")
        holder[key] = formula
    for step in (step for node in nodes for step in mappings_in(node)):
        _name_free_successes(step, draft)


class _Entry:
    """Finds the formulas of one entry or house rule that must change. `steps` are all of the game's roll steps."""

    def __init__(self, names: DiceNames, steps: list[Map]) -> None:
        self._names, self._steps = names, steps

    def edits(
        self, node: Node, path: tuple[str, ...] = (), step: Map | None = None, beside: Node = None
    ) -> Iterator[tuple[Map, str, str]]:
        """`step` is the roll or calculation that the node is part of, and `beside` the list that it stands in."""
        if isinstance(node, Seq):
            yield from (edit for item in node for edit in self.edits(item, path, step, node))
        if not isinstance(node, Map):
            return
        step = node if child(node, "roll") or child(node, "let") else step
        for written, value in node.items():
            keys = (*path, *map(key_name, written.split(".")))  # A house rule's key may be a whole path.
            if not isinstance(value, str):
                yield from self.edits(value, keys, step)
            elif (changed := self._changed(value, keys, node, step, beside)) != value:
                yield node, written, changed

    def _changed(self, text: str, keys: tuple[str, ...], holder: Map, step: Map | None, beside: Node) -> str:
        if keys[-1] == "dice" and keys[:-1] in ((), ("set",)):
            return re.sub(r"(?i)\b(\d*)d666\b", r"\1d[1..666]", text)  # A table's rows cover all 666 sides.
        if "rows" in keys or (keys[-1] not in FORMULA_KEYS and keys[-2:-1] not in (("with",), ("parameters",))):
            return _IN_BRACES.sub(lambda found: _Formula(self._names, _Pool(), "text").migrated(found[0]), text)
        if keys[-1] == "add":
            pool = _Pool([], True) if child(holder, "effect") else self._pool_for(text, keys, step, beside)
        else:
            pool = _Pool(None, step is not None and any(child(step, key) for key in _POOL_KEYS))
        return _Formula(self._names, pool, keys[-1]).migrated(text)

    def _pool_for(self, amount: str, keys: tuple[str, ...], step: Map | None, beside: Node) -> _Pool:
        """For a modifier. One in a checklist, an argument or a house rule may join any of several steps."""
        named = [each for each in self._steps if key_name(text_of(each, "roll")) in keys]
        if step is None and not named and not self._names.die:
            others = either(self._names.of_text(text_of(each, "add")) for each in maps_in(beside)) or []
            if any(-each in others for each in self._names.of_text(amount) or []):
                return _Pool()  # A bonus die and a penalty die, which cancelled.
        open_to_any = [each for each in self._steps if any(child(one, "from") for one in mappings_in(each))]
        steps = [step] if step else named or open_to_any or self._steps
        holders = [holder for each in steps for holder in (each, *maps_in(child(each, "cases")))]
        dice = either(self._names.of_text(text_of(holder, key)) for holder in holders for key in ("dice", "be"))
        return _Pool(dice, any(child(holder, key) for holder in holders for key in _POOL_KEYS))


class _Formula:
    """Migrates the formula under one key."""

    def __init__(self, names: DiceNames, pool: _Pool, key: str) -> None:
        self._names, self._pool, self._key = names, pool, key
        self._new: dict[ast.AST, ast.expr] = {}  # What stands in place of each part that changes.

    def migrated(self, text: str) -> str:
        if (tree := tree_of(text)) is None:
            return text
        tree = deepcopy(tree)  # Parsed formulas are shared.
        self._sum(tree, self._pool.dice)
        if not self._new:
            return text
        return _as_typed(source_of(self._replaced(tree)))

    def _replaced(self, node: ast.expr) -> ast.expr:
        for field, value in ast.iter_fields(node):
            if isinstance(value, ast.expr):
                setattr(node, field, self._replaced(value))
            elif isinstance(value, list):
                value[:] = [self._replaced(each) if isinstance(each, ast.expr) else each for each in value]
        return self._new.get(node, node)

    def _sum(self, node: ast.expr, outer: Samples, outer_sign: int = 1) -> None:
        """`outer` is what the sum is added to, or subtracted from."""
        terms = terms_in(node, outer_sign)
        for position, (sign, term) in enumerate(terms):
            others = [(1, each) for place, (way, each) in enumerate(terms) if way > 0 and place != position]
            beside = self._names.of_sum(others)
            pool = beside if outer is None else outer
            # Nothing else is thrown with it: "10 - 1d6".
            is_alone = pool is None and (self._key == "dice" or any(is_number(each) for _, each in others))
            if sign < 0 and is_alone:
                if all(is_number(each) for _, each in others):
                    self._respell(term, "d", f"d{self._names.die}")
            else:
                self._term(term, sign, pool)

    def _term(self, term: ast.expr, sign: int, pool: Samples) -> None:
        if isinstance(term, ast.IfExp):
            self._sum(term.test, None)
            self._sum(term.body, pool, sign)
            self._sum(term.orelse, pool, sign)
            return
        for part in ast.iter_child_nodes(term):
            if isinstance(part, ast.expr):
                self._sum(part, None)
        samples = self._names.of(term)
        if isinstance(term, ast.BinOp) and isinstance(term.op, ast.Mult):
            self._product(term)
        elif isinstance(term, ast.Call) and source_of(term.func) == "count":
            self._count(term)
        elif samples is not None and pool is not None:
            taken = [each for sample in samples if (each := sample.times(-sign)).count > 0]
            if (taken or (sign < 0 and not samples)) and self._resizes(taken, pool):
                self._as_pool(term)
        elif self._key not in ("dice", "text"):  # A game's procedure may subtract or double it.
            self._respell(term, f"d{self._names.die}", "d")

    def _resizes(self, taken: list[Dice], pool: list[Dice]) -> bool:
        """Whether the pool may hold dice like those taken, and have some left afterwards."""
        if not pool or not taken:
            return not pool or self._pool.is_certain or any(each.count > 1 for each in pool)
        return any(
            die == taken_die and factor > 0 and (count > taken_count or self._pool.is_certain)
            for each in pool
            for die, count, factor in each.groups
            for some in taken
            for taken_die, taken_count, _ in some.groups
        )

    def _product(self, node: ast.BinOp) -> None:
        for dice, number in ((node.left, node.right), (node.right, node.left)):
            is_scale = _is_written_out(dice) and is_number(number) and int(source_of(number)) >= _LEAST_SCALE
            if self._names.of(dice) is not None and not is_scale:
                self._as_pool(dice)

    def _count(self, call: ast.Call) -> None:
        """count() of a roll's total was always 0."""
        if call.args and (step := self._names.roll_named(source_of(call.args[0]))):
            thrown = tree_of(text_of(step, "dice"))
            samples = self._names.of(thrown) if thrown and _is_written_out(thrown) else None
            number = ast.Constant(samples[0].count if samples else 0)
            self._new[call] = call.args[0] if child(step, "count_from") else number

    def _as_pool(self, node: ast.expr) -> None:
        samples, die = self._names.of(node) or [], self._names.die
        is_pooled = all(factor == POOLED for each in samples for _, _, factor in each.terms) and (samples or die)
        dice = [term for _, term in terms_in(node) if not is_number(term)]
        if not is_pooled and not all(self._respell(term, f"d{die}", "d") for term in dice):
            self._new[node] = ast.Call(ast.Name("pool"), [node], [])

    def _respell(self, node: ast.expr, ending: str, new_ending: str) -> bool:
        """Turns the game's own die from "1d6" to "1D", or back."""
        found = is_dice_literal(node) and re.fullmatch(rf"(\d*){ending}", source_of(node).replace("w", "d"))
        if found and self._names.die:
            self._new[node] = ast.Constant(f"{found[1] or 1}{new_ending}".encode())
        return node in self._new


def _is_written_out(node: ast.expr) -> bool:
    return all(is_number(term) or is_dice_literal(term) for _, term in terms_in(node))


def _as_typed(source: str) -> str:
    """Parsing puts "3D" into lower case."""
    return re.sub(r"\b(\d+)d\b(?![\[%])", r"\1D", source)


def _name_free_successes(step: Map, draft: Draft) -> None:
    """With `count_from`, the 2 of "5d10 + 2" was two successes. A modifier says so."""
    for holder in (step, *maps_in(child(step, "cases"))):
        key, tree = written_key(holder, "dice"), tree_of(text := text_of(holder, "dice"))
        counts = any(child(each, "count_from") for each in (step, holder, *maps_in(child(step, "cases"))))
        if not (key and tree and counts and (bonus := plain_bonus(text))):
            continue
        terms = [
            (sign, source_of(term), isinstance(term, ast.IfExp)) for sign, term in terms_in(tree) if not is_number(term)
        ]
        rest = "".join(f" {'+' if sign > 0 else '-'} {f'({term})' if loose else term}" for sign, term, loose in terms)
        holder[key], place = _as_typed(rest.strip().removeprefix("+ ")), holder.place_of(key)
        modifier = Map({"add": f"{bonus:+}", "for": "Successes"}).at(place)
        modifiers = Seq().at(place)
        for each in (*maps_in(copied(child(holder, "modifiers") or child(step, "modifiers"))), modifier):
            modifiers.add(each, each.place)
        holder.put(written_key(holder, "modifiers") or "modifiers", modifiers, place)
        draft.note(place, f"The {bonus:+} of '{text}' counts as successes, and is now a modifier that says so.")
