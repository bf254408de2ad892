"""A newer version of a fighter, from a link or a party file, laid over the one on the roster."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TypedDict

from fightbook.engine.errors import RollError
from fightbook.engine.program.definition import Input
from fightbook.engine.program.inputs import plain, read_value
from fightbook.engine.program.text import shown_input

from .fighting import Fighter, Game
from .party import NO_DEFENSE, PARTY_SIDE


class Update(TypedDict):
    fields: dict[str, object]  # What the fighter on the roster takes over.
    differences: list[str]  # Empty if that changes nothing.


def update_of(game: Game, kept: Fighter, newer: Fighter) -> Update:
    """The kept fighter's condition stays, and so do any notes. So do a side and tactics that the newer one lacks."""
    updated = kept.copy()
    updated.update({"style": newer["style"], "stats": newer["stats"], "maneuvers": newer["maneuvers"]})
    updated.update({"has": newer["has"], "defense": newer.get("defense") or kept.get("defense", "")})
    updated["side"] = kept["side"] if newer["side"] == PARTY_SIDE else newer["side"]
    if favorites := newer.get("favorites"):
        updated["favorites"] = favorites
    updated["notes"] = kept["notes"] or newer["notes"]
    return {
        "fields": {key: value for key, value in updated.items() if value != kept.get(key, "")},
        "differences": list(_differences(game, kept, updated)),
    }


def _differences(game: Game, old: Fighter, new: Fighter) -> Iterator[str]:
    before, after = _described(game, old), _described(game, new)
    for name, label in before | after:
        was, now = (values.get((name, label), "not given") for values in (before, after))
        if was != now:
            yield f"{label}: {was} → {now}"
    lessons = game["syllabus"]["maneuvers"]
    for key in old["maneuvers"] | new["maneuvers"]:
        name = lessons[key]["name"] if key in lessons else key
        had, has = old["maneuvers"].get(key, 0), new["maneuvers"].get(key, 0)
        if had and has and had != has:
            yield f"{name}: × {had} → × {has}"
        elif had != has:
            yield f"Learns {name}{f' × {has}' * (has > 1)}" if has else f"Loses {name}"
    yield from (f"Gains {text}" for text in new["has"] if text not in old["has"])
    yield from (f"Loses {text}" for text in old["has"] if text not in new["has"])


def _described(game: Game, fighter: Fighter) -> dict[tuple[str, str], str]:
    """Each value that is given, by its name and label, in one spelling however it was typed."""
    syllabus, rolls = game["syllabus"], game["fighting"]["rolls"]
    style, defense = fighter["style"], fighter.get("defense", "")
    found = {
        ("", "Style"): syllabus["styles"][style]["name"] if style in syllabus["styles"] else style,
        ("", "Side"): fighter["side"].casefold(),
        ("", "Usual answer"): rolls[defense]["name"] if defense in rolls else defense and NO_DEFENSE,
        ("", "Favorites"): ", ".join(rolls[key]["name"] for key in fighter.get("favorites", ()) if key in rolls),
        ("", "Notes"): fighter["notes"],
    }
    specs = {spec["name"]: spec for spec in [*syllabus["roll_stats"], *syllabus["inputs"]]}
    for name, typed in fighter["stats"].items():
        spec = specs.get(name)
        found[name, spec["label"] if spec else name] = _shown(spec, str(typed), syllabus["die"])
    return {key: text for key, text in found.items() if text}


def _shown(spec: Input | None, typed: str, die: int) -> str:
    with suppress(RollError):
        if spec:
            return shown_input(spec, plain(read_value(spec, typed, die), die))
    return typed
