name: Instant Stand
pose: kip-up
kind: movement
summary: Spring to your feet without losing an action.
aliases: [Kip-up]
stats: {rank: proficiency, uses: Nothing, effect: Stand up on a Dexterity check}
requires: [{any: [fall, {other: Tumbling proficiency}]}]
tags: [move/instant-stand]
offered: you.prone
costs: [{spend: stand_checks_left, unit: check(s) to stand}]
forbids: [{when: you.lock != 'limbs', reason: You can't get up while your whole body is locked.}]
text: |
  Whenever you fall [[prone]], make a Dexterity [[term:ability-check]]. If it succeeds, you are up at once and keep all
  your actions.

  If it fails, either get up in the usual way, or fight from the ground and check again next round.
main: [dexterity]
outcomes:
  still-down: {label: You stay down, short: Still down, success: no, text: "Get up in the usual way, or fight [[prone]] and try again next round."}
  standing: {label: You are on your feet, short: Standing, success: yes, text: It costs you no action., effects: [{effect: you.prone, to: no}]}
steps:
  - {let: needed, label: Dexterity, be: dexterity, worked: Roll at most, quiet: yes}
  - {use: ability-check, with: {score: dexterity, failure: still-down}}
  - {outcome: standing, reads: "If it succeeds, you are up at once. If not, you may try again next round."}
examples:
  - text: A wrestler with Dexterity 15 is thrown. She rolls a 15, which is just good enough, and springs back up.
    set: {dexterity: 15}
    dice: [15]
    outcome: standing
