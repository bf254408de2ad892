"""Finds what a command's SYSTEM/ID names."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from fightbook.engine.errors import RollError, did_you_mean
from fightbook.engine.names import Index, key_name
from fightbook.engine.program.definition import Program
from fightbook.engine.program.inputs import read_value

from .catalog import ROLLED, Target, UnknownError
from .load import load
from .model import Maneuver, Roll, Rulebook, System, Table
from .problems import FightbookError


def book_for(project: Path | None, address: str) -> Rulebook:
    """Just enough of the rulebook to look this address up."""
    system, slash, _ = address.partition("/")
    return load(project, try_odds=False, only=system if slash else "")


def find_system(book: Rulebook, text: str) -> System:
    index = Index.of({system.id: [system.short_name, system.name] for system in book.systems.values()})
    if found := index.find(text):
        return book.systems[found]
    hint = did_you_mean(text, book.systems) or f" The systems are {', '.join(book.systems) or 'none'}."
    raise FightbookError(f"There is no system '{text}'.{hint}")


def find_maneuver(book: Rulebook, address: str) -> Maneuver:
    target = find_target(book, address, "maneuver")
    return book.systems[target.system].maneuvers[target.id]


def find_program(book: Rulebook, address: str) -> Program:
    entry = book.entry(find_target(book, address, *ROLLED).ref)
    assert isinstance(entry, Roll | Table)
    if entry.program is None:
        raise FightbookError(f"{entry.name} is a table without dice, so it can't be rolled.")
    return entry.program


def known_inputs(book: Rulebook, program: Program, given: Mapping[str, object]) -> dict[str, object]:
    """Refuses a name that neither the roll nor its system has, since the engine would ignore it."""
    system = book.systems[program["address"].partition("/")[0]]
    specs = {spec["name"]: spec for spec in [*system.inputs, *program["inputs"]]}
    inputs = {key_name(name): value for name, value in given.items()}
    for name, value in inputs.items():
        if name not in specs:
            own = ", ".join(spec["name"] for spec in program["inputs"]) or "none"
            raise FightbookError(f"There is no input '{name}'.{did_you_mean(name, specs) or f' Its inputs: {own}.'}")
        read_value(specs[name], value, system.die)
    return inputs


def inputs_of_any_roll(book: Rulebook, given: Mapping[str, object]) -> dict[str, object]:
    """Refuses a name that no roll has, and a value that none takes."""
    programs = [program for system in book.systems.values() for program in system.programs().values()]
    specs = {spec["name"]: (spec, program["die"]) for program in programs for spec in program["inputs"]}
    inputs = {key_name(name): value for name, value in given.items()}
    for name, value in inputs.items():
        if name not in specs:
            raise FightbookError(f"There is no input '{name}'.{did_you_mean(name, specs)}")
        if not any(accepted_by(program, {name: value}) for program in programs):
            read_value(specs[name][0], value, specs[name][1])
    return inputs


def accepted_by(program: Program, given: Mapping[str, object]) -> dict[str, object]:
    """One name may be dice in one game and a number in another."""
    accepted = {}
    for spec in program["inputs"]:
        if spec["name"] in given:
            with suppress(RollError):
                read_value(spec, given[spec["name"]], program["die"])
                accepted[spec["name"]] = given[spec["name"]]
    return accepted


def find_target(book: Rulebook, address: str, *categories: str) -> Target:
    system, slash, rest = address.partition("/")
    if not slash:
        addresses = [f"{key}/{entry}" for key, each in book.systems.items() for entry in each.programs()]
        same = [each for each in addresses if each.partition("/")[2] == address.lower()]
        hint = f" Did you mean {' or '.join(same)}?" if same else did_you_mean(address, addresses)
        raise FightbookError(f"'{address}' needs its system in front: SYSTEM/ID.{hint}")
    try:
        target = book.catalog.link(find_system(book, system).id, rest, categories)
    except UnknownError as error:
        raise FightbookError(str(error)) from None
    if target.banned:
        reason = next(change.reason for change in book.changes if change.target == target.ref)
        raise FightbookError(f"{target.name} is banned by a house rule: {reason}")
    return target
