shows: A fighter's whirling hands turn aside arrows that come from every side.
you: {torso: 180, arms: [[80, 140], [-70, -130]], hands: [open, open], legs: [[36, 0], [-34, -4]]}
props:
  - {draw: arrow, at: fingers, by: [22, 8], angle: -72}
  - {draw: arrow, at: other-fingers, by: [-22, 8], angle: 72}
  - {draw: arrow, at: hip, by: [46, 6], angle: -95}
  - {draw: arrow, at: hip, by: [-46, 2], angle: 100}
arrows: {at: waist, from: [-14, 2], to: [14, 2], bend: -10, spin: yes}
