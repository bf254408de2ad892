"""Reads characters as people write them. Party files, links and the form all come through here."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from fightbook.engine.errors import RollError, did_you_mean
from fightbook.engine.learning.assessment import Character, Syllabus, all_requirements
from fightbook.engine.learning.requirements import leaves
from fightbook.engine.names import Index, fold
from fightbook.engine.program.definition import Input, Plain
from fightbook.engine.program.inputs import plain, read_value, resolve
from fightbook.engine.program.several import NONE_HELD

MAX_CHARACTERS = 100
MAX_ITEMS = 1000  # In one list of a character.
MAX_TEXT = 100  # Letters in a name.
MAX_TIMES = 100
CHARACTER_KEYS = ("name", "system", "style", "stats", "maneuvers", "has")

# The keys and positions that lead from the top of a file to a value.
Trail = tuple[str | int, ...]


class Fault(NamedTuple):
    trail: Trail
    rule: str
    message: str


class Reading(NamedTuple):
    """A character, less whatever the reader's faults name."""

    character: Character
    trail: Trail
    picks: dict[str, Trail]  # Where each maneuver is first listed.
    fields: dict[str, tuple[Trail, object]]  # As written, by key.


class _Known:
    """What a game's characters may name. A large game makes it slow, so a reader works it out once."""

    def __init__(self, syllabus: Syllabus) -> None:
        self.styles = Index.of({key: [each["name"], *each["aliases"]] for key, each in syllabus["styles"].items()})
        lessons = syllabus["maneuvers"]
        self.maneuvers = Index.of({key: [each["name"], *each["aliases"]] for key, each in lessons.items()})
        self.outside = {fold(text): text for text in outside_requirements(syllabus)}


