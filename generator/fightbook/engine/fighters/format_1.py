"""Party files and links of format 1."""

from .fighting import Fighter, Game


def move_conditions_out_of_stats(fighter: Fighter, game: Game) -> None:
    """The first release had no `condition`, so a stance or a footing was written among the stats."""
    inputs = {spec["name"] for spec in game["syllabus"]["inputs"] if spec["whose"] != "you"}
    settable = {name for name, each in game["fighting"]["conditions"].items() if not each["worked_out"]}
    moved = {name: value for name, value in fighter["stats"].items() if name in inputs & settable}
    fighter["stats"] = {name: value for name, value in fighter["stats"].items() if name not in moved}
    fighter["condition"] = {**moved, **fighter["condition"]}
