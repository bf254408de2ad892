"""`fightbook explain`."""

import textwrap
from collections.abc import Iterable
from itertools import count, cycle
from string import ascii_lowercase
from typing import Annotated

import typer

from fightbook.engine.names import key_name
from fightbook.engine.program.choices import choose_steps
from fightbook.engine.program.definition import Program
from fightbook.engine.program.inputs import defaults
from fightbook.engine.program.text import filled, flat
from fightbook.engine.results import Sentence
from fightbook.engine.wording.by_hand import by_hand
from fightbook.rules.catalog import ROLLED, Target
from fightbook.rules.lookup import find_program, find_target
from fightbook.rules.model import Roll, System
from fightbook.rules.reading.nodes import Map
from fightbook.rules.step_paths import StepPaths, logic_of
from fightbook.views.entries import how_to_roll

from .options import AddressArgument, ProjectOption

_ShortOption = Annotated[bool, typer.Option("--short", help="As the book has it: a line for each standard procedure.")]


def explain(address: AddressArgument, project: ProjectOption = None, short: _ShortOption = False) -> None:
    """Show how to roll it by hand, the inputs that --set takes, and the paths that a house rule can change.

    SYSTEM/procedure:ID shows a shared procedure.
    """
    paths = StepPaths(project, address)
    book = paths.book
    target = find_target(book, address, *ROLLED, "procedure")
    system = book.systems[target.system]
    if target.category == "procedure":
        _show_procedure(target, system, paths)
        return
    entry = book.entry(target.ref)
    if short and isinstance(entry, Roll):
        way = how_to_roll(system, entry)
        print(entry.name, *(_lines("", way.steps[0], "") if way.is_one_line else _numbered(way.steps, "")), sep="\n")
        return
    _show_roll(find_program(book, address))
    procedures = entry.procedures if isinstance(entry, Roll) else ()
    if procedures:
        print(f"\nShared procedures: {', '.join(procedures)}")
    print(f"Written in {entry.place.file}")
    if isinstance(entry, Roll):
        node = paths.node(system.id, entry.category, entry.id)
        if "steps" in map(key_name, node):
            _show_steps(paths, node, entry.address, system)
        else:
            _show_steps(paths, paths.node(system.id), system.id, system, " (other rolls share these steps)")
    if procedures:
        print(f"For a procedure's steps: fightbook explain {system.id}/procedure:{procedures[0]}")


def _show_roll(program: Program) -> None:
    print(program["name"], *_numbered(by_hand(program), ""), sep="\n")
    values = defaults(program["inputs"], {}, program["die"])
    print("\nInputs" if values else "\nIt has no inputs.")
    for spec in program["inputs"]:
        value = values[spec["name"]]
        setting = f"{spec['name']}={('yes' if value else 'no') if isinstance(value, bool) else value}"
        options = ", ".join(option["id"] for option in spec.get("options", ()))
        print(f"  {setting:<30} {spec['label']}{f' ({options})' if options else ''}")
    if questions := choose_steps(program):
        print("\nQuestions, for --choose")
    for name, step in questions.items():
        setting = f"{name}={'|'.join(option['id'] for option in step['options'])}"
        ask = filled(step["ask"], lambda formula: formula if isinstance(formula, str) else "…")
        print(f"  {setting:<30} {flat(ask)}")


def _show_procedure(target: Target, system: System, paths: StepPaths) -> None:
    node = paths.node(system.id, "procedure", target.id)
    standard = system.procedures.get(target.id)
    print(target.name, *_numbered(by_hand(standard.program) if standard else [], ""), sep="\n")
    if isinstance(parameters := node.get("parameters"), Map):
        _show_wrapped("Parameters, with their defaults", [logic_of(parameters)])
    _show_steps(paths, node, target.ref, system)
    _show_wrapped("The game's inputs", [spec["name"] for spec in system.inputs])
    rolls = [*system.maneuvers.values(), *system.rolls.values()]
    print()
    _show_wrapped("Used by", [roll.id for roll in rolls if target.id in roll.procedures] or ["no roll"])
    print(f"Written in {node.place.file}")


def _show_steps(paths: StepPaths, node: Map, target: str, system: System, remark: str = "") -> None:
    if not (spots := list(paths.spots(node))):
        return
    print(f"\nPaths for a house rule with 'change: {target}'{remark}")
    readable: frozenset[str] = frozenset()
    for spot in spots:
        indent = "  " * (spot.depth + 1)
        print(f"{indent}{spot.path}")
        if spot.logic:
            print(f"{indent}    {spot.logic}")
        if spot.names is not None:
            if gained := sorted(spot.names - readable):
                print(f"{indent}    it and later steps can read: {', '.join(gained)}")
            if lost := sorted(readable - spot.names):
                print(f"{indent}    out of reach from here on: {', '.join(lost)}")
            readable = spot.names
    print()
    everywhere = ["the inputs", *["the parameters"] * ("parameters" in node), "kind", "tags"]
    _show_wrapped("Every step can read", [*everywhere, *(f"stats.{name}" for name in system.stats)])


def _show_wrapped(heading: str, items: Iterable[str]) -> None:
    print(textwrap.fill(f"{heading}: {', '.join(items)}", 100, subsequent_indent="  ", break_on_hyphens=False))


def _numbered(sentences: list[Sentence], indent: str) -> list[str]:
    """Inner steps are lettered, as on a page."""
    marks = cycle(ascii_lowercase) if indent else map(str, count(1))
    return [line for mark, each in zip(marks, sentences, strict=False) for line in _lines(f"{mark}. ", each, indent)]


def _lines(mark: str, sentence: Sentence, indent: str) -> list[str]:
    items = [f"{indent}   • {flat(item)}" for item in sentence["items"]]
    return [f"{indent}{mark}{flat(sentence['text'])}", *items, *_numbered(sentence["steps"], f"{indent}   ")]
