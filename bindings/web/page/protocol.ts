// What the page and its workers say to each other. Each request has all that its answer needs, so a worker that
// takes too long can be replaced.

import type { Color, Limits, Move, Outcome, Review, Sheet } from "#wasm";

/** A variant that comes with betza, or one of a text. */
export interface Rules {
  name: string;
  text?: string;
}

export interface Game {
  rules: Rules;
  /** The first position, unless that is the variant's own. */
  fen?: string;
  moves: string[];
}

/** What does not change during a game. Pictures are SVG documents, from White's side and from Black's. */
export interface Look {
  name: string;
  summary: string;
  files: number;
  ranks: number;
  hasHands: boolean;
  ground: [string, string];
  pieces: Record<string, { name: string; color: Color; pictures: [string, string] }>;
}

export interface View {
  fen: string;
  turn: Color;
  pieces: Record<string, string>;
  /** A picture for each square that has one. */
  walls: Record<string, string>;
  hands: Record<Color, Record<string, number>>;
  /** The IDs of the pieces behind the first ranks. */
  waiting: Record<string, string>;
  secondBoard: string[];
  paralysed: string[];
  /** Left out where there is no fog. */
  visible?: string[];
  checked: string[];
  checksLeft?: number;
  movesLeft: number;
  legal: Move[];
  last?: Move;
  /** The moves so far in SAN. */
  record: { text: string; number: number; turn: Color }[];
  outcome: Outcome | null;
}

export interface Calls {
  names(): { catalogue: string[]; others: string[] };
  look(rules: Rules): Look;
  sheet(rules: Rules): Sheet;
  review(text: string, name: string): Review;
  heirOf(name: string): string;
  begin(rules: Rules, seed: number): Game;
  read(text: string, rules: Rules): { game: Game; warnings: string[] };
  /** In fog it is that of `viewer`, or else of the side to move. */
  view(game: Game, viewer?: Color): View;
  pgn(game: Game, tags: Record<string, string>): string;
  search(game: Game, limits: Limits, network?: Uint8Array): string | null;
}

export type Request = { wasm: WebAssembly.Module } | { call: keyof Calls; parameters: unknown[] };

/** After a `crash` the worker's memory cannot be trusted. */
export type Reply = { value: unknown } | { error: string; crash: boolean };
