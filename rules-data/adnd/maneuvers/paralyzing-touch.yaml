name: Paralyzing Touch
pose: paralyzing-touch
kind: touch
summary: One touch turns a limb rigid or shuts off a sense.
aliases: [Paralysing Touch]
stats: {rank: mastery, uses: 1 attack, to_hit: -4, duration: 1d4, effect: Paralyzes one limb}
requires: [pain-touch]
tags: [nerve-touch, move/nerve-strike]
text: |
  Roll to hit with a [[touch]] at {stats.to_hit}. It does no damage. If it lands, the foe must make a [[saving-throw]]
  against paralyzation, or the one limb that you touched is [[paralyzed]] for {stats.duration} rounds. A touch to the head shuts
  off a sense instead; roll on the [[head-effect]] table. The torso can't be paralyzed.

  To pick the spot, make a [[called-shot]]: a further {@called-shot-at-a-limb.add} for an arm or a leg, or
  {@called-shot-at-the-head.add} for the head. Otherwise roll the [[humanoid-location]], or the [[other-location]] for
  any other body.

  Touching the same limb again doesn't add to the time; keep the longer of the new roll and what is left. Like every
  [[nerve-touch]], it works only on a living foe with nerves.
rulings:
  - source: The source doesn't say whether a called shot's penalty adds to the touch's own.
    ruling: A called shot's penalty adds to the touch's own.
    why: Otherwise aiming at a limb would cost nothing.
    at_table: no
inputs:
  aim: {label: Called shot, called: the called shot, options: {none: None, arm: Arm, leg: Leg, head: Head}}
  aim_side: {label: Side that you aim at, called: the side that you aim at, options: [right, left], by_hand: no}
  other_body: {label: The foe is not a plain humanoid, called: the foe is not a plain humanoid, opposite: the foe is a plain humanoid, help: "It has a tail, wings, extra limbs or another shape.", type: yes-no, fill: foe.limb_count != 4}
  lower_limbs: {label: Limbs on its lower body, help: For a foe that is not a plain humanoid., default: 3, min: 0, max: 100}
  upper_limbs: {label: Limbs on its upper body, help: For a foe that is not a plain humanoid., default: 2, min: 0, max: 100}
  heads: {label: Its heads, help: For a foe that is not a plain humanoid., default: 1, min: 1, max: 100}
main: [thac0, foe_ac, foe_save]
outcomes:
  paralyzed: {label: A limb is paralyzed, short: Limb paralyzed, success: yes}
  sense-lost:
    label: The foe loses a sense
    short: Sense lost
    success: yes
    effects:
      - {id: taste-lost, effect: foe.no_taste, to: yes, turns: rounds, when: sense == 'taste'}
      - {id: smell-lost, effect: foe.no_smell, to: yes, turns: rounds, when: sense == 'smell'}
      - {id: hearing-lost, effect: foe.deaf, to: yes, turns: rounds, when: sense == 'hearing'}
      - {id: sight-lost, effect: foe.blind, to: yes, turns: rounds, when: sense == 'sight'}
