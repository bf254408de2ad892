"""Whose turn it is: the order that the game's rule gives, and what wears off as turns and rounds pass."""

from collections.abc import Callable, Iterable, Mapping
from itertools import product
from random import Random
from typing import TypedDict

from fightbook.engine import limits
from fightbook.engine.dice.codes import NO_DICE, Dice, parse_dice
from fightbook.engine.errors import RollError
from fightbook.engine.program.definition import Program
from fightbook.engine.program.formulas import Value
from fightbook.engine.program.inputs import fitted
from fightbook.engine.program.text import shown_value
from fightbook.engine.rolling.run import roll

from .changes import event_from
from .clocks import Layers
from .fighting import Event, Order, Slot, Turn
from .matchup import Matchup
from .scene import Scene
from .status import rolls_due

_ORDINALS = ("first", "second", "third", "fourth", "fifth")

# With no key, it only brings the order up to date with who is in the fight.
Move = TypedDict(
    "Move",
    {
        "next": bool,
        "declare": str,
        "maneuvers": list[str],
        "declare_all": dict[str, list[str]],
        "from": int,
        "to": int,
        "goto": int,
        "reroll": bool,
        "leave": list[str],  # They are still among the scene's fighters.
    },
    total=False,
)


def take_turn(
    scene: Scene, programs: Mapping[str, Program], turn: Turn | None, move: Move, seed: int | None = None
) -> Event:
    """`programs` are by id. Without a `turn`, the fight starts."""
    keeper = _TurnKeeper(scene, programs, turn, seed)
    label = keeper.make(move)
    event = event_from(scene, label)
    event["turn"] = keeper.turn
    return event


def next_round(scene: Scene) -> Event:
    """For fighters whose turns nobody is keeping."""
    for who in scene.fighters:
        _wear(scene, who, Layers.after_turn)
        _end_round(scene, who)
        _begin_turn(scene, who)
    return event_from(scene, f"Next {scene.fighting['round'].lower()}")


def _wear(scene: Scene, who: str, change: Callable[[Layers], Layers]) -> None:
    for name in {*scene.fighter(who)["condition"], *scene.changed.get(who, ())}:
        if (layers := scene.layers(who, name)).clocks:
            scene.put(who, name, change(layers))


def _begin_turn(scene: Scene, who: str) -> None:
    _wear(scene, who, Layers.at_turn_start)
    for effect in scene.fighting["turn_start"]:
        scene.apply(effect, who)


def _end_round(scene: Scene, who: str) -> None:
    _wear(scene, who, Layers.after_round)
    if order := scene.fighting["order"]:
        for name in filter(None, (order["declared"], order["declared_value"])):
            scene.put(who, name, Layers(None))
    for effect in scene.fighting["round_end"]:
        scene.apply(effect, who)


def _sorting_key(value: Value) -> list[int]:
    return [value.weight, value.pips] if isinstance(value, Dice) else [int(value), 0]


