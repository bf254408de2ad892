"""What a player with real dice is told about typing a throw."""

from fightbook.engine.dice.codes import Dice
from fightbook.engine.dice.faces import D66, D666, faces_of
from fightbook.engine.dice.throwing import Options, face_text, main_groups

_MOST_KEYS = 12


def hint(pool: Dice, options: Options) -> str:
    count = sum([count for _, count, _ in pool.groups])
    several = "both" if count == 2 else f"all {count}"
    apart = "with no need for spaces" if has_only_digits(pool) else "with points or spaces between them"
    sentences = ["Type the face." if count == 1 else f"Type {several} faces, {apart}."]
    if any(die == D66 for die, _, _ in pool.groups):
        sentences.append("A d66 is its tens and then its units: 35.")
    if any(die == D666 for die, _, _ in pool.groups):
        sentences.append("A d666 is its hundreds, tens and units: 352.")
    main = main_groups(pool.groups)
    if main[0][2] != main[-1][2]:
        sentences.append("Dice that are multiplied by more come first, just as they show.")
    if len({die for die, _, _ in main}) > 1:
        sentences.append("Larger dice come first." if main[0][2] == main[-1][2] else "After that, larger dice do.")
    if main != pool.groups:
        sentences.append("Dice to subtract come last, just as they show.")
    if options.wild != "off":
        sentences.append(f"The wild die comes first; if it shows {pool.sides}, its extra throws come next.")
    if any(options.rerolls(faces_of(die)[0]) for die, _, _ in pool.groups):
        sentences.append(f"Follow each face of {options.reroll_up_to} or less with its reroll.")
    exploding = f"{options.explode_from} or more" if options.explode_from else ""
    if options.explode:
        sentences.append(f"Follow each {f'face of {exploding}' if exploding else 'highest face'} with its extra throw.")
    if options.explode_kept:
        sentences.append(
            f"After them come the extra throws of the kept dice that show {exploding or 'their highest face'}."
        )
    return " ".join(sentences)


def has_only_digits(pool: Dice) -> bool:
    """Whether each face is written with one digit."""
    return all(faces_of(die)[0] >= 0 and faces_of(die)[-1] <= 9 for die, _, _ in pool.groups)


def keys(pool: Dice) -> list[str]:
    """The faces to offer as buttons, where a phone's number pad can't type them."""
    if len(pool.groups) > 1 or isinstance(die := pool.groups[0][0], int) or die[0] >= 0 or len(set(die)) > _MOST_KEYS:
        return []
    return [face_text(die, face) for face in dict.fromkeys(die)]


def may_be_negative(pool: Dice) -> bool:
    """Whether a face or the dice's sum may need a minus sign."""
    return any(factor < 0 or faces_of(die)[0] < 0 for die, _, factor in pool.groups)