class CharacterReader:
    """Collects every fault in `faults` and reads on."""

    keys: tuple[str, ...] = CHARACTER_KEYS

    def __init__(self, syllabi: Mapping[str, Syllabus]) -> None:
        self.faults: list[Fault] = []
        self._syllabi = syllabi
        self._systems = Index.of({key: [each["name"], *each["aliases"]] for key, each in syllabi.items()})
        self._known: dict[str, _Known] = {}

    def party(self, raw: object) -> list[Reading]:
        if not isinstance(raw, dict):
            self._fault((), "shape", "A party file starts with 'characters:', and then lists them.")
            return []
        listed = self._keyed(raw, (), ("characters", "format")).get("characters", (("characters",), None))
        trail, entries = listed
        if not isinstance(entries, list) or not entries:
            self._fault(trail, "shape", "'characters' must list at least one character, each starting '- name:'.")
            return []
        if len(entries) > MAX_CHARACTERS:
            self._fault(trail, "limit", f"A party has at most {MAX_CHARACTERS} characters, not {len(entries)}.")
            return []
        readings = (self.character(entry, (*trail, index)) for index, entry in enumerate(entries))
        return [reading for reading in readings if reading]

    def character(self, raw: object, trail: Trail = ()) -> Reading | None:
        if not isinstance(raw, dict):
            self._fault(trail, "shape", "A character needs keys such as 'name:' and 'system:'.")
            return None
        given = self._keyed(raw, trail, self.keys)
        fields = {key: given.get(key, (trail, None)) for key in self.keys}
        for key in ("system",) if "foe" in given else ("name", "system"):
            if is_empty(fields[key][1]):
                self._fault(fields[key][0], "missing-key", f"This character needs a '{key}'.")
        system = self._find(*fields["system"], self._systems, "system")
        if not system:
            return None
        model = self._model(system, *given["foe"]) if "foe" in given else {}
        fields |= {key: (trail, value) for key, value in model.items() if key not in given and key != "stats"}
        name, syllabus = self._text(*fields["name"]), self._syllabi[system]
        known = self._known[system] = self._known.get(system) or _Known(syllabus)
        held, picks = self._maneuvers(*fields["maneuvers"], known.maneuvers, syllabus)
        has = (self._text(*item) for item in self._items(*fields["has"]))
        character: Character = {
            "name": name,
            "system": system,
            "style": self._find_allowed(*fields["style"], known.styles, syllabus, "style"),
            "stats": self._stats(*fields["stats"], syllabus, model.get("stats", {})),
            "maneuvers": held,
            "has": list(dict.fromkeys(known.outside.get(fold(text), text) for text in has if text)),
        }
        return Reading(character, trail, picks, fields)

    def _model(self, system: str, trail: Trail, raw: object) -> Mapping[str, Any]:
        """The keys that `foe` supplies, for a reader that takes that key."""
        return {}

    def _stats(self, trail: Trail, raw: object, syllabus: Syllabus, base: Mapping[str, Plain]) -> dict[str, Plain]:
        if is_empty(raw):
            return dict(base)
        if not isinstance(raw, dict) or len(raw) > MAX_ITEMS:
            self._fault(trail, "shape", "Write 'stats' as names and values, such as {strength: 3}.")
            return {}
        specs, die = {spec["name"]: spec for spec in [*syllabus["roll_stats"], *syllabus["inputs"]]}, syllabus["die"]
        names = Index.of({name: [name, spec["label"], *spec.get("aliases", ())] for name, spec in specs.items()})
        stats: dict[str, Plain] = {}
        for key, value in raw.items():
            here = (*trail, key)
            name = self._find(here, key, names, f"{syllabus['name']} stat")
            if name in stats:
                self._fault(here, "duplicate-key", f"{specs[name]['label']} is given twice.")
            elif name and (text := self._stat_text(here, value, specs[name])):
                try:
                    stats[name] = plain(read_value(specs[name], text, die), die)
                except RollError as error:
                    self._fault(here, "bad-value", error.message)
        stats = {**base, **stats}
        try:
            resolve(syllabus["inputs"], stats, die)
        except RollError as error:  # One stat's default follows another's value.
            self._fault(trail, "bad-value", error.message)
            return {}
        return stats

    def _stat_text(self, trail: Trail, raw: object, spec: Input) -> str | list[str]:
        if spec["type"] != "several" or is_empty(raw):
            return self._text(trail, raw)
        if isinstance(raw, str):
            return raw[: MAX_ITEMS * MAX_TEXT]
        return [self._text(*item) for item in self._items(trail, raw)] or NONE_HELD

    def _maneuvers(
        self, trail: Trail, raw: object, names: Index, syllabus: Syllabus
    ) -> tuple[dict[str, int], dict[str, Trail]]:
        lessons = syllabus["maneuvers"]
        held: dict[str, int] = {}
        picks: dict[str, Trail] = {}
        for here, item in self._items(trail, raw):
            name, count = _counted(item, names)
            if is_empty(name) and not is_empty(item):
                self._fault(here, "shape", "This pick names no maneuver.")
            maneuver = self._find_allowed(here, name, names, syllabus, "maneuver")
            times = self._times(here, count)
            if maneuver and times and not lessons[maneuver]["free"]:
                held[maneuver] = held.get(maneuver, 0) + times
                picks.setdefault(maneuver, here)
                if held[maneuver] > MAX_TIMES:
                    self._fault(here, "limit", f"A maneuver can be held at most {MAX_TIMES} times.")
        return held, picks

    def _times(self, trail: Trail, raw: object) -> int:
        text = str(raw).strip() if isinstance(raw, str | int) else ""
        if text.isdecimal() and len(text) < 9 and 1 <= int(text) <= MAX_TIMES:
            return int(text)
        self._fault(trail, "bad-value", f"The number of times must be a whole number from 1 to {MAX_TIMES}.")
        return 0

    def _items(self, trail: Trail, raw: object) -> list[tuple[Trail, object]]:
        """A list, however it was typed: in brackets, as lines, as `name: times` pairs, or with bare commas."""
        items: list[tuple[Trail, object]]
        if isinstance(raw, list):
            items = [((*trail, index), item) for index, item in enumerate(raw)]
        elif isinstance(raw, dict):
            items = [((*trail, key), {key: value}) for key, value in raw.items()]
        else:
            items = [] if is_empty(raw) else [(trail, item) for item in str(raw).split(",")]
        if len(items) > MAX_ITEMS:
            self._fault(trail, "limit", f"A list has at most {MAX_ITEMS} items, not {len(items)}.")
            return []
        return items

    def _keyed(self, raw: dict[str, object], trail: Trail, keys: Iterable[str]) -> dict[str, tuple[Trail, object]]:
        names = Index.of({key: [key] for key in keys})
        found: dict[str, tuple[Trail, object]] = {}
        for written, value in raw.items():
            here = (*trail, written)
            key = self._find(here, written, names, "key", rule="unknown-key")
            if key in found:
                self._fault(here, "duplicate-key", f"'{key}' is given twice.")
            elif key:
                found[key] = (here, value)
        return found

    def _find_allowed(self, trail: Trail, raw: object, names: Index, syllabus: Syllabus, what: str) -> str:
        """Something that a house rule has banned is called so, and not taken for a misspelling."""
        bans = syllabus["banned"]
        if bans and isinstance(raw, str) and not names.matches(raw):
            banned = Index.of({key: [ban["name"]] for key, ban in bans.items()}).find(raw)
            if banned:
                ban = bans[banned]
                self._fault(trail, "unknown-name", f"{ban['name']} is banned by a house rule: {ban['reason']}")
                return ""
        return self._find(trail, raw, names, f"{syllabus['name']} {what}")

    def _find(self, trail: Trail, raw: object, names: Index, what: str, rule: str = "unknown-name") -> str:
        text = self._text(trail, raw)
        found = names.matches(text) if text else []
        if len(found) > 1:
            self._fault(trail, rule, f"'{text}' could be {' or '.join(found)}. Write one of those ids.")
        elif text and not found:
            self._fault(trail, rule, f"There is no {what} called '{text}'.{_advice(text, names)}")
        return found[0] if len(found) == 1 else ""

    def _text(self, trail: Trail, raw: object) -> str:
        if isinstance(raw, dict | list):
            self._fault(trail, "shape", "This must be plain text. Put it in quotes if it holds ': ', '[' or '{'.")
            return ""
        text = "" if raw is None else " ".join(str(raw).encode(errors="replace").decode().split())
        if len(text) > MAX_TEXT:
            self._fault(trail, "limit", f"A name or value has at most {MAX_TEXT} letters, not {len(text)}.")
            return ""
        return text

    def _fault(self, trail: Trail, rule: str, message: str) -> None:
        self.faults.append(Fault(trail, rule, message))


