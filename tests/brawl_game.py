"""A small game that uses every part of the format for fighters, and a table that plays it as the browser does."""

import json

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
    """Speaks to the engine only in JSON, and applies an event by merging it."""

    def __init__(self, system, characters):
        self.system = system
        self.programs = {program["address"]: program for program in system.programs().values()}
        self._send(do="conditions", game=system.id, learn_game=system.game, learn_all=self.programs, fighters=[])
        opened = self._send(do="open_party", games={system.id: system.game}, document={"characters": characters})
        assert opened["faults"] == []
        self.fighters = opened["characters"]
        self.turn = None

    def _send(self, **request):
        reply = json.loads(answer(json.dumps(request)))
        if "error" in reply:
            raise RefusedError(reply["error"]["message"])
        return reply["result"]

    def id(self, name):
        return next(fighter["id"] for fighter in self.fighters if fighter["name"] == name)

    def name(self, who):
        return next(fighter["name"] for fighter in self.fighters if fighter["id"] == who)

    def ask(self, do, by=None, at=None, program=None, **request):
        request |= {key: self.id(name) for key, name in (("by", by), ("at", at)) if name}
        if program:
            request = {"program": f"{self.system.id}/{program}", "inputs": {}, **request}
        return self._send(do=do, game=self.system.id, fighters=self.fighters, **request)

    def apply(self, event, side="set"):
        for fighter in self.fighters:
            merged = fighter["condition"] | event[side].get(fighter["id"], {})
            fighter["condition"] = {name: value for name, value in merged.items() if value is not None}
        self.turn = event.get("turn", self.turn)
        return event

    def roll(self, by, program, at=None, dice=None, **inputs):
        result = self.ask("roll", by, at, program, inputs=inputs, dice=dice)
        self.apply(result["event"])
        return result

    def set(self, who, **values):
        for name, value in values.items():
            self.apply(self.ask("overrule", who, name=name, value=value))

    def act(self, who, action):
        return self.apply(self.ask("act", who=[self.id(who)], action=action))

    def move(self, seed=0, **move):
        return self.apply(self.ask("turn", programs=list(self.programs), turn=self.turn, move=move, seed=seed))

    def declare(self, who, *maneuvers):
        return self.move(declare=self.id(who), maneuvers=maneuvers)

    def end_round(self):
        """With a fight running, everyone's remaining turns pass."""
        if not self.turn:
            self.apply(self.ask("next_round"))
            return
        present = self.turn["round"]
        while self.turn["round"] == present:
            self.move(next=True)

    def status(self, who):
        return self.ask("conditions", only=[self.id(who)], fields=True)[self.id(who)]

    def condition(self, who):
        """Every value as it stands now, with fighters by name."""
        ids = {fighter["id"]: fighter["name"] for fighter in self.fighters}
        return {field["name"]: ids.get(field["value"], field["value"]) for field in self.status(who)["fields"]}

    def order(self):
        return [(self.name(slot["fighter"]), slot["value"]) for slot in self.turn["order"]]

    def current(self):
        return self.order()[self.turn["current"]][0]
