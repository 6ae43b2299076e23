// What the page asks of crates/jugs-web, and what it gets back. Amounts are strings, because
// JavaScript's numbers lose digits past 2^53.

/** A puzzle as it is typed in the form, and as a link holds it. */
export type Fields = Record<string, string>;

export type Tone = "good" | "bad" | "plain";

/** A move, as the places of the jugs that give and take; null is the tap or the drain. */
export type Ends = [number | null, number | null];

export interface Puzzle {
  fields: Fields;
  name: string | null;
  goal: string;
  rules: string;
  /** `size` is the share of the largest capacity. */
  jugs: { name: string; capacity: string; size: number }[];
  tap: boolean;
  drain: boolean;
}

/** The jugs at the start, or after a move. */
export interface Frame {
  number: string;
  step: string;
  ends: Ends | null;
  sentence: string;
  /** `fill` is the share of the jug's capacity. */
  levels: { amount: string; fill: number; isGoal: boolean }[];
}

export interface Way {
  name: string;
  frames: Frame[];
}

export interface Picture {
  name: string;
  description: string;
  svg: string;
}

export interface Said {
  sentence: string;
  tone: Tone;
}

type Position = { puzzle: Fields; moves: Ends[] };

/** Each question, with what it takes and what it gives. */
export interface Questions {
  classics: [object, { name: string; about: string; fields: Fields }[]];
  read: [{ puzzle: Fields }, Puzzle];
  play: [Position, { frame: Frame; count: string; isOver: boolean }];
  advise: [Position & { seconds?: number }, Said & { best: Ends | null }];
  solve: [{ puzzle: Fields; seconds?: number }, Said & { way: Way | null; pictures: Picture[] }];
  ways: [{ puzzle: Fields }, { others: Way[]; note: string }];
  check: [{ puzzle: Fields; plan: string; numbering: string | null }, Said & { frames: Frame[] }];
  fresh: [{ difficulty: string; seed: number }, Fields];
  worksheet: [{ form: Fields; own: Fields[]; seed: number }, string];
}

export type Question = keyof Questions;
export type Details<Q extends Question> = Questions[Q][0];
export type Answer<Q extends Question> = Questions[Q][1];

/** Bad input, with the name of the field that is at fault if there is one. */
export interface Fault {
  field: string | null;
  message: string;
}

export type Reply<Q extends Question> = { Ok: Answer<Q> } | { Err: Fault };

declare global {
  /** Made by wasm-bindgen. */
  const wasm_bindgen: {
    (source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
    ask(request: string): string;
  };
}