def outside_requirements(syllabus: Syllabus) -> list[str]:
    """What a character could usefully list under `has`."""
    named = (leaf for lesson in syllabus["maneuvers"].values() for leaf in leaves(all_requirements(lesson)))
    return list({fold(leaf["other"]): leaf["other"] for leaf in named if leaf["kind"] == "other"}.values())


def _advice(text: str, names: Index) -> str:
    if close := did_you_mean(text, names.spellings):
        return close
    if not names.ids:
        return " It has none."
    return f" Choose from: {', '.join(names.ids)}." if len(names.ids) <= 30 else ""


def is_empty(raw: object) -> bool:
    return raw is None or (isinstance(raw, str) and not raw.strip())


def _counted(item: object, names: Index) -> tuple[object, object]:
    """Splits `{maneuver: Atemi, times: 3}`, `{Atemi: 3}`, `3 x Atemi` and `Atemi x3` into a name and a count."""
    if isinstance(item, dict):
        if "maneuver" in item and set(item) <= {"maneuver", "times"}:
            return item["maneuver"], item.get("times", 1)
        if len(item) == 1:
            [(name, count)] = item.items()
            return name, 1 if count is None else count
        return None, 1
    if isinstance(item, str) and not names.matches(item):
        marked = item.replace("×", "x").replace("X", "x").replace("*", "x")
        first, last = marked.find("x"), marked.rfind("x")
        if first > 0 and item[:first].strip().isdecimal():
            return item[first + 1 :], item[:first]
        if last > 0 and item[last + 1 :].strip().isdecimal():
            return item[:last], item[last + 1 :]
    return item, 1
