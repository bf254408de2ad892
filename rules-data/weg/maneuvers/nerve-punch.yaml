name: Nerve Punch
pose: nerve-punch
kind: disabling
summary: Numb a limb, or knock the foe out with a great roll.
aliases: [Nerve strike]
stats: {difficulty: Very Difficult, effect: Limb is useless}
tags: [move/nerve-strike]
text: |
  Name an arm or a leg before you roll. If your attack lands, that limb is useless for {@rounds.dice} rounds, and a
  numbed hand drops whatever it holds. You deal no damage. A foe with a numb leg cannot kick or sweep, and
  one with a numb arm cannot throw anyone or start a hold.

  Beating the [[term:difficulty]] by {@knockout.be.bound} knocks the foe out as well.
inputs:
  limb: {label: Limb, called: the limb you named, options: {arm: Arm, leg: Leg}}
outcomes:
  numbed: {label: The limb goes numb, short: Limb numbed, success: yes}
  unconscious: {label: The foe is knocked out, short: Unconscious, success: yes}
steps:
  - use: technique
  - {let: knockout, be: attack.margin >= 15, quiet: yes}
  - {roll: rounds, label: Duration, dice: 3D, wild: off, unit: rounds, reads: "Roll {@dice}, with no wild die, for the number of rounds."}
  - {id: out-cold, effect: foe.out_cold, to: yes, rounds: rounds, when: knockout}
  - {id: numb-arm, effect: foe.numb_arm, to: yes, rounds: rounds, when: limb == 'arm'}
  - {id: numb-leg, effect: foe.numb_leg, to: yes, rounds: rounds, when: limb == 'leg'}
  - {id: weapon-dropped, effect: foe.disarmed, to: yes, when: limb == 'arm' and foe.armed}
  - outcome: unconscious
    when: knockout
    say: "They are unconscious for {rounds} rounds."
    if_reads: you beat the difficulty by {@knockout.be.bound}
    reads: The foe is unconscious for that long.
  - {id: arm-numbed, outcome: numbed, when: limb == 'arm', say: "The arm is useless for {rounds} rounds and drops what it holds.", reads: no}
  - id: leg-numbed
    outcome: numbed
    say: "The leg is useless for {rounds} rounds."
    reads: Otherwise the limb you named is useless for that long, and a hand drops what it holds.
examples:
  - text: Dara jabs at an officer's arm, and the GM sets the difficulty at 21. A wild 6 carries her to 36, which is 15 over. He is out cold for 9 rounds.
    set: {martial_arts: 7D, difficulty: 21, foe_parry: none}
    dice: [6, 5, 5, 4, 4, 5, 3, 4, 2, 3, 4]
    outcome: unconscious
    values: {attack: 36, rounds: 9}
rulings:
  - source: The knockout has no duration.
    ruling: A knockout lasts as many rounds as the numbness would.
    why: That is the only duration that the technique gives.
  - source: The limb is unusable, but nothing says what that prevents.
    ruling: A numb leg rules out kicks and sweeps. A numb arm rules out throws and starting a hold, but not punches or parries.
    why: Those moves need both limbs, while one hand is enough to punch or parry.
    at_table: no
