"""A fight as `Book.fight` gives it: the engine's Fight, with fighters by name and moves in words."""

from dataclasses import dataclass, field
from typing import Any

from .engine.errors import RollError
from .engine.fight import fight as engine
from .engine.fight.legality import Option
from .engine.fight.log import told
from .engine.fight.matchup import FightersOdds, Matchup
from .engine.fight.rollers import TellingRoller
from .engine.fight.telling import label, offer
from .engine.fight.turn import Move as EngineMove
from .engine.fighters.party import fighter_called, whole_condition
from .engine.rolling.sources import ListedFaces, RandomFaces


@dataclass(frozen=True)
class Move:
    label: str
    kind: str  # "declare", "roll", "act", "answer" or "pass".
    by: str  # The name of the fighter who decides.
    id: str  # Of the maneuver, roll or action, or of the defense in an answer.
    at: str  # The other fighter's name, if there is one.
    cost: str
    refusal: str  # Why it is not allowed. Empty for each of `Fight.moves`.
    _move: EngineMove = field(repr=False)

    def __str__(self) -> str:
        return self.label


@dataclass(frozen=True)
class Fight:
    """Immutable: `play` gives the next one."""

    _fight: engine.Fight = field(repr=False)
    last: dict[str, Any] | None = None  # The latest move: its `label`, its `changes` in words, and any roll's `result`.

    @property
    def over(self) -> bool:
        return self._fight.over

    @property
    def winner(self) -> str | None:
        return self._fight.winner

    @property
    def round(self) -> int:
        assert self._fight.turn
        return self._fight.turn.round

    def condition(self, name: str) -> dict[str, Any]:
        """As a party file takes it."""
        scene = self._fight.scene
        return whole_condition(
            scene, fighter_called(name, [each.profile.fighter for each in scene.combatants.values()])["id"]
        )

    def moves(self) -> list[Move]:
        """What the fighter whose decision is open may do. Only a fight that is over has none."""
        return [self._worded(each) for each in self._options() if not each.refusal]

    def refused(self) -> list[Move]:
        """What they may not do, each with its `refusal`."""
        return [self._worded(each) for each in self._options() if each.refusal]

    def chances(self, move: Move) -> FightersOdds:
        """What `odds` gives for a roll or an answer. An attack meets its target's usual defense."""
        if move.kind not in ("roll", "answer"):
            raise RollError(f"'{move}' throws no dice.")
        return Matchup(self._fight, move._move).odds()

    def play(self, move: Move, dice: list[int] | None = None, choose: dict[str, object] | None = None) -> "Fight":
        """Where the target has a choice, an attack's dice are thrown with the answer, which is the next move."""
        if move._move not in (each.move for each in self._options()):
            raise RollError(f"'{move}' is not one of the moves now.")
        faces = None if dice is None else ListedFaces(dice, "dice")
        roller = TellingRoller(faces or RandomFaces(self._fight.next_seed), {"move": choose or {}})
        after = self._fight.play(move._move, roller)
        if faces:
            faces.finish()
        line = told(self._fight, after, roller)
        changes = [f"{each['name']}: {each['text']}" for each in (*line["changes"], *line["time_changes"])]
        return Fight(after, {"label": line["label"], "changes": changes, "result": line.get("result")})

    def _options(self) -> list[Option]:
        return [] if self.over else self._fight.options()

    def _worded(self, option: Option) -> Move:
        move, name, offered = option.move, self._fight.scene.name, offer(self._fight, option)
        terms = offered["cost"], option.refusal, move
        if move.defense:
            return Move(
                f"{name(move.at)}: {offered['label']}", "answer", name(move.at), move.defense, name(move.by), *terms
            )
        kind = "declare" if move.declares and move.do != "pass" else move.do
        return Move(label(self._fight, move), kind, name(move.by), move.what, move.at and name(move.at), *terms)
