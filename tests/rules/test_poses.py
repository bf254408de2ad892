"""Poses: their geometry, their faults, and the shipped ones."""

import re
import textwrap
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fightbook.rules.load import load
from fightbook.rules.poses.figure import SPOTS
from fightbook.rules.poses.library import shipped_drawing
from fightbook.rules.poses.props import HANDS, PROPS
from fightbook.rules.poses.scene import STANCES, PoseError, draw
from fightbook.rules.schema.poses import PoseShape
from fightbook.rules.shipped import pose_files
from fightbook.views import pictures
from tiny_game import at, loaded, problems

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/poses.md").read_text("utf-8")


def maneuver(pose):
    return f"name: Trial\ntext: A trial.\n{textwrap.dedent(pose)}"


def trial(pose, **files):
    return loaded({"maneuvers/trial.yaml": maneuver(pose), **files}, try_odds=False).systems["dojo"].maneuvers["trial"]


def bones(drawing, tone):
    return [bone for layer in drawing.layers if layer.tone == tone for bone in layer.bones]


def lowest(drawing, tone):
    return max(max(b.start.imag + b.start_radius, b.end.imag + b.end_radius) for b in bones(drawing, tone))


def head(drawing, tone):
    [found] = [bone for bone in bones(drawing, tone) if bone.start == bone.end]
    return found


def test_every_maneuver_has_a_picture_that_no_other_in_its_game_has(book):
    for system in [*book.systems.values(), *load(ROOT / "examples/three-games", try_odds=False).systems.values()]:
        shown = [
            pictures.of(each) for each in system.maneuvers.values() if each.kind != "beast"
        ]  # Poses are of people.
        assert None not in shown
        assert len({picture.layers for picture in shown}) == len({picture.shows for picture in shown}) == len(shown)


def test_every_shipped_pose_is_described_and_stays_above_the_ground():
    for name in pose_files():
        drawing = shipped_drawing(name)
        assert drawing.shows.endswith("."), name
        assert all(lowest(drawing, tone) < 3 for tone in ("you", "foe") if bones(drawing, tone)), name


@pytest.mark.parametrize("lift", [0, 25])
def test_a_figure_rests_on_the_ground_or_at_its_lift(lift):
    for stance in STANCES:
        drawing = trial(f"pose: {{you: {{stance: {stance}, lift: {lift}}}}}").pose
        assert lowest(drawing, "you") == pytest.approx(-lift, abs=0.1), stance


@pytest.mark.parametrize("arm", [[70, 70], [90, 90], [80, 130]])
def test_a_roughly_aimed_fist_lands_on_the_face_of_a_foe_who_stays_standing(arm):
    drawing = trial(f"pose: {{you: {{arms: [{arm}, [0, 0]], hit: {{hand: face}}}}, foe: standing}}").pose

    face = head(drawing, "foe")
    fist = min(bones(drawing, "you"), key=lambda bone: abs(bone.end - face.end) - bone.end_radius)
    assert abs(fist.end - face.end) == pytest.approx(fist.end_radius + face.end_radius, abs=1)
    assert fist.end.real < face.end.real
    assert lowest(drawing, "foe") == pytest.approx(0, abs=0.1)


def test_like_keeps_what_is_left_out():
    own, shipped = trial("pose: {like: Cross, you: {hands: open}}").pose, shipped_drawing("cross")

    assert bones(own, "foe") == bones(shipped, "foe")
    assert bones(own, "you") != bones(shipped, "you")
    assert own.shows == shipped.shows


