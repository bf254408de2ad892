"""One fighter's skeleton: fixed bones at a pose's angles."""

from cmath import phase, rect
from dataclasses import dataclass
from math import acos, cos, radians, sin

from fightbook.rules.drawing import Bone

from .props import STRIKING_LENGTH

LIMBS = ("arm", "other-arm", "leg", "other-leg")
_ARM, _LEG, _HALF_TORSO, _NECK, _HEAD = 19, 24.5, 13.5, 14.8, 7
_ANKLE = 3.2  # Its radius, and so its height in a fighter who stands.
_NEAR_GROUND = 7  # A foot this close to the ground is meant to stand on it.
# Each spot's limb, and its place there: 0 is the shoulder or hip, 1 the elbow or knee, 2 the wrist or ankle.
_ON_ARM = {"upper-arm": 0.55, "elbow": 1, "forearm": 1.5, "hand": 2, "fingers": 2, "weapon": 2}
_ON_LEG = {"thigh": 0.55, "knee": 1, "shin": 1.5, "foot": 2}
LIMB_SPOTS = {
    other + spot: (other + limb, place)
    for other in ("", "other-")
    for limb, spots in (("arm", _ON_ARM), ("leg", _ON_LEG))
    for spot, place in spots.items()
}
# Each spot's joint, and how far up the body and forward from that it is.
_BODY_SPOTS = {
    "head": ("head", 0, 0), "crown": ("head", 11, 0), "face": ("head", -1, 11), "chin": ("head", -6, 9.5),
    "nape": ("head", -5, -9), "neck": ("shoulder", 8, 0), "throat": ("shoulder", 8, 5), "shoulder": ("shoulder", 0, 0),
    "chest": ("shoulder", -4, 10), "back": ("shoulder", -6, -10), "waist": ("waist", 0, 0), "belly": ("waist", -3, 9),
    "spine": ("waist", -2, -9), "hip": ("hip", 0, 0),
}  # fmt: skip
SPOTS = (*_BODY_SPOTS, *LIMB_SPOTS)


def direction(angle: float, facing: int = 1) -> complex:
    return complex(facing * sin(radians(angle)), cos(radians(angle)))


@dataclass
class Limb:
    """Its two bones and its hand or foot, each as a step from the joint before."""

    upper: complex
    lower: complex
    tip: complex  # Of length 1.

    def turn(self, by: complex) -> None:
        self.upper, self.lower, self.tip = self.upper * by, self.lower * by, self.tip * by

    def reach(self, goal: complex) -> None:
        """Bends toward a point, measured from the limb's root. The joint stays on the side that it was."""
        length = abs(self.upper)
        side = 1 if phase(self.lower / self.upper) < 0 else -1
        opening = side * acos(min(1, abs(goal) / (2 * length)))
        self.upper, self.lower = rect(length, phase(goal) + opening), rect(length, phase(goal) - opening)


class Figure:
    def __init__(
        self, spine: list[int], arms: list[list[int]], legs: list[list[int]], hands: list[str], facing: int, lift: int
    ) -> None:
        """`spine` is the angles of the lower back, the upper back and the head."""
        self.facing, self.lift, self.hip = facing, lift, 0j
        self.hands = dict(zip(LIMBS[:2], [*hands, "fist", "fist"], strict=False))
        self._lower_back, self._upper_back, self._neck = (direction(angle, facing) for angle in spine)
        self.limbs: dict[str, Limb] = {}
        for name, (upper, lower, *tip) in zip(LIMBS, [*arms, *legs], strict=True):
            length, usual_tip = (_ARM, lower) if "arm" in name else (_LEG, lower + 55)
            steps = (length * direction(upper, facing), length * direction(lower, facing))
            self.limbs[name] = Limb(*steps, direction(tip[0] if tip else usual_tip, facing))
        upright = [name for name, leg in zip(LIMBS[2:], legs, strict=True) if -62 < leg[1] < 62 and len(leg) == 2]
        self._stand([] if lift else upright)
        self.hip -= 1j * lift

    def _stand(self, legs: list[str]) -> None:
        """Rests the figure on the ground, with the soles of those of the legs that come near it flat."""
        parts = [*self.trunk(), self.head()]
        parts += [bone for name in LIMBS for bone in self.bones(name)[: 2 if name in legs else 3]]
        floor = max(max(bone.start.imag + bone.start_radius, bone.end.imag + bone.end_radius) for bone in parts)
        soles = {name: self._along(name, 2).imag + _ANKLE for name in legs}
        standing = {name: sole for name, sole in soles.items() if floor - sole < _NEAR_GROUND}
        if floor in standing.values():  # The hip sinks until the higher foot is down too.
            floor = min(standing.values())
        for name in standing:
            self.limbs[name].reach(complex(self._along(name, 2).real, floor - _ANKLE))
            self.limbs[name].tip = self.facing
        self.hip = -1j * floor

    def _joints(self) -> dict[str, tuple[complex, complex]]:
        """Where each joint of the spine is, and which way is up the body there."""
        waist = self.hip + _HALF_TORSO * self._lower_back
        shoulder = waist + _HALF_TORSO * self._upper_back
        return {
            "hip": (self.hip, self._lower_back),
            "waist": (waist, self._lower_back),
            "shoulder": (shoulder, self._upper_back),
            "head": (shoulder + _NECK * self._neck, self._neck),
        }

    def root(self, limb: str) -> complex:
        return self._joints()["shoulder" if "arm" in limb else "hip"][0]

    def _along(self, name: str, place: float) -> complex:
        limb = self.limbs[name]
        return self.root(name) + min(place, 1) * limb.upper + max(place - 1, 0) * limb.lower

    def spot(self, name: str) -> complex:
        if name in _BODY_SPOTS:
            joint, up, forward = _BODY_SPOTS[name]
            point, upward = self._joints()[joint]
            return point + upward * complex(up, forward * self.facing)
        limb, place = LIMB_SPOTS[name]
        beyond = {"fingers": 6, "weapon": STRIKING_LENGTH.get(self.hands.get(limb, ""), 0)}
        return self._along(limb, place) + beyond.get(name.removeprefix("other-"), 0) * self.limbs[limb].tip

    def trunk(self) -> list[Bone]:
        hip, waist, shoulder, _ = (point for point, _ in self._joints().values())
        chest = shoulder - self._upper_back
        return [Bone(hip, waist, 6.4, 6.2), Bone(waist, chest, 6.2, 7.6)]

    def head(self) -> Bone:
        return Bone(self.spot("head"), self.spot("head"), _HEAD, _HEAD)

    def bones(self, limb: str) -> list[Bone]:
        root, joint, end = (self._along(limb, place) for place in range(3))
        if "arm" in limb:
            return [Bone(root, joint, 4.2, 3.3), Bone(joint, end, 3.3, 2.6)]
        toe = end + 7.5 * self.limbs[limb].tip
        return [Bone(root, joint, 6.2, 4.5), Bone(joint, end, 4.5, _ANKLE), Bone(end, toe, _ANKLE, 2.3)]
