"""Which conditions can bear on a question. Odds follow only the effects on those, which keeps their states few."""

from collections.abc import Iterable

from fightbook.engine.fighters.fighting import FOE, YOU, Fighting
from fightbook.engine.program.definition import Effect, Program
from fightbook.engine.program.formulas import Formula, names_in
from fightbook.engine.program.rewriting import formulas_of_effect, walk


def effects_of(program: Program) -> list[Effect]:
    steps = [step["effect"] for step in walk(program["steps"]) if step["kind"] == "effect"]
    return steps + [effect for outcome in program["outcomes"].values() for effect in outcome["effects"]]


class Relevant(set[tuple[str, str]]):
    """Pairs of a fighter and a condition. It includes all that each is worked out from, or follows from."""

    def __init__(self, fighting: Fighting, fighters: Iterable[str], pairs: Iterable[tuple[str, str]] = ()) -> None:
        super().__init__(pairs)
        self._fighting, self._fighters = fighting, list(fighters)

    def branch(self) -> "Relevant":
        return Relevant(self._fighting, self._fighters, self)

    def include(self, who: str, name: str) -> None:
        if (who, name) in self or name not in self._fighting["conditions"]:
            return
        self.add((who, name))
        condition = self._fighting["conditions"][name]
        self.read(who, "", condition["field"]["default"], *condition["limits"].values())
        for effect in self._fighting["consequences"]:
            if effect["condition"] == name:
                self.read(who, "", *formulas_of_effect(effect))

    def read(self, you: str, foe: str, *formulas: Formula) -> None:
        for name in names_in(*formulas):
            subject, *path = name.split(".")
            if path and subject in (YOU, FOE):
                self.include(you if subject == YOU else foe, path[0])
                for linked in path[1:]:  # It is read of whichever fighter a condition names.
                    for who in self._fighters:
                        self.include(who, linked)

    def follow(self, effects: list[Effect], you: str, foe: str) -> None:
        """Includes whatever is read by those of the effects that change something relevant."""
        size = -1
        while size != len(self):
            size = len(self)
            for effect in effects:
                if self.is_changed_by(effect, you, foe):
                    self.read(you, foe, *formulas_of_effect(effect))

    def is_changed_by(self, effect: Effect, you: str, foe: str) -> bool:
        return (you if effect["whose"] == "you" else foe, effect["condition"]) in self
