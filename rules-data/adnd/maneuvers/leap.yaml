name: Leap
pose: jump
kind: movement
summary: Make a running jump from a standstill.
stats: {rank: proficiency, uses: Movement, effect: Jump without a run-up}
requires: [{other: Jump proficiency}]
tags: [move/leap]
role: tool
offered: no
text: |
  You need no run-up. From a standstill, you jump as far and as high as your [[jump-proficiency]] allows with a
  running start.
inputs:
  running_jump: {label: Your running jump in squares, called: your running jump, help: From the Jump proficiency., default: 3, min: 1, max: 100}
main: [running_jump]
outcomes:
  leaped: {label: You leap from a standstill, short: Leap, success: yes}
steps:
  - {let: distance, label: Standing jump, be: running_jump, unit: squares, reads: Your standing jump is as long as your running jump.}
  - {let: kick_reach, label: Reach of a Flying Kick, be: distance - 1, unit: squares, reads: "A [[flying-kick]] reaches {@be.1} square(s) less."}
  - {outcome: leaped, say: "You cover {distance} square(s), or {kick_reach} with a [[flying-kick]].", reads: no}
