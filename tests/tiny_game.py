"""A whole game in a few files, for tests that would only be slowed by the shipped rules."""

import json
import tempfile
import textwrap
from pathlib import Path

from fightbook.rules.load import check, load

FILES = {
    "system.yaml": """\
        name: Dojo
        die: 6
        kinds: {kick: Kicks, hold: Holds}
        stats:
          xp: {label: XP, type: number}
          damage: {label: Damage, type: dice}
          belt: {label: Belt, options: [white, brown, black], gate: belt}
          loud: {label: Loud, type: yes-no, default: no}
        learning: {cost: stats.xp, unit: XP}
        inputs:
          skill: {label: Skill, type: dice, default: 2D, whose: you}
          belt: {label: Belt, options: [white, brown, black], whose: you}
          difficulty: {label: Difficulty, default: 7, min: 1, max: 1000}
        outcomes:
          miss: {label: Miss, success: no}
          hit: {label: Hit, success: yes}
        steps:
          - use: attack
        """,
    "procedures.yaml": """\
        attack:
          steps:
            - {roll: attack, dice: skill, against: difficulty}
            - {outcome: miss, when: attack.margin < 0}
            - {outcome: hit}
        """,
    "maneuvers/jump.yaml": """\
        name: Jump
        stats: {xp: 1, belt: white}
        text: You leave the ground.
        """,
    "maneuvers/axe-kick.yaml": """\
        name: Axe Kick
        kind: kick
        stats: {xp: 3, damage: +1D, belt: brown}
        requires: [jump]
        tags: [aerial]
        text: After a [[jump]], the foe falls [[prone]].
        """,
    "glossary.yaml": """\
        prone:
          name: prone
          text: Lying on the ground.
        """,
    "styles.yaml": """\
        crane:
          name: Crane
          maneuvers: [jump, axe-kick]
          stated_total: 4
        """,
    "tables.yaml": """\
        limb:
          name: Limb hit
          dice: 1d6
          rows:
            - {range: 1-4, label: Leg}
            - {range: 5-6, label: Arm}
        """,
}
FILES = {name: textwrap.dedent(text) for name, text in FILES.items()}


def write(folder, files=None, *edits):
    """The game as a project. `files` adds to its folder or, with None, deletes. Each edit is (file, old, new)."""
    files = FILES | (files or {})
    for name, old, new in edits:
        assert old in files[name]
        files[name] = files[name].replace(old, new, 1)
    (folder / "rules-data/dojo").mkdir(parents=True, exist_ok=True)
    (folder / "mkdocs.yml").write_text("site_name: Dojo\nextra: {fightbook: {format: 2}}\n")
    for name, content in files.items():
        path = folder / "rules-data/dojo" / name
        if content is not None:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).encode())
    return folder


def problems_in(folder):
    """Each problem as `check` prints it, without the path to the game's folder."""
    prefixes = (f"{folder}/rules-data/dojo/", f"{folder}/rules-data/", f"{folder}/")
    lines = list(map(str, check(folder).problems))
    for prefix in prefixes:
        lines = [line.replace(prefix, "") for line in lines]
    return lines


def problems(files=None, *edits):
    with tempfile.TemporaryDirectory() as folder:
        return problems_in(write(Path(folder).resolve(), files, *edits))


def loaded(files=None, *edits, try_odds=True):
    with tempfile.TemporaryDirectory() as folder:
        return load(write(Path(folder), files, *edits), try_odds=try_odds)


def program(steps, files=None, **keys):
    """A roll with these steps, given as YAML or as a list."""
    steps = textwrap.indent(textwrap.dedent(steps), "  ") if isinstance(steps, str) else json.dumps(steps)
    text = "".join(f"{key}: {json.dumps(value)}\n" for key, value in {"name": "Trial", **keys}.items())
    files = {"rolls/trial.yaml": f"{text}steps:\n {steps}" if steps[0] == "[" else f"{text}steps:\n{steps}"} | (
        files or {}
    )
    return loaded(files, try_odds=False).systems["dojo"].rolls["trial"].program


def at(text, mark):
    """The line and column where `mark` first stands in a file's text."""
    text = textwrap.dedent(text)
    before = text[: text.index(mark)].split("\n")
    return f"{len(before)}:{len(before[-1]) + 1}"
