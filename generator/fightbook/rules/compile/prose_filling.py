"""Fills in the braces in prose, so that a sentence can give a number or a verdict and still follow the house rules."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial

from fightbook.engine.dice.codes import shown
from fightbook.engine.errors import RollError
from fightbook.engine.program.formulas import Formula, Value, is_constant, names_in, simplify
from fightbook.engine.program.text import shown_value
from fightbook.rules import limits
from fightbook.rules.catalog import UnknownError
from fightbook.rules.problems import AlreadyReportedError
from fightbook.rules.reading.nodes import Map, Node
from fightbook.rules.schema.entries import EntryShape, RollShape, TableShape
from fightbook.rules.schema.rolls import ProcedureShape
from fightbook.rules.schema.shapes import Shape

from .conditions import FighterNames
from .context import Context
from .rolls.inputs import Inputs
from .rolls.quoting import GONE, Quoter, has_quote
from .rolls.scope import Scope
from .rolls.state import RollState
from .stats import Stats
from .system_cache import SystemCache
from .types import FormulaError

_BRACES = re.compile(rf"\{{([^{{}}]{{1,{limits.FORMULA_LENGTH}}})\}}")
_STAT = re.compile(r"stats\.(\w+)(\.then)?")
_CHOICE_OF_WORDS = re.compile(r"""\s*['"].*['"]\s+if\s.*\selse\s|to_win\(""", re.S)
_SEARCHED_PER_PAIR = 200
_FAULTS = (FormulaError, UnknownError, RollError, AlreadyReportedError)


def fill_prose(context: Context, entries: Mapping[str, Mapping[str, EntryShape]], system_cache: SystemCache) -> None:
    """Rewrites the shapes' prose in place. A cached shape is filled in already. `entries` are by category and id."""
    filler, system = _Filler(context, entries, system_cache.note_quote), context.system
    system_cache.part("filled", filler.fill_system)
    for category, group in entries.items():
        for key, entry in group.items():
            system_cache.entry("filled", category, key, partial(filler.fill_entry, entry))
    by_ref = {f"{context.id}/{kind}:{key}": entry for kind, group in entries.items() for key, entry in group.items()}
    for change in context.changes:
        if (told := change.telling).form == "value":
            owner = by_ref.get(change.target, system)
            told.was, told.now = (filler.filled(text, owner, None) for text in (told.was, told.now))


