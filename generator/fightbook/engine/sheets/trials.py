"""What a condition does, found by giving it to a fighter. The sheets and the book's table of conditions both use it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from fightbook.engine.collecting import grouped
from fightbook.engine.fight.legality import Circumstances, Referee, rules_of
from fightbook.engine.fight.turn import Move
from fightbook.engine.fighters.combatant import NotKnownError
from fightbook.engine.fighters.fighting import NOBODY, Ban, MoveRules
from fightbook.engine.fighters.filling import Filling
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.fighters.status import worded
from fightbook.engine.program.definition import Duration
from fightbook.engine.program.text import capitalized, in_sentence, shown_value
from fightbook.engine.wording.phrases import listed

from .means import ME, TWIN, Means
from .notes import impersonal


class Limits(NamedTuple):
    """Moves and answers are given by name, as they read within a sentence."""

    refused: dict[str, str]  # The moves that the condition forbids, each with the game's reason.
    allowed: list[str]
    answers_lost: list[str]
    answers_left: list[str]


class Trials:
    """Compares a fighter in some condition with the same fighter when fresh."""

    def __init__(self, means: Means, *, every_move: bool = False) -> None:
        """`every_move` adds the moves that this fighter could never make, as for want of a weapon."""
        self._means, fighting = means, means.fighting
        rolls, maneuvers = means.known, means.syllabus["maneuvers"]
        self._names = {
            key: each["name"] if key in maneuvers else in_sentence(each["name"]) for key, each in rolls.items()
        }
        moves = [(self._names[key], each) for key, each in rolls.items()]
        moves += [(in_sentence(each["name"]), each) for each in fighting["actions"].values()]
        self._moves = [(name, each) for name, each in moves if (_is_move if every_move else means.may_make)(each)]
        # For each reaction, the attacks that the fresh fighter may answer with it.
        answers = (
            (key, attack) for attack, each in fighting["rolls"].items() for key in each["answers"] if key in rolls
        )
        self._attacks = grouped(pair for pair in answers if self._may_answer(means.scene, *pair))

    def limits(self, scene: Scene) -> Limits:
        found = Limits({}, [], [], [])
        for name, rules in self._moves:
            names = Circumstances(rules["role"], True)
            if ban := next((ban for ban in rules["forbids"] if self._is_new(ban, scene, names)), None):
                with suppress(NotKnownError):
                    found.refused[name] = capitalized(worded(scene, ban["reason"], ME, TWIN, names))
            else:
                found.allowed.append(name)
        for key, attacks in self._attacks.items():
            may = any(self._may_answer(scene, key, attack) for attack in attacks)
            (found.answers_left if may else found.answers_lost).append(self._names[key])
        return found

    def effects(self, condition: str, scene: Scene) -> str:
        """The free attack that a condition gives or the numbers that it changes, and then what ends it."""
        if condition == self._means.fighting["counter"]:
            options = Referee(scene, None).options(ME, TWIN)
            allowed = [rules_of(scene, each.move)["name"] for each in options if not each.refusal]
            said = [f"You may attack that foe at once, out of turn, with {listed(allowed, 'or')}."] * bool(allowed)
        else:
            value = scene.value(ME, condition)
            lead = "With 1 of it, your" if type(value) is int and value == 1 else "Your"
            said = [] if scene.is_out(ME) else [f"{lead} {each}." for each in self._numbers_changed(scene)]
        return " ".join([*said, *dict.fromkeys(self._endings(condition))])

    def _is_new(self, ban: Ban, scene: Scene, names: Circumstances) -> bool:
        return scene.holds(ban["when"], ME, TWIN, names) and not self._means.scene.holds(ban["when"], ME, TWIN, names)

    def _may_answer(self, scene: Scene, key: str, attack: str) -> bool:
        reaction = self._means.fighting["rolls"][key]["reaction"]
        names = Circumstances("reaction", True, scene, Move("roll", TWIN, attack, ME))
        if not (reaction and scene.holds(reaction["when"], ME, TWIN, names)):
            return False
        return not any(scene.holds(ban["when"], ME, TWIN, names) for ban in reaction["forbids"])

    def _numbers_changed(self, scene: Scene) -> Iterator[str]:
        if not (attack := self._means.attack()):
            return
        program = self._means.programs[attack.what]
        for by, at in ((ME, TWIN), (TWIN, ME)):
            before, after = (Filling(each, program, by, at).whole() for each in (self._means.scene, scene))
            for spec in program["inputs"]:
                if spec["type"] in ("number", "dice") and (value := after[spec["name"]]) != before[spec["name"]]:
                    yield f"{impersonal(spec['label'])} counts as {shown_value(value, scene.die)}"

    def _endings(self, condition: str) -> Iterator[str]:
        fighting, cleared = self._means.fighting, (self._means.scene.value(ME, condition), NOBODY)
        round_noun = in_sentence(fighting["round"])
        for change in self._means.changes.get(condition, []):
            if lasts := change.effect["lasts"]:
                yield f"It lasts {_length(lasts, round_noun)}."
        moments = [
            (fighting["turn_start"], "It ends when your next turn starts."),
            (fighting["round_end"], f"It ends with the {round_noun}."),
            *((each["effects"], f"“{each['name']}” ends it.") for each in fighting["actions"].values()),
        ]
        for effects, sentence in moments:
            set_to = [each["value"] for each in effects if each["condition"] == condition and not each["adds"]]
            if any(value in cleared for value in set_to):
                yield sentence


def _is_move(rules: MoveRules) -> bool:
    return rules["role"] in ("action", "free") and rules["offered"] is not False


def _length(lasts: Duration, round_noun: str) -> str:
    length = lasts["length"]
    if "of" in lasts:
        return f"until the next turn of whoever caused it {'starts' if 'until' in lasts else 'ends'}"
    if not isinstance(length, int):
        return "as long as the move says"
    if lasts["unit"] == "turns":
        return "until your next turn ends" if length == 1 else f"for {length} of your turns"
    if lasts["after"]:
        return f"for {length} later {round_noun}{'s' * (length != 1)}"
    return f"until the {round_noun} ends" if length == 1 else f"for {length} {round_noun}s, counting this one"
