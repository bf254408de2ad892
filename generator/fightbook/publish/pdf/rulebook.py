"""The rulebook as volumes: the whole of it, and one book for each system."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from markupsafe import Markup

from fightbook.engine.program.definition import Part
from fightbook.engine.sheets.notes import impersonal
from fightbook.rules.model import Maneuver, Rulebook, System
from fightbook.views import conditions, entries
from fightbook.views.book_index import IndexLine, index
from fightbook.views.comparisons.across import aspects, shared_moves
from fightbook.views.comparisons.controls import assumed
from fightbook.views.comparisons.style_matrix import style_matrix
from fightbook.views.comparisons.table import Comparison, Row, comparison
from fightbook.views.learning_order import in_learning_order
from fightbook.views.paths.cheapest import Paths, path_parts
from fightbook.views.trees.panels import Trees

from .print_templates import PrintTemplates
from .references import References
from .table_widths import side_by_side, unwrapped
from .volumes import Flow, Section, Volume

# Spacing that is tried when a section would otherwise end in a nearly empty page. The type keeps its size.
_FITS = ("", "tight", "loose", "tighter", "looser")
_LONG_FITS = ("", "loose-end", "tight-end", "tight")  # Respacing only the end moves nothing before it.
_QUICK_FITS = ("roomy", "", "brief", "bare", "bare tighter")
_LEAST_LAST_FILL = 0.55  # Of the page before a quick reference.
# In characters of text, of which a page holds some 4,500.
_LONGEST_JOINED = 130_000
_LONGEST_REFITTED = 60_000  # A longer section takes too long to try every spacing.
# Bounds the memory of one layout, and spreads a large system over the workers.
_MANEUVERS_AT_ONCE = 48
_MANEUVERS_UNCUT = 72
_ROWS_AT_ONCE = 250
_INDEX_LINES_AT_ONCE = 1200
_LONGEST_PATH = 8
_MARKUP = re.compile(r"<[^>]*>")


@dataclass(frozen=True)
class _Part:
    name: str
    html: str

    @property
    def length(self) -> int:
        return len(_MARKUP.sub("", self.html))

    def flow(self, *, is_last: bool) -> Flow:
        if self.length <= _LONGEST_REFITTED:
            return Flow(self.html, _FITS)
        return Flow(self.html, _LONG_FITS, least_last_fill=_LEAST_LAST_FILL * is_last)


@dataclass(frozen=True)
class _Placed:
    """A maneuver, and the kind whose heading comes before it, if it is that kind's first."""

    maneuver: Maneuver
    group: entries.KindGroup
    opens_group: bool
    path: list[Part]  # The cheapest way to learn it, if there are steps on the way.


@dataclass(frozen=True)
class _Grid:
    """As much of a comparison as fits the page's width. Each row starts with a name and a page number."""

    columns: list[int]
    unwrapped: set[int]  # Counted as printed, from the name.


class Rulebooks:
    def __init__(self, templates: PrintTemplates) -> None:
        self._templates = templates
        self._book = templates.book
        self._tree = cache(lambda key: Trees(self._book.systems[key]).whole())
        self._bodies: dict[tuple[str, frozenset[str]], tuple[Section, ...]] = {}

    def volume(self, only: System | None = None) -> Volume:
        """One system's book, or else the whole rulebook."""
        title = only.name if only else self._book.project.title
        systems = [only] if only else list(self._book.systems.values())
        in_volume = frozenset(system.id for system in systems)
        across = len(systems) > 1
        values = {
            "title": title,
            "systems": systems,
            "only": only,
            "accent": only.accent if only else self._book.project.accent,
            "moves": shared_moves(self._book) if across else {},
            "aspects": aspects(self._book) if across else [],
            "prose": {system.id: References(self._templates, system, in_volume).prose for system in systems},
            "trees": {system.id: self._tree(system.id) for system in systems},
            "groups": {system.id: in_learning_order(system) for system in systems},
            "has_rulings": any(map(entries.with_rulings, systems)),
            "changed": {change.system for change in self._book.changes},
        }
        front = self._templates.render("front.html.j2", **values)
        back = [
            self._templates.render("back.html.j2", index=letters, first=not number, **values)
            for number, letters in enumerate(_index_batches(index(systems, self._book.project.language)))
        ]
        sections = (
            self._section(f"{title}, contents", Flow(front, _FITS)),
            *(section for system in systems for section in self._body(system, in_volume)),
            *(self._section(f"{title}, index", Flow(html, _FITS)) for html in back),
        )
        return Volume(title, sections, "book")

    def _body(self, system: System, in_volume: frozenset[str]) -> tuple[Section, ...]:
        """A system's sections. The whole book and the system's own share them, unless they link to other systems."""
        key = system.id, in_volume & _linked_systems(self._book, system)
        if key not in self._bodies:
            references = References(self._templates, system, key[1])
            parts = _joined(list(self._parts(system, references)))
            references.new_chapter()
            quick = self._templates.render("quick_reference.html.j2", system=system, refs=references)
            self._bodies[key] = (
                *(self._system_section(system, part.name, part.flow(is_last=part is parts[-1])) for part in parts),
                self._system_section(system, "quick reference", Flow(quick, _QUICK_FITS, aim=1)),
            )
        return self._bodies[key]

    def _parts(self, system: System, references: References) -> Iterator[_Part]:
        def part(name: str, template: str, **values: object) -> _Part:
            references.new_chapter()
            return _Part(name, self._templates.render(template, system=system, refs=references, **values))

        yield part("rules", "chapters.html.j2")
        if conditions.table(system):
            yield part("conditions", "conditions.html.j2")
        if system.procedures:
            yield part("standard procedures", "procedures.html.j2")
        paths, groups = Paths(system), in_learning_order(system)
        placed = [
            _Placed(maneuver, group, position == 0, _path(paths, maneuver))
            for group in groups
            for position, maneuver in enumerate(group.maneuvers)
        ]
        for number, batch in enumerate(_maneuver_batches(placed)):
            yield part(system.nouns, "maneuvers.html.j2", placed=batch, first=not number)
        if system.maneuvers:
            yield part("styles and trees", "learning.html.j2", tree=self._tree(system.id), matrix=style_matrix(system))
            in_order = [each.maneuver for each in placed]
            compared = comparison(system, in_order, for_print=True)
            values = {"compared": compared, "assumed": _assumed_stats(system)}
            for start in range(0, len(placed), _ROWS_AT_ONCE):
                rows = compared.rows[start : start + _ROWS_AT_ONCE]
                grids = list(_grids(compared, rows))
                yield part("comparison", "comparison.html.j2", rows=rows, grids=grids, first=not start, **values)
        if system.foes:
            yield part("sample foes", "foes.html.j2")
        changes = [change for change in self._book.changes if change.system == system.id]
        yield part("reference", "reference.html.j2", changes=changes)

    def _system_section(self, system: System, name: str, flow: Flow) -> Section:
        html = self._templates.render("system.html.j2", system=system, content=Markup(flow.html))
        return self._section(f"{system.short_name}, {name}", flow._replace(html=html))

    def _section(self, name: str, flow: Flow) -> Section:
        return Section(name, self._templates.design("book.css.j2"), flow)


