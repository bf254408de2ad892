name: Skill roll
summary: Any die code against a difficulty.
text: |
  Use this for whatever has no maneuver, such as a climb. The GM sets the [[difficulties|difficulty]].
role: tool
inputs:
  skill: {label: Skill or attribute, called: the skill, type: dice, default: 3D}
  difficulty: {default: 10, help: The number that the GM picks.}
main: [skill, difficulty]
outcomes:
  failure: {label: Failure, success: no}
  success: {label: Success, success: yes}
steps:
  - {use: skill, with: {pool: skill}}
  - {use: character-points, as: skill_cp, with: {rolled: total, lead: total - difficulty}}
  - {outcome: success, when: skill_cp_margin >= 0, reads: "You succeed if your total {@when.verbs} the difficulty."}
  - {outcome: failure, reads: no}
examples:
  - text: >-
      Bruno climbs a wall of difficulty 13 with 3D+1. His wild die shows 6, and then 2. With 4 from the other dice and
      his pip, he totals 13 and is over.
    set: {skill: 3D+1, difficulty: 13}
    dice: [6, 2, 3, 1]
    outcome: success
    values: {total: 13}
