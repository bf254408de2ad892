name: Bull Rush
pose: bull-rush
kind: offensive
free: yes
summary: Shove the foe off their feet.
aliases: [Shove]
stats: {used: turn, rolls: nothing, save: str, dc: 10 (+ weapon skill), effect: Foe falls prone}
tags: [move/charge]
text: |
  You throw your weight and your weapon against the foe. They make a [[save]] and fall [[prone]] if it fails. You do not roll
  to strike, and you deal no damage.
main: [weapon_skill, foe_str_save]
outcomes:
  saved: {text: "They keep their feet, and your move is spent."}
forbids:
  - {when: you.disarmed, reason: You must pick up your weapon first.}
steps:
  - {use: may-strike, with: {with_weapon: yes}}
  - use: foe-saves
  - {outcome: saved, when: save >= dc, reads: no}
  - {outcome: knocked-down, reads: "Unless they {@saved.when.verb} the DC, they are knocked [[prone]]."}
examples:
  - text: You barge into a sentry, and your weapon skill of 3 sets the DC at 13. His save comes to 12, and down he goes.
    set: {weapon_skill: 3, foe_str_save: 1}
    dice: [11]
    outcome: knocked-down
    values: {dc: 13, save: 12}
rulings:
  - source: The source gives a save, but no attack roll, damage or save bonus.
    ruling: A bull rush needs no strike. The foe saves with their STR Skill bonus.
    why: The moves that need a strike say so, and other attribute checks add the Skill bonus.
    at_table: no