def _maneuver_batches(placed: list[_Placed]) -> Iterator[list[_Placed]]:
    """A cut ends a page early, so it is made only in a long list, and between kinds where it can be."""
    while len(placed) > _MANEUVERS_UNCUT:
        within_reach = range(_MANEUVERS_AT_ONCE, _MANEUVERS_AT_ONCE // 2, -1)
        cut = next((at for at in within_reach if placed[at].opens_group), _MANEUVERS_AT_ONCE)
        yield placed[:cut]
        placed = placed[cut:]
    if placed:
        yield placed


def _index_batches(letters: dict[str, list[IndexLine]]) -> list[dict[str, list[IndexLine]]]:
    """Of about equal length, and cut between initials."""
    total = sum(map(len, letters.values()))
    count = total // _INDEX_LINES_AT_ONCE + 1
    batches: dict[int, dict[str, list[IndexLine]]] = {0: {}}
    before = 0
    for initial, lines in letters.items():
        batches.setdefault(before * count // total, {})[initial] = lines
        before += len(lines)
    return list(batches.values())


def _assumed_stats(system: System) -> list[dict[str, object]]:
    return [
        {**each, "label": impersonal(each["label"]), "is_foes": each["label"].startswith("Foe's ")}
        for each in assumed(system, in_full=True)
        if each["value"] != "None"
    ]


def _grids(compared: Comparison, rows: tuple[Row, ...]) -> Iterator[_Grid]:
    headings = [compared.system.noun, "Page", *(column.label for column in compared.columns)]
    texts = [[row.maneuver.title, "", *(cell.text for cell in row.cells)] for row in rows]
    for group in side_by_side(headings, texts, repeated=2):
        whole = unwrapped([headings[at] for at in group], [[line[at] for at in group] for line in texts], wide=True)
        yield _Grid([at - 2 for at in group[2:]], whole)


def _path(paths: Paths, maneuver: Maneuver) -> list[Part]:
    path = paths.to(maneuver)
    if len(path.steps) < 2:
        return []
    parts = path_parts(path)
    if len(path.steps) <= _LONGEST_PATH:
        return parts
    # In full, a long chain would be printed once for each of its links.
    return [*parts[:2], {"text": f", then {len(path.steps) - 2} more"}, *parts[-3:]]


def _linked_systems(book: Rulebook, system: System) -> frozenset[str]:
    """The system, and those that it may link to. Links in system.yaml are not listed, so any slash there counts."""
    own_prose = f"{system.credit} {system.quick_reference} {system.aspects}"
    by_entries = {ref.partition("/")[0] for entry in system.entries() for ref in entry.links}
    return frozenset({system.id, *by_entries, *(book.systems if "/" in own_prose else ())})


def _joined(parts: list[_Part]) -> list[_Part]:
    """Each section leaves its last page part empty, so a game is a single section where memory allows."""
    if sum(part.length for part in parts) > _LONGEST_JOINED:
        return parts
    return [replace(parts[0], html="".join(part.html for part in parts))]
