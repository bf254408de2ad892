"""All that a project of format 1 could refer to is still found. Each failure says which line the migration needs."""

import csv
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest

from fightbook.engine.names import key_name
from fightbook.rules.house_rules.edits import Edit, Editor, described
from fightbook.rules.house_rules.handles import name_in
from fightbook.rules.load_cache import LoadCache
from fightbook.rules.migrations.draft import Draft
from fightbook.rules.migrations.locating import Locator, LostError, Spot, is_prose, items_in
from fightbook.rules.migrations.paths import Follower
from fightbook.rules.migrations.released import GONE, SECTIONS, release_of
from fightbook.rules.problems import Place, Report
from fightbook.rules.project import read_project
from fightbook.rules.reading.files import find_files
from fightbook.rules.reading.nodes import Map, child, node_in
from fightbook.rules.shipped import SHIPPED

GAMES = ["adnd", "conkle", "geomancy", "weg"]
NAMING = ("roll", "table", "let", "choose")
KINDS = (*NAMING, "reroll", "note", "effect", "outcome", "outcome_of", "repeat", "use", "insert")


@cache
def shipped():
    return Draft([], find_files(read_project(SHIPPED, Report()), Report(), LoadCache()).own, Report())


def locator_of(game):
    return Locator(release_of(game), shipped().shipped_entries(game))


def fail_with(game, faults):
    if faults:
        file = f"generator/fightbook/rules/migrations/games/{game}.moved.yaml"
        pytest.fail(f"Put each thing back, or write its line in {file}:\n\n" + "\n".join(faults), pytrace=False)


def path_to(locator, spot):
    parts = [
        name_in(node_in(locator.nodes[spot.ref], spot.route[:depth]), part) if isinstance(part, int) else part
        for depth, part in enumerate(spot.route)
    ]
    return f"{spot.ref} {'.'.join(parts)}"


def namesakes(locator, ref, item):
    """Where a lost item may have gone."""
    names = set(map(locator.same, locator.names_of(ref, item)))
    spots = (Spot(other, route) for other, node in locator.nodes.items() for route, _ in items_in(node, ()))
    paths = (path_to(locator, spot) for spot in spots) if names else ()
    return [path for path in paths if locator.same(path.rpartition(".")[2]) in names][:3]


def is_of_another_kind(keys, node):
    """A case takes its kind from its step, so it may have none."""
    if not isinstance(node, Map):
        return False
    if "add" in keys and "effect" not in keys:
        return "effect" in node or not ("add" in node or "from" in node)
    then, now = {*keys} & {*KINDS}, {*node} & {*KINDS}
    return bool(then and now and not then & now)


@pytest.mark.parametrize("game", GAMES)
def test_every_item_of_every_list_is_found(game):
    locator, release, faults = locator_of(game), release_of(game), []
    for ref, entry in release.entries.items():
        taken = {}
        for item, keys in entry.get("items", {}).items() if release.ref_today(ref) in locator.nodes else ():
            outer = item.rpartition(".")[0]
            try:
                spots = locator.spots(ref, item)
                # A house rule on a ruling or an example that is gone only warns.
                if release.moved(ref, item) or not locator.spots(ref, outer) or is_prose(ref, item):
                    continue
            except LostError as error:
                faults.append(f"{ref} {item}: ?  # {error}")
                continue
            if not spots:
                options = " or ".join([*namesakes(locator, ref, item), "its path today"])
                began = entry.get("starts", {}).get(item, "")
                faults.append(f"{ref} {item}: {GONE}  # Not found{began and f' ({began})'}. Or write {options}.")
            elif release.moved(ref, f"{item}.*") or release.moved(ref, f"{outer}.*"):
                continue
            elif taken.setdefault(spots[0], item) != item or is_of_another_kind(
                keys.split(), locator.node_at(spots[0])
            ):
                now = described(locator.node_at(spots[0]))[:50]
                faults.append(f"{ref} {item}: {path_to(locator, spots[0])}  # If that ({now}) really does its job.")
    fail_with(game, faults)


def names_set_in(node):
    for _, step in items_in(node, ("steps",)):
        if isinstance(step, Map):
            yield from (step[key] for key in NAMING if isinstance(step.get(key), str))
            yield from step.get("keep") or ()


@pytest.mark.parametrize("game", GAMES)
def test_every_id_and_name_is_found(game):
    nodes, release, faults = locator_of(game).nodes, release_of(game), []
    everywhere = {name for ref, node in nodes.items() if ref.startswith("procedure:") for name in names_set_in(node)}
    prefixes = {each["as"] for node in nodes.values() for _, each in items_in(node, ("steps",)) if child(each, "as")}
    everywhere |= {f"{prefix}_{name}" for prefix in prefixes for name in everywhere}
    for ref in release.declared:
        kind, _, name = release.ref_today(ref).partition(":")
        if kind == GONE or child(nodes["system"], SECTIONS[kind], key_name(name)) is None:
            faults.append(f"{ref}: {ref.partition(':')[0]}:NEW-NAME")
    for ref, entry in release.entries.items():
        if (node := nodes.get(release.ref_today(ref))) is None:
            faults.append(f"{ref}: {ref.partition(':')[0]}:NEW-ID")
            continue
        parameters, kept = child(node, "parameters") or {}, []
        for name in entry.get("parameters", ()):
            kept += [line.rpartition(".")[2] for line in release.moved(ref, f"parameters.{name}")] or [name]
            if kept[-1] not in (*parameters, GONE):
                faults.append(f"{ref} parameters.{name}: parameters.NEW-NAME  # Or {GONE}.")
        required = [name for name, default in parameters.items() if default == "required" and name not in kept]
        faults += [f"# Give the new parameter '{name}' of {ref} a default." for name in required]
        for name in set(entry.get("sets", ())) - everywhere - set(parameters):
            if not (release.moved(ref, f"name:{name}") or release.moved("system", f"name:{name}")):
                faults.append(f"{ref} name:{name}: NEW-NAME  # Or a formula that gives its value.")
    fail_with(game, faults)


@pytest.mark.parametrize("corpus", ["corpus", "corpus-fights"])
@pytest.mark.parametrize("game", GAMES)
def test_all_the_spellings_of_an_item_lead_to_it(game, corpus):
    rows = defaultdict(dict)
    with (Path(__file__).parent / corpus / "paths.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            if row["entry"].partition("/")[0] == game:
                rows[row["entry"].partition("/")[2] or "system"][row["path"]] = row["spellings"].split("|")
    locator, follower, faults = locator_of(game), Follower(shipped(), game), []

    def landings(ref, path):
        for target, edit in follower.by_todays_paths(ref, Edit("set", path, None, Place("a house rule"))):
            editor = Editor(edit, locator.same)
            editor.applied(locator.nodes[target])
            yield target, editor.route

    for ref, items in rows.items():
        for path, spellings in items.items():
            outer = path.split(".")[:-1]
            if len({tuple(landings(ref, (*outer, name))) for name in spellings if name}) > 1:
                faults.append(f"{ref} {path}")
    assert faults == []
