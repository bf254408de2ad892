"""A game small enough to work out by hand, with every kind of answer.

A Cut hits if 1d6 reaches the foe's guard, which is 2 unless they answer, and takes 1d4 of their 6 hit points.
"""

FILES = {
    "system.yaml": """\
        name: Duel
        kinds: {blow: Blows, guard: Guards}
        inputs:
          hit_points: {default: 6, min: 1, whose: you}
          attacks: {default: 1, min: 1, whose: you}
          speed: {default: 1, whose: you}
          skill: {default: 4, whose: you}
          foe_guard: {default: 4, whose: foe, fill: "2", foe_stat: skill}
          foe_speed: {default: 1, whose: foe}
        condition:
          damage: {label: Damage, min: 0}
          stamina: {label: Stamina left, default: 2, min: 0}
          attacks_left: {label: Attacks left, default_from: you.attacks, min: 0, per_round: yes, shown: no}
          tripped: {label: Tripped, type: yes-no}
          riposte: {label: May riposte, type: fighter}
        fight:
          out: you.damage >= you.hit_points
          goes_on: you.attacks_left > 0
          counter: riposte
          order: {roll: initiative, value: initiative, first: lowest, interrupts: yes}
          attack: {speed: you.speed, heavy: "'heavy' in tags"}
          costs:
            - {id: attack, spend: attacks_left, unit: attack(s), when: role == 'action'}
          forbids:
            - {id: down, when: you.tripped, reason: You are on the floor.}
          actions:
            get-up: {role: action, when: you.tripped, exempt: [down], effects: [{effect: you.tripped, to: no}]}
        outcomes:
          miss: {label: Miss}
          hit: {label: Hit, success: yes}
        steps:
          - {roll: attack, dice: 1d6}
          - {outcome: miss, when: attack < foe_guard}
          - {roll: harm, dice: 1d4}
          - {effect: foe.damage, add: harm}
          - {outcome: hit}
        """,
    "rolls/initiative.yaml": "name: Initiative\nsteps: [{let: initiative, be: speed}, {outcome: hit}]\n",
    "rolls/prick.yaml": "name: Prick\nrole: tool\nsteps: [{effect: foe.damage, add: 1}, {outcome: hit}]\n",
    "maneuvers/cut.yaml": "name: Cut\nfree: yes\ntext: A cut.\n",
    "maneuvers/smash.yaml": "name: Smash\ntags: [heavy]\ntext: A heavy blow.\ncosts: [{spend: stamina, amount: 2}]\n",
    "maneuvers/flurry.yaml": """\
        name: Flurry
        text: Two cuts that can't be answered, each for a point.
        steps:
          - repeat: 2
            steps: [{roll: attack, dice: 1d6}, {effect: foe.damage, add: 1, when: attack >= 4}]
          - {outcome: hit}
        """,
    "maneuvers/parry.yaml": """\
        name: Parry
        free: yes
        text: Your skill is your guard.
        costs: [{spend: stamina}]
        reaction: {when: not attack.heavy, sets: {foe_guard: you.skill}}
        """,
    "maneuvers/thorns.yaml": """\
        name: Thorns
        text: Whoever hits you is pricked.
        reaction: {usual: no, then: {roll: prick, when: hit}}
        """,
    "maneuvers/riposte.yaml": """\
        name: Riposte
        text: Take the blow, and strike back.
        reaction: {usual: no, when: foe.riposte != you, effects: [{effect: you.riposte, to: foe}]}
        """,
    "maneuvers/sidestep.yaml": """\
        name: Sidestep
        text: Beat their speed on a die to be gone.
        reaction: {usual: no, first: {stops: yes, sets: {foe_speed: attack.speed}}}
        steps: [{roll: step, dice: 1d6}, {outcome: hit, when: step > foe_speed}, {outcome: miss}]
        """,
}
FILES = {f"rules-data/duel/{name}": text for name, text in FILES.items()}
PARTY = """\
characters:
  - {name: Ann, system: duel, stats: {speed: 2, attacks: 2}, maneuvers: [Smash, Flurry]}
  - {name: Bo, system: duel, side: Foes, stats: {speed: 1, hit_points: 3}, maneuvers: [Thorns, Riposte, Sidestep]}
  - {name: Cy, system: duel, side: foes, stats: {speed: 3}, defense: none}
"""
