name: Fall
pose: breakfall
kind: movement
summary: Land safely, as a tumbler does.
aliases: [Breakfall]
stats: {rank: proficiency, uses: Nothing, effect: Less damage from falls}
tags: [move/fall]
role: tool
text: |
  When you fall, make a Dexterity [[term:ability-check]]. If it succeeds, a fall of up to {@unhurt.when.1} m does no
  damage, and one of up to {@check.when.1} m does {@harm.be.1.share}. Otherwise you take the usual {@impact.dice.1} for
  each full {@impact.dice.3} m, up to {@impact.dice.2} dice.

  This is the part of the [[tumbling]] proficiency that covers falls. You gain none of its other benefits.

  If you already have tumbling, you have this skill for free. If you learn this skill first, tumbling costs you
  1 [[character-point]] less.
rulings:
  - source: The skill is the falling part of the tumbling proficiency, which is left to the base game.
    ruling: Round halved falling damage down. Fall doesn't soften a throw.
    why: Tumbling's 10 feet are read as 3 m, since the source counts falls in such steps. It gives a thrown foe no way to take less damage.
inputs:
  fall_height: {label: Height of the fall in meters, called: the height of the fall, default: 6, min: 3, max: 1000}
  has_tumbling: {label: You have tumbling, called: you already have tumbling, type: yes-no}
  tumbling_price: {label: Usual price of tumbling, called: the usual price of tumbling, help: In character points., default: 3, min: 1, max: 20, whose: table, by_hand: no}
  question:
    label: Work out
    options: {fall: A fall, price: The price of tumbling}
    default_from: "'price' if has_tumbling else 'fall'"
    by_hand: no
main: [dexterity, fall_height]
outcomes:
  hard-landing: {label: You land hard, short: Full damage, success: no, effects: &hurt [{effect: you.damage_taken, add: harm}]}
  soft-landing: {label: You roll with the fall, short: Half damage, success: yes, effects: *hurt}
  unhurt: {label: You land unhurt, short: Unhurt, success: yes}
  free: {label: Fall costs you nothing, short: Free, success: yes, text: "It is part of [[tumbling]]."}
  discount: {label: You fall like a tumbler, short: Falls safely, success: yes}
steps:
  - id: tumbling
    when: question == 'price'
    reads: no
    steps:
      - {outcome: free, when: has_tumbling}
      - {let: price, label: Price of tumbling, be: tumbling_price - 1}
      - {outcome: discount, say: "The rest of [[tumbling]] would cost you {price} character point(s)."}
  - {roll: check, label: Check, dice: 1d20, against: dexterity, when: fall_height <= 18, reads: "For a fall of up to {@when.1} m, roll {@dice}. The check succeeds if it shows {@tumbles.be.bound2}."}
  - {let: tumbles, be: fall_height <= 18 and check <= dexterity, called: the check succeeds, quiet: yes}
  - {outcome: unhurt, when: tumbles and fall_height <= 3, reads: "If it succeeds and you fell no more than {@when.1} m, you are unhurt."}
  - {roll: impact, label: Falling damage, dice: "pool(1d6) * min(20, fall_height / 3)", reads: "Otherwise roll {@dice.1} damage for each full {@dice.3} m, but no more than {@dice.2} dice."}
  - {let: harm, be: impact / 2 if tumbles else impact, quiet: yes}
  - {outcome: soft-landing, when: tumbles, say: "You take {harm} damage.", reads: "If the check succeeded, take {@harm.be.1.share} of it, rounded down."}
  - {outcome: hard-landing, say: "You take {harm} damage.", reads: no}
examples:
  - text: With Dexterity 15 you drop 6 m from a wall. Your 11 passes the check, so the 4 + 5 damage becomes 4.
    set: {dexterity: 15, fall_height: 6}
    dice: [11, 4, 5]
    outcome: soft-landing
    values: {harm: 4}
