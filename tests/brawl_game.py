"""A small game that uses every part of the format for fighters, and a table that plays it as the browser does."""

import json
from typing import ClassVar

from fightbook.engine.errors import RollError
from fightbook.engine.fight.fight import Fight
from fightbook.engine.fight.log import told
from fightbook.engine.fight.rollers import TellingRoller
from fightbook.engine.fight.turn import Move, Turn
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.rolling.sources import ListedFaces, RandomFaces
from fightbook.engine.worker import answer

FILES = {
    "system.yaml": """\
        name: Brawl
        die: 6
        stats:
          speed: {label: Speed, type: dice}
        inputs:
          skill: {label: Skill, type: dice, default: 2D, whose: you}
          guard: {label: Guard, type: dice, default_from: skill, whose: you}
          body: {label: Body, default: 10, min: 1, whose: you}
          penalty: {label: Dice lost, min: 0, max: 5, fill: you.dice_lost}
          foe_guard:
            label: Foe's guard
            type: dice
            default: 1D
            or_none: yes
            whose: foe
            fill: foe.guard - 1D * foe.dice_lost + (1D if foe.knows.wall else 0)
          actions: {label: Actions, default: 1, min: 1, fill: you.actions}
          foe_skill: {label: Foe's skill, type: dice, default: 2D, whose: foe, fill: foe.skill}
        condition:
          health: {label: Health, default_from: you.body, min: 0}
          wound: {label: Wound, from: wounds}
          dazed: {label: Dazed, min: 0, shown: "dazed -{you.dazed}D"}
          winded: {label: Winded, type: yes-no}
          ready: {label: Ready, type: yes-no}
          prone: {label: Prone, type: yes-no}
          held_by: {label: Held by, type: fighter}
          actions: {label: Actions, default: 1, min: 1, shown: no}
          dice_lost: {be: you.wound.dice + you.dazed}
        fight:
          out: you.health == 0 or you.winded
          order: {roll: pace, value: pace, first: lowest, declared: actions}
          consequences:
            - {effect: you.prone, to: yes, when: you.health == 0}
            - {effect: you.held_by, to: nobody, when: you.held_by.prone}
          actions:
            get-up: {label: Get up, when: you.prone, effects: [{effect: you.prone, to: no}]}
            sleep: {label: Sleep, rest: yes, effects: [{effect: you.health, to: "min(you.body, you.health + 3)"}]}
        outcomes:
          miss: {label: Miss}
          hit: {label: "Hit: the foe reels", success: yes, effects: [{effect: foe.dazed, add: 1, rounds: 2}]}
          held: {label: The hold stands}
          free: {label: The hold is broken}
        steps:
          - use: pace
          - {roll: attack, dice: skill - 1D * penalty, if_no_dice: miss}
          - {roll: block, label: Foe's block, by: foe, dice: foe_guard}
          - {outcome: miss, when: attack < block}
          - {effect: foe.health, add: block - attack}
          - {effect: foe.wound, to: "'hurt' if foe.wound == 'well' else 'maimed'", when: attack - block >= 5}
          - {outcome: hit}
        """,
    "tables.yaml": """\
        wounds:
          name: Wounds
          columns: {dice: {label: Dice, type: number}}
          rows: [{label: Well, dice: 0}, {label: Hurt, dice: 1}, {label: Maimed, dice: 2}]
        """,
    "procedures.yaml": """\
        pace:
          steps: [{let: pace, be: skill + stats.speed - 1D * (actions - 1)}]
        contest:
          parameters: {holder: required, victim: required, holder_succeeds: yes}
          steps:
            - {roll: grip, dice: holder}
            - {roll: struggle, by: foe, dice: victim}
            - {effect: foe.held_by, to: you if grip >= struggle else nobody}
        """,
    "rolls/pace.yaml": "name: Pace\noffered: no\nsteps: [{use: pace}, {outcome: miss}]\n",
    "rolls/escape.yaml": """\
        name: Escape
        offered: you.held_by == foe
        steps:
          - {use: contest, swapped: yes, with: {holder: foe_skill, victim: skill}}
          - {outcome: held, when: grip >= struggle}
          - {outcome: free, success: yes}
        """,
    "maneuvers/punch.yaml": "name: Punch\nfree: yes\ntext: A punch.\n",
    "maneuvers/jab.yaml": "name: Jab\nstats: {speed: +2D}\ntext: A quick punch.\n",
    "maneuvers/wall.yaml": "name: Wall\noffered: no\ntext: A better guard.\n",
    "maneuvers/grab.yaml": """\
        name: Grab
        free: yes
        text: A hold.
        steps:
          - {use: contest, with: {holder: skill, victim: foe_skill}}
          - {outcome: held, when: grip >= struggle, success: yes}
          - {outcome: free}
        """,
    "maneuvers/gut-blow.yaml": """\
        name: Gut Blow
        free: yes
        text: It costs the foe a turn.
        steps:
          - {effect: foe.winded, to: yes, turns: 1}
          - {effect: you.ready, to: yes, rounds: 1, after: 1}
          - {outcome: held}
        """,
    "foes.yaml": "bruiser: {name: Bruiser, summary: Slow., stats: {skill: 3D}, maneuvers: [Wall]}\n",
}
FILES = {f"rules-data/brawl/{name}": text for name, text in FILES.items()}
PARTY = """\
characters:
  - {name: Ann, system: brawl, stats: {skill: 3D}, maneuvers: [Jab]}
  - {name: Bo, system: brawl, side: foes, stats: {guard: 2D, body: 6}}
  - {name: Cy, system: brawl, side: foes, stats: {skill: 2D+1}, maneuvers: [Wall]}
"""


