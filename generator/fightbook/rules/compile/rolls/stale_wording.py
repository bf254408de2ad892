"""Takes written wording away where a house rule has changed the logic under it, so that generated wording shows.

A step is "silent" if it has no sentence: `reads: no`, or a quiet calculation. A written sentence "speaks for" its own
step, the steps inside that, and the silent steps nearby that set or read one of the same names. When the logic of any
of those changes, the sentence may be false, and is dropped.
"""

from collections.abc import Collection, Iterator, MutableMapping
from dataclasses import dataclass

from fightbook.engine.program.definition import Modifier, Name, Step
from fightbook.engine.program.formulas import names_in
from fightbook.engine.program.rewriting import inner_steps, names_read, names_set, walk
from fightbook.rules.house_rules.marks import LOST_SILENT, WAS_SILENT, has_new_logic
from fightbook.rules.reading.nodes import Map


@dataclass
class _Mark:
    step: Step  # Marks are found by id(step), and holding the step keeps that id from being reused.
    amended: frozenset[str] = frozenset()
    changed: bool = False  # A house rule has changed the step's logic, or that of something inside the step.
    in_items_only: bool = False  # Only modifiers have changed, and each has a line of its own.


class StaleWording:
    """Notes which steps house rules have changed while one roll is compiled, and then mends the wording."""

    def __init__(self) -> None:
        self.changes = 0  # The changes to logic that have been met so far.
        self._in_items = 0  # How many of those changes were to modifiers that have a line of their own.
        self._marks: dict[int, _Mark] = {}
        self._last: Step | None = None

    def start(self) -> tuple[int, int]:
        """The counts before a step is compiled, for `note_step` or `rewind`."""
        return self.changes, self._in_items

    def rewind(self, start: tuple[int, int]) -> None:
        """Changes inside a step that can never run don't count."""
        self.changes, self._in_items = start

    def note_step(self, step: Step, node: Map, start: tuple[int, int]) -> None:
        if node.amended or self.changes != start[0]:
            self.changes += has_new_logic(node)
            changes = self.changes - start[0]
            in_items_only = not inner_steps(step) and changes == self._in_items - start[1]
            self._marks[id(step)] = _Mark(step, node.amended, changes > 0, in_items_only)
            self.note_contents(inner_steps(step), node)
        self._last = self._last if step["kind"] == "group" else step

    def note_ruled_out(self, step: Step, node: Map) -> None:
        if "when" in node.amended:
            self.changes += 1
            if step["reads"] == [] and self._last:
                self._change(self._last)

    def note_contents(self, steps: list[Step], holder: Map) -> None:
        """A change to a procedure, a `use` or a group can't be traced to single steps, so it counts for them all."""
        self.changes += "steps" in holder.amended
        if holder.amended & {LOST_SILENT, "parameters"}:
            self.changes += 1
            for step in _said_or_spoken_for(steps):
                self._change(step)
        elif "with" in holder.amended:  # A procedure's own wording holds whatever it is given.
            for step in filter(_is_silent, _said_or_spoken_for(steps)):
                self._change(step)

    def note_modifier(self, modifier: Modifier, node: Map) -> None:
        if has_new_logic(node):
            self.changes += 1
            self._in_items += modifier["reads"] != [] and WAS_SILENT not in node.amended

    def mend(self, steps: list[Step], names: MutableMapping[str, Name], new_options: Collection[str]) -> None:
        """`new_options` are inputs with a new default, which the by-hand text takes for granted."""
        if new_options:
            self._note_options(steps, set(new_options))
        if not (self.changes or self._marks):
            return
        line = list(self._in_reading_order(steps))
        stale: set[int] = set()
        for index, step in enumerate(line):
            mark = self._mark(step)
            if mark.changed and not (mark.in_items_only and not _is_silent(step)):
                stale.add(index)
                if _is_silent(step) or WAS_SILENT in mark.amended:
                    stale.update(_speakers(line, index))
        for index in list(stale):
            if line[index]["reads"]:
                stale.update(_spoken_for(line, index))
        for index in stale:
            self._unword(line[index], names)

    def _note_options(self, steps: list[Step], options: set[str]) -> None:
        """Marks the worded steps that read an input with a new default, unless some wording reads that input too."""
        every_step = walk(steps)
        options -= {name for step in every_step for name in _wording_reads(step)}
        for step in every_step:
            if (step["reads"] or step["if_reads"]) and options.intersection(_logic_reads(step)):
                self._change(step)
                self._mark(step).amended |= {"when"} if options.intersection(names_in(step["when"])) else set()

    def _mark(self, step: Step) -> _Mark:
        return self._marks.setdefault(id(step), _Mark(step))

    def _change(self, step: Step) -> None:
        mark = self._mark(step)
        mark.changed, mark.in_items_only = True, False

    def _in_reading_order(self, steps: list[Step]) -> Iterator[Step]:
        for step in steps:
            yield step
            if step["reads"] is None or self._mark(step).changed:
                yield from self._in_reading_order(inner_steps(step))

    def _is_only_touched(self, step: Step) -> bool:
        """A silent question, note or block of steps is said only if a house rule has changed the thing itself."""
        is_aside = step["kind"] in ("choose", "note", "group", "repeat")
        return is_aside and not any(self._mark(inner).amended for inner in walk([step]))

    def _unword(self, step: Step, names: MutableMapping[str, Name]) -> None:
        amended = self._mark(step).amended
        if "reads" not in amended and not (step["reads"] == [] and self._is_only_touched(step)):
            step["reads"] = None
            if step["kind"] == "roll" or step["kind"] == "let":
                step["modifiers"] = _all_said(step["modifiers"])
        if "if_reads" not in amended and ("when" in amended or not self._mark(step).changed):
            step["if_reads"] = None
        if step["kind"] == "let" and step["quiet"] and "called" not in amended and step["name"] in names:
            names[step["name"]] = {**names[step["name"]], "called": ""}
            names[step["name"]].pop("opposite", None)


