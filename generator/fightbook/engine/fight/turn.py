"""A move, and how far a fight has come. Both are stored as JSON."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from fightbook.engine.fighters.fighting import Stored

# What a move's `defense` may be, beside a reaction's id and "none".
USUAL, INTERRUPT = "usual", "interrupt"
UNASKED = "unasked"  # An interrupt if that is the target's habit, or else the usual defense.


class Move(NamedTuple):
    """One decision. An attack without a `defense` waits for its target, whose answer is the same move with one."""

    do: Literal["roll", "act", "pass"]  # To "act" is to take one of the game's actions without dice.
    by: str
    what: str = ""
    at: str = ""
    defense: str = ""
    declares: bool = False  # It is only announced, for this round.
    more: bool = False  # Another declaration follows.
    inputs: Mapping[str, object] | None = None  # Typed over what the fighters fill in.
    overrule: bool = False  # The GM allows it, whatever forbids it.

    @staticmethod
    def read(stored: Mapping[str, Any]) -> "Move":
        return Move(**{key: stored[key] for key in Move._fields if key in stored})

    def stored(self) -> dict[str, Any]:
        return {key: value for key, value in self._asdict().items() if value}


class Slot(NamedTuple):
    """One action of one fighter in the order of a round."""

    fighter: str
    action: int
    value: str = ""
    rank: tuple[int, ...] = ()  # Lower goes first.
    done: bool = False
    last_blow: bool = False  # Someone who acts at the same moment has put the fighter out, too late to stop them.
    used: bool = False  # What was declared for it has been made, as an action or as an answer.


class Turn(NamedTuple):
    seed: int
    round: int = 1
    played: int = 0  # Moves so far. With the seed, it gives the next move's dice.
    order: tuple[Slot, ...] = ()  # Empty where rounds are kept but turns are not, as in a book's example.
    declared: Mapping[str, tuple[Move, ...]] = {}  # A fighter who is not listed is held to nothing.
    declaring: tuple[str, ...] = ()  # Who has yet to declare, the next one first.
    begun: tuple[str, ...] = ()  # Whose turn has started in this round.
    attack: Move | None = None  # It waits for its target's answer.
    # By fighter with a `last_blow`: the conditions that the felling changed, as they were before it.
    before_felling: Mapping[str, Mapping[str, Stored | None]] = {}

    @staticmethod
    def read(stored: Mapping[str, Any]) -> "Turn":
        return Turn(
            stored["seed"],
            stored["round"],
            stored["played"],
            tuple(Slot(**{**slot, "rank": tuple(slot["rank"])}) for slot in stored["order"]),
            {who: tuple(map(Move.read, moves)) for who, moves in stored["declared"].items()},
            tuple(stored["declaring"]),
            tuple(stored["begun"]),
            stored["attack"] and Move.read(stored["attack"]),
            stored.get("before_felling", {}),
        )

    def stored(self) -> dict[str, Any]:
        return self._asdict() | {
            "order": [slot._asdict() for slot in self.order],
            "declared": {who: [move.stored() for move in moves] for who, moves in self.declared.items()},
            "attack": self.attack and self.attack.stored(),
        }

    @property
    def slot(self) -> Slot | None:
        """The action that is due."""
        return next((slot for slot in self.order if not slot.done), None)

    def declared_for(self, slot: Slot) -> Move | None:
        moves = self.declared.get(slot.fighter, ())
        return moves[slot.action - 1] if slot.action <= len(moves) else None

    def has_declared(self, who: str, what: str) -> bool:
        return self.slot_declared_as(who, what) is not None

    def slot_declared_as(self, who: str, what: str) -> Slot | None:
        """The fighter's first action that was declared as this move, and has yet to be used for it."""
        for action, move in enumerate(self.declared.get(who, ()), 1):
            for slot in self.order if move.what == what else ():
                if slot.fighter == who and slot.action == action and not slot.used:
                    return slot
        return None
