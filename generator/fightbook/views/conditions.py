"""A game's table of conditions. Each row is found by giving a fighter that condition, and asking what is refused."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby
from os.path import commonprefix

from fightbook.engine.fight.legality import Circumstances
from fightbook.engine.fight.turn import Move
from fightbook.engine.fighters.combatant import NotKnownError
from fightbook.engine.fighters.fighting import YOU, Condition, Game
from fightbook.engine.fighters.party import new_fighter
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.fighters.status import worded
from fightbook.engine.learning.assessment import Character
from fightbook.engine.program.formulas import Value, is_constant, names_in
from fightbook.engine.program.text import capitalized, in_sentence
from fightbook.engine.wording.phrases import listed
from fightbook.rules.model import System

FIGHTER, OTHER = "#1", "#2"
AS_ABOVE = "As above."
_MOST_NAMED = 5


@dataclass(frozen=True)
class ConditionRow:
    name: str
    effect: str  # What it does, and when it ends.
    acting: str  # Empty if it forbids no move.
    defending: str  # Empty if it forbids no answer.


def fresh_pair(system: System, game: Game | None = None) -> Scene:
    """Two fighters with the default stats, who know everything."""
    known = dict.fromkeys(system.maneuvers, 1)
    who: Character = {"name": "", "system": system.id, "style": "", "stats": {}, "maneuvers": known, "has": []}
    names = {FIGHTER: "the fighter", OTHER: "the foe"}
    return Scene(game or system.game, [new_fighter({**who, "name": name}, key) for key, name in names.items()])


def table(system: System) -> list[ConditionRow]:
    return system.once("conditions", lambda: list(_merged(_Trials(system).rows())))


def _merged(rows: Iterator[ConditionRow]) -> Iterator[ConditionRow]:
    """Neighbours that say the same share a row."""
    for _, alike in groupby(rows, lambda row: (row.effect or row.name, row.acting, row.defending)):
        first, *others = alike
        opening = commonprefix([first.name, *(each.name for each in others)]).rpartition(" ")[0]  # noqa: RUF071
        names = [in_sentence(each.name.removeprefix(opening).strip()) for each in others]
        yield replace(first, name=listed([first.name, *names], "or"))


class _Trials:
    def __init__(self, system: System) -> None:
        self._system, self._fighting = system, system.fighting
        self._fresh = fresh_pair(system)
        moves = [*self._fighting["rolls"].values(), *self._fighting["actions"].values()]
        self._moves = [each for each in moves if each["role"] in ("action", "free") and each["offered"] is not False]
        self._refused_anyway = self._refused(self._fresh)
        # For each reaction, the attacks that a fresh fighter may answer with it.
        self._attacks: dict[str, list[str]] = {}
        for attack, rules in self._fighting["rolls"].items():
            for key in rules["answers"]:
                if self._may_answer(self._fresh, key, attack):
                    self._attacks.setdefault(key, []).append(attack)

    def rows(self) -> Iterator[ConditionRow]:
        for name, condition in self._fighting["conditions"].items():
            if condition["hidden"] or condition["per_round"] or (condition["worked_out"] and not condition["shown"]):
                continue
            field = condition["field"]
            effect = field["help"] or self._ending(name, condition)
            if field["type"] == "yes-no" and condition["worked_out"]:
                yield ConditionRow(field["label"], effect, *self._limits_of_derived(name))
            elif condition["worked_out"]:
                if condition.get("shown_when") is not True and effect:  # One that always shows is just a number.
                    yield ConditionRow(field["label"], effect, "", "")
            else:
                yield from self._stored(name, condition, effect)

    def _stored(self, name: str, condition: Condition, effect: str) -> Iterator[ConditionRow]:
        """The options of a choice share a row where they forbid the same."""
        field, usual = condition["field"], self._fresh.default(FIGHTER, name)
        states: list[tuple[str, Value]] = []
        is_supply = field["type"] == "number" and not is_constant(field["default"])
        if condition["holds_fighter"]:
            states = [(f"{field['label']} someone", OTHER)]
        elif field["type"] == "yes-no":
            states = [(field["label"], True)]
        elif field["type"] == "choice":
            states = [(each["label"], each["id"]) for each in field.get("options", ()) if each["id"] != usual]
        elif is_supply:
            states = [(f"{field['label']}: {field.get('min', 0)}", field.get("min", 0))]
        elif isinstance(usual, int):
            states = [(field["label"], usual + 1)]
        alike: dict[tuple[str, str], list[str]] = {}
        for label, value in states:
            scene = self._fresh.copy()
            scene.set_lasting(FIGHTER, name, value)
            alike.setdefault(self._limits(scene), []).append(label)
        for number, (limits, labels) in enumerate(alike.items()):
            if any(limits) or not is_supply:
                yield ConditionRow(
                    listed([labels[0], *map(in_sentence, labels[1:])], "or"),
                    AS_ABOVE if number and effect else effect,
                    *limits,
                )

    def _limits_of_derived(self, name: str) -> tuple[str, str]:
        """Such a condition can't be set, so it is tried in a game where it always holds."""
        conditions = self._fighting["conditions"]
        always: Condition = {**conditions[name], "field": {**conditions[name]["field"], "default": True}}
        game: Game = {**self._system.game, "fighting": {**self._fighting, "conditions": {**conditions, name: always}}}
        return self._limits(fresh_pair(self._system, game), f"{YOU}.{name}" in names_in(self._fighting["dead"]))

    def _limits(self, scene: Scene, is_dead: bool = False) -> tuple[str, str]:
        if is_dead or scene.is_out(FIGHTER):
            return "You can't act.", "You can't defend."
        refused = dict(reversed([each for each in self._refused(scene) if each not in self._refused_anyway]))
        # A reason such as "That takes both arms" is written for one move, so a few moves are named instead.
        is_few = 0 < len(refused) <= _MOST_NAMED and 2 * len(refused) < len(self._moves)
        reasons = (
            [f"No {listed(sorted(refused), 'or')}."] if is_few else list(dict.fromkeys(reversed(refused.values())))
        )
        answers = {key: any(self._may_answer(scene, key, each) for each in them) for key, them in self._attacks.items()}
        lost, left = (
            list(dict.fromkeys(self._fighting["rolls"][key]["name"] for key in answers if answers[key] == may))
            for may in (False, True)
        )
        if not lost or not left:
            return " ".join(reasons), "You can't start a defense." if lost else ""
        return " ".join(reasons), f"Only {listed(left, 'or')}." if len(left) < len(
            lost
        ) else f"No {listed(lost, 'or')}."

    def _refused(self, scene: Scene) -> list[tuple[str, str]]:
        """The name of each move that is refused, with each reason against it."""
        found = []
        for move in self._moves:
            names = Circumstances(move["role"], True)
            for ban in move["forbids"]:
                if scene.holds(ban["when"], FIGHTER, OTHER, names):
                    with suppress(NotKnownError):
                        found.append((move["name"], capitalized(worded(scene, ban["reason"], FIGHTER, OTHER, names))))
        return found

    def _may_answer(self, scene: Scene, key: str, attack: str) -> bool:
        reaction = self._fighting["rolls"][key]["reaction"]
        names = Circumstances("reaction", True, scene, Move("roll", OTHER, attack, FIGHTER))
        if not (reaction and scene.holds(reaction["when"], FIGHTER, OTHER, names)):
            return False
        return not any(scene.holds(ban["when"], FIGHTER, OTHER, names) for ban in reaction["forbids"])

    def _ending(self, name: str, condition: Condition) -> str:
        """For a condition without a `help`."""
        rounds, usual = condition.get("rounds", 0), condition["field"]["default"]
        lasts = f"It lasts {rounds} {in_sentence(self._fighting['round'])}{'s' * (rounds > 1)}." if rounds else ""
        cures = [
            action["name"]
            for action in self._fighting["actions"].values()
            if any(each["condition"] == name and each["value"] == usual for each in action["effects"])
        ]
        return f"{lasts} Ended by: {', '.join(cures)}.".strip() if cures else lasts
