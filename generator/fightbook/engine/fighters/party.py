"""Party files: characters with their sides and conditions in, fighters out, and back again."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, cast

from fightbook.engine import limits
from fightbook.engine.errors import RollError, did_you_mean
from fightbook.engine.learning.assessment import Character
from fightbook.engine.names import Index, fold, slug
from fightbook.engine.program.definition import Plain
from fightbook.engine.program.inputs import plain, read_number, read_value

from .characters import CHARACTER_KEYS, MAX_CHARACTERS, CharacterReader, Trail, is_empty
from .clocks import joined, split
from .combatant import Profile, read_amount
from .fighting import NOBODY, Condition, Fighter, Game, Stored, StoredClock
from .format_1 import move_conditions_out_of_stats
from .scene import Scene

MAX_NOTES = 2000
PARTY_SIDE, FOES_SIDE = "party", "foes"
NO_DEFENSE = "none"
_CLOCK_KEYS = ("to", "add", "rounds", "turns", "after", "of", "until")


class Listed(NamedTuple):
    fighter: Fighter
    trail: Trail
    picks: dict[str, Trail]  # Where each maneuver is first listed.


class PartyReader(CharacterReader):
    keys = (*CHARACTER_KEYS, "foe", "side", "count", "notes", "condition", "defense", "favorites")

    def __init__(self, games: Mapping[str, Game], id_prefix: str = "#") -> None:
        super().__init__({key: game["syllabus"] for key, game in games.items()})
        self._games = games
        self._id_prefix = id_prefix

    def fighters(self, raw: object) -> list[Listed]:
        found: list[Listed] = []
        conditions: list[tuple[Trail, object]] = []
        sides = {side: side for side in (PARTY_SIDE, FOES_SIDE)}  # Each as it is first spelled.
        for character, trail, picks, fields in self.party(raw):
            side, notes = self._text(*fields["side"]) or PARTY_SIDE, self._notes(*fields["notes"])
            side, defense = sides.setdefault(side.casefold(), side), self._defense(character, *fields["defense"])
            favorites = self._favorites(character, *fields["favorites"])
            for name in self._names(character, *fields["count"]):
                fighter = new_fighter(character, f"{self._id_prefix}{len(found) + 1}")
                fighter.update({"name": name, "side": side, "notes": notes, "defense": defense})
                fighter["favorites"] = favorites
                found.append(Listed(fighter, trail, picks))
                conditions.append(fields["condition"])
            if len(found) > MAX_CHARACTERS:
                self._fault(trail, "limit", f"A party has at most {MAX_CHARACTERS} characters, counts included.")
                return []
        # A condition may name a fighter further down.
        everyone = [each.fighter for each in found]
        for fighter, (trail, written) in zip(everyone, conditions, strict=True):
            fighter["condition"] = self._condition(trail, written, fighter, everyone)
            move_conditions_out_of_stats(fighter, self._games[fighter["system"]])
        self.faults = list(dict.fromkeys(self.faults))
        return found

    def _model(self, system: str, trail: Trail, raw: object) -> Mapping[str, Any]:
        game = self._games[system]
        foes = {foe["id"]: foe for foe in game["foes"]}
        if is_empty(raw):
            self._fault(trail, "bad-value", "'foe' needs the name of a sample foe.")
        names = Index.of({key: [foe["name"]] for key, foe in foes.items()})
        if not (found := self._find(trail, raw, names, f"{game['syllabus']['name']} sample foe")):
            return {}
        return {key: value for key, value in foes[found].items() if key in self.keys} | {"side": FOES_SIDE}

    def _names(self, character: Character, trail: Trail, raw: object) -> list[str]:
        try:
            count = read_number(self._text(trail, raw) or "1", 1, MAX_CHARACTERS)
        except RollError as error:
            self._fault(trail, "bad-value", f"'count': {error.message}")
            count = 1
        return [f"{character['name']} {number}" for number in range(1, count + 1)] if count > 1 else [character["name"]]

    def _favorites(self, character: Character, trail: Trail, raw: object) -> list[str]:
        game = self._games[character["system"]]
        lessons, rolls = game["syllabus"]["maneuvers"], game["fighting"]["rolls"]
        known = (key for key in rolls if key not in lessons or lessons[key]["free"] or key in character["maneuvers"])
        names = Index() if is_empty(raw) else Index.of({key: [rolls[key]["name"]] for key in known})
        return [found for item in self._items(trail, raw) if (found := self._find(*item, names, "move of theirs"))]

    def _defense(self, character: Character, trail: Trail, raw: object) -> str:
        try:
            return (written := self._text(trail, raw)) and defense_called(self._games[character["system"]], written)
        except RollError as error:
            self._fault(trail, "unknown-name", error.message)
            return ""

    def _notes(self, trail: Trail, raw: object) -> str:
        if not isinstance(raw, str):
            return self._text(trail, raw)
        if len(raw) > MAX_NOTES:
            self._fault(trail, "limit", f"Notes have at most {MAX_NOTES:,} letters, not {len(raw):,}.")
        return raw[:MAX_NOTES].encode(errors="replace").decode().strip()

    def _condition(self, trail: Trail, raw: object, fighter: Fighter, everyone: list[Fighter]) -> dict[str, Stored]:
        if is_empty(raw):
            return {}
        game = self._games[fighter["system"]]
        declared = {name: each for name, each in game["fighting"]["conditions"].items() if not each["worked_out"]}
        if not isinstance(raw, dict):
            example = f", such as {{{next(iter(declared))}: ...}}" if declared else ""
            self._fault(trail, "shape", f"Write 'condition' as names and values{example}.")
            return {}
        names = Index.of(
            {name: [each["field"]["label"], *each["field"].get("aliases", ())] for name, each in declared.items()}
        )
        others = [other for other in everyone if other["system"] == fighter["system"] and other is not fighter]
        found: dict[str, Stored] = {}
        profile = Profile(game, fighter)
        for key, written in raw.items():
            here = (*trail, key)
            name = self._find(here, key, names, f"{game['syllabus']['name']} condition")
            if name in found:
                self._fault(here, "duplicate-key", f"{declared[name]['field']['label']} is given twice.")
            elif name:
                try:
                    values = _ValueReader(declared[name], game["syllabus"]["die"], others)
                    stored = self._stored(here, profile.balance(declared[name], cast(Stored, written)), values)
                    stored = profile.as_stored(declared[name], stored)
                except RollError as error:
                    self._fault(here, "bad-value", error.message)
                else:
                    if stored is not None:
                        found[name] = stored
        return found

    def _stored(self, trail: Trail, raw: object, values: "_ValueReader") -> Stored | None:
        items = [item for item in (raw if isinstance(raw, list) else [raw]) if not is_empty(item)]
        lasting = [item for item in items if not isinstance(item, dict)]
        if len(lasting) > 1:
            raise RollError("Give one value, and any others as changes that wear off: {add: 1, rounds: 2}.")
        if len(items) - len(lasting) > limits.CLOCKS:
            raise RollError(f"That is past the limit of {limits.CLOCKS} changes that wear off.")
        clocks = tuple(self._clock(trail, item, values) for item in items if isinstance(item, dict))
        return joined(values.value(self._text(trail, lasting[0])) if lasting else None, clocks)

    def _clock(self, trail: Trail, raw: dict[str, object], values: "_ValueReader") -> StoredClock:
        given = {key: self._text(*field) for key, field in self._keyed(raw, trail, _CLOCK_KEYS).items()}
        if ("to" in given) == ("add" in given) or ("rounds" in given) == ("turns" in given):
            raise RollError("A change that wears off has 'to' or 'add', and 'rounds' or 'turns': {add: 1, rounds: 2}.")
        clock: StoredClock = (
            {"to": values.value(given["to"])} if "to" in given else {"add": values.amount(given["add"])}
        )
        if "rounds" in given:
            clock["rounds"] = read_number(given["rounds"], 1)
        else:
            clock["turns"] = read_number(given["turns"], 0)
        if after := read_number(given.get("after", "0"), 0):
            clock["after"] = after
        if given.keys() & {"of", "until"} and ("turns" not in given or fold(given.get("until", "start")) != "start"):
            raise RollError("'of' and 'until' go with 'turns': {add: 1, turns: 1, of: Mei, until: start}.")
        if "of" in given:
            clock["of"] = fighter_called(given["of"], values.others)["id"]
        if "until" in given:
            clock["until"] = "start"
        return clock


class _ValueReader(NamedTuple):
    condition: Condition
    die: int
    others: list[Fighter]

    def value(self, text: str) -> Plain:
        if not self.condition["holds_fighter"]:
            return plain(read_value(self.condition["field"], text, self.die), self.die)
        return NOBODY if fold(text) in (NOBODY, "nobody") else fighter_called(text, self.others)["id"]

    def amount(self, text: str) -> Plain:
        return plain(read_amount(self.condition, self.die, text), self.die)


def defense_called(game: Game, name: str) -> str:
    """The id of one of the game's answers to an attack."""
    known = {key: [rules["name"]] for key, rules in game["fighting"]["rolls"].items() if rules["reaction"]}
    if found := Index.of(known | {NO_DEFENSE: ["None"]}).find(name):
        return found
    raise RollError(f"There is no defense '{name[:60]}'. Choose from: {', '.join([*known, NO_DEFENSE])}.", "defense")