@pytest.mark.parametrize(
    ("pose", "mark", "cure"),
    [
        ("pose: ax-kick", "ax-kick", "Did you mean 'axe-kick'? 'fightbook poses' lists them."),
        ("pose:\n  like: ../mkdocs", "../", "'fightbook poses' lists them."),
        ("pose:\n  foe: guard", "foe", "needs 'you'"),
        ("pose:\n  you: gard", "gard", "Did you mean 'guard'?"),
        ("pose:\n  you:\n    arms: [70, 110]", "70", "such as [70, 110]"),
        ("pose:\n  you:\n    legs: [[70, 110]]", "[[", "Give both limbs"),
        ("pose:\n  you:\n    torso: 900", "900", "360"),
        ("pose:\n  you:\n    torso: up", "up", "number"),
        ("pose:\n  you:\n    tors: 180", "tors", "Did you mean 'torso'?"),
        ("pose:\n  you:\n    hands: [fist, nunchaku]", "nunchaku", "Use one of: fist, open"),
        ("pose:\n  you:\n    hit: {foot: chest}", "chest", "Add a foe"),
        ("pose:\n  foe: guard\n  you:\n    hit: {foot: chets}", "chets", "Did you mean 'chest'?"),
        ("pose:\n  foe: {at: 200}\n  you:\n    hit: {hand: face}", "face", "Change the angles, 'lift' or 'at'."),
        ("pose:\n  you: guard\n  arrows:\n  - {from: [1, 1], to: [+1, 1]}", "[+1", "Make 'to' differ"),
        ("pose:\n  you: guard\n  props:\n  - {draw: stars, at: foe.head}", "foe.", "Use one of: you."),
    ],
)
def test_a_faulty_pose_gets_its_file_line_and_cure(pose, mark, cure):
    found = problems({"maneuvers/trial.yaml": maneuver(pose)})

    assert any(
        each.startswith(f"maneuvers/trial.yaml:{at(maneuver(pose), mark)}: error") and cure in each for each in found
    ), found


@pytest.mark.parametrize("pose", ["jab", "{you: {stance: lying}}"])
def test_a_house_rule_replaces_a_pose_whole(pose):
    rule = f"- {{change: dojo/trial, set: {{pose: {pose}}}, reason: We like it.}}"

    changed = trial("pose: axe-kick", **{"house-rules.yaml": rule})

    assert changed.pose == trial(f"pose: {pose}").pose
    assert [change.telling.now for change in changed.changes] == ["The picture has changed."]


_angle = st.sampled_from([0, 90, 180, -90]) | st.integers(-360, 360)
_limbs = st.lists(st.lists(_angle, min_size=2, max_size=3), min_size=2, max_size=2)
_offset = st.lists(st.integers(-2, 2), min_size=2, max_size=2)
_figure = st.fixed_dictionaries(
    {"torso": st.lists(_angle, max_size=2), "arms": _limbs, "legs": _limbs, "lift": st.sampled_from([0, 30])},
    optional={"hit": st.dictionaries(st.sampled_from(SPOTS), st.sampled_from(SPOTS), max_size=2)},
)


@given(_figure, _figure, st.fixed_dictionaries({"from": _offset, "to": _offset, "spin": st.booleans()}))
def test_any_pose_gives_a_drawing_or_our_own_error(you, foe, arrow):
    try:
        drawing = draw(PoseShape.model_validate({"you": you, "foe": foe, "arrows": [arrow]}))
    except PoseError:
        return
    assert all(abs(bone.end) < 1000 for bone in bones(drawing, "foe"))


def test_the_manuals_poses_are_drawn_and_it_has_every_name():
    for pose in re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL):
        assert pictures.of(trial(pose)).shows.startswith("A fighter")
    names = {*STANCES, *HANDS, *PROPS, *(spot.removeprefix("other-") for spot in SPOTS)}
    assert names <= set(re.findall(r"`([\w-]+)`", MANUAL))


def test_the_command_lists_shows_and_prints_poses(run, tmp_path):
    assert re.search(r"^axe-kick +A fighter .* heel", run("poses").stdout, re.MULTILINE)
    assert trial(run("poses", "Axe Kick").stdout).pose == shipped_drawing("axe-kick")
    run("poses", "--sheet", tmp_path / "poses.html")
    assert re.findall(r'data-pose="(.*?)"', (tmp_path / "poses.html").read_text("utf-8")) == list(pose_files())
