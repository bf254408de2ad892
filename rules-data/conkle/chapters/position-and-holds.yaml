name: Position and holds
position: 4
summary: Aerial and crouching fighters, knockdowns, and sustained holds.
text: |
  ## In the air and down low

  An [[aerial]] maneuver takes you off the ground, where [[crouching]] attacks cannot touch you. A crouching maneuver
  keeps you low, where aerial attacks cannot touch you. A few maneuvers bend this:

  - [[axe-kick]] is aerial, yet hits a crouching foe. No aerial attack hits one who uses [[ground-fighting]].
  - [[spinning-back-fist]] and [[handstand-kick]] are not aerial, yet miss a crouching foe.
  - [[double-kick]] lands only one of its kicks on a foe in either posture.
  - [[axe-kick]], [[handstand-kick]], [[knuckle-fist]] and [[power-uppercut]] knock an aerial foe down.

  You are aerial or crouching from the moment that you move until the turn ends. If you [[interrupt]] a leap, you choose
  whether to strike before the foe leaves the ground or after.

  ## Knockdowns

  After a [[knockdown]] you are on the ground, where you cannot leap, sprint or evade. Getting up takes no action: you
  do it as you act next turn, unless you choose to stay down and fight where you lie.

  | You | Initiative | Damage |
  |---|---|---|
  | Get up | {@initiative.knockdown.add} next turn | |
  | Get up with [[kippup]] | {@initiative.knockdown-with-kippup.add} next turn | |
  | Get up with [[breakfall]] | No penalty | |
  | Stay down | {@initiative.on-the-ground.add} | {@damage.on-the-ground.add} |
  | Stay down with [[ground-fighting]] | {@initiative.ground-fighting.add} | |

  ## Sustained holds

  You gain a [[sustained-hold]] by hitting with it, and it does its damage at once. On each later turn, you and the
  victim roll Strength. If they {@escape.free.when.verb} your total, they are free. Otherwise you roll the damage again,
  with no attack roll. There is one such contest in a turn, whoever starts it. You may let go at any time. The hold also
  ends if you fall unconscious, if you leap, sprint or evade, or if either of you is thrown or knocked back.

  A held fighter can still strike and block, but cannot leap, sprint, dodge or evade, and has no defense against the
  holder's change to another hold. A pinned fighter can only try to break free.

  [[pin]] and [[improved-pin]] give the holder a bonus. [[grappling-defense]] gives the victim one, and
  [[disengage]] gives them a second try. A victim who knows both gets the bonus on
  each try. Both fighters lose dice for wounds, stuns and several actions, and a victim left with less than one die
  cannot escape.

  ![[hold-bonuses]]

  ![[break-hold]]
rulings:
  - source: Nothing says what a fighter can do while held, or what ends a hold apart from an escape.
    ruling: >-
      A held fighter can strike and block, but not leap, sprint, dodge or evade. The hold ends when either fighter is
      thrown or knocked back, or the holder moves away or falls unconscious.
    why: Joint Lock charges Willpower for striking, so an ordinary hold must allow it. No grip reaches across several meters.
    at_table: no
  - source: A knockdown costs initiative, but nothing says when you get up or what you cannot do until then.
    ruling: Getting up takes no action. Until you do, you cannot leap, sprint or evade.
    why: The lost initiative is the only price that is given, and those maneuvers need your feet under you.
    at_table: no
  - source: Many maneuvers are sustained holds, but there is no rule for escape, duration or later damage.
    ruling: >-
      In a sustained hold, roll Strength against Strength each turn. The holder is the attacker,
      a tie goes to {ties}, and the damage repeats.
    why: Pin and Grappling Defense both add to Strength for keeping or breaking a hold.
    at_table: no
  - source: Grappling Defense and Disengage are listed as maneuvers, with no word on using them together.
    ruling: Grappling Defense and Disengage help in every contest of a victim who knows them, and work together.
    why: Each is described as improving the attempt to escape, and not as replacing it.
