// The classes and functions of ffish.js, with its answers.

import "#start";
import { FairyBoard } from "#wasm";
import * as ffish from "./ffish.js";

export {
  FairyBoard as Board,
  capturesToHand,
  fairyVariants as variants,
  loadVariantConfig,
  startingFen,
  validateFen,
} from "#wasm";

/** A way to write moves. */
export enum Notation {
  DEFAULT,
  SAN,
  LAN,
  SHOGI_HOSKING,
  SHOGI_HODGES,
  SHOGI_HODGES_NUMBER,
  JANGGI,
  XIANGQI_WXF,
  THAI_SAN,
  THAI_LAN,
}

/** A way in which a game ends. */
export enum Termination {
  ONGOING,
  CHECKMATE,
  STALEMATE,
  INSUFFICIENT_MATERIAL,
  N_MOVE_RULE,
  N_FOLD_REPETITION,
  VARIANT_END,
}

/** The tags and the main line of a game. Lists are words with spaces between them. */
export interface Game {
  headerKeys(): string;
  headers(name: string): string;
  mainlineMoves(): string;
  delete(): void;
}

/** The first game of `pgn`. */
export function readGamePGN(pgn: string): Game {
  const [moves = "", ...words] = FairyBoard.readPgn(pgn);
  const tags = new Map(words.flatMap((word, at): [string, string][] => (at % 2 ? [] : [[word, words[at + 1] ?? ""]])));
  return {
    headerKeys: () => [...tags.keys()].join(" "),
    headers: (name) => tags.get(name) ?? "",
    mainlineMoves: () => moves,
    delete: () => undefined,
  };
}

/** The name of what gives the answers. */
export function info(): string {
  return "betza";
}

/** Changes nothing, since no option of Fairy-Stockfish bears on a function here. */
export const setOption: (name: string, value: unknown) => void = () => undefined;
export { setOption as setOptionBool, setOption as setOptionInt };

/** This module, for code that waits for it as ffish-es6 has it do. */
export default function Module(): Promise<Omit<typeof ffish, "default">> {
  return Promise.resolve(ffish);
}
