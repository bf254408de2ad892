"""`fightbook diff`."""

from fightbook.publish.failures import print_warnings
from fightbook.rules.load import load
from fightbook.rules.lookup import inputs_of_any_roll
from fightbook.views.odds_moved import Moved, odds_moved

from .options import JsonOption, ProjectOption, SetOption, pairs
from .terminal import print_json


def diff(settings: SetOption = None, as_json: JsonOption = False, project: ProjectOption = None) -> None:
    """Show what the house rules do to the odds, largest change first."""
    book = load(project, try_odds=False)
    print_warnings(book)
    moved = odds_moved(book, inputs_of_any_roll(book, pairs(settings, "--set")))
    if as_json:
        print_json({"changed": {each.entry.address: {"before": each.before, "after": each.after} for each in moved}})
        return
    basis = f"With {', '.join(settings)}" if settings else "With the default inputs"
    if not book.changes:
        print("This project has no house rules.")
    elif not moved:
        print(f"{basis}, the house rules move no odds. Try other inputs with --set.")
    else:
        print(f"{basis}, the house rules move the odds of {len(moved)} roll{'s' * (len(moved) > 1)}.")
    for each in moved:
        print("", *_lines(each), sep="\n")
    if banned := [change.target_name for change in book.changes if change.action == "ban"]:
        print(f"\nBanned: {', '.join(banned)}")


def _lines(moved: Moved) -> list[str]:
    shifts = list(filter(None, [moved.success, *moved.outcomes]))
    width = max(len(shift.label) for shift in shifts)
    rows = [f"  {shift.label:<{width}}  {shift.shown[0]:>7} → {shift.shown[1]}" for shift in shifts]
    return [f"{moved.entry.name} ({moved.entry.address})", *rows]
