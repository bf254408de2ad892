// The browser's owner of state, under Node. test_state.py runs this.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game } from "../../generator/browser/core/state/game.js";
import { readSaved } from "../../generator/browser/core/state/migration.js";

const SPECS = [
  { name: "skill", whose: "you" },
  { name: "dice_lost", whose: "you", fill: {} },
  { name: "foe_parry", whose: "foe" },
  { name: "wild_die", whose: "table" },
  { name: "difficulty", whose: "moment" },
];
const TYPED = { skill: "5D", dice_lost: "1", foe_parry: "3D", wild_die: "off", difficulty: "15" };

const RULES = {
  syllabus: { inputs: [...SPECS, { name: "foe_body", whose: "foe", foe_stat: "body" }], roll_stats: [] },
  fighting: {
    rolls: {},
    conditions: { will_left: { worked_out: false }, points_left: { account: { stat: "points" } } },
  },
};
const TURN = { seed: 1, round: 1, played: 0, order: [], declared: {}, declaring: [], begun: [], attack: null };

/** Stands in for the engine: a roll adds its `harm` to the target's wound, and one with a wound of 5 can't roll. */
const engine = {
  rules: async () => RULES,
  async ask({ do: request, command, fighters, turn }) {
    const wound = (id) => fighters.find((each) => each.id === id).condition.wound ?? 0;
    const told = { command, label: command.do, moment: "", changes: [], time_changes: [] };
    const line = { ...told, set: {}, turn, fighters: fighters.map(({ id }) => id) };
    if (command.do === "start") line.turn = TURN;
    else if (command.do === "end") line.turn = null;
    else if (command.do === "set") line.set = { [command.who[0]]: { [command.name]: command.value } };
    else if (wound(command.by) >= 5) line.fault = "Too hurt.";
    else {
      line.set = { [command.at]: { wound: wound(command.at) + command.harm } };
      const slot = { fighter: command.at, action: turn?.played % 3, rank: [] };
      const order =
        turn && (turn.played % 4 ? turn.order.toSpliced(1, turn.played % 2, slot) : turn.order.toReversed());
      line.turn = turn && { ...turn, played: turn.played + 1, order };
    }
    if (request === "fight_replay") return line;
    if (line.fault) throw new Error(line.fault);
    return { line };
  },
};

function storage(items = {}) {
  const texts = new Map(Object.entries(items).map(([key, value]) => [key, JSON.stringify(value)]));
  const [listeners, unsaved] = [[], new Map()];
  const store = {
    texts,
    isFull: false,
    text: (key) => unsaved.get(key) ?? texts.get(key) ?? "null",
    isKept: (key) => !unsaved.has(key),
    soon: (write) => write(),
    watch: (_, listener) => listeners.push(listener),
    set(key, value) {
      unsaved.delete(key);
      (store.isFull ? unsaved : texts).set(key, JSON.stringify(value));
      for (const listener of listeners) listener();
    },
  };
  return store;
}

const open = (store, system = "duel") => new Game(system, store, engine);
const settled = () => new Promise((resolve) => setTimeout(resolve));
const hit = (by, at, harm) => ({ do: "roll", by, at, harm });
const setting = (who, name, value) => ({ do: "set", who: [who], name, value });
const plain = (value) => JSON.parse(JSON.stringify(value));
const standing = ({ now: { lines, canRedo: _, ...rest } }) => plain({ ...rest, lines: lines.map(({ id }) => id) });
const conditions = (game) => Object.fromEntries(game.now.fighters.map(({ id, condition }) => [id, condition]));

