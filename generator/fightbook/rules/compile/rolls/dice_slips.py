"""Arithmetic on dice that is legal, but seldom means what its author thought."""

from fightbook.engine.dice.codes import Dice
from fightbook.engine.dice.faces import die_code, faces_of


def multiplying(dice: Dice, factor: int) -> str:
    """A warning for `1d6 * 10`, or nothing."""
    if dice.count < 1 or factor < 2:
        return ""
    written, meant = dice.code(0), dice.times(factor).code(0)
    tens = " For tens and units, write d66." if (written, factor) == ("1d6", 10) else ""
    return (
        f"{written} * {factor} means {meant}: it multiplies the dice, not what they show. Write {meant} if that is "
        f"meant; otherwise roll {written}, and multiply its total in a 'let' step.{tens}"
    )


def subtracting(pool: Dice, taken: Dice) -> str:
    """A warning for `1d6 - 1d6`, or nothing."""
    own = {die for die, count in pool.groups if count > 0}
    for die, count in taken.groups:
        if count > 0 and die in own:
            left, dice = pool - taken, f"{count}d{die_code(die)}"
            negated = die_code(tuple(-face for face in reversed(faces_of(die))))
            return (
                f"Subtracting {dice} takes dice out of {pool.code(0)}, which leaves "
                f"{left.code(0) if left.count > 0 else 'none to throw'}. To throw {dice} and subtract what it shows, "
                f"give it a 'roll' step of its own, or add {count}d{negated}."
            )
    return ""
