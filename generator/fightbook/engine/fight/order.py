"""Whose turn it is: the order that the game's rule gives, and what wears off as turns and rounds pass."""

from collections.abc import Mapping
from zlib import crc32

from fightbook.engine import limits
from fightbook.engine.dice.codes import Dice, parse_dice
from fightbook.engine.errors import RollError
from fightbook.engine.fighters.clocks import UNSET, Clock, Layers
from fightbook.engine.fighters.fighting import Order
from fightbook.engine.fighters.filling import Filling
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.program.definition import Program
from fightbook.engine.program.formulas import Value
from fightbook.engine.program.inputs import fitted
from fightbook.engine.program.text import shown_value
from fightbook.engine.rolling.sources import RandomFaces
from fightbook.engine.rolling.walk import Walk

from .legality import Referee, rules_of
from .turn import Move, Slot, Turn


def is_over(scene: Scene, turn: Turn | None) -> bool:
    """Fighters who are all of one side are sparring, and nobody wins."""
    standing: set[str] = set()
    for who, each in scene.combatants.items():
        if each.profile.side not in standing and not scene.is_defeated(who):
            if standing:
                return False
            standing.add(each.profile.side)
    if len({each.profile.side for each in scene.combatants.values()}) < 2:
        return False
    return not (turn and any(slot.last_blow and not slot.done for slot in turn.order))


def store_round_number(scene: Scene, number: int) -> None:
    """Formulas read only fighters, so this is how a rule learns which round it is."""
    if name := scene.fighting["round_number"]:
        layers = Layers(number)
        for who, each in scene.combatants.items():
            if each.layers.get(name) != layers:
                scene.put(who, name, layers)


def end_round(scene: Scene, who: str) -> None:
    scene.wear(who, Layers.after_round)
    for effect in scene.fighting["round_end"]:
        scene.apply(effect, who)
    rule = scene.fighting["order"]
    declared = (rule["declared"], rule["declared_value"], rule["declared_fact"]) if rule else ()
    for name in scene.combatants[who].layers:
        if scene.conditions[name]["per_round"]:
            scene.put(who, name, scene.layers(who, name)._replace(lasting=None))
        elif name == scene.fighting["round_number"] or name in declared:
            scene.put(who, name, UNSET)


def begin_turn(scene: Scene, who: str) -> None:
    for bearer, name, layers in scene.timed():
        scene.put(bearer, name, layers.at_turn_start(who, bearer))
    for effect in scene.fighting["turn_start"]:
        scene.apply(effect, who)


def end_turn(scene: Scene, who: str) -> None:
    for bearer, name, layers in scene.timed():
        scene.put(bearer, name, layers.after_turn(who, bearer))


