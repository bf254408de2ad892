// What the browser keeps about fighters. The engine gives conditions and turns their meaning: here they are only merged.

export type Plain = string | number | boolean;
export type Inputs = Record<string, Plain>;
export type Condition = Record<string, unknown>;

/** As much of an input as decides where a value typed into it is kept. */
export type Spec = { name: string; whose: string; known?: string; fill?: unknown };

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
  unnamed?: true;
  /** When they were deleted. They keep their place, so that it can be undone. */
  deleted?: number;
};

export type Turn = {
  round: number;
  title: string;
  current: number;
  declared: Record<string, string[]>;
  order: { fighter: string; action: number; value: string; maneuver: string; tied: boolean }[];
};

export type FightEvent = {
  label: string;
  changes: { fighter: string; name: string; text: string }[];
  /** By fighter. A null deletes its key. */
  set: Record<string, Condition>;
  /** The same keys, as the engine found them. */
  before?: Record<string, Condition>;
  turn?: Turn | null;
  /** Who is in the fight from now on. Null ends it. */
  fight?: string[] | null;
  /** The id in the log of the roll that it applies. */
  roll?: string;
  /** Marks the first event of a fight. */
  starts?: boolean;
  /** What "New foe" cleared, for undoing it. */
  oldFoe?: { typed: Inputs; stats: Inputs };
};

export type Applied = FightEvent & { id: string; time: number };

/** One game, as it is stored. */
export type Stored = {
  /** With the condition that they had before the events. The unnamed foe is one of them. */
  fighters: Fighter[];
  events: Applied[];
  by: string | null;
  at: string | null;
  /** What belongs to no named fighter: the table's options, a visitor's stats and the unnamed foe's numbers. */
  typed: Inputs;
};

/** One game, as it stands after its events. */
export type Present = {
  fighters: Fighter[];
  deleted: Fighter[];
  unnamed: Fighter;
  by: Fighter | null;
  at: Fighter | null;
  fight: Fighter[] | null;
  turn: Turn | null;
  events: Applied[];
  typed: Inputs;
};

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
