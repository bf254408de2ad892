"""Places a pose's figures so that they touch where it says, and draws them with its arrows and props."""

from cmath import phase, rect
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import IntEnum
from math import copysign, sqrt

from fightbook.engine.errors import did_you_mean
from fightbook.engine.names import slug
from fightbook.rules.drawing import Drawing, Layer, Tone
from fightbook.rules.schema.poses import ArrowShape, FigureShape, PoseShape, PropShape

from .figure import LIMB_SPOTS, LIMBS, SPOTS, Figure, direction
from .props import HANDS, PROPS, WEAPONS, placed, star

KeyPath = tuple[str | int, ...]
# The torso, the arms and the legs.
STANCES = {
    "guard": ([175], [[32, 140], [62, 140]], [[28, 2], [-14, -28]]),
    "standing": ([180], [[14, 28], [-16, -4]], [[12, 4], [-8, -12]]),
    "lunging": ([163], [[92, 92], [-74, -22]], [[52, 2], [-32, -42]]),
    "kicking": ([208], [[-45, 10], [75, 145]], [[95, 92, 160], [-2, -10]]),
    "reeling": ([178, 198], [[-42, -12], [-72, -40]], [[16, -8], [-14, -42]]),
    "doubled": ([150, 125], [[5, 45], [-30, 10]], [[28, -4], [0, -28]]),
    "crouching": ([150], [[50, 140], [15, 120]], [[88, -5], [5, -85, -45]]),
    "falling": ([235], [[170, 150], [-70, -110]], [[85, 55], [55, 25]]),
    "lying": ([270], [[120, 170], [95, 90]], [[135, 40], [92, 88]]),
}
_USUAL_DISTANCE = 75
_LIMB_WIDTH = 6.5
_TOUCHING = 5  # Spots that are closer than this touch, as limbs are thick.
_ON_HEAD = ("head", "crown", "face", "chin", "nape", "neck", "throat")


class _Depth(IntEnum):
    """From the back to the front."""

    BEFORE, UNDER, FOE, BETWEEN, YOU, OVER, SIGNS = range(7)


_Stacked = tuple[_Depth, Layer]


class PoseError(Exception):
    def __init__(self, path: KeyPath, message: str) -> None:
        super().__init__(message)
        self.path = path


@dataclass
class _Contact:
    path: KeyPath
    actor: Figure
    spot: str
    target: Figure
    target_spot: str

    @property
    def is_blow(self) -> bool:
        return self.path[1] == "hit"

    @property
    def onward(self) -> complex:
        """The way that the limb or body points, as a step of 1."""
        return rect(1, phase(self.actor.spot(self.spot) - self.actor.root(LIMB_SPOTS.get(self.spot, ("leg",))[0])))

    @property
    def gap(self) -> complex:
        """A limb's spots lie along its middle, so a blow stops short of them."""
        short = _LIMB_WIDTH * self.onward if self.is_blow and self.target_spot in LIMB_SPOTS else 0
        return self.target.spot(self.target_spot) - short - self.actor.spot(self.spot)


def draw(pose: PoseShape) -> Drawing:
    if not pose.you:
        raise PoseError((), "A pose needs 'you', such as 'you: guard', or the name of a shipped pose under 'like'.")
    figures = {"you": _figure(pose.you, ("you",), 1, 0)}
    if pose.foe:
        figures["foe"] = _figure(pose.foe, ("foe",), -1, _USUAL_DISTANCE)
    contacts = [*_contacts(pose.you, "you", "foe", figures), *_contacts(pose.foe, "foe", "you", figures)]
    _make_contact(contacts, figures, foe_is_placed=bool(pose.foe and pose.foe.at is not None))

    layers = [*_bystanders(pose, figures["you"]), *_layers(figures["you"], pose.you, "you", _Depth.YOU)]
    if pose.foe:
        layers += _layers(figures["foe"], pose.foe, "foe", _Depth.FOE)
    layers += [_mark_of_blow(each) for each in contacts if each.is_blow]
    layers += [_prop(shape, figures, ("props", n)) for n, shape in enumerate(pose.props)]
    layers += [(_Depth.SIGNS, _arrow(shape, figures, ("arrows", n))) for n, shape in enumerate(pose.arrows)]
    return Drawing(pose.shows, tuple(layer for _, layer in sorted(layers, key=lambda each: each[0])))


