"""`fightbook roll` and `odds`."""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from rich.bar import Bar
from rich.table import Table
from rich.text import Text

from fightbook.engine.fight.matchup import Matchup
from fightbook.engine.fight.telling import with_unrolled
from fightbook.engine.odds import exact
from fightbook.engine.odds.bar import bar_of
from fightbook.engine.odds.sweep import sweep
from fightbook.engine.program.definition import Program
from fightbook.engine.program.text import NO_DICE_NEEDED, flat
from fightbook.engine.results import Odds, RollResult
from fightbook.engine.rolling import run
from fightbook.engine.rolling.sources import new_seed, read_faces
from fightbook.engine.rolling.summary import legend, origin, working
from fightbook.engine.rolling.worked import headline
from fightbook.publish.failures import print_warnings
from fightbook.rules.load import load_for_roll
from fightbook.rules.lookup import find_program, known_inputs
from fightbook.rules.party import Pairing, find_matchup

from .asking import answered
from .options import AddressArgument, JsonOption, ProjectOption, SetOption, pairs
from .sweep import read_range, show_sweep
from .terminal import plain_console, print_json

ChooseOption = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=VALUE", help="Answer a question; 'fightbook explain' lists them. Repeatable."),
]
SweepOption = Annotated[
    list[str] | None,
    typer.Option("--sweep", metavar="NAME=FROM..TO", help="Give the odds across a range of one input: brawl=2D..8D."),
]
PartyOption = Annotated[Path | None, typer.Option(metavar="FILE", help="A party file, for --by and --at.")]
ByOption = Annotated[str | None, typer.Option(metavar="NAME", help="The fighter who rolls. Their numbers are used.")]
AtOption = Annotated[str | None, typer.Option(metavar="NAME", help="The fighter who is their foe.")]
DefenseOption = Annotated[
    str | None, typer.Option(metavar="ID", help="The foe's answer, or 'none'. Default: their usual one.")
]
OverruleOption = Annotated[bool, typer.Option("--overrule", help="Allow what the fighters' condition forbids.")]


def roll(
    address: AddressArgument,
    settings: SetOption = None,
    seed: Annotated[int | None, typer.Option(help="Make the roll repeatable.")] = None,
    dice: Annotated[str | None, typer.Option(metavar="4,6,2", help="Use these faces, in the order thrown.")] = None,
    choose: ChooseOption = None,
    party: PartyOption = None,
    by: ByOption = None,
    at: AtOption = None,
    defense: DefenseOption = None,
    overrule: OverruleOption = False,
    as_json: JsonOption = False,
    project: ProjectOption = None,
) -> None:
    """Roll a maneuver, a dice table or any other roll."""
    if seed is not None and dice is not None:
        raise typer.BadParameter("Give --seed or --dice, not both.")
    program, inputs, matchup, title = _chosen(project, address, settings, Pairing(party, by, at, defense, overrule))
    faces = None if dice is None else read_faces(dice)
    answers = pairs(choose, "--choose")
    if faces is None and not as_json and sys.stdin.isatty() and sys.stdout.isatty():
        seed = new_seed() if seed is None else seed
        attempt = matchup.next_question if matchup else partial(run.roll_asking, program, inputs)
        answers = answered(plain_console(), lambda given: attempt(seed=seed, choose=given), answers)
    between = matchup.roll(seed=seed, dice=faces, choose=answers) if matchup else None
    result = between or run.roll(program, inputs, seed=seed, dice=faces, choose=answers)
    if as_json:
        print_json(result)
    else:
        _show_roll(program, result, title, between["changes"] if between else [])


