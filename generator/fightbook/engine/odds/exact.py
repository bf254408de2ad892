"""Walks the steps carrying every weighted result. Results that agree on all that is still read are merged."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from math import fsum
from operator import itemgetter
from typing import Any, assert_never

from fightbook.engine import limits
from fightbook.engine.dice.arithmetic import Chances, Ranking, convolve, too_much_work
from fightbook.engine.dice.chances import detailed, naturals
from fightbook.engine.dice.codes import Dice
from fightbook.engine.dice.throwing import Options, throwable
from fightbook.engine.errors import RollError
from fightbook.engine.program.choices import Choices
from fightbook.engine.program.definition import LetStep, OutcomeStep, Program, RepeatStep, RollStep, TableStep
from fightbook.engine.program.formulas import Formula, Function, Value, as_function
from fightbook.engine.program.inputs import resolve
from fightbook.engine.program.rewriting import names_read, names_set, passes, row_or_error
from fightbook.engine.results import Odds

from .planning import PASSES_LEFT, Planned, answerer, bare, plan
from .stages import Stage, default_stages, stages_of

State = tuple[Any, ...]
States = dict[State, float]
Layout = list[str]  # The names whose values a state holds.
Endings = dict[tuple[str, bool | None], float]
_Pool = tuple[Dice, Options] | int  # What a roll throws, or the total that it has if skipped.
_NEGLIGIBLE = 1e-18  # Less than `convolve` can tell from nothing, as where several dice all explode far.


def odds(program: Program, inputs: Mapping[str, object], choose: Mapping[str, object] | None = None) -> Odds:
    """`choose` replaces the defaults of the roll's questions."""
    choices = Choices(program, choose)
    choices.refuse_lists()
    values = resolve(program["inputs"], inputs, program["die"])
    if choose:
        return odds_of_plan(program, plan(bare(program["steps"], answerer(choices)), values))[0]
    return odds_for(program, values)


def odds_for(program: Program, values: Mapping[str, Value]) -> Odds:
    """From inputs that have been resolved."""
    return _odds_of(program, default_stages(program, values))[0]


def odds_of_plan(program: Program, steps: list[Planned]) -> tuple[Odds, int]:
    """Also gives the work that it took."""
    return _odds_of(program, stages_of(steps))


def endings_of(steps: list[Planned]) -> Endings:
    """For a plan that no other roll shares."""
    endings: Endings = {}
    _Walk().run(steps, {(): 1.0}, [], endings)
    return endings


def _odds_of(program: Program, stages: Iterable[Stage]) -> tuple[Odds, int]:
    endings: Endings = {}
    going_on, work = 1.0, 0
    for stage in stages:
        ended, survived, spent = _walked(stage)
        if (work := work + spent) > limits.ODDS_WORK:
            raise too_much_work()
        for ending, chance in ended.items():
            endings[ending] = endings.get(ending, 0.0) + going_on * chance
        if not (going_on := going_on * survived):
            break
    chances = dict.fromkeys(program["outcomes"], 0.0)
    successes = []
    for (outcome, success), chance in endings.items():
        if outcome not in chances:
            raise RollError(f"The roll can end in '{outcome}', which is no outcome.")
        chances[outcome] += chance
        if program["outcomes"][outcome]["success"] if success is None else success:
            successes.append(chance)
    # Twelve places hide the noise of floating point, so every runtime gives the same figures.
    return {"success": round(fsum(successes), 12), "outcomes": {key: round(p, 12) for key, p in chances.items()}}, work


@lru_cache(maxsize=512)
def _walked(stage: Stage) -> tuple[Endings, float, int]:
    """Its endings, the chance of going on, and the work done. A game's maneuvers have many stages in common."""
    walk = _Walk()
    endings: Endings = {}
    states, _ = walk.run(stage.value, {(): 1.0}, [], endings)
    return endings, fsum(states.values()), walk.work


def _picker(layout: Layout, names: Layout) -> Callable[[State], State]:
    positions = [layout.index(name) for name in names]
    if len(positions) > 1:
        return itemgetter(*positions)
    return itemgetter(slice(positions[0], positions[0] + 1) if positions else slice(0))


def _merged(weighted: Iterable[tuple[Any, float]]) -> dict[Any, float]:
    merged: dict[Any, float] = {}
    get = merged.get
    for key, chance in weighted:
        merged[key] = get(key, 0.0) + chance
    return merged


def _row_finder(step: TableStep) -> Callable[[int], str]:
    bounds = [bound for row in step["rows"] for bound in (row["low"], row["high"]) if bound is not None]
    # Beyond the last bound every number falls in the same row, so each is looked up once.
    low, high = min(bounds, default=0) - 1, max(bounds, default=0) + 1
    found: dict[int, str] = {}

    def find(number: int) -> str:
        key = low if number < low else high if number > high else number
        if key not in found:
            found[key] = row_or_error(step, number)
        return found[key]

    return find