def _known(name: str, names: Collection[str], what: str, path: KeyPath) -> str:
    if name not in names:
        hint = did_you_mean(name, list(names)) or f" Use one of: {', '.join(names)}."
        raise PoseError(path, f"There is no {what} '{name[:60]}'.{hint}")
    return name


def _figure(shape: FigureShape, path: KeyPath, facing: int, usual_place: int) -> Figure:
    torso, arms, legs = STANCES[_known(shape.stance, STANCES, "stance", (*path, "stance"))]
    for n, hand in enumerate(shape.hands):
        _known(hand, HANDS | WEAPONS, "hand or weapon", (*path, "hands", n))
    for key, limbs in (("over", shape.over), ("under", shape.under)):
        for n, limb in enumerate(limbs):
            _known(limb, LIMBS, "limb", (*path, key, n))
    torso = shape.torso or torso
    spine = [torso[0], torso[-1], torso[-1] if shape.head is None else shape.head]
    facing = -facing if shape.turned else facing
    figure = Figure(spine, shape.arms or arms, shape.legs or legs, shape.hands, facing, shape.lift)
    figure.hip += usual_place if shape.at is None else shape.at
    return figure


def _contacts(shape: FigureShape | None, actor: str, target: str, figures: dict[str, Figure]) -> Iterator[_Contact]:
    for key, pairs in (("hit", shape.hit), ("hold", shape.hold)) if shape else ():
        for own, theirs in pairs.items():
            path = (actor, key, own)
            if target not in figures:
                raise PoseError(path, f"There is nobody to {key}. Add a foe, such as 'foe: guard'.")
            own, theirs = (_known(spot, SPOTS, "spot", path) for spot in (own, theirs))
            yield _Contact(path, figures[actor], own, figures[target], theirs)


def _make_contact(contacts: list[_Contact], figures: dict[str, Figure], foe_is_placed: bool) -> None:
    """The first contact places the foe. For each of the others, a limb bends."""
    for contact in contacts:
        if contact is contacts[0] and not foe_is_placed:
            _bring_together(contact, figures["you"], figures["foe"])
        else:
            _reach(contact)
    for contact in contacts:
        if abs(contact.gap) > _TOUCHING:
            short = f"The {contact.spot} misses the {contact.target_spot} by {abs(contact.gap):.0f}"
            raise PoseError(contact.path, f"{short}, where a fighter is 100 tall. Change the angles, 'lift' or 'at'.")


def _bring_together(contact: _Contact, you: Figure, foe: Figure) -> None:
    """The foe slides into place. To match heights, a fighter in the air rises or sinks, and then the limb swings."""
    actor = contact.actor
    if flying := next((figure for figure in (foe, you) if figure.lift), None):
        flying.hip += 1j * min(flying.lift, contact.gap.imag * (1 if flying is actor else -1))
    if contact.spot in LIMB_SPOTS:
        limb = LIMB_SPOTS[contact.spot][0]
        span = actor.spot(contact.spot) - actor.root(limb)
        height = span.imag + contact.gap.imag
        if abs(height) < abs(span):
            actor.limbs[limb].turn(complex(copysign(sqrt(abs(span) ** 2 - height**2), span.real), height) / span)
    foe.hip += contact.gap.real * (1 if foe is actor else -1)


def _reach(contact: _Contact) -> None:
    if contact.spot not in LIMB_SPOTS:
        return
    name, place = LIMB_SPOTS[contact.spot]
    limb, root = contact.actor.limbs[name], contact.actor.root(name)
    if place == 2:
        limb.reach(limb.upper + limb.lower + contact.gap)
    else:
        span = contact.actor.spot(contact.spot) - root
        limb.turn(rect(1, phase(span + contact.gap) - phase(span)))