def odds(
    address: AddressArgument,
    settings: SetOption = None,
    choose: ChooseOption = None,
    party: PartyOption = None,
    by: ByOption = None,
    at: AtOption = None,
    defense: DefenseOption = None,
    overrule: OverruleOption = False,
    across: SweepOption = None,
    as_json: JsonOption = False,
    project: ProjectOption = None,
) -> None:
    """Work out the exact chance of each outcome."""
    swept = read_range(across) if across else None
    program, inputs, matchup, title = _chosen(project, address, settings, Pairing(party, by, at, defense, overrule))
    answers = pairs(choose, "--choose")
    if swept:
        name, ends = swept
        points = sweep(program, name, ends, matchup.inputs_with if matchup else lambda value: inputs | value, answers)
        if as_json:
            print_json(points)
        else:
            show_sweep(plain_console(), program, title, name, points)
        return
    between = matchup.odds(answers) if matchup else None
    chances = between or exact.odds(program, inputs, answers)
    if as_json:
        print_json(chances)
    elif matchup and matchup.refusal:
        plain_console().print(f"{title}: not allowed. {matchup.refusal}")
    else:
        _show_odds(with_unrolled(program, chances), title, chances, headline(program, inputs))
        if matchup and between and (said := matchup.worth_in_words(between)):
            plain_console().print(f"\n{said}", style="bold")


def _chosen(
    project: Path | None, address: str, settings: list[str] | None, pairing: Pairing
) -> tuple[Program, dict[str, object], Matchup | None, str]:
    """The roll, its inputs, the fighters between whom it is made, and its title."""
    party, by, at, defense, _ = pairing
    if bool(party) != bool(by) or (at and not by) or (defense and not at):
        raise typer.BadParameter("Give --party FILE and --by NAME together. --at needs both, and --defense needs --at.")
    given = pairs(settings, "--set")
    book = load_for_roll(project, address, with_party=bool(party))
    print_warnings(book)
    program = find_program(book, address)
    inputs = known_inputs(book, program, given)
    read = {spec["name"] for spec in program["inputs"]}
    for name in (name for name in inputs if name not in read):
        print(f"note: {program['name']} doesn't read '{name}', so setting it changes nothing.", file=sys.stderr)
    if not (matchup := find_matchup(book, program, inputs, pairing)):
        return program, inputs, None, program["name"]
    for warning in matchup.warnings():
        print(warning, file=sys.stderr)
    return program, matchup.filling.inputs(), matchup, matchup.title


def _show_roll(program: Program, result: RollResult, title: str, changes: list[str]) -> None:
    console = plain_console()
    console.print(Text.assemble(f"{title}: ", (result["label"], _colour(result["success"]))), style="bold")
    for line in [*map(flat, result["text"]), *(f"{each['label']}: {each['value']}" for each in result["shown"])]:
        console.print(line)
    for change in changes:
        console.print(change, style="bold")
    says_so = result["label"].startswith(NO_DICE_NEEDED)
    if not program["throws"] and result["outcome"] in program["outcomes"] and not says_so:
        console.print(f"{NO_DICE_NEEDED}.")
    if result["steps"]:
        console.print()
    for step in result["steps"]:
        console.print(f"  {working(step)}")
        if origin(step):
            console.print(f"    {origin(step)}", style="dim")
    if result["dice"]:
        flags = [f"--dice {','.join(map(str, result['dice']))}"]
        flags += [f"--choose {name}={','.join(answers)}" for name, answers in result["choices"].items()]
        console.print("", *legend(result["steps"]), f"To repeat it: {' '.join(flags)}", sep="\n", style="dim")


def _show_odds(program: Program, title: str, chances: Odds, throws: str) -> None:
    console, bar = plain_console(), bar_of(program, chances)
    succeeds = f": {bar['percent']} to succeed" if bar["percent"] and program["throws"] else ""
    console.print(f"{title}{succeeds}", style="bold")
    if throws or not program["throws"]:
        console.print(throws or f"{NO_DICE_NEEDED}.", style="dim")
    table = Table.grid(padding=(0, 2))
    table.add_column()
    table.add_column(justify="right")
    for segment in bar["segments"]:
        chance = chances["outcomes"][segment["id"]]
        shown = "<0.01%" if chance < 0.0001 else ">99.99%" if 0.9999 < chance < 1 else f"{chance:.2%}"
        table.add_row(Text(segment["label"]), shown, Bar(1, 0, chance, width=30, color=_colour(segment["success"])))
    console.print()
    console.print(table, soft_wrap=False)
    if bar["note"]:
        console.print(f"\n{bar['note']}", style="dim")


def _colour(success: bool) -> str:
    return "green" if success else "red"
