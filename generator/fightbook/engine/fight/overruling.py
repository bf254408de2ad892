"""What the GM does to a fight from outside its rules. Each gives the next Fight."""

from collections.abc import Callable, Iterable
from itertools import product

from fightbook.engine.errors import RollError
from fightbook.engine.fighters.clocks import UNSET, Clock, Layers
from fightbook.engine.fighters.combatant import read_condition
from fightbook.engine.fighters.scene import Scene

from .exchange import Exchange
from .fight import Fight
from .order import TurnKeeper, begin_turn, end_round, end_turn, store_round_number
from .turn import Move, Slot, Turn


def set_condition(fight: Fight, who: str, name: str, value: object, rounds: int = 0) -> Fight:
    """For good, or for some rounds. A blank value puts it back to its default."""
    scene = fight.scene.copy()
    condition = scene.conditions.get(name)
    if not condition or condition["worked_out"]:
        raise RollError(f"There is no condition '{name}' to set.")
    if value is None or value == "":
        scene.put(who, name, UNSET)
    elif rounds > 0:
        clock = Clock(read_condition(condition, scene.die, scene.combatants, value), False, "rounds", rounds)
        scene.put(who, name, Layers(scene.layers(who, name).lasting, (clock,)))
    else:
        scene.set_lasting(who, name, read_condition(condition, scene.die, scene.combatants, value))
    return _changed(fight, scene)


def give_action(fight: Fight, who: Iterable[str], action: str) -> Fight:
    """One of the game's actions without dice, such as a rest, for each of them to whom it applies. It takes no turn."""
    scene = fight.scene
    for fighter in who:
        if scene.holds(scene.fighting["actions"][action]["offered"], fighter):
            exchange = Exchange(fight.referee._replace(scene=scene), fight.programs, Move("act", fighter, action))
            exchange.prices = []
            scene = exchange.opened()
    return _changed(fight._replace(scene=scene), scene.copy())


def refresh(fight: Fight, who: Iterable[str]) -> Fight:
    """Points that were spent from an account stay spent."""
    scene = fight.scene.copy()
    for fighter, name in product(who, scene.conditions):
        if "account" not in scene.conditions[name]:
            scene.put(fighter, name, UNSET)
    return _changed(fight, scene)


def next_round(fight: Fight) -> Fight:
    """For fighters whose turns nobody is keeping."""
    scene = fight.scene.copy()
    for step in (end_turn, end_round, begin_turn):
        for who in scene.combatants:
            step(scene, who)
    if fight.turn:
        store_round_number(scene, fight.turn.round + 1)
    scene.follow_consequences(fight.scene)
    return Fight(scene, fight.programs, fight.turn and Turn(fight.turn.seed, fight.turn.round + 1))


def join(fight: Fight) -> Fight:
    """Gives a place to each fighter who has none. In a game of declarations they declare first."""

    def place(keeper: TurnKeeper) -> None:
        rule, placed = fight.scene.fighting["order"], {slot.fighter for slot in keeper.turn.order}
        if rule and rule["declared"]:
            new = [who for who in fight.scene.combatants if who not in placed]
            keeper.turn = keeper.turn._replace(declaring=(*keeper.turn.declaring, *new))

    return _reordered(fight, place)


def leave(fight: Fight, who: Iterable[str]) -> tuple[Fight, Scene]:
    """Their round is over, and so is whatever ties them to someone else. The scene still has them."""
    scene, leaving = fight.scene.copy(), set(who)
    for fighter in leaving:
        for other, (name, condition) in product(scene.combatants, scene.conditions.items()):
            if condition["holds_fighter"] and fighter in (other, scene.value(other, name)):
                scene.put(other, name, UNSET)
        for other in scene.combatants:
            scene.wear(
                other, lambda layers: layers._replace(clocks=tuple(c for c in layers.clocks if c.of not in leaving))
            )
        end_turn(scene, fighter)
        end_round(scene, fighter)
    scene.follow_consequences(fight.scene)
    staying = scene.copy()
    staying.combatants = {fighter: each for fighter, each in scene.combatants.items() if fighter not in leaving}
    if not (fight.turn and staying.combatants):
        return Fight(staying, fight.programs), scene
    turn = fight.turn._replace(declaring=tuple(each for each in fight.turn.declaring if each not in leaving))
    after = _reordered(Fight(staying, fight.programs, turn), lambda _: None)
    scene.combatants |= after.scene.combatants
    return after, scene


def move_slot(fight: Fight, start: int, end: int) -> Fight:
    """Whose turn it is changes only if an action is moved past another that is still to come."""

    def move(keeper: TurnKeeper) -> None:
        order = list(keeper.turn.order)
        order.insert(_position(fight, end), order.pop(_position(fight, start)))
        keeper.turn = keeper.turn._replace(order=tuple(order))

    return _reordered(fight, move)


def give_turn(fight: Fight, position: int) -> Fight:
    """That action is due now, even if it has been taken. Those before it are over, and those after it are to come."""
    assert fight.turn
    order = fight.turn.order
    slots = tuple(Slot(*slot[:4], done=at < _position(fight, position)) for at, slot in enumerate(order))
    keeper = TurnKeeper(fight.scene, fight.programs, fight.turn._replace(order=slots, declaring=(), attack=None))
    keeper.begin(order[position].fighter)
    return Fight(keeper.scene, fight.programs, keeper.turn)


def reroll_order(fight: Fight) -> Fight:
    def reroll(keeper: TurnKeeper) -> None:
        keeper.turn = keeper.turn._replace(seed=keeper.turn.seed + 1, order=())

    return _reordered(fight, reroll)


def mended(fight: Fight) -> Fight:
    """A stored turn may name fighters who have since been deleted, or moves that the rules no longer have."""
    if not (turn := fight.turn):
        return fight
    scene = fight.scene

    def exists(move: Move) -> bool:
        return move.what in (scene.fighting["actions"] if move.do == "act" else scene.fighting["rolls"])

    declared = {who: tuple(filter(exists, moves)) for who, moves in turn.declared.items()}
    sound = turn._replace(
        order=tuple(slot for slot in turn.order if slot.fighter in scene.combatants),
        # One whose declared moves are all gone is held to nothing, unlike one who declared nothing.
        declared={who: moves for who, moves in declared.items() if moves or not turn.declared[who]},
        declaring=tuple(who for who in turn.declaring if who in scene.combatants),
        attack=turn.attack if turn.attack and exists(turn.attack) else None,
    )
    return fight if sound == turn else _reordered(fight._replace(turn=sound), lambda _: None)


def _position(fight: Fight, index: int) -> int:
    if not (fight.turn and 0 <= index < len(fight.turn.order)):
        raise RollError("The order has changed. Try again.")
    return index


def _changed(fight: Fight, scene: Scene) -> Fight:
    scene.follow_consequences(fight.scene)
    after = Fight(scene, fight.programs, fight.turn)
    return _reordered(after, lambda _: None) if fight.turn and fight.turn.order else after


def _reordered(fight: Fight, change: Callable[[TurnKeeper], None]) -> Fight:
    """An attack that waits for its answer goes on waiting, while both its fighters are there and it is possible."""
    if not (turn := fight.turn):
        raise RollError("No fight is running.")
    attack = turn.attack
    if attack and not ({attack.by, attack.at} <= fight.scene.combatants.keys() and not fight.scene.is_out(attack.by)):
        attack = None
    keeper = TurnKeeper(fight.scene, fight.programs, turn._replace(attack=attack))
    change(keeper)
    keeper.settle()
    return Fight(keeper.scene, fight.programs, keeper.turn)
