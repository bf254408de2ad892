"""A small project to import into, and sheets for it."""

import csv
import io

from command_line import fightbook
from fightbook.api import Book

GAME = """\
name: Dojo
die: 6
kinds: {kick: Kicks, evasion: Evasions}
stats:
  xp: {label: XP}
  attack: {label: Attack, type: dice}
  damage: {label: Damage, type: dice}
  move: {label: Move, unit: m}
  rank: {label: Belt, options: {white: White belt, black: Black belt}}
  reaction: {type: yes-no, default: no}
  effect: {type: text}
inputs:
  brawl: {label: Brawl, type: dice, default: 3D, whose: you}
  dexterity: {label: Dexterity, type: dice, default: 3D, whose: you}
  level: {label: Level, default: 1, whose: you}
outcomes:
  moved: {label: Moved, success: yes}
  ran: {label: Ran, success: yes}
  struck: {label: Struck, success: yes}
steps:
  - {outcome: struck, when: stats.attack.given}
  - {outcome: ran, when: stats.move.signed}
  - outcome: moved
"""
MANEUVERS = {
    "jump": "name: Jump\nkind: evasion\naliases: [Leap]\nstats: {xp: 1, move: +2 m}\nmax_times: 3\ntext: Up.\n",
    "hit-and-run": "name: Hit and Run\nkind: kick\nstats: {xp: 2, attack: +1D, damage: +2D}\ntext: Away.\n",
}


class Project:
    def __init__(self, root, builds_on="", format=2):
        self.root = root
        version = f"    format: {format}\n" if format > 1 else ""
        self.write("mkdocs.yml", f"site_name: Ours\nextra:\n  fightbook:\n    builds_on: [{builds_on}]\n{version}")
        self.system = builds_on or "dojo"
        if not builds_on:
            self.write("rules-data/dojo/system.yaml", GAME)
            for key, text in MANEUVERS.items():
                self.write(f"rules-data/dojo/maneuvers/{key}.yaml", text)

    def write(self, name, content):
        (path := self.root / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def read(self, name):
        return (self.root / "rules-data" / name).read_text("utf-8")

    def files(self):
        return {path: path.read_bytes() for path in self.root.glob("rules-data/**/*") if path.is_file()}

    def run(self, sheet, *flags, name="moves.csv"):
        self.write(name, as_csv(sheet) if isinstance(sheet, list) else sheet)
        return fightbook(self.root, "import", name, "--system", self.system, *flags)

    def imported(self, sheet, *flags, name="moves.csv"):
        done = self.run(sheet, *flags, name=name)
        assert done.status == 0, done.err
        self.said = done.out
        return Book(self.root).export()["systems"][self.system]["maneuvers"]

    def refused(self, sheet, *flags, name="moves.csv"):
        before = self.files()
        done = self.run(sheet, *flags, name=name)
        assert (done.status, self.files()) == (1, before)
        return done.err


def as_csv(rows, separator=","):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue()
