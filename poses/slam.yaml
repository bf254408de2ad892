shows: A fighter brings a two-handed sword down on the foe, who sees stars.
you: {stance: lunging, arms: [[65, 95, 95], [80, 80]], hands: greatsword, hit: {weapon: crown}}
foe: {torso: [165, 160], arms: [[25, 20], [-55, -20]], legs: [[75, -20], [0, -85, -60]]}
arrows: {at: weapon, from: [-50, 40], to: [-16, 12], bend: 9}
props: {draw: stars, at: foe.head, by: [14, 14]}