class _TurnKeeper:
    def __init__(self, scene: Scene, programs: Mapping[str, Program], turn: Turn | None, seed: int | None) -> None:
        self._scene = scene
        self._rule = scene.fighting["order"]
        self._programs = programs
        self._fighters = list(scene.fighters)
        self._random = Random(seed)
        self._is_new = turn is None
        self.turn: Turn = {
            "round": turn["round"] if turn else 1,
            "title": "",
            "order": [slot.copy() for slot in turn["order"]] if turn else [],
            "current": turn["current"] if turn else 0,
            "declared": dict(turn["declared"]) if turn else {},
            "begun": list(turn["begun"]) if turn else [],
        }

    def make(self, move: Move) -> str:
        """Gives the label of what it did."""
        turn, label = self.turn, "The fight begins" if self._is_new else "The order changes"
        if "declare" in move:
            label = self._declare(move["declare"], move.get("maneuvers", []))
        elif "declare_all" in move:
            label = "; ".join(self._declare(who, maneuvers) for who, maneuvers in move["declare_all"].items())
        elif "leave" in move:
            label = "; ".join(map(self._leave, move["leave"]))
        elif "from" in move:
            turn["order"].insert(self._position(move["to"]), turn["order"].pop(self._position(move["from"])))
        elif "goto" in move:
            turn["current"] = self._position(move["goto"])
        elif "reroll" in move:
            turn["order"], turn["current"] = [], 0
        # If the one whose turn it was has left, the turn has passed on already.
        ending = "next" in move and bool(turn["order"]) and self._slot()["fighter"] in self._fighters
        self._bring_up_to_date(under_way=ending)
        if ending:
            self._step_on()
        self._settle(skipping="goto" not in move)
        self._label_order()
        self._store_declared_values()
        if turn["order"] and ("next" in move or "goto" in move):
            label = f"{turn['title']}: {self._scene.fighter(self._slot()['fighter'])['name']}"
        return label

    def _slot(self) -> Slot:
        return self.turn["order"][self.turn["current"]]

    def _position(self, index: int) -> int:
        if not 0 <= index < len(self.turn["order"]):
            raise RollError("The order has changed. Try again.")
        return index

    def _declare(self, who: str, maneuvers: list[str]) -> str:
        if not self._rule or not self._rule["declared"]:
            raise RollError("Nobody declares maneuvers in this game.")
        if len(maneuvers) > limits.PASSES:
            raise RollError(f"A fighter declares at most {limits.PASSES} actions.")
        scene, turn = self._scene, self.turn
        turn["declared"][who] = maneuvers
        scene.set_lasting(who, self._rule["declared"], max(len(maneuvers), 1))
        self._drop(lambda index, slot: slot["fighter"] == who and index >= turn["current"])
        names = ", ".join(self._programs[maneuver]["name"] for maneuver in maneuvers)
        return f"{scene.fighter(who)['name']} declares {names or 'nothing'}"

    def _leave(self, who: str) -> str:
        """Their round is over, and so is whatever ties them to someone else, such as a hold."""
        scene = self._scene
        self._fighters.remove(who)
        self.turn["declared"].pop(who, None)
        links = [name for name, each in scene.fighting["conditions"].items() if each["holds_fighter"]]
        for other, name in product(scene.fighters, links):
            if who in (other, scene.condition(other, name)):
                scene.put(other, name, Layers(None))
        _wear(scene, who, Layers.after_turn)
        _end_round(scene, who)
        return f"{scene.fighter(who)['name']} leaves the fight"

    def _drop(self, unwanted: Callable[[int, Slot], bool]) -> None:
        turn = self.turn
        kept = [(index, slot) for index, slot in enumerate(turn["order"]) if not unwanted(index, slot)]
        turn["order"], turn["current"] = [slot for _, slot in kept], sum(index < turn["current"] for index, _ in kept)

    def _bring_up_to_date(self, under_way: bool = False) -> None:
        """Gives each fighter a slot for each action. Slots that are there already stay where they are."""
        turn, passes = self.turn, {who: self._passes(who) for who in self._fighters}
        first_open = turn["current"] + under_way
        self._drop(
            lambda index, slot: (
                slot["fighter"] not in passes or (index >= first_open and slot["action"] > passes[slot["fighter"]])
            )
        )
        order, first_open = turn["order"], turn["current"] + under_way
        placed = {(slot["fighter"], slot["action"]) for slot in order}
        for who, count in passes.items():
            for action in range(1, count + 1):
                if (who, action) not in placed:
                    slot = self._new_slot(who, action)
                    later = (at for at in range(first_open, len(order)) if self._key(order[at]) > self._key(slot))
                    order.insert(next(later, len(order)), slot)

    def _passes(self, who: str) -> int:
        passes = _sorting_key(self._scene.evaluate(self._rule["passes"], who))[0] if self._rule else 1
        return max(1, min(passes, limits.PASSES))

    def _key(self, slot: Slot) -> tuple[int, list[int], str]:
        return slot["action"], slot["rank"], self._team(slot["fighter"]) if self._rolls_by_side() else ""

    def _rolls_by_side(self) -> bool:
        return self._rule is not None and "by_side" in self._rule

    def _team(self, who: str) -> str:
        """Equal for those who share one roll."""
        return self._scene.fighter(who)["side"] if self._rolls_by_side() else who

    def _new_slot(self, who: str, action: int) -> Slot:
        slot: Slot = {"fighter": who, "action": action, "value": "", "rank": [], "maneuver": "", "tied": False}
        if not (rule := self._rule):
            return slot
        slot["maneuver"] = next(iter(self.turn["declared"].get(who, [])[action - 1 :]), "")
        mates = (other for other in self.turn["order"] if self._team(other["fighter"]) == self._team(who))
        if not rule["declared"] and (mate := next(mates, None)):
            slot["value"], slot["rank"] = mate["value"], mate["rank"]
            return slot
        value = self._initiative(rule, self._leader(rule, who), filter(None, (slot["maneuver"], rule["roll"])))
        slot["value"] = shown_value(value or 0, self._scene.die)
        slot["rank"] = [part if rule["lowest_first"] else -part for part in _sorting_key(value)]
        return slot

    def _leader(self, rule: Order, who: str) -> str:
        if "by_side" not in rule:
            return who
        scene = self._scene
        side = [other for other in self._fighters if self._team(other) == self._team(who)]
        able = [other for other in side if not scene.holds(scene.fighting["out"], other)] or side
        return max(able, key=lambda other: _sorting_key(scene.evaluate(rule["by_side"], other)))

    def _initiative(self, rule: Order, who: str, rolls: Iterable[str]) -> Value:
        """From the first of the rolls that gets as far as working it out."""
        scene, fighters = self._scene, self._scene.as_changed()
        for program in map(self._programs.__getitem__, rolls):
            inputs = Matchup(scene.game, fighters, who, "", program, {}).inputs
            value = roll(program, inputs, seed=self._random.getrandbits(32))["values"].get(rule["value"])
            if value is not None:
                return NO_DICE if value == "none" else parse_dice(value, scene.die) if isinstance(value, str) else value
        return 0

    def _step_on(self) -> None:
        turn = self.turn
        who = self._slot()["fighter"]
        turn["current"] += 1
        if all(slot["fighter"] != who for slot in turn["order"][turn["current"] :]):
            _wear(self._scene, who, Layers.after_turn)

    def _settle(self, skipping: bool) -> None:
        """Begins the turn of whoever is next and able, or has a roll due. It starts one new round at most."""
        scene, turn, rounds_started = self._scene, self.turn, 0
        while turn["order"]:
            if turn["current"] >= len(turn["order"]):
                if rounds_started:
                    turn["current"] = 0
                    return
                self._new_round()
                rounds_started += 1
            who, tied = self._slot()["fighter"], self._acting_at_once()
            if who in tied and who in turn["begun"]:  # They were able when the first of them began.
                return
            able = [other for other in tied if not scene.holds(scene.fighting["out"], other)]
            for beginning in (who, *able):
                if beginning not in turn["begun"]:
                    turn["begun"].append(beginning)
                    _begin_turn(scene, beginning)
            if not (skipping and scene.holds(scene.fighting["out"], who)):
                return
            if self._slot()["action"] == 1 and rolls_due(scene, who):
                return
            self._step_on()

    def _acting_at_once(self) -> list[str]:
        """The present fighter and those tied with them, if there are any and the game has them act together."""
        if not (self._rule and self._rule["simultaneous"]):
            return []
        tied = [slot["fighter"] for slot in self.turn["order"] if self._key(slot) == self._key(self._slot())]
        return tied if len(tied) > 1 else []

    def _new_round(self) -> None:
        turn = self.turn
        for who in self._fighters:
            _end_round(self._scene, who)
        keeps_order = not self._rule or (self._rule["once"] and not self._rule["declared"])
        turn.update({"round": turn["round"] + 1, "current": 0, "declared": {}, "begun": []})
        turn["order"] = [slot for slot in turn["order"] if keeps_order and slot["action"] == 1]
        self._bring_up_to_date()

    def _store_declared_values(self) -> None:
        """Rolls read fighters and not the order, so this is how a roll learns how fast its target's maneuver is."""
        if not (self._rule and (name := self._rule["declared_value"]) and self.turn["order"]):
            return
        scene, action = self._scene, self._slot()["action"]
        values = {
            slot["fighter"]: slot["value"]
            for slot in self.turn["order"]
            if slot["action"] == action and slot["maneuver"]
        }
        field = scene.fighting["conditions"][name]["field"]
        for who in self.turn["declared"]:
            if who in values:
                value = parse_dice(values[who], scene.die)
                scene.set_lasting(who, name, fitted(field, value if field["type"] == "dice" else value.pips, scene.die))
            else:
                scene.put(who, name, Layers(None))

    def _label_order(self) -> None:
        turn, order = self.turn, self.turn["order"]
        teams: dict[tuple[int, ...], set[str]] = {}
        for slot in order:
            teams.setdefault((slot["action"], *slot["rank"]), set()).add(self._team(slot["fighter"]))
        for slot in order:
            slot["tied"] = bool(slot["rank"]) and len(teams[slot["action"], *slot["rank"]]) > 1
        turn["title"] = f"{self._scene.fighting['round']} {turn['round']}"
        if any(slot["action"] > 1 for slot in order):
            action = self._slot()["action"]
            turn["title"] += f" · {_ORDINALS[action - 1]} pass" if action <= len(_ORDINALS) else f" · pass {action}"
