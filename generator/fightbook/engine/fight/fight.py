"""The Fight. Pages, commands, the book's examples and the simulator all play through it."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from fightbook.engine.errors import RollError
from fightbook.engine.fighters.clocks import UNSET
from fightbook.engine.fighters.fighting import Fighter, Game
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.program.definition import Program
from fightbook.engine.rolling.sources import RandomFaces
from fightbook.engine.rolling.walk import Ending

from .exchange import STOPPED, Exchange
from .legality import Option, Referee, rules_of
from .order import TurnKeeper, is_over
from .rollers import QuietRoller, Roller
from .turn import INTERRUPT, Move, Slot, Turn

_MOST_DECLARATIONS_LISTED = 3  # `play` takes more.


class Decision(NamedTuple):
    to: Literal["declare", "act", "answer", "counter"]
    who: str


class Played(NamedTuple):
    """The move that led to a Fight. Sentences about it are made afterwards, from this."""

    move: Move  # With the defense that was used.
    before: Scene
    after: Scene  # Before the turn passed on.
    ending: Ending | None = None


class RefusedError(RollError):
    """The rules forbid the move. The GM may play it again with `overrule`."""


class Fight(NamedTuple):
    """Immutable. Without a `turn` no fight is running, and the fighters only make rolls on one another."""

    scene: Scene
    programs: Mapping[str, Program]  # By id.
    turn: Turn | None = None
    played: Played | None = None

    @staticmethod
    def between(game: Game, programs: Mapping[str, Program], fighters: Iterable[Fighter]) -> "Fight":
        return Fight(Scene(game, fighters), programs)

    def start(self, seed: int) -> "Fight":
        keeper = TurnKeeper(self.scene, self.programs, Turn(seed))
        keeper.start_round()
        keeper.settle()
        return Fight(keeper.scene, self.programs, keeper.turn)

    @property
    def referee(self) -> Referee:
        return Referee(self.scene, self.turn)

    @property
    def over(self) -> bool:
        return is_over(self.scene, self.turn)

    @property
    def winner(self) -> str | None:
        """The side that is left, as its first fighter spells it. None while it goes on, and if all have fallen."""
        standing = (who for who in self.scene.combatants if not self.scene.is_defeated(who))
        who = next(standing, None) if self.over else None
        return who and self.scene.profile(who).fighter["side"]

    @property
    def decision(self) -> Decision | None:
        if not (turn := self.turn):
            return None
        if turn.attack:
            return Decision("answer", turn.attack.at)
        if turn.declaring:
            return Decision("declare", turn.declaring[0])
        if who := next(filter(self.referee.countering, self.scene.combatants), ""):
            return Decision("counter", who)
        return Decision("act", slot.fighter) if (slot := turn.slot) else None

    def targets(self, who: str) -> list[str]:
        """The opponents who are still in the fight, with any that the fighter has declared against first."""
        scene, side = self.scene, self.scene.profile(who).side
        others = [other for other in scene.combatants if other != who and not scene.is_defeated(other)]
        declared = self.referee.next_declared(who)
        opponents = [other for other in others if scene.profile(other).side != side]
        if not opponents and self.turn and (felled := [slot.fighter for slot in self.turn.order if slot.last_blow]):
            # One who is felled on a tie can be struck until that moment is over.
            opponents = [other for other in felled if scene.profile(other).side != side]
        elif not opponents:  # With nobody else left, allies may spar.
            opponents = others
        return sorted(opponents, key=lambda other: not declared or other != declared.at)

    def options(self) -> list[Option]:
        """All that the one who decides could want, with what it costs, and why it is refused if it is."""
        if not (self.turn and (decision := self.decision)):
            return []
        referee, who, declares = self.referee, decision.who, decision.to == "declare"
        if self.turn.attack:
            return referee.answers(self.turn.attack)
        found = [referee.option(move) for move in referee.listed(who, self.targets(who), declares)]
        if declares and len(self.turn.declared.get(who, ())) + 1 < _MOST_DECLARATIONS_LISTED:
            found += [option._replace(move=option.move._replace(more=True)) for option in found]
        # Passing stands before the free moves, so that a program which takes the first move can't go round in circles.
        free = [
            each
            for each in found
            if (rules := rules_of(self.scene, each.move))["role"] == "free" and not rules["harms"]
        ]
        return [
            *(each for each in found if each not in free),
            Option(Move("pass", who, declares=declares), [], ""),
            *free,
        ]

    def moves(self) -> list[Move]:
        return [option.move for option in self.options() if not option.refusal]

    def play(self, move: Move, roller: Roller | None = None) -> "Fight":
        """Any fighter may move, and one who acts out of turn uses up their next action. Raises RefusedError."""
        self._check_fighters(move)
        if move.declares:
            return self._declare(move)
        if move.do == "pass":
            return self._pass(move)
        move = self.referee.as_answered(move)
        if move.defense == INTERRUPT:
            return self._interrupt(move)
        fight = self.ready_for(move)
        if self.turn and not move.defense and len(fight.referee.allowed_answers(move)) > 1:
            _check(move, fight.referee.option(move).refusal)
            turn = (fight.turn or self.turn)._replace(attack=move, played=self.turn.played + 1)
            return fight._replace(turn=turn, played=Played(move, fight.scene, fight.scene))
        return fight._exchanged(move, roller or QuietRoller(RandomFaces(self.next_seed)))

    @property
    def next_seed(self) -> int:
        return (self.turn.seed << 24) + self.turn.played if self.turn else 0

    def ready_for(self, move: Move) -> "Fight":
        """An action ends any declaring, and begins its maker's turn if that has yet to come."""
        turn = self.turn
        if (
            not (turn and turn.order)
            or self.referee.role(move) != "action"
            or (move.by in turn.begun and not turn.declaring)
        ):
            return self
        keeper = TurnKeeper(self.scene, self.programs, turn._replace(declaring=()))
        keeper.begin(move.by)
        return self._replace(scene=keeper.scene, turn=keeper.turn)

    def exchange(self, move: Move) -> Exchange:
        """What the move would be, with its answer, if it were played now."""
        self._check_fighters(move)
        return Exchange(self.ready_for(move).referee, self.programs, move)

    def _check_fighters(self, move: Move) -> None:
        if not {move.by, move.at or move.by} <= self.scene.combatants.keys():
            raise RollError("That fighter is no longer there.")
        if move.by == move.at:
            raise RollError(f"{self.scene.name(move.by)} can't be their own foe.")

    def _exchanged(self, move: Move, roller: Roller) -> "Fight":
        referee = self.referee
        exchange, role = Exchange(referee, self.programs, move), referee.role(move)
        _check(move, exchange.refusal)
        scene, last, ending = exchange.opened(), None, None
        for leg in exchange.legs:
            if (values := exchange.filling(leg, scene, last)) is not None:
                before = scene.copy()
                last = roller.roll(leg, values, lambda effect, names: scene.apply(effect, leg.by, leg.at, names))  # noqa: B023 - called at once
                scene.follow_consequences(before)
            elif leg.name == "move":
                last = STOPPED
            ending = last if leg.name == "move" else ending
        if role == "counter" or (role == "action" and self.turn):
            self._forfeit_counters(scene)
        is_due = move.do == "roll" and move.what in referee.rolls_due(move.by)
        slot = referee.open_slot(move.by) if role == "action" else None
        slot = slot or (
            self.turn.slot if is_due and self.turn and self.turn.slot and self.turn.slot.fighter == move.by else None
        )
        return self._passed_on(Played(exchange.move, self.scene, scene, ending), slot)

    def _passed_on(self, played: Played, acted: Slot | None) -> "Fight":
        if not self.turn:
            return Fight(played.after, self.programs, None, played)
        keeper = self._keeper(played.after)
        if acted:
            keeper.spare_tied(acted, played.before)
            who = acted.fighter
            is_stopped = keeper.scene.is_out(who) and not acted.last_blow
            if is_stopped or not keeper.scene.holds(keeper.scene.fighting["goes_on"], who):
                keeper.close(acted)
                keeper.use_declared(who, played.move.what)
        keeper.use_declared(played.move.at, played.move.defense)
        return self._settled(keeper, played)

    def _declare(self, move: Move) -> "Fight":
        if move.do != "pass":
            _check(move, self.referee.option(move).refusal)
        keeper = self._keeper(self.scene)
        keeper.declare(move)
        return self._settled(keeper, Played(move, self.scene, self.scene))

    def _pass(self, move: Move) -> "Fight":
        """Gives up a counterattack, or else the fighter's next action."""
        keeper, referee = self._keeper(self.scene), self.referee
        if referee.countering(move.by):
            keeper.scene.put(move.by, self.scene.fighting["counter"], UNSET)
        elif slot := next((each for each in keeper.turn.order if each.fighter == move.by and not each.done), None):
            keeper.turn = keeper.turn._replace(declaring=())
            keeper.begin(move.by)
            keeper.close(slot)
        return self._settled(keeper, Played(move, self.scene, self.scene))

    def _interrupt(self, move: Move) -> "Fight":
        """The target's action comes first. The attacker's turn then comes again, if they can still take it."""
        referee, keeper = self.referee, self._keeper(self.scene)
        if not (referee.may_interrupt(move) and (theirs := referee.open_slot(move.at))):
            raise RefusedError(f"{self.scene.name(move.at)} is not fast enough to interrupt, or has no action left.")
        keeper.put_before(theirs, keeper.turn.slot)
        keeper.aim(theirs, move.by)
        return self._settled(keeper, Played(move, self.scene, self.scene))

    def _forfeit_counters(self, scene: Scene) -> None:
        """A counterattack is made at once or not at all."""
        name = scene.fighting["counter"]
        for who in scene.combatants if name else ():
            if scene.layers(who, name) == self.scene.layers(who, name):
                scene.put(who, name, UNSET)

    def _keeper(self, scene: Scene) -> TurnKeeper:
        if not self.turn:
            raise RollError("No fight is running.")
        return TurnKeeper(scene, self.programs, self.turn._replace(attack=None, played=self.turn.played + 1))

    def _settled(self, keeper: TurnKeeper, played: Played) -> "Fight":
        if self.turn and self.turn.order:
            keeper.settle(even_if_over=self.over)
        return Fight(keeper.scene, self.programs, keeper.turn, played)


def _check(move: Move, refusal: str) -> None:
    if refusal and not move.overrule:
        raise RefusedError(refusal, "refused")
