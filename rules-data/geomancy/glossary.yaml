dc:
  name: DC
  aliases: [difficulty class]
  text: The number that a d20 plus a bonus must reach for a skill, cast or save. The check for an extra attack must beat it.
dm:
  name: DM
  aliases: [GM, game master]
  text: The person who runs the game.
natural-roll:
  name: natural roll
  aliases: [natural 20, natural 1]
  text: The number on the d20, before any bonus.
save:
  name: save
  aliases: [saving throw]
  text: A d20 plus the Skill bonus of the named attribute. It succeeds if it reaches the DC.
status-save:
  name: status save
  text: A separate save against a spell's condition, such as poison or sleep. It comes after the save against damage.
critical-hit:
  name: critical hit
  aliases: [crit, critical]
  text: >-
    A natural {critical_from}{'' if critical_from == 20 else ' or more'} on a strike, or on a cast that reaches its DC.
    The damage is doubled and the attacker gains 1 SP. No dodge, parry or Simo-Strike is allowed.
critical-failure:
  name: critical failure
  aliases: [fumble]
  text: A natural 1 on a strike, parry, dodge, cast or skill. It fails, and the DM picks a [[mishaps|mishap]].
called-shot:
  name: called shot
  text: A strike at the [[called-shot-targets|legs, an arm or the head]], announced before the roll. It disables instead of doing damage.
extra-attack:
  name: extra attack
  aliases: [multiple attack]
  text: |
    After a hit, beat {@extra-attack-check.dc.be.1} with a d20 plus your AGI Skill bonus to strike any foe in reach with
    your primary weapon. Each further hit lets you try again, against {2 * @extra-attack-check.dc.be.1}, then
    {3 * @extra-attack-check.dc.be.1}, and so on. Failing costs nothing.
off-hand:
  name: off hand
  aliases: [off-hand strike, Two Weapon Fighting]
  text: >-
    Your secondary weapon. It strikes with the lower of your Two Weapon Fighting and its weapon skill, or at
    {@attack-roll.hand_bonus.be.2} if you lack Two Weapon Fighting.
stance:
  name: stance
  text: |
    A way of fighting that you adopt for free as your turn starts, and at no other time. It lasts until your next turn starts, when you keep it,
    change it or drop it.
reaction:
  name: reaction
  text: Your answer to an attack, which is a dodge, a parry or a Simo-Strike. You get one for each attack, at no cost.
dual-cast:
  name: dual cast
  text: A second, single-target spell in the same turn. It costs half again as much PE, rounded down to a multiple of 5 but never below its normal cost.
sever:
  name: Sever
  text: >-
    A warrior ability that makes a natural {max(2, critical_from - 1)} a critical hit too. While using it you can only
    attack, with no other ability or skill.
attack-bonus:
  name: Attack Bonus
  aliases: [weapon modifier]
  text: What you add to a d20 to strike or parry with a weapon.
skill-bonus:
  name: Skill bonus
  aliases: [AGI, STR, CON, Skill sub-stat]
  text: The sub-stat of an attribute (AGI, STR or CON) that you add to a d20.
  external: yes
sp:
  name: SP
  text: >-
    Points that you gain by a natural {critical_from}{'' if critical_from == 20 else ' or more'} on a strike, cast or
    skill. Spend 1 to roll the d20 again for any of those, a parry or a dodge. You keep them from fight to fight.
  external: yes
pe:
  name: PE
  text: The points that pay for spells.
  external: yes
ndam:
  name: NDAM (M)
  aliases: [NDAM]
  text: A damage figure from your character sheet, which is added to a shield's damage.
  external: yes
def:
  name: DEF
  aliases: [defense]
  text: Subtracted from the damage of each blow that you take, down to 0. It does not make you harder to hit.
  external: yes
ac:
  name: AC
  aliases: [armor class]
  text: The protection of armor or a shield. It is subtracted from damage, like DEF.
  external: yes
st:
  name: ST
  aliases: [Structure System]
  text: How much punishment a piece of armor can take, under the game's Structure System.
  external: yes
cast-dc:
  name: CAST DC
  text: The number that you must reach to cast a spell. Each spell gives its own.
  external: yes
spell-introduction:
  name: Spell Introduction
  text: The part of the full game that explains spells and how they are cast.
  external: yes
spell-failure-table:
  name: spell failure table
  text: The full game's table of what a natural 1 does to a spell.
  external: yes
spd:
  name: SPD
  aliases: [speed]
  text: How many feet you can move and still act. On a grid, round it down to a multiple of 5.
  external: yes
run:
  name: RUN
  text: How many feet you can cover by spending the whole round sprinting.
  external: yes
size-class:
  name: size class
  text: A creature's size. Medium is 0, as for a human, and Large is 1.
  external: yes
aegis:
  name: Aegis
  text: A kind of shield. Like a Tower shield, it cannot be used to bash.
  external: yes
prone:
  name: prone
  aliases: [knocked down]
  text: >-
    Flat on the ground. You can parry and cast, but you cannot dodge, run, Simo-Strike or make any other attack with a weapon
    or shield. Getting up is your move for the turn.
stunned:
  name: stunned
  text: Dazed by a blow. You lose your next turn, and until it has passed you cannot dodge, parry or Simo-Strike. You still make saves.
