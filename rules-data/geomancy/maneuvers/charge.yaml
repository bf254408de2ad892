name: Charge
pose: charge
kind: offensive
free: yes
summary: Run the foe down, and risk being tripped.
stats: {used: turn, rolls: nothing, save: agi, dc: 10 (+ weapon skill), effect: Foe falls prone}
tags: [move/charge]
text: |
  With any melee weapon, rush in a straight line at a foe no farther away than your [[spd]]. They make a [[save]] and fall
  [[prone]] if it fails. You do not roll to strike, and you deal no damage.

  If they save, they may try a free [[trip]] on you at {@tripping-a-charger.add}, which you can dodge or parry. They
  cannot if you are two or more [[size-class|size classes]] larger, if they are disarmed, prone or [[stunned]], or if their [[stance]] forbids
  a strike.
inputs:
  your_defense:
    label: Your defense against the trip
    called: your defense
    options: {dodge: Dodge, parry: Parry, nothing: Nothing}
    fill: >-
      'parry' if you.usual_defense == 'parry' or you.stance == 'offensive' else 'dodge'
  foe_cannot_trip:
    label: The foe cannot trip you
    called: the foe cannot trip you
    type: yes-no
    help: You are two or more size classes larger, or they are disarmed, prone or stunned, or their stance forbids a strike.
    fill: you.size_class - foe.size_class >= 2 or not foe.may_strike_back or foe.stunned or foe.hp_left == 0
main: [weapon_skill, foe_agi_save, foe_attack_bonus]
outcomes:
  tripped: {label: The foe saves and trips you, short: You are tripped, success: no, text: "You are [[prone]].", effects: [{effect: you.prone, to: yes}]}
  saved: {text: "They do not trip you, so you both stay on your feet."}
forbids:
  - {when: you.disarmed, reason: You must pick up your weapon first.}
steps:
  - {use: may-strike, with: {with_weapon: yes}}
  - use: foe-saves
  - {outcome: knocked-down, when: save < dc, reads: "Unless they {not @when.verb} the DC, they are knocked [[prone]]."}
  - id: no-trip
    outcome: saved
    when: foe_cannot_trip
    reads: If they save, they try to [[trip|trip]] you, unless you are too large or they cannot strike.
  - use: foe-strikes
    reads: >-
      They roll {@foe-strikes.foe_attack.dice} + their Attack Bonus + {@tripping-a-charger.add.1}. Their natural
      {@foe-strikes.foe_fumbled.be.bound} fails. If their [[natural-roll]] {@foe-strikes.foe_critical.be.verbs} {critical_from},
      you fall at once.
    with:
      extra:
        - {add: +5, for: Tripping a charger}
  - {id: foe-fumbles, outcome: saved, when: foe_fumbled, say: "Their natural 1 is a [[critical-failure]].", reads: no}
  - id: no-defense
    outcome: tripped
    when: foe_critical or your_defense == 'nothing' or (your_defense == 'dodge' and stance == 'offensive')
    reads: no
  - let: defense_bonus
    quiet: yes
    called: your bonus to dodge or parry
    be: agility if your_defense == 'dodge' else attack_bonus
  - roll: footing
    label: Your defense
    called: your defense
    dice: 1d20
    against: foe_attack
    reads: >-
      You may [[dodge|dodge]] or [[parry|parry]], with {@dice} + your usual bonus. You fall prone unless you
      {not @footing-lost.when.verb} their total, and always on a natural {@natural-one.when.bound}.
    modifiers:
      - {add: defense_bonus, for: Bonus, reads: no}
      - {add: defense_bonus / 2 - defense_bonus, for: Disabled, when: (head_disabled or (disabled and your_defense == 'parry')) and defense_bonus > 0}
  - {use: sp-reroll, with: {throw: footing, poor: footing < foe_attack + to_win('defender') or footing.natural == 1}}
  - id: natural-one
    outcome: tripped
    when: footing.natural == 1
    reads: no
    say: Your natural 1 is a [[critical-failure]].
  - {id: footing-lost, outcome: tripped, when: footing < foe_attack + to_win('defender'), reads: no}
  - {id: footing-kept, outcome: saved, reads: no}
examples:
  - text: You charge an archer, who saves with 16 against DC 14 and sticks out a foot. Her trip comes to 16 and your dodge to 13, so you sprawl.
    set: {weapon_skill: 4, agility: 2, foe_agi_save: 2, foe_attack_bonus: 2}
    dice: [14, 9, 11]
    outcome: tripped
    values: {foe_attack: 16, footing: 13}
rulings:
  - source: A foe who saves gets an automatic trip, with +5. Trip gives its own +5 against a charger.
    ruling: The free trip must still be rolled, and gets its bonus only once.
    why: A bonus means nothing without a roll, and both rules describe the same one.
    at_table: no
  - source: The source gives a save, but no attack roll, damage or save bonus.
    ruling: A charge needs no strike. The foe saves with their AGI Skill bonus.
    why: The moves that need a strike say so, and other attribute checks add the Skill bonus.
    at_table: no
  - source: The source does not say whether the limits on a trip hold for the free one.
    ruling: A foe gets no free trip against a charger who is too large to trip, or while they cannot strike.
    why: The free attempt is still a trip, and a trip is a strike.
    at_table: no
