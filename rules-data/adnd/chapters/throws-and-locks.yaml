name: Throws and locks
position: 5
summary: Armor penalties, the throw and lock tables, and breaking a lock.
text: |
  ## Armor

  Heavy armor gets in the way of grappling.

  ![[armor-penalties]]

  ## Throws

  [[basic-throw]] and [[advanced-throw]] use these two tables. Size gives no modifier, because being larger than the
  foe helps about as much as it hinders. A creature far smaller than you is beyond the technique, but you can simply
  pick it up and toss it.

  ![[throw-modifiers]]

  ![[throw-damage]]

  ## Locks

  [[basic-lock]] and [[whole-body-lock]] count limbs on both sides. Forcing one arm up the foe's back with both hands
  uses two limbs and locks one. Always describe the grip first: no THAC0 makes an impossible hold possible.

  The GM also judges what a lock costs you against everyone else. A sprite in your fist is no distraction, while a
  thrashing troll may be worth the full −4.

  ![[lock-modifiers]]

  ![[whole-body-modifiers]]

  ![[break-lock]]

  ![[escape-lock]]
rulings:
  - source: A lock ends when the foe breaks it, and nothing else is said to end it.
    ruling: A lock also ends if the holder is stunned, wholly paralyzed or knocked out. So does a Sticking Touch.
    why: Both take effort in every round.
  - source: A whole-body move uses every limb, and the lock table counts limbs.
    ruling: >-
      In a whole-body move, all the holder's limbs count at {@lock-modifiers.limbs_used.add} each. All the defender's
      count at {@lock-modifiers.limbs_attacked.add} in an escape, but only those attacked when the lock is first tried.
    why: The limbs that a defender brings to an escape end up in the lock.
