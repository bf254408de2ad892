// The browser's owner of state, under Node. test_state.py runs this.
import assert from "node:assert/strict";
import { test } from "node:test";
import { MOST_EVENTS } from "../../generator/browser/core/state/events.js";
import { Game } from "../../generator/browser/core/state/game.js";

const SPECS = [
  { name: "skill", whose: "you" },
  { name: "dice_lost", whose: "you", fill: {} },
  { name: "foe_parry", whose: "foe" },
  { name: "wild_die", whose: "table" },
  { name: "difficulty", whose: "moment" },
];
const TYPED = { skill: "5D", dice_lost: "1", foe_parry: "3D", wild_die: "off", difficulty: "15" };

function storage(items = {}) {
  const texts = new Map(Object.entries(items).map(([key, value]) => [key, JSON.stringify(value)]));
  return {
    text: (key) => texts.get(key) ?? "null",
    get: (key, fallback = null) => JSON.parse(texts.get(key) ?? "null") ?? fallback,
    set: (key, value) => Boolean(texts.set(key, JSON.stringify(value))),
  };
}

function gameWith(ids, store = storage()) {
  const game = new Game("duel", store);
  game.add(ids.map((id) => ({ id, name: id })));
  return game;
}

function seeded(seed) {
  let state = seed;
  return (options) => {
    state = (state * 48271) % 2147483647;
    return options[(state >> 8) % options.length];
  };
}

function randomEvent(pick, ids, round) {
  const value = pick([null, 1, 2, "down", { add: 1, rounds: 2 }, [1, { add: 1, rounds: 1 }]]);
  const turn = { round, current: 0, order: ids.map((fighter) => ({ fighter })) };
  return { label: "Hit", set: { [pick(ids)]: { [pick(["wound", "stun", "will"])]: value } }, ...pick([{}, { turn }]) };
}

const standing = ({ now: { events: _, ...rest } }) => rest;
const conditions = (game) => Object.fromEntries(game.now.fighters.map(({ id, condition }) => [id, condition]));

test("undo restores each earlier state, and a reload gives the same one", () => {
  for (let seed = 1; seed <= 40; seed++) {
    const [pick, store, ids] = [seeded(seed * 7919), storage(), ["a", "b", "c", "unnamed-foe"]];
    const game = gameWith(ids.slice(0, 3), store);
    game.type(SPECS, TYPED);
    const earlier = [];
    for (let step = 0; step < 40; step++) {
      const move = pick(["event", "event", "event", "start", "end", "new foe", "undo"]);
      if (move === "undo") {
        assert.equal(Boolean(game.undo()), earlier.length > 0);
        if (earlier.length) assert.deepEqual(standing(game), earlier.pop());
        continue;
      }
      earlier.push(structuredClone(standing(game)));
      if (move === "new foe") game.newFoe(SPECS);
      else if (move === "start") game.apply({ label: "Start", starts: true, fight: ["a", "b"] });
      else if (move === "end") game.apply({ label: "End", fight: null });
      else game.apply(randomEvent(pick, ids, step));
      assert.deepEqual(new Game("duel", store).now, game.now);
    }
    while (game.undo()) assert.deepEqual(standing(game), earlier.pop());
    assert.equal(earlier.length, 0);
  }
});

test("a long fight keeps its size, its state and its way back to the start", () => {
  const [pick, ids] = [seeded(5), ["a", "b", "c"]];
  const game = gameWith(ids);
  const expected = { a: {}, b: {}, c: {} };
  let atStart;
  for (let step = 0; step < MOST_EVENTS + 60; step++) {
    const event = randomEvent(pick, ids, step);
    game.apply(step === 9 ? { ...event, starts: true, fight: ids } : event);
    const [[id, values]] = Object.entries(event.set);
    const [[name, value]] = Object.entries(values);
    if (value === null) delete expected[id][name];
    else expected[id][name] = value;
    assert.deepEqual(conditions(game), expected);
    if (step === 9) atStart = structuredClone(standing(game));
  }
  assert.equal(game.now.events.length, MOST_EVENTS);
  game.undoToStart();
  assert.deepEqual(standing(game), atStart);

  for (let step = 0; step < 30; step++) game.apply({ label: "x".repeat(50_000) });
  assert.ok(JSON.stringify(game.stored).length < 410_000);
  assert.deepEqual(standing(game), atStart);
});

test("two tabs keep each other's changes", () => {
  const store = storage();
  const [one, two] = [gameWith(["a"], store), new Game("duel", store)];
  assert.equal(two.now.fighters.length, 1);
  one.edit("a", ({ stats }) => Object.assign(stats, { skill: "5D" }));
  two.edit("a", (fighter) => Object.assign(fighter, { name: "Mei" }));
  one.apply({ label: "Hit", set: { a: { wound: 1 } } });
  two.add([{ name: "Thug" }]);
  const [{ name, stats, condition }, thug] = one.now.fighters;
  assert.deepEqual([name, stats, condition, thug.name], ["Mei", { skill: "5D" }, { wound: 1 }, "Thug"]);
});