class RefusedError(Exception):
    pass


class Table:
    """Speaks to the engine only in JSON, as the browser does. Fighters go by name."""

    _sent: ClassVar = {}

    def __init__(self, system, characters):
        self.system = system
        self.programs = {program["address"]: program for program in system.programs().values()}
        if Table._sent.get(system.id) is not system:  # As in the browser, a game is sent once. It is megabytes.
            self._send(do="conditions", game=system.id, learn_game=system.game, learn_all=self.programs, fighters=[])
            Table._sent[system.id] = system
        opened = self._send(do="open_party", games={system.id: system.game}, document={"characters": characters})
        assert opened["faults"] == []
        self.fighters = opened["characters"]
        self.turn = None
        self.log = []

    def _send(self, **request):
        reply = json.loads(answer(json.dumps(request)))
        if "error" in reply:
            raise RefusedError(reply["error"]["message"])
        return reply["result"]

    def id(self, name):
        return name and next(fighter["id"] for fighter in self.fighters if fighter["name"] == name)

    def name(self, who):
        return next(fighter["name"] for fighter in self.fighters if fighter["id"] == who)

    def ask(self, do, **request):
        state = {"fighters": self.fighters, "turn": self.turn, "programs": list(self.programs)}
        return self._send(do=f"fight_{do}", game=self.system.id, **{**state, **request})

    def move(self, by, what, at=None, do="roll", **more):
        return {"do": do, "by": self.id(by), "what": what, "at": self.id(at) or "", **more}

    def apply(self, line):
        for fighter in self.fighters:
            merged = fighter["condition"] | line["set"].get(fighter["id"], {})
            fighter["condition"] = {name: value for name, value in merged.items() if value is not None}
        self.turn = line["turn"]
        self.log.append(line)
        return line

    def play(self, command, seed=0):
        """Each question takes its default."""
        while "waiting" in (reply := self.ask("play", command=command, seed=seed)):
            default = next(option for option in reply["waiting"]["options"] if option["default"])
            command = {**command, "chosen": {**command.get("chosen", {}), reply["leg"]: default["choose"]}}
        return self.apply(reply["line"])

    def roll(self, by, what, at=None, dice=None, *, defense="usual", choose=None, overrule=False, **inputs):
        """With these faces, in the order thrown. Gives the result, with the log's line under "line"."""
        fight = Fight(
            Scene(self.system.game, self.fighters), self.system.programs(), self.turn and Turn.read(self.turn)
        )
        move = Move.read(self.move(by, what, at, defense=defense, inputs=inputs, overrule=overrule))
        faces = ListedFaces(dice, "dice")
        roller = TellingRoller(RandomFaces(0) if dice is None else faces, {"move": choose or {}})
        try:
            line = told(fight, fight.play(move, roller), roller)
            if dice is not None:
                faces.finish()
        except RollError as error:
            raise RefusedError(error.message) from None
        line = self.apply(json.loads(json.dumps(line)))
        return {**line["result"], "line": line}

    def form(self, by, what, at=None, defense="", **inputs):
        return self.ask("form", move=self.move(by, what, at, defense=defense, inputs=inputs))

    def chances(self, by, what, at=None, defense="", **inputs):
        return self.ask("chances", move=self.move(by, what, at, defense=defense, inputs=inputs))

    def options(self, by, at=None, declares=False):
        """The fighter's list, by id."""
        listed = self.ask("options", by=self.id(by), at=self.id(at) or "", declares=declares)
        return {each["move"]["what"]: each for each in listed["moves"]}

    def answers(self, by, what, at):
        """By id, the usual one first."""
        return {each["move"]["defense"]: each for each in self.ask("answers", move=self.move(by, what, at))}

    def set(self, who, rounds=0, **values):
        for name, value in values.items():
            self.play({"do": "set", "who": [self.id(who)], "name": name, "value": value, "rounds": rounds})

    def act(self, who, action):
        return self.play(self.move(who, action, do="act"))

    def start(self, seed=0):
        return self.play({"do": "start", "who": [each["id"] for each in self.fighters], "seed": seed})

    def declare(self, who, *maneuvers, at=None):
        for number, what in enumerate(maneuvers, 1):
            self.play(self.move(who, what, at, declares=True, more=number < len(maneuvers)))
        if not maneuvers:
            self.play(self.move(who, "", do="pass", declares=True))

    def let_off_declaring(self, who):
        self.play(self.move(who, "", do="pass", declares=True, overrule=True))

    def skip(self):
        """Whoever has to decide passes, or is let off declaring."""
        decision = self.view()["decision"]
        return self.play(
            {"do": "pass", "by": decision["who"], "declares": decision["to"] == "declare", "overrule": True}
        )

    def end_round(self):
        """With a fight running, everyone's remaining turns pass."""
        if not self.turn:
            self.play({"do": "next_round"})
            return
        present = self.turn["round"]
        while self.turn["round"] == present:
            self.skip()

    def view(self):
        return self.ask("page")

    def status(self, who):
        request = {"game": self.system.id, "fighters": self.fighters, "only": [self.id(who)], "fields": True}
        return self._send(do="conditions", **request)[self.id(who)]

    def condition(self, who):
        """Every value as it stands now, with fighters by name."""
        ids = {fighter["id"]: fighter["name"] for fighter in self.fighters}
        return {field["name"]: ids.get(field["value"], field["value"]) for field in self.status(who)["fields"]}

    def order(self):
        return [(self.name(slot["fighter"]), slot["value"]) for slot in self.turn["order"]]

    def current(self):
        return self.name(self.view()["decision"]["who"])