function gameWith(ids, store = storage()) {
  const game = open(store);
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

test("Undo and Redo pass through every state, corrections included, and a reload gives the same one", async () => {
  for (let seed = 1; seed <= 10; seed++) {
    const [pick, store, ids] = [seeded(seed * 7919), storage(), ["a", "b", "c"]];
    const game = gameWith(ids, store);
    game.type(SPECS, TYPED);
    const states = [standing(game)];
    for (let step = 0; step < 30; step++) {
      const value = pick([null, 1, "down", { add: 1, rounds: 2 }, [1, { add: 1, rounds: 1 }]]);
      const line = pick([...game.now.lines.filter(({ undo }) => !undo), undefined]);
      await pick([
        () => game.play(hit("a", pick(["b", "c", "unnamed-foe"]), 1)),
        () => game.play(hit("a", "b", 0)),
        () => game.play(hit("a", "b", 0)),
        () => game.play(setting(pick(ids), "stun", value)),
        () => game.play(game.now.turn ? { do: "end" } : { do: "start", who: ["a", "b"] }),
        () => (line ? game.correct(line.id, null) : game.newFoe(SPECS)),
      ])();
      states.push(standing(game));
      const reloaded = open(store);
      assert.deepEqual(standing(reloaded), states.at(-1));
      assert.deepEqual(reloaded.warnings, []);
    }
    for (const state of states.toReversed()) {
      assert.deepEqual(standing(game), state);
      await game.undo();
    }
    for (const state of states) {
      assert.deepEqual(standing(open(store)), state);
      await game.redo();
    }
  }
});

test("a correction plays the later lines again, and names those that no longer stand", async () => {
  const game = gameWith(["a", "b", "c"]);
  const { line } = await game.play(hit("a", "b", 5));
  await game.play(hit("c", "a", 1));
  await game.play(hit("a", "c", 2));
  const { changes } = await game.correct(line.id, { at: "c" });
  assert.deepEqual(conditions(game), { a: {}, b: {}, c: { wound: 7 } });
  assert.deepEqual(changes, [{ fighter: "c", name: "roll", text: "no longer stands: Too hurt." }]);
  await game.correct(line.id, null);
  assert.deepEqual(conditions(game), { a: { wound: 1 }, b: {}, c: { wound: 2 } });
});

test("a long fight keeps every line, and older lines make way", async () => {
  const game = gameWith(["a", "b"]);
  await game.play(hit("a", "b", 1));
  await game.play({ do: "start", who: ["a", "b"] });
  for (let step = 0; step < 320; step++) await game.play(hit("a", "b", 1));
  assert.equal(game.now.lines.length, 321);
  while (game.now.lines.length) await game.undo();
  assert.deepEqual([conditions(game).b, game.now.turn], [{ wound: 1 }, null]);
});

test("of two tabs that write at the same moment, the one that was written over writes again", async () => {
  const [mine, theirs] = [storage(), storage()];
  const one = gameWith(["a", "b"], mine);
  theirs.set("table.duel", JSON.parse(mine.text("table.duel")));
  one.edit("a", (fighter) => Object.assign(fighter, { name: "Mei" }));
  await one.play(hit("a", "b", 1));
  await open(theirs).play(hit("a", "b", 2));
  mine.set("table.duel", JSON.parse(theirs.text("table.duel")));
  await settled();
  assert.deepEqual([one.fighter("a").name, conditions(one).b, one.now.lines.length], ["Mei", { wound: 3 }, 2]);
});

test("a move counts before it is written, and neither it nor another tab's move in between is lost", async () => {
  const [store, due] = [storage(), []];
  const [one, other] = [gameWith(["a", "b"], { ...store, soon: (write) => due.push(write) }), open(store)];
  await one.play(hit("a", "b", 1));
  assert.deepEqual([conditions(one).b, conditions(other).b], [{ wound: 1 }, {}]);
  await other.play(hit("a", "b", 2));
  await settled();
  for (const write of due) write();
  assert.deepEqual(conditions(open(store)).b, { wound: 3 });
});

test("a full storage warns, and the next write that fits keeps everything", async () => {
  const store = storage();
  const game = gameWith(["a", "b"], store);
  store.isFull = true;
  await game.play(hit("a", "b", 1));
  assert.match(game.warnings.join(), /would not store/);
  store.isFull = false;
  await game.play(hit("a", "b", 1));
  assert.deepEqual([game.warnings, JSON.parse(store.texts.get("table.duel")).lines.length], [[], 2]);
});

test("each typed value stays with its owner", () => {
  const game = gameWith(["a", "b"]);
  game.type(SPECS, TYPED);
  assert.deepEqual(game.inputs(SPECS), { skill: "5D", dice_lost: "1", foe_parry: "3D", wild_die: "off" });
  game.choose({ by: "a" });
  game.type(SPECS, { skill: "7D", dice_lost: "2" });
  assert.deepEqual(game.fighter("a").stats, { skill: "7D" });
  assert.deepEqual(game.inputs(SPECS), { skill: "7D", foe_parry: "3D", wild_die: "off" });
  game.choose({ by: "b", at: "a" });
  assert.deepEqual(game.inputs(SPECS), { wild_die: "off" });
  game.swap();
  assert.deepEqual([game.now.by.id, game.now.at.id], ["a", "b"]);
  game.choose({ by: null });
  assert.equal(game.inputs(SPECS).skill, "5D");
});

test("a new foe, or a deleted one, holds nobody", async () => {
  const game = gameWith(["a", "b"]);
  game.type(SPECS, TYPED);
  await game.play(setting("a", "held_by", "unnamed-foe"));
  await game.play(setting("b", "held_by", "a"));
  await game.play(hit("b", "a", 1));
  await game.play(hit("a", "unnamed-foe", 2));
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
  const game = open(store);
  assert.deepEqual(game.now.by, { ...mei, id: game.now.by.id, side: "party", notes: "", condition: {} });
  assert.deepEqual(game.inputs(SPECS), { skill: "5d", foe_parry: "3D", wild_die: "off" });
  game.remove([game.now.by.id]);
  assert.deepEqual(open(store).now.fighters, []);
});

test("a stat that became a condition, and an unnamed foe's numbers, move to their places", async () => {
  const spend = { id: "1", time: 1, label: "Spend", changes: [], set: { a: { will_left: 3 } } };
  const old = { fighters: [{ id: "a", stats: { will_left: 4 } }], events: [spend], typed: { foe_body: "5D" } };
  const game = open(storage({ "game.duel": old }));
  await settled();
  assert.deepEqual([game.fighter("a").stats, game.now.unnamed.stats], [{}, { body: "5D" }]);
  assert.deepEqual(conditions(game), { a: { will_left: 3 } });
  await game.undo();
  assert.deepEqual(conditions(game), { a: { will_left: 4 } });
});

test("points that were stored as what was left become an account, and Undo gives them back", async () => {
  const spend = { id: "1", time: 1, label: "Spend", changes: [], set: { a: { points_left: 1 } } };
  const fighters = [
    { id: "a", stats: { points: 4 }, condition: { points_left: 3 } },
    { id: "none-left", stats: { points: "4" }, condition: { points_left: 0 } },
    { id: "over", stats: { points: 4 }, condition: { points_left: 6 } },
    { id: "no-stat", stats: {}, condition: { points_left: 2 } },
  ];
  const game = open(storage({ "game.duel": { fighters, events: [spend] } }));
  await settled();
  const accounts = () => game.now.fighters.map(({ condition }) => condition.points_left);
  assert.deepEqual(accounts(), [{ spent: 3 }, { spent: 4 }, { spent: -2 }, { spent: -2 }]);
  await game.undo();
  assert.deepEqual(accounts()[0], { spent: 1 });
  await game.redo();
  assert.deepEqual(accounts()[0], { spent: 3 });
});

test("each released fight opens the same from storage and from its file, and undoes to before its start", async () => {
  const corpus = (name) => JSON.parse(readFileSync(new URL(`../release/corpus-fights/${name}`, import.meta.url)));
  for (const [system, saved] of Object.entries(corpus("everything.json").games)) {
    const kept = JSON.parse(corpus("storage.json")[`fightbook:1:/some/book/:game.${system}`]);
    const [game, restored] = [open(storage({ [`game.${system}`]: kept }), system), open(storage(), system)];
    restored.open(readSaved(system, saved));
    await settled();
    assert.deepEqual(standing(restored), standing(game));
    assert.deepEqual([game.warnings, game.now.turn.round, game.now.lines.length], [[], 2, kept.events.length]);
    while (game.now.lines.length) await game.undo();
    const before = kept.fighters.filter(({ unnamed }) => !unnamed).map(({ id, condition }) => [id, condition]);
    assert.deepEqual([conditions(game), game.now.fight], [Object.fromEntries(before), null]);
  }
});

test("a record that is cut short gives a warning, and its text outlasts the next change", () => {
  const text = '{"fighters": [{"id": "a", "name": "Me';
  for (const key of ["table.duel", "game.duel", "character.duel"]) {
    const store = storage();
    store.texts.set(key, text);
    gameWith(["b"], store);
    assert.match(open(store).warnings.join(), /could not be read/);
    assert.deepEqual(open(store).saved.damaged, [text]);
  }
});

test("whatever part of storage is spoiled, the rest opens, and no wound goes without a warning", async () => {
  const game = gameWith(["a", "b"]);
  await game.play({ do: "start", who: ["a", "b"] });
  await game.play(hit("a", "b", 1));
  const trails = (node) =>
    Object.entries(typeof node === "object" ? (node ?? {}) : {}).flatMap(([key, value]) => [
      [key],
      ...trails(value).map((rest) => [key, ...rest]),
    ]);
  for (const trail of trails(plain(game.saved))) {
    for (const rubbish of [7, "text", [null]]) {
      const spoiled = plain(game.saved);
      trail.slice(0, -1).reduce((node, key) => node[key], spoiled)[trail.at(-1)] = rubbish;
      const opened = open(storage({ "table.duel": spoiled }));
      assert.ok(opened.fighter("b")?.condition.wound || opened.warnings.length, trail.join());
      opened.newFoe(SPECS);
      while (opened.now.lines.length) await opened.undo();
    }
  }
});
