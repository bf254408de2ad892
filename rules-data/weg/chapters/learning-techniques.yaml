name: Learning techniques
position: 5
summary: One technique for each die of improvement, and what that costs.
text: |
  You learn one technique of your choice each time your [[martial-arts]] improves by a full die, which is three
  [[pip|pips]]. The first pip, which buys the specialization, does not count. So with brawling 3D you start martial arts at
  3D+1, learn a technique at 4D+1, and learn another at 5D+1. No technique requires another.

  ## What it costs

  A pip of martial arts costs half the number before the D in [[character-point|Character Points]], rounded up. Going from
  5D+2 to 6D costs 3. A pip of brawling costs the whole number before the D. No skill can rise by more than one pip between
  adventures, so each technique takes at least three adventures. [[personal-growth]] covers the rest of training.

  ## Nobody learns them all

  All twenty techniques take 20D and one pip on top of the brawling that you began with, and that brawling should itself be
  at least a pip above your Strength. Even from a very cheap start, that is over 360 Character Points, at least 60
  adventures and decades of a character's life.

  ![[learning-costs]]

  | Martial arts | Your standing |
  |---|---|
  | 9D | Among the best in several star systems. Teachers are very hard to find, so you probably train at the self-taught pace. |
  | 11D | Among the best in the sector. |
  | 13D | Among the best in the region. |
  | 15D | Beyond those who are counted the best in the galaxy. |

  That path is out of reach for player characters and the GM's alike. Even a supreme master learns only 13 to 15 techniques
  in a lifetime. This is advice, not a limit.
rulings:
  - source: The rule gives a technique for each die of improvement, but the worked costs skip the pip that buys the specialization.
    ruling: The pip that buys the specialization does not count toward a technique.
    why: Every line of the worked costs counts this way.
    at_table: no
  - source: Training is said to become self-taught at 9D, yet the costs and the pace after it stay the same.
    ruling: Pips cost the same without a teacher, and still come one to an adventure.
    why: No other figures are given.
    at_table: no