def _said_or_spoken_for(steps: list[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        if step["reads"] != []:
            yield from _said_or_spoken_for(inner_steps(step))


def _all_said(modifiers: list[Modifier]) -> list[Modifier]:
    """The step's sentence spoke for its silent modifiers, except those that follow one with wording of its own."""
    result: list[Modifier] = []
    for modifier in modifiers:
        is_covered = bool(result) and result[-1]["reads"] is not None
        result.append(modifier if modifier["reads"] or is_covered else {**modifier, "reads": None})
    return result


def _is_silent(step: Step) -> bool:
    return step["reads"] == [] or (step["kind"] == "let" and step["quiet"] and step["reads"] is None)


def _wording_reads(step: Step) -> list[str]:
    modifiers = step["modifiers"] if step["kind"] == "roll" or step["kind"] == "let" else []
    texts = [step["reads"], step["if_reads"], *(modifier["reads"] for modifier in modifiers)]
    return names_in(*(part["formula"] for text in texts for part in text or () if "formula" in part))


def _logic_reads(step: Step) -> list[str]:
    """What a step's own sentence depends on. Modifiers have their own lines, and a chapter explains dice options."""
    if step["kind"] == "roll":
        return names_in(step["when"], step["value"], step["against"] or 0)
    if step["kind"] == "let" or step["kind"] == "table" or step["kind"] == "outcome":
        return names_in(step["when"], step["value"])
    return names_in(step["when"]) if step["kind"] == "group" else []


def _names(step: Step) -> set[str]:
    return {name.partition(".")[0] for each in walk([step]) for name in (*names_read(each), *names_set(each))}


def _sets(step: Step) -> set[str]:
    return {name.partition(".")[0] for name in names_set(step)}


def _speakers(line: list[Step], index: int) -> Iterator[int]:
    """The written sentences that may speak for a silent step: those of its readers, or else its neighbours'."""
    names, sets, later = _names(line[index]), _sets(line[index]), range(index + 1, len(line))
    readers = [other for other in later if sets.intersection(names_in(line[other]["when"]))]
    endings = [other for other in readers if line[other]["kind"] == "outcome" and _is_silent(line[other])]
    for ending in endings:
        yield from _nearest_written(line, range(ending + 1, len(line)), names)
    first = next((other for other in readers if line[other]["reads"] or line[other]["if_reads"]), None)
    if first is not None:
        yield first
    if first is None or any(line[other]["reads"] for other in range(index + 1, first)):
        yield from _nearest_written(line, range(index - 1, -1, -1), names)
        yield from _nearest_written(line, later, names)


def _nearest_written(line: list[Step], among: range, names: set[str]) -> Iterator[int]:
    """The first step with a written sentence, if a name links it to these, at once or through silent steps."""
    for other in among:
        its_names = _names(line[other])
        if line[other]["reads"]:
            if names & its_names:
                yield other
            return
        if _is_silent(line[other]):
            names = names | its_names if names & its_names else names
        elif line[other]["kind"] == "roll" and among.step > 0:
            return  # What follows another throw is about that one.


def _spoken_for(line: list[Step], index: int) -> Iterator[int]:
    """The silent steps that would go unsaid without this sentence: those that follow it, and those that it reads."""
    for other in range(index + 1, len(line)):
        if line[other]["reads"]:
            break
        if _is_silent(line[other]) and line[other]["kind"] in ("roll", "table", "let", "outcome"):
            yield other
    names = _names(line[index])
    for other in range(index - 1, -1, -1):
        if line[other]["reads"]:
            break
        if _is_silent(line[other]) and line[other]["kind"] != "repeat" and names & _sets(line[other]):
            names |= _names(line[other])
            yield other
