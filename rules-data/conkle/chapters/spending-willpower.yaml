name: Spending Willpower
position: 3
summary: What it pays for, how it returns, and how to get more.
text: |
  [[willpower|Willpower]] is a statistic that these rules add to the game. Every character begins with 10.

  Some maneuvers cost Willpower, and so does an [[abort]]. Pay once each time you use the maneuver; a hold costs nothing
  more on later turns. If you cannot pay, you cannot use it.

  Spent points return at one every 15 minutes, so four take an hour.

  To raise your full score by one, pay as many [[character-point|Character Points]] as the score you have now. Going
  from 10 to 11 costs 10, and from 11 to 12 costs 11.
rulings:
  - source: Nothing says whether a lasting maneuver costs Willpower every turn, or what happens at 0.
    ruling: >-
      Pay Willpower once for each use, however long the maneuver lasts. You cannot use one that you cannot pay for.
    why: Each entry lists a single cost.
    at_table: no
