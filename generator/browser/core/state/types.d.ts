// What the browser keeps about fighters. The engine gives conditions and turns their meaning: here they are only stored.

import type { Reply } from "../../roller/types.js";

export type Plain = string | number | boolean;
export type Inputs = Record<string, Plain>;
export type Condition = Record<string, unknown>;

/** As much of an input as decides where a value typed into it is kept. */
export type Spec = { name: string; whose: string; known?: string; fill?: unknown; foe_stat?: string };

/** Stats are as they were typed, and may be wrong. */
export type Character = {
  name: string;
  system: string;
  style: string;
  stats: Inputs;
  maneuvers: Record<string, number>;
  has: string[];
};

export type Fighter = Character & {
  id: string;
  side: string;
  notes: string;
  condition: Condition;
  /** Their usual answer to an attack, where it is not the game's: a reaction's id, or "none". */
  defense?: string;
  /** The ids of the moves that a simulated fight prefers for them. */
  favorites?: string[];
  /** Whether a fight waits for their answer to an attack. See `isAsked`. */
  asked?: boolean;
  unnamed?: true;
  /** When they were deleted. They keep their place, so that it can be undone. */
  deleted?: number;
};

/** `Move` in engine/fight/turn.py. */
export type Move = {
  do: "roll" | "act" | "pass";
  by: string;
  what?: string;
  at?: string;
  /** A reaction's id, "none", "usual" or "interrupt". Without it, a running fight waits for the target's answer. */
  defense?: string;
  declares?: boolean;
  more?: boolean;
  inputs?: Inputs;
  overrule?: boolean;
  /** Answers to questions, by leg and name. */
  chosen?: Record<string, Record<string, unknown>>;
};

/** A move, or one of the GM's commands in engine/fight/log.py, which name their fighters in `who`. */
export type Command = Omit<Partial<Move>, "do"> & { do: string; who?: string[]; [more: string]: unknown };

/** `Turn` in engine/fight/turn.py. Ask `fight_page` what it means. */
export type Turn = { round: number; attack: Move | null; [more: string]: unknown };

export type Change = { fighter: string; name: string; text: string };

/**
 * One value of a `Table` that differs. A side that is left out had no value. With `isItems` the value is a list, and
 * each side holds `[position, item]` for the items that only it has.
 */
export type Difference = { path: string[]; was?: unknown; now?: unknown; isItems?: boolean };

export type Line = {
  id: string;
  time: number;
  label: string;
  /** Such as "Round 2". Empty outside a fight. */
  moment: string;
  changes: Change[];
  /** What wore off, or came back, as the turn passed on. */
  time_changes: Change[];
  patch: Difference[];
  /** With its dice. A line without one is played again by applying its patch. */
  command?: Command;
  /** `RollResult` in engine/results.py. Older lines keep only its `outcome`, `success`, `label` and `summary`. */
  result?: { outcome: string; success: boolean; label: string; summary: string; steps?: unknown[] };
  inputs?: Inputs;
  /** Why it no longer stands, after a correction. */
  fault?: string;
  /** On the line that tells of a correction: what undoes it. */
  undo?: Splice;
};

/** Takes back the last `drop` lines, and puts these in their place. */
export type Splice = { drop: number; lines: Line[] };

/** The present value of one game. */
export type Table = {
  /** By id. The unnamed foe is one of them. */
  fighters: Record<string, Fighter>;
  fight: string[] | null;
  turn: Turn | null;
  by: string | null;
  at: string | null;
  /** What belongs to no fighter: the table's options, a visitor's stats, and numbers that stand for a foe. */
  typed: Inputs;
};

/** One game, as it is stored and as "Save everything" writes it. */
export type Stored = {
  table: Table;
  /** What led to the table, oldest first. */
  lines: Line[];
  /** What Redo brings back, the next one last. */
  undone: Splice[];
  /** The text of each record that could not be read whole. */
  damaged: string[];
  /** The ids of the latest writes, by which a tab sees that another has written over one of its own. */
  writes: string[];
  /** The release that stored it, until the part of the migration that needs the rules is done. */
  release?: number;
};

/** One game, as pages read it. */
export type Present = {
  fighters: Fighter[];
  deleted: Fighter[];
  unnamed: Fighter;
  by: Fighter | null;
  at: Fighter | null;
  fight: Fighter[] | null;
  turn: Turn | null;
  typed: Inputs;
  lines: Line[];
  canRedo: boolean;
  damaged: string[];
};

/** With a `seed`, or a player's own dice as `answers`, a move that stopped at a question goes on with the same dice. */
export type Dice = { seed?: number; answers?: unknown[] };

/** The `line` that was stored, or else the question or throw that the move is `waiting` for. */
export type Played = { line?: Line; waiting?: Reply; leg?: string; by?: string; at?: string };

export type LoggedRoll = {
  id?: string;
  time: number;
  address: string;
  name: string;
  inputs: Inputs;
  label: string;
  success: boolean;
  summary: string;
  byHand: boolean;
  /** For a roll between fighters, their ids, and their names as they were: "Mei → Kessler". */
  by?: string;
  at?: string;
  who?: string;
  [more: string]: unknown;
};
