name: Touches and hit locations
position: 6
summary: What every touch needs, and where a Paralyzing Touch lands.
text: |
  ## Touches

  Five skills are [[touch|touches]]: [[sticking-touch]], [[pain-touch]], [[paralyzing-touch]], [[stunning-touch]] and
  [[disabling-touch]]. Each uses an attack and does no damage. The hand must be bare, or in nothing stiffer than a glove
  of thin leather.

  The last four are [[nerve-touch|nerve touches]]. They don't work on golems, undead or anything else that isn't alive,
  nor usually on oozes, slimes and jellies.

  ## Hit locations

  When a Paralyzing Touch takes effect without a [[called-shot]], roll to see where it landed.

  ![[humanoid-location]]

  ![[other-location]]

  For example, you touch a wyvern and roll a 3 on the d10. Its lower body has two legs and a tail, so you number them
  and roll 1d3. For five or seven limbs, take the next larger die and roll again if it shows too much.

  ![[head-effect]]
rulings:
  - source: A touch lasts a number of rounds, without saying whether the present one counts.
    ruling: >-
      For the rounds of a touch, count the times that the victim's place in the initiative comes up. The effect ends
      once the last has passed.
    why: A stun of one round then always costs one round's actions, whoever acted first.
