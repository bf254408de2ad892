"""`fightbook path`: the cheapest way to learn a maneuver."""

from typing import Annotated

import typer

from fightbook.engine.names import Index
from fightbook.publish.failures import print_warnings
from fightbook.rules.lookup import book_for, find_maneuver
from fightbook.rules.model import Style, System
from fightbook.rules.problems import FightbookError
from fightbook.views.paths.cheapest import BLOCKED, Path, Paths

from .options import AddressArgument, JsonOption, ProjectOption
from .terminal import print_json


def path(
    address: AddressArgument,
    style: Annotated[str | None, typer.Option(help="Use this style's prices.", show_default=False)] = None,
    as_json: JsonOption = False,
    project: ProjectOption = None,
) -> None:
    """Show the cheapest way to learn a maneuver."""
    book = book_for(project, address)
    print_warnings(book)
    maneuver = find_maneuver(book, address)
    system = book.systems[maneuver.system]
    chosen = _find_style(system, style) if style else None
    found = Paths(system, chosen).to(maneuver, thorough=True)
    if as_json:
        unit = system.learning.units if system.learning else None
        about = {"format": 1, "maneuver": maneuver.address, "style": chosen.id if chosen else None, "unit": unit}
        print_json({**about, **_exported(found)})
        return
    print(f"{maneuver.name} ({system.short_name}{f', at {chosen.name} prices' if chosen else ''})")
    if maneuver.foes_only:
        print("  Only foes have it. It can't be learned.")
    else:
        print("  Everyone has it. There is nothing to learn." if maneuver.free else _described(found))
    if found.shortcut:
        print(f"\nCheaper with {', '.join(found.shortcut.outside)}:\n{_described(found.shortcut)}")


def _find_style(system: System, text: str) -> Style:
    index = Index.of({key: [style.name, *style.aliases] for key, style in system.styles.items()})
    if found := index.find(text):
        return system.styles[found]
    advice = index.hint(text) or (f" Choose from: {', '.join(index.ids)}." if index.ids else " It has none.")
    raise FightbookError(f"There is no {system.short_name} style called '{text}'.{advice}")


def _described(found: Path) -> str:
    names = [f"{step.times} × {step.maneuver.name}" if step.times > 1 else step.maneuver.name for step in found.steps]
    digits, width = len(str(len(names))), max(map(len, names))
    lines = [
        f"  {number:{digits}}. {name:{width}}  {step.cost_text}{'' if step.in_style else '  (outside the style)'}"
        for number, (name, step) in enumerate(zip(names, found.steps, strict=True), 1)
    ]
    summary = {"Total": found.cost_text, "Highest stats": ", ".join(found.stats), "Also": ", ".join(found.outside)}
    summary["Without"] = ", ".join(found.without)
    lines += [f"{label}: {text}" for label, text in summary.items() if text]
    if found.blocked:
        lines.append(BLOCKED)
    elif not found.exact:
        lines.append("This is the cheapest way found. There are too many alternatives to rule out a cheaper one.")
    return "\n".join(line.rstrip() for line in lines)


def _exported(found: Path) -> dict[str, object]:
    return {
        "steps": [
            {
                "maneuver": step.maneuver.id,
                "name": step.maneuver.name,
                "times": step.times,
                "cost": step.cost,
                "in_style": step.in_style,
            }
            for step in found.steps
        ],
        "cost": found.cost,
        "stats": {gate["stat"]: gate["at_least"] for gate in found.gates},
        "outside": found.outside,
        "without": found.without,
        "blocked": found.blocked,
        "exact": found.exact,
        "shortcut": _exported(found.shortcut) if found.shortcut else None,
    }
