import type { Inputs, Plain, Spec } from "../core/state/types.js";

/** What the engine answers. Its shapes are declared once, in engine/results.py. */
// biome-ignore lint/suspicious/noExplicitAny: a second declaration could only drift from the first.
export type Reply = any;

export type InputSpec = Spec & { label: string; help: string; type: string; main: boolean; hidden: boolean };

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
};

/** Enough to show a roll again as it stood: the request that gives it and, once it is finished, its id in the log. */
export type Standing = { request: Numbers; roll?: string };

/** What the page that holds a roller may ask of it. */
export type Host = { appliesAtOnce?: () => boolean; onShown?: (standing: Standing | null) => void };

/** What a roll is made with: the typed inputs and, unless it is a visitor's, the fighters. */
export type Numbers = {
  inputs: Inputs;
  game?: string;
  fighters?: { id: string; name: string }[];
  by?: string;
  at?: string;
};