def _bystanders(pose: PoseShape, you: Figure) -> Iterator[_Stacked]:
    for n, shape in enumerate(pose.before):
        figure = _figure(shape, ("before", n), 1, 0)
        if shape.at is None:
            figure.hip = you.hip
        yield from ((_Depth.BEFORE, layer) for _, layer in _layers(figure, shape, "before", _Depth.BEFORE))
    for n, shape in enumerate(pose.others):
        yield from _layers(_figure(shape, ("others", n), -1, -_USUAL_DISTANCE), shape, "foe", _Depth.FOE)


def _layers(figure: Figure, shape: FigureShape, tone: Tone, depth: _Depth) -> list[_Stacked]:
    """A body is one shape. Your first arm, an armed one, and any limb that is over or under everyone is outlined."""
    body, weapons, limbs = figure.trunk(), [], []
    for name in LIMBS:
        bones = figure.bones(name)
        limb_depth = _Depth.OVER if name in shape.over else _Depth.UNDER if name in shape.under else depth
        if hand := figure.hands.get(name):
            grip = (bones[1].end, figure.limbs[name].tip, figure.facing)
            bones += placed(HANDS.get(hand, HANDS["fist"]), *grip).bones
            if hand in WEAPONS:
                weapon = placed(WEAPONS[hand], *grip, tone if tone == "before" else None)
                weapons.append((_Depth.OVER if hand == "shield" else limb_depth, weapon))
        if limb_depth == depth and (name, tone) != ("arm", "you") and hand not in WEAPONS:
            body += bones
            continue
        # The limb's first half has no outline, which would cut the limb off from the body.
        first = bones[0]
        middle, radius = (first.start + first.end) / 2, (first.start_radius + first.end_radius) / 2
        outer = Layer(tone, (first._replace(start=middle, start_radius=radius), *bones[1:]))
        inner = Layer(tone, (first._replace(end=middle, end_radius=radius),), is_outlined=False)
        limbs += [(limb_depth, outer), (limb_depth, inner)]
    return [(depth, Layer(tone, tuple(body))), *weapons, *limbs, (depth, Layer(tone, (figure.head(),)))]


def _mark_of_blow(contact: _Contact) -> _Stacked:
    """A star behind the striking limb. It goes behind a head too, which it would hide."""
    is_behind = contact.path[0] == "foe" or contact.target_spot in _ON_HEAD or contact.spot not in LIMB_SPOTS
    mark = Layer("ink", polygons=(star(contact.actor.spot(contact.spot) + 1.5 * contact.onward, 11.5, 9),))
    return _Depth.UNDER if is_behind else _Depth.BETWEEN, mark


def _prop(shape: PropShape, figures: dict[str, Figure], path: KeyPath) -> _Stacked:
    prop = PROPS[_known(shape.draw, PROPS, "prop", (*path, "draw"))]
    at = _spot(shape.at, figures, (*path, "at")) + _offset(shape.by)
    if shape.draw == "wall":
        return _Depth.UNDER, placed(prop, at.real, 1)
    return _Depth.BETWEEN if shape.draw in ("arrow", "burst") else _Depth.SIGNS, placed(
        prop, at, direction(shape.angle)
    )


def _spot(written: str, figures: dict[str, Figure], path: KeyPath) -> complex:
    whose, _, name = written.rpartition(".")
    figure = figures[_known(slug(whose) or "you", figures, "figure", path)]
    return figure.spot(_known(slug(name), SPOTS, "spot", path))


def _offset(right_and_up: list[int]) -> complex:
    return complex(right_and_up[0], -right_and_up[1])


def _arrow(shape: ArrowShape, figures: dict[str, Figure], path: KeyPath) -> Layer:
    if shape.from_ == shape.to:
        raise PoseError((*path, "to"), "This arrow has no length. Make 'to' differ from 'from'.")
    origin = _spot(shape.at, figures, (*path, "at"))
    tail, point = origin + _offset(shape.from_), origin + _offset(shape.to)
    span = point - tail
    bow = -4j / 3 * shape.bend * span / abs(span)
    inward = span * (-0.75 if shape.spin else 0.25)
    last_control = point - inward + bow
    heading = (point - last_control) / abs(point - last_control)
    head = (point + 3 * heading, point - heading * (5 + 3.8j), point - heading * (5 - 3.8j))
    return Layer("ink", polygons=(head,), curves=((tail, tail + inward + bow, last_control, point - 3 * heading),))
