"""The tactic: from a Fight to a move, in the same way for every game."""

from collections.abc import Iterable, Iterator

from fightbook.engine.fight.fight import Fight
from fightbook.engine.fight.legality import Option, rules_of
from fightbook.engine.fight.turn import INTERRUPT, USUAL, Move
from fightbook.engine.fighters.party import NO_DEFENSE
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.program.formulas import is_constant

from .appraisal import Appraisal
from .habits import recoveries

IN_WORDS = (
    "Each fighter got up or broke free when they could, then made the attack most likely to bring a foe down, or a "
    "favorite of theirs. They defended when that was worth its cost, and spent points at the first chance. "
    "Range and position are left out."
)
_BETTER_THAN_EVEN = 1.05  # An even trade only puts things off.
_FAVORITE = 10  # Above the score of any blow.


class Tactic:
    def __init__(self, fight: Fight) -> None:
        self._start, self._appraisal = fight, Appraisal(fight)
        self._recoveries = list(recoveries(fight.scene.fighting, dict(fight.programs)))
        self._attacks: dict[tuple[str, str], list[Move]] = {}
        self._boosts: dict[str, list[Move]] = {}

    def prepare(self) -> Iterator[None]:
        """Appraises every attack on every opponent. It yields often, so that a page can do something else between."""
        fight, rolls = self._start, self._start.scene.fighting["rolls"]
        for who in fight.scene.combatants:
            favorites = self._favorites(who)
            known = [
                key
                for key, rules in rolls.items()
                if rules["role"] in ("action", "free") and fight.referee.knows(who, key)
            ]
            for at in fight.scene.combatants:
                if fight.scene.profile(at).side != fight.scene.profile(who).side:
                    attacks = [
                        Move("roll", who, key, at)
                        for key in known
                        if rolls[key]["harms"] or (key in favorites and rolls[key]["aimed"])
                    ]
                    self._attacks[who, at] = [each for each in attacks if rolls[each.what]["offered"] is not False]
                    for attack in self._attacks[who, at]:
                        self._appraisal.blow(attack)
                        yield
        for who in fight.scene.combatants:
            self._boosts[who] = list(self._find_boosts(who))
            yield

    def move(self, fight: Fight, tried: set[tuple[int, str, str]]) -> Move:
        """`tried` collects the moves that don't end a turn, so that each is made once in a round."""
        decision, turn = fight.decision, fight.turn
        assert decision
        assert turn
        if turn.attack:
            return self._answered(fight, turn.attack)
        who, referee = decision.who, fight.referee
        if decision.to == "declare":
            declarations = (
                each._replace(declares=True)
                for each in self._ranked(fight, who, fight.targets(who))
                if rules_of(fight.scene, each)["role"] == "action"
            )
            return next(
                (each for each in declarations if not referee.option(each).refusal), Move("pass", who, declares=True)
            )
        if due := referee.rolls_due(who):
            return Move("roll", who, due[0])
        for move in (
            self._ranked(fight, who, [referee.countering(who)])
            if decision.to == "counter"
            else self._wishes(fight, who)
        ):
            if (turn.round, who, move.what) not in tried and not referee.option(move).refusal:
                if rules_of(fight.scene, move)["role"] == "free":
                    tried.add((turn.round, who, move.what))
                return self._answered(fight, move)
        return Move("pass", who)

    def _wishes(self, fight: Fight, who: str) -> Iterator[Move]:
        """What the fighter would like to do on their turn, the dearest first."""
        scene, targets = fight.scene, fight.targets(who)
        if not targets:  # The last blow of one who fell at the same moment as everyone else.
            return
        for move, conditions in self._recoveries:
            for name in conditions:
                if name in scene.combatants[who].layers:
                    holder = scene.value(who, name) if scene.conditions[name]["holds_fighter"] else targets[0]
                    yield move._replace(
                        by=who, at=holder if rules_of(scene, move)["aimed"] and holder in scene.combatants else ""
                    )
        yield from self._boosts[who]
        yield from self._ranked(fight, who, targets)
        # With no attack allowed, a roll that the moment calls for may earn one.
        for move in fight.referee.listed(who, targets):
            if move.do == "roll" and not is_constant(rules_of(scene, move)["offered"]):
                yield move

    def _ranked(self, fight: Fight, who: str, targets: Iterable[str]) -> list[Move]:
        favorites, scored = self._favorites(who), []
        declared = fight.referee.next_declared(who) if fight.turn and not fight.turn.declaring else None
        for at in targets:
            room = self._appraisal.room(fight.scene, at)
            for attack in self._attacks.get((who, at), ()):
                if declared and attack.what != declared.what and fight.referee.role(attack) == "action":
                    continue
                scored.append(
                    (self._appraisal.blow(attack).score(room) + _FAVORITE * (attack.what in favorites), attack)
                )
        return [attack for _, attack in sorted(scored, key=lambda pair: -pair[0])]

    def _answered(self, fight: Fight, attack: Move) -> Move:
        """With the target's best answer. One whose own `defense` is given keeps to it."""
        if not attack.at or fight.scene.profile(attack.at).fighter.get("defense"):
            return attack._replace(defense=fight.referee.usual_defense(attack))
        answers = fight.referee.allowed_answers(attack)
        if len(answers) == 1:
            return answers[0].move
        return max(answers, key=lambda answer: self._benefit(fight, answer)).move

    def _benefit(self, fight: Fight, answer: Option) -> float:
        """The harm that it averts and deals, less the blow that the target gives up for it."""
        move, scene, appraisal = answer.move, fight.scene, self._appraisal
        if move.defense == NO_DEFENSE:
            return 0
        if move.defense == INTERRUPT:
            return self._best_score(fight, move.at, move.by)  # Their own blow is then sure to be struck.
        room = appraisal.room(scene, move.at)
        averted = appraisal.blow(move._replace(defense=NO_DEFENSE)).score(room) - appraisal.blow(move).score(room)
        dealt = appraisal.blow(move, on_attacker=True).score(appraisal.room(scene, move.by))
        blows = [price for price in answer.prices if scene.conditions[price.cost["condition"]]["per_round"]]
        if not blows:
            return averted + dealt
        # Like the blow that is averted, the one given up counts as unanswered.
        given_up = _BETTER_THAN_EVEN * self._best_score(fight, move.at, move.by, NO_DEFENSE)
        if _is_alone(scene, move.at) and any(scene.value(move.at, cost["condition"]) <= spent for cost, spent in blows):
            return dealt - given_up  # They would only meet the same attack next round.
        return averted + dealt - given_up

    def _best_score(self, fight: Fight, who: str, at: str, defense: str = USUAL) -> float:
        room = self._appraisal.room(fight.scene, at)
        blows = (self._appraisal.blow(each._replace(defense=defense)) for each in self._attacks.get((who, at), ()))
        return max((blow.score(room) for blow in blows), default=0)

    def _find_boosts(self, who: str) -> Iterator[Move]:
        fight = self._start._replace(turn=None)
        if attack := self._best_allowed(fight, who, fight.targets(who)):
            reply = self._best_allowed(fight, attack.at, [who])
            for key, action in fight.scene.fighting["actions"].items():
                move = Move("act", who, key, overrule=True)
                if (
                    action["role"] == "free"
                    and fight.scene.holds(action["offered"], who)
                    and self._appraisal.gains(move, attack, reply)
                ):
                    yield move._replace(overrule=False)

    def _best_allowed(self, fight: Fight, who: str, targets: list[str]) -> Move | None:
        for move in self._ranked(fight, who, targets):
            is_offered = fight.scene.holds(rules_of(fight.scene, move)["offered"], who, move.at)
            if is_offered and not fight.referee.option(move).refusal:
                return move
        return None

    def _favorites(self, who: str) -> list[str]:
        return self._start.scene.profile(who).fighter.get("favorites", [])


def _is_alone(scene: Scene, who: str) -> bool:
    side = scene.profile(who).side
    return all(
        other == who or each.profile.side != side or scene.is_out(other) for other, each in scene.combatants.items()
    )