def new_fighter(character: Character, fighter_id: str) -> Fighter:
    return {
        **character,
        "id": fighter_id,
        "side": PARTY_SIDE,
        "notes": "",
        "condition": {},
        "defense": "",
        "favorites": [],
        "unnamed": False,
    }


def fighter_called(name: str, fighters: list[Fighter]) -> Fighter:
    by_name = {slug(fighter["name"]): fighter for fighter in fighters}
    if found := Index(by_name).find(name):
        return by_name[found]
    names = [fighter["name"] for fighter in fighters]
    advice = did_you_mean(name, names) or (f" Choose from: {', '.join(names[:30])}." if names else "")
    raise RollError(f"There is no fighter called '{name[:60]}'.{advice}")


def whole_condition(scene: Scene, who: str) -> dict[str, Stored]:
    """As a party file takes it, with the values that are still at their defaults."""
    whole: dict[str, Stored] = {}
    for name, condition in scene.fighting["conditions"].items():
        if not condition["worked_out"]:
            stored = scene.layers(who, name).stored(scene.die)
            whole[name] = plain(scene.default(who, name), scene.die) if stored is None else stored
    return _written(scene.game, whole, {key: scene.name(key) for key in scene.combatants})


def _written(game: Game, condition: Mapping[str, Stored], names: Mapping[str, str]) -> dict[str, Stored]:
    """As a party file takes it: with fighters by name. `names` are by id."""
    written: dict[str, Stored] = {}
    for name, stored in condition.items():
        lasting, clocks = split(stored)
        clocks = [clock.copy() for clock in clocks if clock.get("of", NOBODY) in (NOBODY, *names)]
        for clock in clocks:
            if "of" in clock:
                clock["of"] = names[clock["of"]]
        if (declared := game["fighting"]["conditions"].get(name)) and declared["holds_fighter"]:
            lasting = lasting and names.get(str(lasting), "nobody")
            for clock in clocks:
                clock["to"] = names.get(str(clock["to"]), "nobody")
        if (value := joined(lasting, clocks)) is not None:
            written[name] = value
    return written


def save_party(games: Mapping[str, Game], fighters: Iterable[Fighter]) -> dict[str, object]:
    """The document of a party file. Empty keys are left out."""
    named = [fighter for fighter in fighters if not fighter.get("unnamed")]
    names = {fighter["id"]: fighter["name"] for fighter in named}

    def written(fighter: Fighter) -> dict[str, object]:
        held = fighter["maneuvers"].items()
        fields = {
            "name": fighter["name"],
            "system": fighter["system"],
            "side": "" if fighter["side"] == PARTY_SIDE else fighter["side"],
            "style": fighter["style"],
            "stats": {name: value for name, value in fighter["stats"].items() if value != ""},
            "maneuvers": [key if times == 1 else {"maneuver": key, "times": times} for key, times in held],
            "has": fighter["has"],
            "condition": _written(games[fighter["system"]], fighter["condition"], names),
            "defense": fighter.get("defense"),
            "favorites": fighter.get("favorites"),
            "notes": fighter["notes"],
        }
        return {key: value for key, value in fields.items() if value}

    return {"characters": list(map(written, named))}
