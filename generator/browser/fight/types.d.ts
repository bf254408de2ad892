// What engine/fight/requests.py answers.
import type { Move } from "../core/state/types.js";

export type Status = {
  badges: string[];
  out: boolean;
  defeated: boolean;
  actions: { id: string; label: string; rest: boolean }[];
  faults: string[];
  unusable: string[];
};

export type Offer = { move: Move; label: string; cost: string; refusal: string; called_for?: boolean };

export type Choice = {
  to: "declare" | "act" | "answer" | "counter";
  by: string;
  at: string;
  moves: Offer[];
  tools?: Offer[];
  targets?: string[];
  pass?: Move;
  /** The declared attack whose target's answers are among the moves. */
  answering?: string;
};

export type Slot = {
  fighter: string;
  action: number;
  value: string;
  current: boolean;
  done: boolean;
  tied: boolean;
  declared: string | null;
};

export type View = {
  moment: string;
  decision: { to: Choice["to"]; who: string } | null;
  /** The attack that waits for its answer, in words. */
  attack: string | null;
  over: boolean;
  winner: string | null;
  order: Slot[];
  choice?: Choice;
};

export type Chances = {
  success: number;
  bar: { percent: string };
  /** The target will strike first, and the figures allow for that. */
  interrupted: boolean;
  defeats?: { chance: number; percent: string };
  harm?: { amount: number; label: string };
};
