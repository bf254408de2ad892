name: Surprise
summary: Whether an ambush catches you off guard.
aliases: [Surprise check]
text: When a fight may catch you unready, roll before anyone acts. If you are surprised, the foe acts before you can respond.
inputs:
  surprise_modifier: {label: Other modifiers, called: any other modifier, min: -10, max: 10, by_hand: no}
main: [dexterity, all_around_sight]
outcomes:
  surprised: {label: You are surprised, short: Surprised, success: no, text: The foe acts before you can respond.}
  alert: {label: You are not surprised, short: Alert, success: yes}
steps:
  - {table: reflexes, from: dexterity-adjustments, at: dexterity, quiet: yes}
  - roll: alertness
    label: Surprise roll
    worked: Surprise
    dice: 1d10
    reads: "Roll {@dice}, and add:"
    modifiers:
      - {add: reflexes.reaction, for: Dexterity, reads: your Dexterity reaction adjustment}
      - {add: +2, for: All Around Sight, when: all_around_sight}
      - {add: surprise_modifier, for: The situation}
  - {outcome: surprised, when: alertness <= 3, reads: "On {@when.bound}, you are surprised."}
  - {outcome: alert, reads: no}
examples:
  - text: All Around Sight turns a 2 into a 4, and you hear them coming.
    set: {all_around_sight: yes}
    dice: [2]
    outcome: alert
