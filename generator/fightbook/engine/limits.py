"""How much a roll may ask for. Past a limit comes a refusal, so that nothing hangs."""

INPUT_DICE = 100
POOL_DICE = 500  # Above INPUT_DICE, because rules double pools and add to them.
SIDES = 1000
INPUT_NUMBER = 1_000_000
PRODUCT = 10**12
REPEATS = 100
FACES = 10_000  # In one whole roll.
STEPS_RUN = 100_000  # In one whole roll, counting each pass of a loop.
ODDS_WORK = 2_000_000  # Weighted results handled for one set of odds.
STEP_TERMS = 50  # A longer step counts as several against STEPS_RUN and ODDS_WORK.
POOL_TOTALS = 20_000  # Distinct results of one pool, for odds.
EXPLOSION_CHANCE = 1e-14  # Odds stop following an exploding die where less than this chance remains.
EXPLODING_SHARE = 0.85  # Of a die's faces, with `explode_from`: five of six.
SWEEP_VALUES = 40
CLOCKS = 100  # Changes that wear off, on one condition of one fighter.
TURNS_PASSED = 2000  # To reach one line of a log that is played again.
FIGHTS = 100_000  # In one simulation.
SIMULATED_FIGHTERS = 40
SIMULATED_ROUNDS = 100  # A fight that lasts longer is undecided.
PASSES = 20  # Actions of one fighter in a round.
