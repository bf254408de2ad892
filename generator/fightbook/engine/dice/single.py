"""The chances of a single die, with its reroll and its extra throws. Results are shared."""

from collections.abc import Iterator
from functools import lru_cache

from fightbook.engine import limits

from .arithmetic import Chances, mixture
from .faces import Die, faces_of
from .throwing import Options


def first_faces(die: Die, options: Options) -> Chances:
    """Its face after any reroll."""
    plain = _plain(die)
    again = sum([chance for face, chance in plain.items() if options.rerolls(face)])
    return {face: chance * (again + (not options.rerolls(face))) for face, chance in plain.items()}


def runs(die: Die, options: Options) -> Iterator[tuple[tuple[int, ...], float]]:
    """Each way for it to fall: a first face, and the extra throws if it explodes."""
    top = faces_of(die)[-1]
    faces, reached = first_faces(die, options), 1.0
    before: tuple[int, ...] = ()
    while True:
        again = options.explodes and reached * faces[top] >= limits.EXPLOSION_CHANCE
        for face, chance in faces.items():
            if face != top or not again:
                yield (*before, face), reached * chance
        if not again:
            return
        before, reached, faces = (*before, top), reached * faces[top], _plain(die)


@lru_cache(maxsize=64)
def by_first_face(die: Die, options: Options) -> list[tuple[int, float, Chances]]:
    """Each first face, its chance, and what the die then scores in all."""
    firsts = first_faces(die, options)
    after: dict[int, Chances] = {face: {} for face in firsts}
    for run, chance in runs(die, options):
        score = sum(map(options.score, run) if options.count_from else run)
        after[run[0]][score] = after[run[0]].get(score, 0.0) + chance / firsts[run[0]]
    return [(face, chance, after[face]) for face, chance in firsts.items()]


@lru_cache(maxsize=64)
def scores(die: Die, options: Options) -> Chances:
    return mixture(*[(chance, after) for _, chance, after in by_first_face(die, options)])


def _plain(die: Die) -> Chances:
    faces = faces_of(die)
    ways = dict.fromkeys(faces, 0)
    for face in faces:
        ways[face] += 1
    return {face: count / len(faces) for face, count in ways.items()}
