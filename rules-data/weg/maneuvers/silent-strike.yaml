name: Silent Strike
pose: silent-strike
kind: disabling
summary: Kill or knock out a foe who has not noticed you.
aliases: [Sneak attack, Takedown]
stats: {difficulty: Difficult, effect: Foe is killed or knocked out}
text: |
  First creep within arm's reach unnoticed; the GM decides whether you manage it. Say whether you mean to kill or to
  knock out, then roll. If you reach the [[term:difficulty]], it happens at once. The foe gets no parry, dodge or
  resistance roll.
offered: foe.unaware or foe.helpless
inputs:
  intent: {label: Intent, called: your intent, options: {stun: Knock out, kill: Kill}}
main: [martial_arts, difficulty, intent]
outcomes:
  killed: {label: The foe is killed, effects: [{effect: foe.wound, to: killed}]}
  unconscious: {label: The foe is knocked out, short: Unconscious, success: yes, effects: [{effect: foe.out_cold, to: yes}]}
steps:
  - use: martial-arts-roll
  - {outcome: miss, when: skill < difficulty, if_reads: "you {@when.verb} it", reads: You miss.}
  - {outcome: killed, when: intent == 'kill', reads: no}
  - {outcome: unconscious, reads: "Otherwise the foe is killed or knocked out, whichever you declared."}
rulings:
  - source: The source gives no roll for sneaking up, and none for the foe.
    ruling: The GM decides whether you get close unnoticed. Once you have, your one roll settles it.
    why: An unaware foe cannot react, and the effect follows directly from the skill roll.
    at_table: no
