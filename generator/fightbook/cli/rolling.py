"""`fightbook roll`, `odds` and `explain`."""

import json
from pathlib import Path
from typing import Annotated

import typer
from rich.bar import Bar
from rich.console import Console
from rich.table import Table
from rich.text import Text

from fightbook.engine import odds as engine_odds
from fightbook.engine import rolling
from fightbook.engine.inputs import defaults
from fightbook.engine.program import Program
from fightbook.engine.results import Sentence
from fightbook.engine.roller import percent
from fightbook.engine.sources import read_faces
from fightbook.engine.text import flat, working
from fightbook.engine.wording import by_hand
from fightbook.engine.worked import headline
from fightbook.rules.load import load
from fightbook.rules.lookup import find_entry, find_program, known_inputs
from fightbook.rules.model import Roll

from .options import AddressArgument, JsonOption, ProjectOption

SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="Set an input; 'fightbook explain' lists them. Repeatable."),
]


def roll(
    address: AddressArgument,
    settings: SetOption = None,
    seed: Annotated[int | None, typer.Option(help="Make the roll repeatable.")] = None,
    dice: Annotated[str | None, typer.Option(metavar="4,6,2", help="Use these faces, in the order thrown.")] = None,
    as_json: JsonOption = False,
    project: ProjectOption = None,
) -> None:
    """Roll a maneuver, a dice table or any other roll."""
    if seed is not None and dice is not None:
        raise typer.BadParameter("Give --seed or --dice, not both.")
    program, inputs = _chosen(project, address, settings)
    result = rolling.roll(program, inputs, seed=seed, dice=None if dice is None else read_faces(dice))
    if as_json:
        print(json.dumps(result, indent=2))
        return
    console = Console(highlight=False, markup=False, emoji=False)
    console.print(Text.assemble(f"{program['name']}: ", (result["label"], _colour(result["success"]))), style="bold")
    for line in [*map(flat, result["text"]), *(f"{each['label']}: {each['value']}" for each in result["shown"])]:
        console.print(line)
    if not program["throws"]:
        console.print("No dice are needed.")
    console.print()
    for step in result["steps"]:
        console.print(f"  {working(step)}")
        if modifiers := step.get("modifiers"):
            terms = ", ".join(f"{each['value']} {each['label']}" for each in modifiers)
            console.print(f"    {step['base']}, {terms}", style="dim")
    if result["dice"]:
        console.print(f"\nTo repeat it: --dice {','.join(map(str, result['dice']))}", style="dim")


def odds(
    address: AddressArgument, settings: SetOption = None, as_json: JsonOption = False, project: ProjectOption = None
) -> None:
    """Work out the exact chance of each outcome."""
    program, inputs = _chosen(project, address, settings)
    chances = engine_odds.odds(program, inputs)
    if as_json:
        print(json.dumps(chances, indent=2))
        return
    console = Console(highlight=False, markup=False, emoji=False)
    console.print(f"{program['name']}: {percent(chances['success'])} to succeed", style="bold")
    console.print(headline(program, inputs) or "No dice are needed.", end="\n\n", style="dim")
    table = Table.grid(padding=(0, 2))
    table.add_column()
    table.add_column(justify="right")
    for key, chance in chances["outcomes"].items():
        outcome = program["outcomes"][key]
        if chance:
            table.add_row(
                outcome["short"], f"{chance:.2%}", Bar(1, 0, chance, width=30, color=_colour(outcome["success"]))
            )
    console.print(table)


def explain(address: AddressArgument, project: ProjectOption = None) -> None:
    """Show how to roll it by hand, and the inputs that --set takes."""
    book = load(project, try_odds=False)
    program = find_program(book, address)
    print(program["name"], *_numbered(by_hand(program), ""), sep="\n")
    values = defaults(program["inputs"], {}, program["die"])
    print("\nInputs" if values else "\nIt has no inputs.")
    for spec in program["inputs"]:
        value = values[spec["name"]]
        setting = f"{spec['name']}={('yes' if value else 'no') if isinstance(value, bool) else value}"
        options = ", ".join(option["id"] for option in spec.get("options", ()))
        print(f"  {setting:<30} {spec['label']}{f' ({options})' if options else ''}")
    entry = find_entry(book, address)
    if isinstance(entry, Roll) and entry.procedures:
        print(f"\nShared procedures: {', '.join(entry.procedures)}")
    print(f"Written in {entry.place.file}")


def _chosen(project: Path | None, address: str, settings: list[str] | None) -> tuple[Program, dict[str, object]]:
    pairs = [setting.partition("=") for setting in settings or ()]
    for name, equals, _ in pairs:
        if not equals:
            raise typer.BadParameter(f"'{name}' needs a value: NAME=VALUE.", param_hint="--set")
    book = load(project, try_odds=False)
    program = find_program(book, address)
    return program, known_inputs(book, program, {name: value for name, _, value in pairs})


def _numbered(sentences: list[Sentence], indent: str) -> list[str]:
    lines = []
    for number, sentence in enumerate(sentences, 1):
        lines.append(f"{indent}{number}. {flat(sentence['text'])}")
        lines += [f"{indent}   • {flat(item)}" for item in sentence["items"]]
        lines += _numbered(sentence["steps"], f"{indent}   ")
    return lines


def _colour(success: bool) -> str:
    return "green" if success else "red"