steps:
  - use: nerve-touch
    with:
      extra:
        - {add: -4, for: Called shot at a limb, when: "aim in ['arm', 'leg']", reads: "{@add} for a called shot at an arm or a leg"}
        - {add: -8, for: Called shot at the head, when: aim == 'head', reads: "{@add} for one at the head"}
  - id: random-limb
    when: aim == 'none' and not other_body
    reads: >-
      If the save fails, find where the touch landed, unless you called the shot. Roll 1d12 for a
      [[humanoid-location|plain humanoid]]. For [[other-location|any other body]], roll 1d10 for the zone and then roll
      among that zone's limbs.
    steps:
      - {table: limb, label: Hit location, from: humanoid-location}
      - choose: chosen_limb
        label: Your choice
        ask: Which limb do you paralyze?
        options: {right-arm: Right arm, left-arm: Left arm, right-leg: Right leg, left-leg: Left leg}
        when: limb == 'your-choice'
      - {id: choose-limb, note: "You choose the foe's {chosen_limb}, which is [[paralyzed]].", when: limb == 'your-choice'}
      - {id: limb-paralyzed, note: "The foe's {limb} is [[paralyzed]].", when: "limb not in ['your-choice', 'head']"}
  - id: other-body
    when: aim == 'none' and other_body
    reads: no
    steps:
      - id: find-limb
        repeat: 100
        steps:
          - {table: rolled_zone, label: Hit zone, from: other-location}
        keep:
          limbs: {sum: lower_limbs if rolled_zone == 'lower-body' else upper_limbs if rolled_zone == 'upper-body' else heads, label: Limbs in the zone}
          zone: {start: "'head'", next: rolled_zone, label: Zone}
        until: limbs > 0
      - {roll: which, label: Limb, dice: "dice(1, max(limbs, 2))", when: limbs > 1, otherwise: 1}
      - {id: numbered-limb, note: "Limb {which} of the {limbs} on its {zone} is [[paralyzed]].", when: zone != 'head'}
      - {id: numbered-head, note: "Of its {limbs} heads, number {which} is affected.", when: zone == 'head' and limbs > 1}
  - {id: aimed-limb, note: "The {aim_side} {aim} that you aimed at is [[paralyzed]].", when: "aim in ['arm', 'leg']", reads: no}
  - let: on_head
    be: aim == 'head' or (aim == 'none' and (zone == 'head' if other_body else limb == 'head'))
    called: you touched the head
    quiet: yes
  - {table: sense, label: Sense lost, from: head-effect, when: on_head, reads: "A limb is [[paralyzed]]. For the head, roll 1d4 for [[head-effect|the sense that is lost]]."}
  - {id: head-touched, note: "The touch lands on the head. {sense.effect}", when: on_head, reads: no}
  - {use: duration, reads: "It lasts {stats.duration} round(s)."}
  - id: limb-stays-rigid
    when: not on_head and not other_body
    steps:
      - let: rigid
        quiet: yes
        cases:
          - {id: aimed-arm, when: aim == 'arm', be: "'right-arm' if aim_side == 'right' else 'left-arm'"}
          - {id: aimed-leg, when: aim == 'leg', be: "'right-leg' if aim_side == 'right' else 'left-leg'"}
          - {id: unaimed, be: chosen_limb if limb == 'your-choice' else limb}
      - {id: right-arm, effect: foe.right_arm, to: yes, turns: rounds, when: rigid == 'right-arm'}
      - {id: left-arm, effect: foe.left_arm, to: yes, turns: rounds, when: rigid == 'left-arm'}
      - {id: right-leg, effect: foe.right_leg, to: yes, turns: rounds, when: rigid == 'right-leg'}
      - {id: left-leg, effect: foe.left_leg, to: yes, turns: rounds, when: rigid == 'left-leg'}
  - {id: other-limb-stays-rigid, effect: foe.other_limbs, add: 1, turns: rounds, when: not on_head and other_body}
  - {id: head-outcome, outcome: sense-lost, when: on_head, reads: no}
  - {outcome: paralyzed, reads: no}
examples:
  - text: A master touches an orc with a 17, and its save fails on a 4. The d12 shows a 5, so its right arm is rigid for 2 rounds.
    set: {thac0: 15, rank: mastery, foe_ac: 6, foe_save: 13}
    dice: [17, 4, 5, 2]
    outcome: paralyzed
    values: {limb: right-arm, rounds: 2}
  - text: Against a gargoyle, the d10 shows a 6 for the upper body. It has two arms and two wings there, so a d4 picks one.
    set: {thac0: 15, rank: mastery, foe_ac: 5, foe_save: 13, other_body: yes, upper_limbs: 4}
    dice: [15, 8, 6, 3, 4]
    outcome: paralyzed
    values: {which: 3, rounds: 4}
