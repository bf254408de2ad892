"""What a fighter may do now, what it costs, and why the rest is refused."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from fightbook.engine.errors import RollError
from fightbook.engine.fighters.clocks import UNSET
from fightbook.engine.fighters.combatant import Combatant, NotKnownError
from fightbook.engine.fighters.fighting import NOBODY, OUT, Cost, MoveRules, Reaction, Terms
from fightbook.engine.fighters.party import NO_DEFENSE
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.fighters.status import badges, worded
from fightbook.engine.program.formulas import Value, is_constant
from fightbook.engine.program.text import in_sentence

from .turn import INTERRUPT, UNASKED, USUAL, Move, Slot, Turn


class Price(NamedTuple):
    cost: Cost
    amount: int

    def __str__(self) -> str:
        return f"{self.amount} {self.cost['unit'].replace('(s)', '' if self.amount == 1 else 's')}"


class Option(NamedTuple):
    move: Move
    prices: list[Price]
    refusal: str  # Empty if it is allowed.


class Circumstances(dict[str, Value]):
    """What a move's formulas read beside the fighters: `role`, `declared`, `on_turn` and the attack's facts."""

    def __init__(self, role: str, declared: bool, scene: Scene | None = None, attack: Move | None = None) -> None:
        super().__init__(role=role, declared=declared, on_turn=role == "action")
        self._scene, self._attack = scene, attack

    def __missing__(self, name: str) -> Value:
        if not (self._scene and self._attack):
            raise NotKnownError  # The reaction is being declared, or rolled by itself.
        fact = rules_of(self._scene, self._attack)["facts"][name.removeprefix("attack.")]
        value: Value = self._scene.evaluate(fact, self._attack.by, self._attack.at)
        return value


def rules_of(scene: Scene, move: Move) -> MoveRules:
    listed: Mapping[str, MoveRules] = scene.fighting["actions"] if move.do == "act" else scene.fighting["rolls"]
    if move.what not in listed:
        raise RollError(f"The rules have no move '{move.what}'.")
    return listed[move.what]


class Referee(NamedTuple):
    """Judges moves at one moment. Without a `turn`, no fight is running and only conditions count."""

    scene: Scene
    turn: Turn | None

    def options(self, who: str, at: str, declares: bool = False) -> list[Option]:
        """All that the fighter's list holds against one target, the likeliest choice first."""
        return [self.option(move) for move in self.listed(who, [at], declares)]

    def listed(self, who: str, targets: list[str], declares: bool = False) -> Iterator[Move]:
        scene, fighting = self.scene, self.scene.fighting
        if not declares and (due := self.rolls_due(who)):
            yield from (Move("roll", who, roll) for roll in due)
            return
        countering = "" if declares else self.countering(who)
        moves = [Move("roll", who, key, declares=declares) for key in fighting["rolls"] if self.knows(who, key)]
        moves += [Move("act", who, key, declares=declares) for key in fighting["actions"]]
        for move in sorted(moves, key=self._likelihood):
            rules = rules_of(scene, move)
            if declares:
                is_listed = rules["role"] == "action" or bool(rules["reaction"])
            else:
                is_listed = rules["role"] == "action" or (rules["role"] == "free" and not countering)
            if is_listed and (rules["aimed"] or not countering):
                for at in ([countering] if countering else targets) if rules["aimed"] else [""]:
                    if scene.holds(rules["offered"], who, at):
                        yield move._replace(at=at)

    def option(self, move: Move) -> Option:
        rules, role = rules_of(self.scene, move), self.role(move)
        if role == "tool" or (move.do == "roll" and move.what in self.rolls_due(move.by)):
            return Option(move, [], "")
        declared = move.declares or bool(self.turn and self.turn.has_declared(move.by, move.what))
        names = Circumstances(role, declared)
        names["on_turn"] = role == "action" or self._is_on_turn(move.by)
        # A reaction that is rolled by itself answers no move of this fight, so it is not paid for.
        prices = [] if role == "reaction" and not move.declares else self._prices(rules, move.by, move.at, names)
        refusal = self.hindrance(move, names) or self._out_of_place(move, role) or self._shortfall(move.by, prices)
        return Option(move, prices, refusal)

    def hindrance(self, move: Move, names: Circumstances) -> str:
        """Why the fighter's condition forbids the move, if it does."""
        slot = self.open_slot(move.by)
        referee = self._before_felling(move.by) if slot and slot.last_blow and self.role(move) != "counter" else self
        return referee._forbidden(rules_of(self.scene, move), move.by, move.at, names)

    def _before_felling(self, who: str) -> "Referee":
        """A last blow is judged as if the fighter had not been felled. What hindered them before still does."""
        scene, earlier = self.scene.copy(), self.turn.before_felling.get(who, {}) if self.turn else {}
        fighter = scene.profile(who).fighter.copy()
        fighter["condition"] = {name: value for name, value in earlier.items() if value is not None}
        layers = Combatant.read(scene.game, fighter, scene.combatants).layers
        for name in earlier.keys() & scene.conditions.keys():
            scene.put(who, name, layers.get(name, UNSET))
        return Referee(scene, self.turn)

    def answers(self, attack: Move) -> list[Option]:
        """What the target can do about it: their usual answer first, and "none" always among them."""
        usual = self.usual_defense(attack)
        first = INTERRUPT if self.usually_interrupts(attack) else usual

        def rank(option: Option) -> tuple[bool, bool, bool]:
            return option.move.defense != first, option.move.defense != usual, bool(option.refusal)

        by_label: dict[str, Option] = {}
        for option in sorted(self._all_answers(attack, self._reactions_to(attack)), key=rank):
            key = option.move.defense
            by_label.setdefault(key if key in (INTERRUPT, NO_DEFENSE) else str(self.reaction(key)["label"]), option)
        return list(by_label.values())

    def allowed_answers(self, attack: Move) -> list[Option]:
        reactions = [] if self.scene.is_out(attack.at) else self._reactions_to(attack)
        return [each for each in self._all_answers(attack, reactions) if not each.refusal]

    def answer(self, attack: Move, defense: str) -> Option:
        reaction, names = self.reaction(defense), self.circumstances(attack, defense)
        move = attack._replace(defense=defense)
        if self.scene.profile(attack.at).fighter.get("unnamed"):
            return Option(move, [], self._cannot_act(attack.at))  # What they have to pay with is not known.
        prices = self._prices(reaction, attack.at, attack.by, names)
        refusal = self._forbidden(reaction, attack.at, attack.by, names) or self._shortfall(attack.at, prices)
        if not self._applies(attack, defense):
            names_of = [self.scene.fighting["rolls"][key]["name"] for key in (defense, attack.what)]
            refusal = refusal or f"{names_of[0]} is no answer to {names_of[1]} here."
        return Option(move, prices, refusal)

    def usual_defense(self, attack: Move) -> str:
        """What they have declared, or else their own choice, or else the game's: the first that they may use."""
        scene, own = self.scene, self.scene.profile(attack.at).fighter.get("defense", "")
        typed = {name for name, value in (attack.inputs or {}).items() if str(value).strip()}
        reactions = self._reactions_to(attack)
        declared = [key for key in reactions if self.turn and self.turn.has_declared(attack.at, key)]
        for key in (*declared, *([own] if own in reactions else []), *([] if own == NO_DEFENSE else reactions)):
            reaction = self.reaction(key)
            if not typed.isdisjoint(reaction["sets"]):
                continue  # Whoever typed the foe's numbers has said how they defend.
            is_wanted = key in (*declared, own) or scene.holds(
                reaction["usual"], attack.at, attack.by, self.circumstances(attack, key)
            )
            if is_wanted and not self.answer(attack, key).refusal:
                return key
        return NO_DEFENSE

    def usually_interrupts(self, attack: Move) -> bool:
        """One who is faster strikes first, unless they have a defense of their own choice."""
        return self.may_interrupt(attack) and not self.scene.profile(attack.at).fighter.get("defense")

    def as_answered(self, move: Move) -> Move:
        """The move, with what its target does by habit if they are `UNASKED`."""
        if move.defense != UNASKED:
            return move
        return move._replace(defense=INTERRUPT if self.usually_interrupts(move) else USUAL)

    def reaction(self, defense: str) -> Reaction:
        rules = self.scene.fighting["rolls"].get(defense)
        if not (rules and (reaction := rules["reaction"])):
            raise RollError(f"The rules have no defense '{defense}'.", "defense")
        return reaction

    def circumstances(self, attack: Move, defense: str) -> Circumstances:
        declared = bool(self.turn and self.turn.has_declared(attack.at, defense))
        return Circumstances("reaction", declared, self.scene, attack)

    def may_interrupt(self, attack: Move) -> bool:
        rule, turn = self.scene.fighting["order"], self.turn
        if not (rule and rule["interrupts"] and turn and attack.at) or self.role(attack) != "action":
            return False
        own, theirs = self.open_slot(attack.by), self.open_slot(attack.at)
        if not (own and theirs) or theirs.action != own.action or theirs.rank <= own.rank:
            return False
        return not self.scene.is_out(attack.at) and not self.is_held_back(theirs)

    def role(self, move: Move) -> str:
        """The move's own, except that an action is a "counter" where it is the free attack that its maker is owed."""
        role = rules_of(self.scene, move)["role"]
        is_counter = role == "action" and not move.declares and move.at and self.countering(move.by) == move.at
        return "counter" if is_counter else role

    def countering(self, who: str) -> str:
        """Whom the fighter may attack out of turn, if anyone."""
        name = self.scene.fighting["counter"]
        foe = str(self.scene.value(who, name)) if name else NOBODY
        return "" if foe == NOBODY or self.scene.is_out(who) or self.scene.is_defeated(foe) else foe

    def rolls_due(self, who: str) -> list[str]:
        """What one who can't act must still roll, such as to stay alive."""
        scene, fighting = self.scene, self.scene.fighting
        if not scene.is_out(who) or ((slot := self.open_slot(who)) and slot.last_blow):
            return []
        return [roll for roll in fighting["rolls_when_out"] if scene.holds(fighting["rolls"][roll]["offered"], who)]

    def open_slot(self, who: str) -> Slot | None:
        """The fighter's next action in this round."""
        for slot in self.turn.order if self.turn else ():
            if slot.fighter == who and not slot.done and not self.is_spent(slot):
                return slot
        return None

    def next_declared(self, who: str) -> Move | None:
        """What the fighter has declared for their next action."""
        return self.turn.declared_for(slot) if self.turn and (slot := self.open_slot(who)) else None

    def is_spent(self, slot: Slot) -> bool:
        rule = self.scene.fighting["order"]
        return slot.used or (rule is not None and slot.action <= int(self.scene.evaluate(rule["spent"], slot.fighter)))

    def is_held_back(self, slot: Slot) -> bool:
        """It was declared as a reaction, or as nothing, so it waits for an attack."""
        if self.turn and self.turn.declared.get(slot.fighter) == ():
            return True
        declared = self.turn and self.turn.declared_for(slot)
        rules = self.scene.fighting["rolls"].get(declared.what) if declared and declared.do == "roll" else None
        return rules is not None and rules["role"] == "reaction"

    def knows(self, who: str, roll: str) -> bool:
        return roll not in self.scene.profile(who).unlearned

    def _is_on_turn(self, who: str) -> bool:
        """Where nobody keeps turns, it may be anyone's."""
        return not (self.turn and self.turn.order) or (who in self.turn.begun and self.open_slot(who) is not None)

    def _likelihood(self, move: Move) -> tuple[bool, ...]:
        rules = rules_of(self.scene, move)
        is_declared = bool(self.turn and self.turn.has_declared(move.by, move.what))
        is_learned = move.what in self.scene.profile(move.by).fighter["maneuvers"]
        return (
            not is_declared,
            rules["role"] != "action",
            not rules["harms"],
            is_constant(rules["offered"]),
            not is_learned,
        )

    def _all_answers(self, attack: Move, reactions: list[str]) -> list[Option]:
        plain = [INTERRUPT, NO_DEFENSE] if self.may_interrupt(attack) else [NO_DEFENSE]
        return [
            *(self.answer(attack, key) for key in reactions),
            *(Option(attack._replace(defense=key), [], "") for key in plain),
        ]

    def _reactions_to(self, attack: Move) -> list[str]:
        answers = rules_of(self.scene, attack)["answers"] if attack.at else ()
        unlearned = self.scene.profile(attack.at).unlearned
        return [key for key in answers if key not in unlearned and self._applies(attack, key)]

    def _applies(self, attack: Move, defense: str) -> bool:
        return defense in rules_of(self.scene, attack)["answers"] and self.scene.holds(
            self.reaction(defense)["when"], attack.at, attack.by, self.circumstances(attack, defense)
        )

    def _cannot_act(self, who: str) -> str:
        scene = self.scene
        if not scene.is_out(who):
            return ""
        causes = [name for name, borne_on in scene.fighting["dependencies"]["values"].items() if OUT in borne_on]
        shown = badges(scene, who, causes) or badges(scene, who)  # A cause may have no badge of its own.
        return f"{scene.name(who)} can't act: {', '.join(shown) or 'out of the fight'}."

    def _forbidden(self, terms: Terms, who: str, foe: str, names: Circumstances) -> str:
        scene = self.scene
        bans = (
            worded(scene, ban["reason"], who, foe, names)
            for ban in terms["forbids"]
            if scene.holds(ban["when"], who, foe, names)
        )
        return self._cannot_act(who) or next(bans, "")

    def _out_of_place(self, move: Move, role: str) -> str:
        """Why the state of the fight forbids the move, if it does."""
        scene, turn, rules = self.scene, self.turn, rules_of(self.scene, move)
        if not turn:
            return ""
        name = scene.name(move.by)
        if move.do == "roll" and not self.knows(move.by, move.what):
            return f"{name} doesn't know {rules['name']}."
        if rules["offered"] is False:
            return f"{rules['name']} is not a move of its own in a fight."
        if not scene.holds(rules["offered"], move.by, move.at):
            return f"{name} is in no state to use {rules['name']}."
        if role != "action" or move.declares or not turn.order:
            return ""
        if turn.declared.get(move.by) == ():
            return f"{name} declared nothing."
        if not (slot := self.open_slot(move.by)):
            return f"{name} has no turn left in this {in_sentence(scene.fighting['round'])}."
        if (declared := turn.declared_for(slot)) and (declared.do, declared.what) != (move.do, move.what):
            return f"{name} declared {rules_of(scene, declared)['name']}."
        return ""

    def _prices(self, terms: Terms, who: str, foe: str, names: Circumstances) -> list[Price]:
        prices = []
        for cost in terms["costs"]:
            try:
                amount = int(self.scene.evaluate(cost["amount"], who, foe, names))
            except NotKnownError:
                continue
            if amount > 0:
                prices.append(Price(cost, amount))
        return prices

    def _shortfall(self, who: str, prices: list[Price]) -> str:
        for price in totals(prices):
            try:
                left = int(self.scene.value(who, price.cost["condition"]))
            except NotKnownError:
                continue
            if left < price.amount:
                return f"That takes {price}, and {self.scene.name(who)} has {left if left > 0 else 'none'} left."
        return ""


def totals(prices: list[Price]) -> list[Price]:
    """One for each condition that is spent."""
    found: dict[str, Price] = {}
    for cost, amount in prices:
        earlier = found.get(cost["condition"], Price(cost, 0))
        found[cost["condition"]] = Price(earlier.cost, earlier.amount + amount)
    return list(found.values())