class TurnKeeper:
    """Works on a scene and a turn of its own, from which the next Fight is made."""

    def __init__(self, scene: Scene, programs: Mapping[str, Program], turn: Turn) -> None:
        self.scene, self.turn = scene.copy(), turn
        self._programs = programs
        self._rule = scene.fighting["order"]
        self._settled = scene  # Consequences have followed up to here.

    @property
    def _referee(self) -> Referee:
        return Referee(self.scene, self.turn)

    def start_round(self) -> None:
        rule, scene = self._rule, self.scene
        keeps_order = not rule or (rule["once"] and not rule["declared"])
        kept = [Slot(*slot[:4]) for slot in self.turn.order if keeps_order and slot.action == 1]
        self.turn = self.turn._replace(order=tuple(kept), declared={}, declaring=(), begun=(), before_felling={})
        self.bring_up_to_date()
        if rule and rule["declared"]:
            able = (slot.fighter for slot in self.turn.order if not scene.is_out(slot.fighter))
            self.turn = self.turn._replace(declaring=tuple(dict.fromkeys(able)))

    def declare(self, move: Move) -> None:
        """Adds to what the fighter is declaring. One who has finished replaces their actions that are still to come."""
        turn, who = self.turn, move.by
        if not self._rule or not self._rule["declared"]:
            raise RollError("Nobody declares maneuvers in this game.")
        taken = sum(slot.fighter == who and slot.done for slot in turn.order)
        moves = turn.declared.get(who, ())[: None if who in turn.declaring else taken]
        if move.do != "pass":
            moves += (Move(move.do, who, move.what, move.at),)
        if len(moves) > limits.PASSES:
            raise RollError(f"A fighter declares at most {limits.PASSES} actions.")
        self.scene.set_lasting(who, self._rule["declared"], max(len(moves), 1))
        declared = {**turn.declared, who: moves}
        if move.overrule and not moves:  # The GM skips their declaring.
            del declared[who]
            for name in (self._rule["declared_value"], self._rule["declared_fact"]):
                self.scene.put(who, name, UNSET)
        self.turn = turn._replace(
            declared=declared,
            declaring=(who,) * move.more + tuple(other for other in turn.declaring if other != who),
            order=tuple(slot for slot in turn.order if slot.fighter != who or slot.done),
        )

    def begin(self, who: str) -> None:
        if who not in self.turn.begun:
            self.turn = self.turn._replace(begun=(*self.turn.begun, who))
            begin_turn(self.scene, who)
            tied = self._rule and self._rule["tied"]
            if tied and any(self._tied_with(slot) for slot in self.turn.order if slot.fighter == who):
                self.scene.add_clock(who, tied, Clock(value=True, adds=False, unit="turns", length=0))
            self._follow_consequences()

    def close(self, slot: Slot) -> None:
        """The action is over, and with the fighter's last one so is their turn."""
        self._replace(slot, slot._replace(done=True))
        if all(other.done for other in self.turn.order if other.fighter == slot.fighter):
            end_turn(self.scene, slot.fighter)
            self._follow_consequences()

    def use_declared(self, who: str, what: str) -> None:
        """A move that was declared once is made once on those terms."""
        if slot := self.turn.slot_declared_as(who, what):
            self._replace(slot, slot._replace(used=True))

    def spare_tied(self, acting: Slot, before: Scene) -> None:
        """Those who act at the same moment still do, even if this action has put them out."""
        for slot in self._tied_with(acting):
            who, earlier = slot.fighter, self.turn.before_felling
            if not slot.done and self.scene.is_out(who) and (slot.last_blow or not before.is_out(who)):
                self._replace(slot, slot._replace(last_blow=True))
                was = {**before.stored_changes(self.scene).get(who, {}), **earlier.get(who, {})}
                self.turn = self.turn._replace(before_felling={**earlier, who: was})

    def put_before(self, moved: Slot, other: Slot | None) -> None:
        """Without the other, it goes last."""
        order = [slot for slot in self.turn.order if slot != moved]
        order.insert(order.index(other) if other else len(order), moved)
        self.turn = self.turn._replace(order=tuple(order))

    def aim(self, slot: Slot, at: str) -> None:
        """Turns the attack that was declared for the slot on another target."""
        if (declared := self.turn.declared_for(slot)) and declared.at:
            moves = list(self.turn.declared[slot.fighter])
            moves[slot.action - 1] = declared._replace(at=at)
            self.turn = self.turn._replace(declared={**self.turn.declared, slot.fighter: tuple(moves)})

    def settle(self, even_if_over: bool = False) -> None:
        """Goes on to the next decision."""
        scene, rounds_started = self.scene, 0
        self._follow_consequences()
        if self._rule and self._rule["follows_changes"]:
            self.place_again()
        while scene.combatants:
            if declaring := self.turn.declaring:
                self.turn = self.turn._replace(declaring=tuple(who for who in declaring if not scene.is_out(who)))
            self.bring_up_to_date()
            if self.turn.declaring or (not even_if_over and is_over(scene, self.turn)):
                return
            if scene.fighting["counter"] and any(map(self._referee.countering, scene.combatants)):
                return
            slot = self.turn.slot
            if not slot:
                self._next_round()
                rounds_started += 1
                continue
            for each in (slot, *self._tied_with(slot)):
                self.begin(each.fighter)
            # While nobody can act, it is the GM's to pass each turn.
            is_idle = rounds_started > 1 or (rounds_started and all(map(scene.is_out, scene.combatants)))
            if is_idle or self._can_act(slot):
                self._store_declared_values(slot.action)
                self._store_declared_fact(slot.action)
                return
            self.close(slot)

    def place_again(self) -> None:
        """All who have yet to act, except whoever is in the middle of their turn."""
        turn, slot = self.turn, self.turn.slot
        under_way = slot if slot and slot.action == 1 and slot.fighter in turn.begun else None
        self.turn = turn._replace(order=tuple(each for each in turn.order if each.done or each == under_way))
        self.bring_up_to_date(after=under_way)

    def bring_up_to_date(self, after: Slot | None = None) -> None:
        """Gives each fighter a slot for each action. Slots that are there already stay where they are."""
        store_round_number(self.scene, self.turn.round)
        passes = self._passes()
        order = [
            slot
            for slot in self.turn.order
            if slot.fighter in passes and (slot.done or slot.action <= passes[slot.fighter])
        ]
        placed = {slot[:2] for slot in order}
        for who, count in passes.items():
            for action in range(1, count + 1):
                if (who, action) not in placed:
                    new = self._new_slot(who, action, order)
                    key = self._key(new)
                    later = (
                        at for at, slot in enumerate(order) if not slot.done and self._key(slot) > key and slot != after
                    )
                    order.insert(next(later, len(order)), new)
        self.turn = self.turn._replace(order=tuple(order))

    def _can_act(self, slot: Slot) -> bool:
        referee = self._referee
        if self.scene.is_out(slot.fighter) and not slot.last_blow:
            return slot.action == 1 and bool(referee.rolls_due(slot.fighter))
        return not (referee.is_spent(slot) or referee.is_held_back(slot))

    def _next_round(self) -> None:
        was_over = is_over(self.scene, self.turn)
        for who in self.scene.combatants:
            end_round(self.scene, who)
        self._follow_consequences()
        # A fight that the end of a round decides has ended in that round.
        self.turn = self.turn._replace(round=self.turn.round + (was_over or not is_over(self.scene, self.turn)))
        self.start_round()

    def _follow_consequences(self) -> None:
        if self.scene.changed_since(self._settled):
            self.scene.follow_consequences(self._settled)
            self._settled = self.scene.copy()

    def _replace(self, old: Slot, new: Slot) -> None:
        self.turn = self.turn._replace(order=tuple(new if slot[:2] == old[:2] else slot for slot in self.turn.order))

    def _tied_with(self, slot: Slot) -> list[Slot]:
        if not (self._rule and self._rule["simultaneous"]):
            return []
        equal = (each for each in self.turn.order if each.rank == slot.rank and each.fighter != slot.fighter)
        return [each for each in equal if self._key(each) == self._key(slot)]

    def _passes(self) -> dict[str, int]:
        scene, formula = self.scene, self._rule["passes"] if self._rule else 1
        return {who: max(1, min(int(scene.evaluate(formula, who)), limits.PASSES)) for who in scene.combatants}

    def _key(self, slot: Slot) -> tuple[int, tuple[int, ...], str]:
        return slot.action, slot.rank, self._team(slot.fighter) if self._rule and "by_side" in self._rule else ""

    def _team(self, who: str) -> str:
        """Equal for those who share one roll."""
        return self.scene.profile(who).side if self._rule and "by_side" in self._rule else who

    def _new_slot(self, who: str, action: int, order: list[Slot]) -> Slot:
        slot = Slot(who, action)
        if not (rule := self._rule):
            return slot
        mates = (other for other in order if self._team(other.fighter) == self._team(who))
        if not rule["declared"] and not rule["follows_changes"] and (mate := next(mates, None)):
            return slot._replace(value=mate.value, rank=mate.rank)
        declared = self.turn.declared_for(slot)
        rolls = [*([declared.what] if declared and declared.do == "roll" else []), rule["roll"]]
        value = self._initiative(rule, self._leader(rule, who), rolls)
        rank = tuple(part if rule["lowest_first"] else -part for part in _sorting_key(value))
        return slot._replace(value=shown_value(value or 0, self.scene.die), rank=rank)

    def _leader(self, rule: Order, who: str) -> str:
        if "by_side" not in rule:
            return who
        scene = self.scene
        side = [other for other in scene.combatants if self._team(other) == self._team(who)]
        able = [other for other in side if not scene.is_out(other)] or side
        return max(able, key=lambda other: _sorting_key(scene.evaluate(rule["by_side"], other)))

    def _initiative(self, rule: Order, who: str, rolls: list[str]) -> Value:
        """From the first of the rolls that works it out. In one round a fighter always gets the same dice for it."""
        seed = (self.turn.seed * 1000 + (0 if rule["once"] else self.turn.round) << 32) + crc32(who.encode())
        for program in (self._programs[roll] for roll in rolls if roll in self._programs):
            walk = Walk(program, Filling(self.scene, program, who), RandomFaces(seed))
            if (value := walk.as_far_as(rule["value"])) is not None:
                return value
        return 0

    def _store_declared_values(self, action: int) -> None:
        """Rolls read fighters and not the order, so this is how a roll learns how fast its target's maneuver is."""
        if not (self._rule and (name := self._rule["declared_value"])):
            return
        scene, turn = self.scene, self.turn
        values = {slot.fighter: slot.value for slot in turn.order if slot.action == action and turn.declared_for(slot)}
        field = scene.conditions[name]["field"]
        for who in turn.declared.keys() & scene.combatants.keys():
            value = parse_dice(values[who], scene.die) if who in values else None
            lasting = (
                None if value is None else fitted(field, value if field["type"] == "dice" else value.pips, scene.die)
            )
            scene.put(who, name, Layers(lasting))

    def _store_declared_fact(self, action: int) -> None:
        """This is how an interrupt learns what its target is about to do."""
        if not (self._rule and (name := self._rule["declared_fact"])):
            return
        scene, referee = self.scene, self._referee
        for who in self.turn.declared.keys() & scene.combatants.keys():
            holds = any(
                scene.holds(rules_of(scene, move)["facts"].get(name, False), who, move.at)
                and (slot := referee.open_slot(who))
                and slot.action == action
                for move in self.turn.declared[who][action - 1 : action]
            )
            scene.put(who, name, Layers(True) if holds else UNSET)


def _sorting_key(value: Value) -> tuple[int, int]:
    return (value.weight, value.pips) if isinstance(value, Dice) else (int(value), 0)
