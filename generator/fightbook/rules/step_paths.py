"""The places in a roll or procedure that a house rule can name, and what a formula can read at each."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from fightbook.engine.names import key_name, slug

from .house_rules.handles import name_in
from .house_rules.overlay import applied
from .load import built, load, open_project, read_files
from .model import Rulebook
from .problems import Place
from .reading.nodes import Map, Node, Seq

_WORDING = ("id", "label", "called", "opposite", "reads", "if_reads", "worked", "unit", "say", "show", "quiet")


@dataclass(frozen=True)
class Spot:
    """A step, a case or a modifier."""

    path: str
    depth: int
    logic: str  # Its keys as written, without wording and without the lists whose items follow.
    names: frozenset[str] | None  # For a step: what earlier steps have set, in every roll that gets there.


class StepPaths:
    """Loads the system that an address names, and notes the names that each step can read."""

    def __init__(self, project: Path | None, address: str) -> None:
        settings, report = open_project(project)
        only = slug(address.partition("/")[0])
        house_rules = applied(read_files(settings, report), report)
        self._names: dict[Place, frozenset[str]] = {}
        self.book: Rulebook = built(settings, house_rules, report, only=only, watch_step=self._note)
        if report.error_count:
            load(project, try_odds=False, only=only)  # Raises, with each error at its cause.
        self._systems = house_rules.files.systems

    def _note(self, place: Place, names: set[str]) -> None:
        self._names[place] = self._names.get(place, frozenset(names)) & names

    def node(self, system: str, category: str = "", entry_id: str = "") -> Map:
        """Without a category, system.yaml."""
        files = self._systems[system]
        source = files.entries[category][entry_id] if category else files.system
        node = source.node if source else None
        assert isinstance(node, Map)
        return node

    def spots(self, holder: Map, path: str = "", depth: int = 0) -> Iterator[Spot]:
        for key, items in _lists_in(holder):
            for index, item in enumerate(items):
                if isinstance(item, Map):
                    inner = f"{path}{key}.{name_in(items, index)}"
                    yield Spot(inner, depth, logic_of(item), self._names_at(item))
                    yield from self.spots(item, f"{inner}.", depth + 1)

    def _names_at(self, step: Map) -> frozenset[str] | None:
        cases = step.get("cases")
        first = cases[0] if isinstance(cases, Seq) and cases else step
        return self._names.get(first.place) if isinstance(first, Map) else None


def logic_of(item: Map) -> str:
    pairs = ((key, value) for key, value in item.items() if key_name(key) not in _WORDING and not _holds_items(value))
    return ", ".join(f"{key}: {text}" for key, value in pairs if (text := _written(value)) != "{}")


def _written(node: Node) -> str:
    if isinstance(node, Map):
        return f"{{{logic_of(node)}}}"
    if isinstance(node, Seq):
        return f"[{', '.join(map(_written, node))}]"
    return " ".join((node or "").split())


def _holds_items(node: Node) -> bool:
    return isinstance(node, Seq) and any(isinstance(item, Map) for item in node)


def _lists_in(holder: Map) -> Iterator[tuple[str, Seq]]:
    for key, value in holder.items():
        if key_name(key) in ("steps", "cases", "modifiers") and isinstance(value, Seq):
            yield key, value
        elif key_name(key) in ("with", "parameters") and isinstance(value, Map):
            yield from ((f"{key}.{name}", each) for name, each in value.items() if isinstance(each, Seq))
