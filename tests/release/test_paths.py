"""Every list item that a house rule could name in the release is still found by each of its paths."""

import csv
from collections import defaultdict
from pathlib import Path

import pytest

from fightbook.engine.names import fold
from fightbook.rules.catalog import UnknownError
from fightbook.rules.house_rules.edits import Edit, Editor, described
from fightbook.rules.house_rules.released_paths import ReleasedPaths
from fightbook.rules.problems import Place, Report
from fightbook.rules.project import read_project
from fightbook.rules.reading.files import read_files
from fightbook.rules.reading.nodes import Map, Seq
from fightbook.rules.reading.yaml_reader import read_yaml
from fightbook.rules.schema.entries import ManeuverShape, RollShape, TableShape
from fightbook.rules.schema.rolls import ProcedureShape
from fightbook.rules.schema.shapes import shaped
from fightbook.rules.schema.system import SystemShape
from fightbook.rules.shipped import SHIPPED

HERE = Place("a house rule")
SHAPES = {
    "": SystemShape,
    "maneuver": ManeuverShape,
    "roll": RollShape,
    "table": TableShape,
    "procedure": ProcedureShape,
}
# The cases of a step share the key that says what kind of step it is.
KIND_KEYS = {"roll", "table", "let", "use"}

RELEASED = defaultdict(lambda: defaultdict(dict))  # By system, entry and path.
with (Path(__file__).parent / "corpus/paths.tsv").open(encoding="utf-8") as file:
    for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
        system_id, _, entry_ref = row["entry"].partition("/")
        RELEASED[system_id][entry_ref][row["path"]] = row


@pytest.fixture(scope="module")
def systems():
    return read_files(read_project(SHIPPED, Report()), Report()).systems


class Entry:
    def __init__(self, system, ref, lists):
        self.category, _, entry_id = ref.partition(":")
        source = system.entries[self.category].get(entry_id) if ref else system.system
        assert source, f"{system.id}/{ref} was released, so it has to stay."
        self.node, self.file, self.ref = source.node, source.place.file, ref or "system"
        self.lists, self.rows = lists[self.ref], RELEASED[system.id][ref]
        self.paths = ReleasedPaths(self.lists, self.node, fold)

    def edited(self, path, value="1"):
        """Where a house rule's `set` lands, what was there, and the entry afterwards."""
        edit = self.paths.followed(Edit("set", path, value, HERE), self.node)
        if edit is None:
            return None, None, None
        editor = Editor(edit, fold)
        node = editor.applied(self.node)
        return editor.route, editor.before, node

    def spellings(self, path):
        """Every way to write a released path."""
        if not path:
            return [()]
        outer, _, last = path.rpartition(".")
        names = self.rows[path]["spellings"].split("|") if path in self.rows else [last]
        return [(*start, name) for start in self.spellings(outer) for name in names if name]

    def listed_as(self, path):
        outer, _, position = path.rpartition(".")
        listed = self.lists[outer]
        assert len(listed) == sum(other.rpartition(".")[0] == outer for other in self.rows), (
            f"In released-paths.yaml, '{outer}' of {self.ref} must keep one item for each released one, and no more."
        )
        item = listed[int(position) - 1]
        return item[0] if isinstance(item, Seq) else item

    def faults(self):
        taken, lost = {}, []
        for path, row in self.rows.items():
            name, spellings = self.listed_as(path), self.spellings(path)
            if name == "(gone)":
                lost.append(f"{path}.")
            if path.startswith(tuple(lost)) or name == "(gone)" or not spellings:
                continue
            what = f"{self.file}: {self.ref}: released {path} ({row['gist']})"
            listing = f"item {path.rpartition('.')[2]} of '{path.rpartition('.')[0]}' in released-paths.yaml"
            can_have_id = path.split(".")[0] in ("steps", "modifiers") and not name.startswith("(")
            cure = f"Make {listing} start with its name today, or its position as (3); or with (gone)."
            cure = f"Write 'id: {name}' on the one item that now does its job. Or: {cure}" if can_have_id else cure
            route, item, _ = self.edited(spellings[0])
            if route is None:
                lost.append(f"{path}.")
                yield f"{what} is listed as '{name}', and no one item has that name. {cure}"
                continue
            if self._is_another(path, row, name, item, route, taken.setdefault(route, path)):
                yield f"{what} now leads to something else: {described(item)[:60]}. {cure}"
                continue
            for spelling in spellings[1:]:
                try:
                    found = self.edited(spelling)[0]
                except UnknownError:
                    found = None
                if found != route:
                    yield f"{what} is not found as {'.'.join(spelling)}. Write {listing} as [{name}, {spelling[-1]}]."
            for key in row["keys"].split():
                if self._refuses(spellings[0], route, key, item):
                    yield f"{what} no longer takes '{key}', which house rules may set. Keep it that kind of item."

    def _is_another(self, path, row, name, item, route, first_there):
        if name.startswith("(") and route[0] in ("rulings", "examples"):
            key, _, gist = row["gist"].partition(": ")
            alike = [each for each in self.node[route[0]] if " ".join(str(each.get(key)).split()).startswith(gist)]
            return bool(alike) and item not in alike
        if isinstance(item, Map) and route[0] == "steps" and "add" in row["keys"].split() and "add" not in item:
            return "from" not in item
        # Two items may be merged on purpose, but not because they happened to share a name in different lists.
        return first_there.rpartition(".")[0] != path.rpartition(".")[0] and all(
            name in self.rows[each]["spellings"].split("|") for each in (path, first_there)
        )

    def _refuses(self, path, route, key, item):
        value = {"steps": Seq().at(HERE), "modifiers": Seq().at(HERE), "with": Map().at(HERE)}.get(key, "1")
        landed, _, node = self.edited((*path, key), value)
        assert landed == (*route, key)
        if not isinstance(item, Map) or key in item or self.category not in SHAPES:
            return False
        if "cases" in route[-2:] and key in KIND_KEYS:
            return False
        report = Report()
        shaped(SHAPES[self.category], node, report)
        return any(problem.rule == "unknown-key" or "n't take" in problem.message for problem in report.problems)


@pytest.mark.parametrize("system_id", RELEASED)
def test_every_released_path_leads_to_the_item_that_it_meant(systems, system_id):
    system, report = systems[system_id], Report()
    lists = read_yaml(system.released_paths, report)
    assert report.problems == []
    faults = [fault for ref in RELEASED[system_id] for fault in Entry(system, ref, lists).faults()]
    if faults:
        pytest.fail("\n\n".join(faults), pytrace=False)
