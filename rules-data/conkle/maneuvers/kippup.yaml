name: Kippup
pose: kip-up
aliases: [Kip-up, Kick-up]
kind: athletic
summary: Flip straight back onto your feet.
stats: {xp: 1, initiative: (see text), move: 0 m (fixed)}
requires: [{stat: dexterity, at_least: 4D}]
tags: [move/instant-stand]
text: |
  You are back on your feet at once after a [[knockdown]], and it costs you {@initiative.knockdown-with-kippup.add}
  initiative instead of {@initiative.knockdown.add}.
role: free
exempt: [held, down]
offered: you.footing == 'ground' and not you.helpless and not you.pinned
inputs:
  footing: {fixed: rising}
  knows_kippup: {fixed: yes}
  next_initiative: {label: "Next maneuver's Initiative, in dice", called: your next maneuver's Initiative, min: -10, max: 10}
main: [dexterity, next_initiative]
outcomes:
  standing: {label: You are on your feet, short: Standing, success: yes}
steps:
  - use: initiative
    with: {extra: [{add: 1D * next_initiative, for: Maneuver}]}
    reads: Stand up at once. Your next initiative is your Dexterity plus that maneuver's Initiative, with {@initiative.knockdown-with-kippup.add}.
  - {id: stand, effect: you.footing, to: standing}
  - {id: rising, effect: you.footing, to: rising, rounds: 2 if you.just_fell else 1}
  - {id: upright, effect: you.posture, to: standing}
  - {outcome: standing, say: "Your next maneuver has initiative {initiative}.", reads: no}
