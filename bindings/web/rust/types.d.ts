export type Color = "white" | "black";

export type Notation =
  | "coordinates" | "san" | "lan" | "fairy-san" | "fairy-lan" | "xboard" | "ucci" | "iccs" | "wxf" | "chinese"
  | "janggi" | "usi" | "hodges" | "hodges-numbers" | "hosking" | "kif" | "csa" | "draughts";

export type FenStyle = "standard" | "shredder" | "key" | "sfen" | "pdn";

/** A kind of piece, of one side. `id` is as in FEN. */
export interface Piece {
  id: string;
  color: Color;
  name: string;
}

/** How a game ended. `reason` is a word such as `checkmate`, and `text` a sentence. */
export interface Outcome {
  winner: Color | null;
  reason: string;
  result: "1-0" | "0-1" | "1/2-1/2";
  text: string;
}

/** A move in parts. Pieces are IDs in the mover's case. */
export interface Move {
  /** Its coordinates. */
  text: string;
  /** `null` for a drop. */
  from: string | null;
  to: string;
  /** The squares of the pieces that it takes or carries on its way, in order. */
  via: string[];
  drop: string | null;
  promotion: string | null;
  gated: string | null;
  castlingPartner: string | null;
  wall: string | null;
  /** Whether no piece moves: it passes, or only places a wall. */
  isPass: boolean;
  /** Whether a paralysed piece takes itself off the board. */
  isRemoval: boolean;
}

/** A search ends at the first limit that it reaches, or without any after a second. */
export interface Limits {
  /** In seconds. */
  time?: number;
  depth?: number;
  nodes?: number;
  /** A win in this many moves or fewer. */
  mate?: number;
  /** From -20 to the default, 20. */
  skill?: number;
}

/** A line of best play. Its score is for the side to move: centipawns, or else moves to a win or, if negative, a loss. */
export interface Analysis {
  move: string;
  line: string[];
  centipawns: number | null;
  mate: number | null;
  depth: number;
  nodes: number;
}

/** A line from 1, and a code point in it from 0. */
export type Place = [line: number, column: number];

export interface Remark {
  isError: boolean;
  start: Place;
  end: Place;
  text: string;
}

/** The variants of a text, the one that was chosen if it can be played, and the errors and warnings. */
export interface Review {
  names: string[];
  playable: string | null;
  remarks: Remark[];
}

/** An SVG document of `size` squares a side, in whose middle the piece stands. */
export interface Diagram {
  svg: string;
  size: number;
  captions: string[];
}

/** The rules of a variant in pictures and sentences. */
export interface Sheet {
  pieces: { id: string; title: string; diagrams: Diagram[]; notes: string[] }[];
  legend: { svg: string; meaning: string }[];
  rules: string[];
  endings: string[];
}
