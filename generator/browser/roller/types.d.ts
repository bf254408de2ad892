import type { Inputs, Move, Plain, Spec } from "../core/state/types.js";

/** What the engine answers. Its shapes are declared once, in engine/results.py. */
// biome-ignore lint/suspicious/noExplicitAny: a second declaration could only drift from the first.
export type Reply = any;

export type InputSpec = Spec & {
  label: string;
  help: string;
  type: string;
  main: boolean;
  hidden: boolean;
  min?: number;
  max?: number;
  options?: { id: string; label: string }[];
};

/** One roll, as the site's build describes it (publish/site/roller_view.py). */
export type Rollable = {
  /** The game's name. */
  game: string;
  program: { address: string; name: string; throws: boolean; inputs: InputSpec[] };
  form: {
    defaults: Record<string, Plain>;
    /** For each input that fighters fill, whom it reads. */
    owners: Record<string, "you" | "foe" | "both">;
    /** For each input whose default is a formula, the inputs that it reads. */
    follows: Record<string, string[]>;
  };
  /** As in `MoveRules` of engine/fighters/fighting.py. */
  role?: string;
  aimed?: boolean;
};

/** All that decides a roll. The same attempt gives the same dice, so one that stops at a question can go on. */
export type Attempt = {
  inputs?: Inputs;
  /** Left out for a roll without fighters. */
  move?: Move;
  chosen?: Move["chosen"];
  seed?: number;
  /** A player's own dice, in place of a seed. */
  answers?: unknown[];
};

/** A value that the rules refuse is named "RollError", and its `field` is the input at fault, or "refused". */
export type Failure = Error & { field?: string };
