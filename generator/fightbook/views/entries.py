"""What an entry shows besides its text, on the site and in print."""

from collections.abc import Iterable
from difflib import get_close_matches
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from fightbook.engine.collecting import grouped
from fightbook.engine.names import label_from, slug
from fightbook.engine.program.text import capitalized, shown_input
from fightbook.engine.results import Amount, Sentence
from fightbook.engine.wording.by_hand import Writer
from fightbook.engine.wording.in_short import InShort, Standard, in_short
from fightbook.rules.model import Change, Entry, Maneuver, Procedure, Roll, Rulebook, Style, System, Term

NO_VALUE = "–"
_SHORT_BEAT, _LONG_PARAGRAPH = 90, 330  # In characters.


class StatCell(NamedTuple):
    label: str
    shown: str
    is_text: bool  # Words, which need a line of their own.


class Tag(NamedTuple):
    label: str
    term: Term | None


class WorkedExample(NamedTuple):
    text: str  # Prose.
    given: list[Amount]
    verdict: str

    @property
    def tells_itself(self) -> bool:
        """A text without numbers needs its inputs and its verdict after it."""
        return any(map(str.isdigit, self.text))


class KindGroup(NamedTuple):
    id: str
    label: str
    maneuvers: list[Maneuver]


def stat_cells(system: System, maneuver: Maneuver) -> list[StatCell]:
    """The stat line. A number that most maneuvers have shows a dash if missing. Other gaps and a "no" are left out."""
    cells = []
    for name, column in system.stats.items():
        stat = maneuver.stats.get(name)
        if (column.type == "text" and not stat) or (column.type == "yes-no" and not (stat and stat.exported)):
            continue
        if not stat and 2 * sum(name in each.stats for each in system.maneuvers.values()) < len(system.maneuvers):
            continue
        cells.append(StatCell(column.label, stat.shown if stat else NO_VALUE, column.type == "text"))
    return cells


def other_names(entry: Entry) -> list[str]:
    """An entry's aliases, less mere spellings and plurals of its name, which serve only search and the index."""
    name = slug(entry.name).replace("-", "")
    return [each for each in entry.aliases if not get_close_matches(slug(each).replace("-", ""), [name], cutoff=0.85)]


def tags(system: System, entry: Roll) -> list[Tag]:
    """The tags to show: not the `move/...` ones, which only join systems, nor one that repeats the kind."""
    kind = entry.kind if isinstance(entry, Maneuver) else ""
    terms = {tag: system.terms.get(tag) for tag in entry.tags if "/" not in tag and tag != kind}
    return [Tag(term.title if term else label_from(tag), term) for tag, term in terms.items()]


def by_kind(system: System) -> list[KindGroup]:
    """The maneuvers under the system's own headings, in its order. Those without a kind come last."""
    labels = {**system.kinds, "": f"Other {system.nouns}" if system.kinds else system.nouns.capitalize()}
    members = grouped((maneuver.kind, maneuver) for maneuver in system.maneuvers.values())
    return [KindGroup(kind, label, members[kind]) for kind, label in labels.items() if kind in members]


def steps(entry: Roll) -> list[Sentence]:
    return entry.writer.sentences(entry.writer.steps)


def how_to_roll(system: System, entry: Roll | Procedure) -> InShort:
    """The steps, with each standard procedure as one line. A procedure points only to those printed before it."""

    def work_out() -> InShort:
        earlier = takewhile(lambda each: each.ref != entry.ref, system.procedures.values())
        standards = {each.id: Standard(each.ref, each.called, each.program) for each in earlier}
        if isinstance(entry, Procedure):
            return in_short(Writer(entry.program), standards, {})
        return in_short(entry.writer, standards, entry.stat_values)

    return system.once(("how to roll", entry.ref), work_out)


def procedures_needed(system: System, entries: Iterable[Entry]) -> list[Procedure]:
    """The standard procedures that these entries point to, directly or through another, in the game's order."""
    needed = {key for entry in entries if isinstance(entry, Roll) for key in how_to_roll(system, entry).procedures}
    for procedure in reversed(system.procedures.values()):
        if procedure.id in needed:
            needed.update(how_to_roll(system, procedure).procedures)
    return [procedure for procedure in system.procedures.values() if procedure.id in needed]