class _Walk:
    def __init__(self) -> None:
        self.work = 0
        self._rankings: dict[tuple[Planned, _Pool], Ranking] = {}  # A loop comes back to the same steps and pools.
        self._groups: dict[tuple[Planned, State], tuple[States, Endings]] = {}

    def run(self, steps: list[Planned], states: States, layout: Layout, endings: Endings) -> tuple[States, Layout]:
        for planned in steps:
            if not states:
                break
            step = planned.step
            self._spend((len(states) + 20) * planned.weight)
            carried = [name for name in layout if name in planned.live]
            carry = _picker(layout, carried)
            made = [name for name in names_set(step) if name in planned.live]
            match step["kind"]:
                case "outcome":
                    states = self._outcome(step, states, layout, carry, endings)
                case "repeat":
                    states = self._repeat(planned, step, states, layout, carried + made, endings)
                case "let" | "roll" | "table":
                    if step["kind"] == "let" or (step["kind"] == "table" and not step["thrown"]):
                        states = self._calculate(step, states, layout, carry)
                    else:
                        states = self._throw(planned, step, states, layout, carry, made)
                case "group":
                    states, made = self._group(planned, states, layout, carry, endings)
                case "choose" | "note" | "effect":
                    raise AssertionError("Planning leaves these out.")
                case _:
                    assert_never(step)
            layout = carried + made
        return states, layout

    def _spend(self, work: int) -> None:
        self.work += work
        if self.work > limits.ODDS_WORK:
            raise too_much_work()

    def _outcome(
        self, step: OutcomeStep, states: States, layout: Layout, carry: Callable[[State], State], endings: Endings
    ) -> States:
        applies, outcome = _over(step["when"], layout), _over(step["value"], layout)
        success = step["success"]
        going_on = []
        for state, chance in states.items():
            if applies(state):
                key = (outcome(state), success)
                endings[key] = endings.get(key, 0.0) + chance
            else:
                going_on.append((carry(state), chance))
        return _merged(going_on)

    def _calculate(
        self, step: LetStep | TableStep, states: States, layout: Layout, carry: Callable[[State], State]
    ) -> States:
        value = _over(step["value"], layout)
        values: Iterable[Any] = map(value, states)
        find = _row_finder(step) if step["kind"] == "table" else None
        if step["when"] is not True:
            applies, otherwise = _over(step["when"], layout), _over(step["otherwise"], layout)
            values = [(find(value(at)) if find else value(at)) if applies(at) else otherwise(at) for at in states]
        elif find:
            values = map(find, values)
        keys = map(tuple.__add__, map(carry, states), zip(values))
        return _merged(zip(keys, states.values(), strict=True))

    def _throw(
        self,
        planned: Planned,
        step: RollStep | TableStep,
        states: States,
        layout: Layout,
        carry: Callable[[State], State],
        made: Layout,
    ) -> States:
        other = _over(planned.difference[0] if planned.difference else 0, layout)
        pool_of = self._pool_reader(step, layout)
        # States that throw the same pool and go on alike are handled together.
        groups: dict[Any, dict[State, Chances]] = {}
        pool_inputs = _picker(layout, sorted(set(names_read(step))))
        pools: dict[State, dict[State, Chances]] = {}
        for state, chance in states.items():
            key = pool_inputs(state)
            if key not in pools:
                pools[key] = groups.setdefault(pool_of(state), {})
            others = pools[key].setdefault(carry(state), {})
            number = other(state)
            others[number] = others.get(number, 0.0) + chance
        result: list[tuple[State, float]] = []
        for pool, by_carried in groups.items():
            if planned.only_compared:
                if (planned, pool) not in self._rankings:
                    self._rankings[planned, pool] = Ranking(self._own_side(planned, pool, made))
                signs = self._rankings[planned, pool].signs
                for carried, others in by_carried.items():
                    result += [((*carried, sign), chance) for sign, chance in signs(others).items()]
            elif planned.difference:
                negated = {-own: chance for own, chance in self._own_side(planned, pool, made).items()}
                for carried, others in by_carried.items():
                    self._spend(len(others) + 2 * len(negated))
                    gaps = convolve(others, negated).items()
                    result += [((*carried, gap), chance) for gap, chance in gaps if chance > _NEGLIGIBLE]
            else:
                results = self._results(planned, pool, made)
                self._spend(len(by_carried) * len(results))
                for carried, others in by_carried.items():
                    result += [(carried + values, others[0] * chance) for values, chance in results.items()]
        return _merged(result) if len(groups) > 1 else dict(result)

    def _own_side(self, planned: Planned, pool: _Pool, made: Layout) -> Chances:
        assert planned.difference
        own = _over(planned.difference[1], made)
        return _merged([(own(values), chance) for values, chance in self._results(planned, pool, made).items()])

    def _pool_reader(self, step: RollStep | TableStep, layout: Layout) -> Callable[[State], _Pool]:
        applies, otherwise = _over(step["when"], layout), _over(step["otherwise"], layout)
        dice = _over(step["value"], layout)
        written = step["options"] if step["kind"] == "roll" else {}
        options = {option: _over(formula, layout) for option, formula in written.items()}

        def read(state: State) -> Any:
            if not applies(state):
                return otherwise(state)
            return dice(state), Options(**{option: value(state) for option, value in options.items()})

        return read

    def _results(self, planned: Planned, pool: _Pool, made: Layout) -> States:
        """The chance of each combination of the names in `made`."""
        step = planned.step
        names = names_set(step)
        pick = _picker(names, made)
        if not isinstance(pool, tuple):
            return {pick((pool, *[0] * len(names))): 1.0}
        dice, options = pool
        groups, bonus = throwable(dice, options), dice.pips
        if read := [name for name in names[2:] if name in made]:
            details = tuple([name.rpartition(".")[2] for name in read])
            thrown = detailed(groups, options, details, self._spend, total=len(read) < len(made))
            pick = _picker([*names[:2], *read], made)
            self._spend(10 * len(thrown))
            return _merged([(pick((values[0] + bonus, *values)), chance) for values, chance in thrown.items()])
        totals = naturals(groups, options, self._spend)
        self._spend(10 * len(totals))
        if step["kind"] == "table":
            self._spend(len(totals) * planned.weight)
            find = _row_finder(step)
            return _merged([((find(natural + bonus),), chance) for natural, chance in totals.items()])
        return {pick((natural + bonus, natural)): chance for natural, chance in totals.items()}

    def _repeat(
        self, planned: Planned, step: RepeatStep, states: States, layout: Layout, after: Layout, endings: Endings
    ) -> States:
        outer = [name for name in layout if name in planned.body[-1].live]
        inside = [*outer, PASSES_LEFT, step["counter"], *names_set(step)]
        applies, count = _over(step["when"], layout), _over(step["value"], layout)
        starts = [_over(kept["start"], layout) for kept in step["keep"]]
        carry, leave, size = _picker(layout, outer), _picker(inside, after), len(outer)
        states = _merged(
            ((*carry(at), passes(count(at)) if applies(at) else 0, 1, *[start(at) for start in starts]), chance)
            for at, chance in states.items()
        )
        finished: list[tuple[State, float]] = []
        while states:
            finished += [(leave(state), chance) for state, chance in states.items() if state[size] < 1]
            going_on = {state: chance for state, chance in states.items() if state[size] >= 1}
            ends, _ = self.run(planned.body, going_on, inside, endings)
            states = _merged(
                ((*around, 0 if stops else left - 1, number + 1, *kept), chance)
                for (*around, left, number, (stops, *kept)), chance in ends.items()
            )
        return _merged(finished)

    def _group(
        self, planned: Planned, states: States, layout: Layout, carry: Callable[[State], State], endings: Endings
    ) -> tuple[States, Layout]:
        """Walks a loop's steps once for each case that they can tell apart, and not once for each state."""
        reads, gives = sorted(planned.reads), sorted(planned.body[-1].live) if planned.body else []
        read, parts = _picker(layout, reads), [_over(part, reads) for part in planned.group_inputs]
        cases: dict[State, tuple[States, Endings]] = {}
        result: list[tuple[State, float]] = []
        for state, chance in states.items():
            if (values := read(state)) not in cases:
                key = planned, tuple([part(values) for part in parts])
                if key not in self._groups:
                    self._groups[key] = self._alone(planned.body, values, reads, gives)
                cases[values] = self._groups[key]
            given, ended = cases[values]
            self._spend(len(given) + 1)
            for ending, share in ended.items():
                endings[ending] = endings.get(ending, 0.0) + chance * share
            carried = carry(state)
            result += [(carried + each, chance * share) for each, share in given.items()]
        return _merged(result), gives

    def _alone(self, steps: list[Planned], state: State, reads: Layout, gives: Layout) -> tuple[States, Endings]:
        ended: Endings = {}
        states, layout = self.run(steps, {state: 1.0}, reads, ended)
        return _merged(zip(map(_picker(layout, gives), states), states.values(), strict=True)) if states else {}, ended


def _over(formula: Formula, layout: Layout) -> Function:
    """The formula as a function of a state."""
    return as_function(formula, lambda name: itemgetter(layout.index(name)))
