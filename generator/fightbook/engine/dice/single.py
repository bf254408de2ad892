"""The chances of a single die, with its reroll and its extra throws. Results are shared."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from fightbook.engine import limits

from .arithmetic import Chances, mixture, too_much_work
from .faces import Die, faces_of
from .throwing import Options


def first_faces(die: Die, options: Options) -> Chances:
    """Its face after any reroll."""
    plain = _plain(die)
    again = sum([chance for face, chance in plain.items() if options.rerolls(face)])
    return {face: chance * (again + (not options.rerolls(face))) for face, chance in plain.items()}


def runs(die: Die, options: Options) -> Iterator[tuple[int, int, int, float]]:
    """Each way for it to fall: its first face, its total and its score with any extra throws, and the chance."""
    for face, chance in first_faces(die, options).items():
        explodes = options.explodes and options.explodes_on(die, face)
        for (total, score), share in (_extra_throws(die, options) if explodes else {(0, 0): 1.0}).items():
            yield face, face + total, options.score(face) + score, chance * share


@lru_cache(maxsize=64)
def _extra_throws(die: Die, options: Options) -> dict[tuple[int, int], float]:
    """The chances of what a die that has exploded goes on to add to its total and to its score."""
    plain = _plain(die)
    exploding = {face for face in plain if options.explodes_on(die, face)}
    chance_to_explode = sum([plain[face] for face in exploding])
    has_total = not options.count_from or options.keep  # Successes are added up alone, unless totals rank the dice.
    ended: dict[tuple[int, int], float] = {}
    going, reached, work = {(0, 0): 1.0}, chance_to_explode, 0
    while going:
        if (work := work + len(going) * len(plain) + len(exploding) * len(going)) > limits.ODDS_WORK:
            raise too_much_work()
        reached *= chance_to_explode
        following: dict[tuple[int, int], float] = {}
        for face, share in plain.items():
            into = following if face in exploding and reached >= limits.EXPLOSION_CHANCE else ended
            more, scored = face if has_total else 0, options.score(face)
            for (total, score), chance in going.items():
                into[total + more, score + scored] = into.get((total + more, score + scored), 0.0) + chance * share
        going = following
    return ended


@lru_cache(maxsize=64)
def by_first_face(die: Die, options: Options) -> list[tuple[int, float, Chances]]:
    """Each first face, its chance, and what the die then scores in all."""
    firsts = first_faces(die, options)
    after: dict[int, Chances] = {face: {} for face in firsts}
    for first, _, score, chance in runs(die, options):
        after[first][score] = after[first].get(score, 0.0) + chance / firsts[first]
    return [(face, chance, after[face]) for face, chance in firsts.items()]


@lru_cache(maxsize=64)
def scores(die: Die, options: Options) -> Chances:
    return mixture(*[(chance, after) for _, chance, after in by_first_face(die, options)])


def _plain(die: Die) -> Chances:
    faces = faces_of(die)
    return {face: count / len(faces) for face, count in Counter(faces).items()}