def followers(system: System, procedure: Procedure) -> list[Roll]:
    rolls = (*system.maneuvers.values(), *system.rolls.values())
    return [entry for entry in rolls if procedure.id in how_to_roll(system, entry).procedures]


def worked_examples(entry: Roll) -> list[WorkedExample]:
    inputs = {spec["name"]: spec for spec in entry.program["inputs"]}
    worked = []
    for example in entry.examples:
        typed = [(inputs[name], value) for name, value in example.inputs.items() if name in inputs]
        chosen = [step for step in example.result["steps"] if step["kind"] == "choose"]
        given = [Amount(label=spec["label"], value=shown_input(spec, value)) for spec, value in typed]
        given += [Amount(label=step["label"], value=step["value"]) for step in chosen]
        worked.append(WorkedExample(example.text, given, example.result["label"]))
    return worked


def paragraphs(beats: Iterable[str]) -> list[str]:
    """A round of an example fight as prose, in which a short beat runs on with its neighbour."""
    found: list[str] = []
    for beat in beats:
        if found and min(len(found[-1]), len(beat)) < _SHORT_BEAT and len(found[-1]) + len(beat) < _LONG_PARAGRAPH:
            found[-1] += f" {beat}"
        else:
            found.append(beat)
    return found


def category_name(system: System, entry: Entry) -> str:
    return capitalized(system.noun if isinstance(entry, Maneuver) else entry.category)


def tree_name(system: System) -> str:
    return "Prerequisite tree" if any(maneuver.unlocks for maneuver in system.maneuvers.values()) else "Ladder"


def package(system: System, style: Style) -> str:
    """Such as "17 maneuvers for 56 XP"."""
    taught = _count(len(style.prices), system.noun, system.nouns)
    learning = system.learning
    return f"{taught} for {_count(style.cost, learning.unit, learning.units)}" if learning else taught


def extent(system: System) -> str:
    """Such as "60 maneuvers to learn, 8 free · 5 styles · 9 chapters"."""
    total = sum(not maneuver.foes_only for maneuver in system.maneuvers.values())
    free = sum(maneuver.free for maneuver in system.maneuvers.values())
    maneuvers = _count(total, system.noun, system.nouns)
    if 0 < free < total:
        maneuvers = f"{_count(total - free, system.noun, system.nouns)} to learn, {free} free"
    counts = [(len(system.styles), "style", "styles"), (len(system.chapters), "chapter", "chapters")]
    return " · ".join(([maneuvers] if total else []) + [_count(*count) for count in counts if count[0]])


def _count(number: float, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"


def initials(system: System) -> dict[str, Term]:
    """The glossary's first term under each letter."""
    by_initial = grouped((term.title[:1], term) for term in system.terms.values())
    return {initial: terms[0] for initial, terms in by_initial.items()}


def used_by(book: Rulebook) -> dict[str, list[Entry]]:
    """For each entry's `ref`, the other entries that name it."""
    entries = (entry for system in book.systems.values() for entry in system.entries())
    return grouped((ref, entry) for entry in entries for ref in dict.fromkeys(entry.links) if ref != entry.ref)


def with_rulings(system: System, at_table: bool | None = None) -> list[Entry]:
    """Chapters first, as their rulings reach furthest. `at_table` keeps to one kind of ruling."""
    order = ("chapter", "roll", "table", "term", "style", "maneuver")
    ruled = (entry for entry in system.entries() if any(at_table in (None, each.at_table) for each in entry.rulings))
    return sorted(ruled, key=lambda entry: order.index(entry.category))


def is_own(system: System, entry: Entry) -> bool:
    """Whether the entry was added to the game from outside the game's own folder."""
    return len(system.folders) > 1 and not Path(entry.place.file).absolute().is_relative_to(system.folders[0])


def changed_entry(book: Rulebook, change: Change) -> Entry | None:
    """What a house rule changed, if that is an entry and still in the book."""
    return next((entry for entry in book.systems[change.system].entries() if entry.ref == change.target), None)