class _Filler:
    def __init__(
        self, context: Context, entries: Mapping[str, Mapping[str, EntryShape]], note_quote: Callable[[str], None]
    ) -> None:
        self._report = context.report
        # A faulty stat or input is reported where it is declared.
        self._context = context.unreported()
        self._quotable: list[Mapping[str, Shape]] = [context.procedures]
        self._quotable += [entries[category] for category in ("table", "maneuver", "roll")]
        self._maneuvers, self._note_quote = entries["maneuver"], note_quote
        self._work = 0

    @cached_property
    def _stats(self) -> Stats:
        return Stats(self._context)

    @cached_property
    def _scope(self) -> Scope:
        fighters = FighterNames(self._context)
        return Scope(RollState(self._context, fighters, Inputs(self._context, fighters, {}, {})))

    def fill_system(self) -> None:
        system = self._context.system
        system.quick_reference = self.filled(system.quick_reference, system, system, "quick_reference")
        for aspect, text in system.aspects.items():
            system.aspects[aspect] = self.filled(text, system, system, "aspects", aspect)
        for procedure in self._context.procedures.values():
            if standard := procedure.standard:
                standard.text = self.filled(standard.text, procedure, standard, "text")

    def fill_entry(self, entry: EntryShape) -> None:
        if isinstance(entry, RollShape):
            for name, value in entry.stats.items():
                entry.stats[name] = value and self.filled(value, entry, entry, "stats", name)
        entry.text = self.filled(entry.text, entry, entry, "text")
        entry.summary = self.filled(entry.summary, entry, entry, "summary")
        for ruling in entry.rulings:
            ruling.ruling = self.filled(ruling.ruling, entry, ruling, "ruling")
        if isinstance(entry, TableShape):
            for modifier in entry.modifiers:
                modifier.shown = self.filled(modifier.shown, entry, modifier, "shown")
            for row, cells in ((row, row.model_extra or {}) for row in entry.rows):
                texts = {column: cell for column, cell in cells.items() if isinstance(cell, str)}
                cells.update({column: self.filled(cell, entry, row, column) for column, cell in texts.items()})

    def filled(self, text: str, owner: Shape, holder: Shape | None, *path: str) -> str:
        """`holder` and `path` say where in the entry `owner` the text is written. Other braces stay as typed."""

        def one(found: re.Match[str]) -> str:
            written = " ".join(found[1].split())
            try:
                words = self._words(written, owner, found.string[max(0, found.start() - 3) : found.start()])
                return found[0] if words is None else words
            except _FAULTS as error:
                if not (has_quote(written) or _CHOICE_OF_WORDS.match(written)):
                    return found[0]
                if holder is None or (self._context.changes and path[0] not in holder.node.amended):
                    return GONE
                if not isinstance(error, AlreadyReportedError):
                    place = holder.place(*path, containing=found[0].split("\n")[0])
                    self._report.warn(place, "unfilled", f"These braces are shown as they are typed. {error}")
                return found[0]

        if "{" not in text or len(text) > limits.PROSE:
            return text
        # Twice, because the words that an option chooses between may hold braces of their own.
        return _BRACES.sub(one, _BRACES.sub(one, text))

    def _words(self, written: str, owner: Shape, before: str) -> str | None:
        self._work += 1
        if self._work > limits.PROSE_BRACES:
            raise FormulaError(f"The game's prose is past the limit of {limits.PROSE_BRACES:,} pairs of braces.")
        if stat := _STAT.fullmatch(written):
            return self._stat(owner, stat[1], later=bool(stat[2]))
        quotes = has_quote(written)
        text, signed = self._quoted(written, owner) if quotes else (f"{{{written}}}", False)
        self._scope.roll.size = 0
        parts = self._scope.parts(text, before)
        formulas = [part["formula"] for part in parts if "formula" in part]
        if not quotes and not names_in(*formulas):
            return None
        options, words = self._options(names_in(*formulas)), []
        for part in parts:
            if not is_constant(value := simplify(part.get("formula", part["text"]), options)):
                raise FormulaError("Prose can read only the game's options: its inputs with 'whose: table'.")
            words.append(_amount(value, self._scope.roll.die, signed=signed))
        return "".join(words)

    def _stat(self, owner: Shape, name: str, *, later: bool) -> str | None:
        stat = self._stats.of(owner).get(name) if isinstance(owner, RollShape) else None
        if stat is None or isinstance(value := stat.then if later else stat.value, bool | str):
            return None
        has_sign = stat.signed and not (later and stat.stat and re.search(r"then \d", stat.stat.shown))
        return _amount(value, self._scope.roll.die, signed=has_sign)

    def _options(self, names: Iterable[str]) -> dict[str, Formula]:
        specs = [self._scope.roll.inputs.specs[name] for name in names]
        options = (spec for spec in specs if spec["whose"] == "table")
        return {each["name"]: simplify(each["default"], self._options(names_in(each["default"]))) for each in options}

    def _quoted(self, written: str, owner: Shape) -> tuple[str, bool]:
        """One id may be a procedure's, a table's and a roll's, so each is tried in turn."""
        own: list[Node] = [owner.node] if isinstance(owner, TableShape) else []
        if isinstance(owner, RollShape | ProcedureShape):
            own = [step.node for step in owner.steps]
        faults = []
        for others in self._quotable:
            quoter = Quoter(Map(), own, others)
            try:
                return quoter.text_for(written)
            except FormulaError as fault:
                faults.append((str(fault), fault.rule))  # The error itself would keep all of the load in memory.
            finally:
                self._work += quoter.searched // _SEARCHED_PER_PAIR
                for key in quoter.sought if others is self._maneuvers else ():
                    self._note_quote(key)
        raise FormulaError(*faults[0])


def _amount(value: Value, die: int, *, signed: bool) -> str:
    return shown_value(value, die) if isinstance(value, bool | str) else shown(value, die, signed=signed)
