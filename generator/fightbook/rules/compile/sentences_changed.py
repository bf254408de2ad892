"""Tells a house rule on a roll's logic as the sentences of the by-hand text that it changes."""

from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher

from fightbook.engine.program.text import flat
from fightbook.engine.results import Sentence
from fightbook.engine.wording.by_hand import by_hand
from fightbook.rules import limits
from fightbook.rules.house_rules.overlay import Revision
from fightbook.rules.model import Entry, Procedure, Roll, System
from fightbook.rules.problems import Report, RulesError
from fightbook.rules.reading.nodes import Node
from fightbook.rules.schema.entries import ManeuverShape, RollShape, TableShape
from fightbook.rules.schema.rolls import ProcedureShape
from fightbook.rules.schema.shapes import shaped
from fightbook.rules.schema.system import SystemShape

from .context import Context
from .rolls.programs import Programs
from .standards import typical, with_open_stats
from .tables import read_table

_Line = tuple[str, str]  # A sentence, and one of its modifiers or "".


def tell_revisions(revisions: list[Revision], system: System, context: Context) -> None:
    """Fills in each revision's telling from the first roll whose by-hand text changes.

    A telling that several rolls share is shown beside them all, so it names stats in place of one roll's numbers.
    """
    recompiler, tries = _Recompiler(context), iter(range(limits.HOUSE_RULE_TRIALS))
    rolls: list[Roll] = [*system.maneuvers.values(), *system.rolls.values()]
    for revision in revisions:
        users = [roll for roll in rolls if _is_told(revision, roll)]
        is_shared = len(users) > 1
        standards = [each for each in system.procedures.values() if is_shared and _is_told(revision, each)]
        try:
            for entry, _ in zip([*standards, *users], tries, strict=False):
                old = recompiler.lines(revision.ref, revision.before, entry, is_shared)
                new = recompiler.lines(revision.ref, revision.after, entry, is_shared)
                if old is not None and new is not None and old != new:
                    was, now = _differences(old, new)
                    whose = f" (As in {entry.called if isinstance(entry, Procedure) else entry.name}.)" * is_shared
                    revision.telling.was, revision.telling.now = (was, now + whose) if now else (was + whose, now)
                    break
        except RulesError:
            continue  # Halfway through the house rules, the rules need not make sense.


def _is_told(revision: Revision, entry: Entry) -> bool:
    return any(change.telling is revision.telling for change in entry.changes)


class _Recompiler:
    """Compiles a roll with one part of its system swapped for an earlier version. Problems go unreported."""

    def __init__(self, context: Context) -> None:
        self._system = context
        self._context = context.unreported()
        self._programs = Programs(self._context)

    def lines(self, ref: str, node: Node, roll: Entry, is_shared: bool) -> list[_Line] | None:
        """The by-hand text of `roll`, with `node` in place of what `ref` names. None if that doesn't compile."""
        shape = None if isinstance(roll, Procedure) else self._system.rolls[roll.id]
        context, programs, report = self._context, self._programs, Report()
        context.report, context.procedures, context.tables = report, self._system.procedures, self._system.tables
        category, _, key = ref.partition("/")[2].partition(":")
        if category == "procedure" and (procedure := shaped(ProcedureShape, node, report)):
            context.procedures = context.procedures | {key: procedure}
        elif category == "table" and (table := shaped(TableShape, node, report)):
            context.tables = context.tables | {key: read_table(context, key, table) or context.tables[key]}
        elif not category:
            programs = Programs(replace(context, system=shaped(SystemShape, node, report) or context.system))
        elif ref == roll.ref:
            shape = shaped(ManeuverShape if category == "maneuver" else RollShape, node, report) or shape
        if shape is None:
            compiled = typical(context, programs, roll.id)
        elif is_shared:
            compiled = with_open_stats(context, programs, roll.id, shape)
        else:
            compiled = programs.compile(roll.id, shape, programs.scope_of(shape))
        return list(_lines(by_hand(compiled.program))) if compiled else None


def _lines(sentences: list[Sentence]) -> Iterator[_Line]:
    for sentence in sentences:
        yield flat(sentence["text"]), ""
        yield from ((flat(sentence["text"]), flat(item)) for item in sentence["items"])
        yield from _lines(sentence["steps"])


def _differences(old: list[_Line], new: list[_Line]) -> tuple[str, str]:
    matcher = SequenceMatcher(None, old, new, autojunk=False)
    spans = [span[1:] for span in matcher.get_opcodes() if span[0] != "equal"]
    was = [line for start, end, _, _ in spans for line in old[start:end]]
    now = [line for _, _, start, end in spans for line in new[start:end]]
    return _paragraph(was), _paragraph(now)


def _paragraph(lines: list[_Line]) -> str:
    items: dict[str, list[str]] = {}
    for sentence, item in lines:
        items.setdefault(sentence, []).extend([item] if item else [])
    return " ".join(f"{sentence} {_in_one_line(listed)}".strip() for sentence, listed in items.items())


def _in_one_line(items: list[str]) -> str:
    line = ""
    for item in items:
        line += ("" if not line else ". " if item[0].isupper() else "; ") + item.rstrip(".")
    return line and f"{line}."
