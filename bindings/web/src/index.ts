// Any chess variant: legal moves, notations, PGN, pictures and an engine.

import "#start";

export { Board, Variant, catalogue, heirOf, load, review, variants } from "#wasm";
export type {
  Analysis,
  Color,
  Diagram,
  FenStyle,
  Limits,
  Move,
  Notation,
  Outcome,
  Piece,
  Place,
  Remark,
  Review,
  Sheet,
} from "#wasm";
