"""Builds one system's entries from their shapes."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from fightbook.engine.collecting import grouped
from fightbook.engine.errors import RollError
from fightbook.engine.learning.amounts import tidy
from fightbook.engine.learning.requirements import maneuvers_in
from fightbook.engine.names import slug
from fightbook.rules.language import Language
from fightbook.rules.model import Chapter, Entry, Maneuver, Roll, Ruling, Style, Table, Term
from fightbook.rules.poses.library import pose_of
from fightbook.rules.reading.amounts import read_amount
from fightbook.rules.reading.markdown import has_markup
from fightbook.rules.schema.entries import ChapterShape, EntryShape, ManeuverShape, RollShape, StyleShape, TermShape

from .context import Context
from .diagrams import table_diagram
from .examples import replayed_examples
from .prerequisites import Prerequisites, tag_id
from .rolls.moves import reaction_of, roll_rules, tool_rules
from .rolls.programs import Programs
from .rolls.scope import Scope
from .standards import stat_values
from .stats import StatValue
from .styles import check_prerequisites, check_total, style_offers
from .system_cache import SystemCache
from .tables import shown_table, table_program
from .types import NUMBER

_Entry = TypeVar("_Entry", bound=Entry)
# The targets of house rules that any roll may depend on: the system itself, and its tables, inputs and outcomes.
_REACHES_ANY_ROLL = re.compile("^[^/]*$|/(table|input|outcome):")


class Entries:
    def __init__(self, context: Context, programs: Programs, language: Language, system_cache: SystemCache) -> None:
        self._context, self._programs, self._language, self._system_cache = context, programs, language, system_cache
        self._changes, self._wanted = context.changes, context.wanted
        self._answers: set[str] = set()
        if self._wanted and self._wanted.answers:
            # Reactions are wanted, and so are the rolls that a reaction calls for before or after an attack.
            for key, shape in context.rolls.items():
                if reaction := reaction_of(key, shape, programs.scope_of(shape)):
                    self._answers.add(key)
                    called = {side_roll["roll"] for side_roll in (reaction["first"], reaction["then"]) if side_roll}
                    self._wanted = self._wanted._replace(rolls=self._wanted.rolls and {*self._wanted.rolls, *called})

    def terms(self, shapes: Mapping[str, TermShape]) -> dict[str, Term]:
        def term(key: str) -> Term:
            return Term(**self._common("term", key, shapes[key]), external=shapes[key].external)

        terms = (self._cached("term", key, partial(term, key)) for key in shapes)
        return {term.id: term for term in (self._language.sorted(terms, "name") if self._wanted is None else terms)}

    def chapters(self, shapes: Mapping[str, ChapterShape]) -> dict[str, Chapter]:
        ordered = sorted(shapes, key=lambda key: (shapes[key].position, key))
        return {key: self._cached("chapter", key, partial(self._chapter, key, shapes[key])) for key in ordered}

    def _chapter(self, key: str, shape: ChapterShape) -> Chapter:
        beats = [beat for each in shape.fight.rounds for beat in each.beats] if shape.fight else []
        links = [ref for beat in beats for ref in self._context.prose.links(beat.text, beat, "text", inline=True)]
        return Chapter(**self._common("chapter", key, shape, links), shows_turn=shape.diagram == "turn")

    def tables(self) -> dict[str, Table]:
        context, tables = self._context, {}
        scope = self._programs.scope_of(None)
        for key, data in context.tables.items():
            links = [
                ref
                for row in data.shape.rows
                for column, cell in {"label": row.label, **(row.model_extra or {})}.items()
                if isinstance(cell, str) and (column != "label" or has_markup(cell))
                for ref in context.prose.links(cell, row, column, inline=True)
            ]
            with context.at(data.shape, "dice", rule="dice"):
                headings, rows = shown_table(data, scope)
                program = table_program(context, key, data)
                steps = program["steps"] if program else []
                links += [step["table"]["ref"] for step in steps if step["kind"] == "table"]
                common, diagram = self._common("table", key, data.shape, links), table_diagram(context, data)
                tables[key] = Table(**common, headings=headings, rows=rows, program=program, diagram=diagram)
        return tables

    def rolls(self, shapes: Mapping[str, RollShape]) -> dict[str, Roll]:
        def roll(key: str) -> Roll:
            return Roll(**self._rollable("roll", key, shapes[key])[0])

        return {key: self._cached("roll", key, partial(roll, key)) for key in shapes}

    def maneuvers(self, shapes: Mapping[str, ManeuverShape]) -> dict[str, Maneuver]:
        prerequisites = Prerequisites(self._context, self._programs.inputs, shapes)
        ordered = sorted(shapes)
        if all(map(self._is_wanted, shapes)):  # Loading the alphabet's order takes longer than compiling one roll.
            ordered = self._language.sorted(ordered, lambda key: shapes[key].name)
        maneuvers = {
            key: replace(
                self._cached("maneuver", key, partial(self._maneuver, key, shapes[key], prerequisites)),
                requires=prerequisites.requires(key),
                again=prerequisites.again(key),
            )
            for key in ordered
        }
        prerequisites.check(maneuvers)
        return maneuvers

    def style(self, key: str, shape: StyleShape, maneuvers: Mapping[str, Maneuver]) -> Style:
        context = self._context
        offers = style_offers(context, shape, maneuvers)
        prices = {taught: offer.price for taught, offer in offers.items()}
        listed = (slug(offer.maneuver) for offer in shape.maneuvers)
        banned = [f"{context.id}/maneuver:{each}" for each in listed if each not in maneuvers]
        allowed = context.read_each(shape, "also_allows", lambda written: context.find(written, "maneuver"))
        common = self._common("style", key, shape, depends_on=banned)
        # A stated total is about the rules as printed, so a house rule on the prices doesn't make it wrong.
        if not (common["changes"] or any(maneuvers[taught].changes for taught in prices) or self._system_changed()):
            check_total(context, shape, prices)
        check_prerequisites(context, shape, offers, maneuvers)
        return Style(**common, prices=prices, also_allows=tuple(each.id for each in allowed if not each.banned))

    def _cached(self, category: str, key: str, make: Callable[[], _Entry]) -> _Entry:
        """Pages group changes by the identity of their Telling, so a cached entry gets this load's Change objects."""
        entry = self._system_cache.entry("compiled", category, key, make)
        targets = {change.target for change in entry.changes}
        return replace(entry, changes=tuple(c for c in self._changes if c.target in targets)) if targets else entry

    def _is_wanted(self, key: str) -> bool:
        order = self._context.system.fight.order
        return self._wanted is None or key in self._wanted.rolls or bool(order and slug(order.roll) == key)

    def _system_changed(self) -> bool:
        return any(change.target == self._context.id for change in self._changes)

    def _common(
        self, category: str, key: str, shape: EntryShape, links: Iterable[str] = (), depends_on: Iterable[str] = ()
    ) -> dict[str, Any]:
        context, ref = self._context, f"{self._context.id}/{category}:{key}"
        links = [*context.prose.links(shape.text, shape, "text"), *links]
        for ruling in shape.rulings:
            for field in ("source", "ruling", "why"):
                links += context.prose.links(getattr(ruling, field), ruling, field, inline=True)
        targets = {ref, *depends_on}
        return {
            "system": context.id,
            "id": key,
            "name": shape.name,
            "text": shape.text,
            "place": shape.place(),
            "summary": shape.summary,
            "aliases": tuple(shape.aliases),
            "rulings": tuple(Ruling(each.source, each.ruling, each.why, each.at_table) for each in shape.rulings),
            "changes": tuple(change for change in self._changes if change.target in targets),
            "links": tuple(link for link in dict.fromkeys(links) if link != ref),
        }

    def _rollable(self, category: str, key: str, shape: RollShape) -> tuple[dict[str, Any], Scope]:
        context, scope = self._context, self._programs.scope_of(shape)
        compiled = (self._programs.compile if self._is_wanted(key) else self._programs.outline)(key, shape, scope)
        tags = tuple(dict.fromkeys(tag_id(tag) for tag in shape.tags if slug(tag)))
        terms = (context.catalog.exact(context.id, "term", tag) for tag in tags)
        links = [*(term.ref for term in terms if term and not term.banned), *(compiled.links if compiled else ())]
        for example in shape.examples:
            links += context.prose.links(example.text, example, "text", inline=True)
        fields = self._common(category, key, shape, links, compiled.depends_on if compiled else ())
        # With errors there is no program, but the other checks still run and no rulebook comes out.
        program = compiled.program if compiled else None
        fields |= {"tags": tags, "program": program, "rules": tool_rules(shape.name)}
        if self._wanted is None or (self._wanted.answers and (self._is_wanted(key) or key in self._answers)):
            fields["rules"] = roll_rules(key, shape, scope, program)
        uses = (ref.partition("/procedure:")[2] for ref, is_reached in scope.roll.uses.items() if is_reached)
        fields["procedures"] = tuple(sorted(filter(None, uses)))
        fields["may_be_house_ruled"] = self._may_be_house_ruled(f"{context.id}/{category}:{key}", shape, scope)
        fields["stat_values"] = stat_values(scope.roll.stats) | scope.roll.inputs.fixed_statements()
        if compiled and shape.examples and self._wanted is None:
            # Examples were written for the rules as they were. Those that a house rule outdates are left out.
            outdated = fields["changes"] or self._system_changed()
            replaying = context.unreported() if outdated else context
            fields["examples"] = replayed_examples(replaying, shape, compiled.program, scope.roll.inputs.declared)
        return fields, scope

    def _may_be_house_ruled(self, ref: str, shape: RollShape, scope: Scope) -> bool:
        """A change to a maneuver, roll or procedure reaches only the rolls that use it, or that quote it in a stat."""
        has_quote = "@" in str(shape.node.get("stats"))
        return any(
            has_quote or change.target in (ref, *scope.roll.uses) or _REACHES_ANY_ROLL.search(change.target)
            for change in self._changes
        )

    def _maneuver(self, key: str, shape: ManeuverShape, prerequisites: Prerequisites) -> Maneuver:
        context = self._context
        fields, scope = self._rollable("maneuver", key, shape)
        stats: dict[str, StatValue] = {name: stat for name, stat in scope.roll.stats.items() if stat and stat.stat}
        gates = []
        for name, stat in stats.items():
            with context.at(context.system, "stats", name, "gate"):
                if (gate := self._programs.stats.columns[name].gate) and stat.given:
                    gates.append(prerequisites.gate(gate, stat.value))
        kind = scope.roll.kind.formula
        return Maneuver(
            **fields,
            kind=kind if isinstance(kind, str) and kind in self._programs.kinds else "",
            stats={name: stat.stat for name, stat in stats.items() if stat.stat},
            gates=tuple(gates),
            pose=pose_of(shape, context.report),
            free=shape.free,
            foes_only=shape.foes_only,
            max_times=shape.max_times,
            cost=0 if shape.free or shape.foes_only else self._cost(shape, scope),
        )

    def _cost(self, shape: ManeuverShape, scope: Scope) -> float:
        """Call this last: it replaces the scope's stats with their exact values, which may be fractions."""
        if learning := self._context.system.learning:
            with self._context.at(learning, "cost"):
                scope.roll.stats = {name: stat and stat.exactly() for name, stat in scope.roll.stats.items()}
                is_amount = not re.search(r"[^\d\s./¼-¾]", learning.cost)
                cost = read_amount(learning.cost) if is_amount else scope.formula(learning.cost, NUMBER)
                if not isinstance(cost, int | float):
                    raise RollError("A cost is a formula over stats; it can't read inputs.")
                if cost >= 0:
                    return tidy(cost)
                self._context.report.error(shape.place("stats"), "stat", f"{shape.name} would cost less than nothing.")
        return 0


def linked_back(maneuvers: Mapping[str, Maneuver], styles: Mapping[str, Style]) -> dict[str, Maneuver]:
    """The maneuvers, knowing what they unlock and where they are taught."""

    def needed(maneuver: Maneuver) -> set[str]:
        later = (need for each in maneuver.again for need in each["requires"])
        return set(maneuvers_in([*maneuver.requires, *later])) - {maneuver.id}

    unlocks = grouped((other, key) for key, maneuver in maneuvers.items() for other in needed(maneuver))
    taught_in = grouped((key, style.id) for style in styles.values() for key in style.prices)
    return {
        key: replace(maneuver, unlocks=tuple(unlocks.get(key, ())), styles=tuple(taught_in.get(key, ())))
        for key, maneuver in maneuvers.items()
    }