test("an event that others have built on stays, and one worked out before them is stale", () => {
  const game = gameWith(["a", "b"]);
  const hit = { label: "Hit", set: { a: { wound: 1 } }, before: { a: { wound: null } } };
  assert.equal(game.isStale(hit), false);
  const first = game.apply(hit);
  assert.equal(game.isStale(hit), true);
  const other = game.apply({ label: "Hit", set: { b: { wound: 1 } } });
  game.apply({ label: "Hit", set: { a: { wound: 2 } } });
  assert.equal(game.undo(first), undefined);
  game.undo(other);
  assert.deepEqual(conditions(game), { a: { wound: 2 }, b: {} });
});

test("each typed value stays with its owner", () => {
  const game = gameWith(["a", "b"]);
  game.type(SPECS, TYPED);
  assert.deepEqual(game.inputs(SPECS), { skill: "5D", dice_lost: "1", foe_parry: "3D", wild_die: "off" });
  assert.deepEqual(game.between, {});
  game.choose({ by: "a" });
  game.type(SPECS, { skill: "7D", dice_lost: "2" });
  assert.deepEqual(game.fighter("a").stats, { skill: "7D" });
  assert.deepEqual(game.inputs(SPECS), { skill: "7D", foe_parry: "3D", wild_die: "off" });
  game.choose({ by: "b", at: "a" });
  assert.deepEqual(game.inputs(SPECS), { wild_die: "off" });
  game.swap();
  assert.deepEqual([game.between.by, game.between.at], ["a", "b"]);
  game.choose({ by: null });
  assert.equal(game.inputs(SPECS).skill, "5D");
});

test("a new foe, or a deleted one, holds nobody", () => {
  const game = gameWith(["a", "b"]);
  game.type(SPECS, TYPED);
  const set = { a: { held_by: "unnamed-foe", wound: 1 }, "unnamed-foe": { wound: 2 }, b: { held_by: "a" } };
  game.apply({ label: "Hold", set });
  game.newFoe(SPECS);
  assert.deepEqual([conditions(game), game.now.unnamed.condition], [{ a: { wound: 1 }, b: { held_by: "a" } }, {}]);
  assert.deepEqual(game.now.typed, { skill: "5D", dice_lost: "1", wild_die: "off" });
  game.remove(["a"]);
  assert.deepEqual(conditions(game), { b: {} });
  game.restore(["a"]);
  assert.deepEqual(conditions(game), { a: { wound: 1 }, b: { held_by: "a" } });
});

test("the first release's character and typed values open whole, and don't come back once deleted", () => {
  const mei = { name: "Mei", system: "duel", style: "k", stats: { skill: "5d" }, maneuvers: { jump: 2 }, has: ["Tai"] };
  const store = storage({ "character.duel": mei, "stats.duel": { skill: "5D", foe_parry: "3D", wild_die: "off" } });
  const game = new Game("duel", store);
  assert.deepEqual(game.now.by, { ...mei, id: game.now.by.id, side: "party", notes: "", condition: {} });
  assert.deepEqual(game.inputs(SPECS), { skill: "5d", foe_parry: "3D", wild_die: "off" });
  game.remove([game.now.by.id]);
  assert.deepEqual(new Game("duel", store).now.fighters, []);
});

test("whatever part of storage is spoiled, the rest opens", () => {
  const game = gameWith(["a", "b"]);
  game.apply({ label: "Start", starts: true, fight: ["a", "b"], turn: { order: [{}] }, set: { a: { wound: 1 } } });
  const trails = (node) =>
    Object.entries(typeof node === "object" ? (node ?? {}) : {}).flatMap(([key, value]) => [
      [key],
      ...trails(value).map((rest) => [key, ...rest]),
    ]);
  for (const trail of trails(game.stored)) {
    for (const rubbish of [null, 7, "text", [], [null], {}]) {
      const spoiled = game.stored;
      trail.slice(0, -1).reduce((node, key) => node[key], spoiled)[trail.at(-1)] = rubbish;
      const opened = new Game("duel", storage({ "game.duel": spoiled }));
      opened.newFoe(SPECS);
      opened.undoToStart();
      const hitsB = trail[0] === "fighters" && (trail.length === 1 || game.stored.fighters[trail[1]].id === "b");
      assert.ok(hitsB || opened.everyone.fighters.some(({ name }) => name === "b"), trail.join());
    }
  }
});

test("turns that keep their order store it once, and reload and undo whole", () => {
  const store = storage();
  const game = gameWith(["a", "b"], store);
  const turn = (current, ...ids) => ({ round: 1, current, order: ids.map((fighter) => ({ fighter, action: 1 })) });
  const turns = [turn(0, "a", "b"), turn(1, "a", "b"), turn(1, "b", "a"), turn(0, "b", "a")];
  for (const each of turns) game.apply({ label: "Next", fight: ["a", "b"], turn: each });
  assert.equal(store.text("game.duel").split('"order"').length - 1, 2);
  for (const expected of turns.reverse()) {
    assert.deepEqual(new Game("duel", store).now.turn, expected);
    game.undo();
  }
});
