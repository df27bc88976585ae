// The answers to the page's requests.

import { Board, Variant, catalogue, heirOf, load, review, variants } from "#wasm";
import type { Calls, Game, Look, Rules } from "../protocol.js";
import { viewOf } from "./view.js";

/** The last game. Its engine remembers earlier searches, and the next game mostly has one move more. */
let last: { start: string; moves: string[]; board: Board } | undefined;

function variantOf({ name, text }: Rules): Variant {
  return text === undefined ? new Variant(name) : load(text, name);
}

function boardOf({ rules, fen, moves }: Game): Board {
  const start = JSON.stringify([rules.name, rules.text, fen]);
  if (last?.start !== start) {
    using variant = variantOf(rules);
    const board = new Board(variant, fen);
    last?.board.free();
    last = { start, moves: [], board };
  }
  const { board, moves: played } = last;
  const common = played.findIndex((move, ply) => move !== moves[ply]);
  for (; common >= 0 && played.length > common; played.pop()) board.pop();
  for (const move of moves.slice(played.length)) {
    board.pushRecorded(move);
    played.push(move);
  }
  return board;
}

function look(rules: Rules): Look {
  using variant = variantOf(rules);
  const { name, summary, files, ranks, hasHands } = variant;
  const pieces: Look["pieces"] = {};
  for (const { id, name, color } of variant.pieces()) {
    pieces[id] = { name, color, pictures: [variant.pieceSvg(id), variant.pieceSvg(id, true)] };
  }
  return { name, summary, files, ranks, hasHands, ground: [variant.boardSvg(), variant.boardSvg(true)], pieces };
}

/** Whether `text` is one line that begins as a FEN, an SFEN or PDN's FEN does, and not with tags or moves. */
function isPosition(text: string): boolean {
  return !text.includes("\n") && /^(?!\[\w+\s)("?(s?fen\s+)?\S+\/|[BW]:)/i.test(text);
}

function read(written: string, rules: Rules): ReturnType<Calls["read"]> {
  const text = written.trim();
  using variant = variantOf(rules);
  using board = isPosition(text) ? new Board(variant, text) : Board.fromPgn(text, variant);
  using found = board.variant;
  using root = board.root();
  const fen = root.fen() === found.startFen && !found.isShuffled ? undefined : root.fen();
  const game = { rules: found.name === variant.name ? rules : { name: found.name }, fen, moves: board.moves() };
  return { game, warnings: board.warnings };
}

export const calls: Calls = {
  look,
  read,
  review,
  heirOf,
  names: () => ({ catalogue: catalogue(), others: variants().slice(catalogue().length) }),
  view: (game, viewer) => viewOf(boardOf(game), viewer),
  pgn: (game, tags) => boardOf(game).pgn(tags),
  search: (game, limits, network) => boardOf(game).search(limits, network)?.move ?? null,
  sheet(rules) {
    using variant = variantOf(rules);
    return variant.sheet();
  },
  begin(rules, seed) {
    using variant = variantOf(rules);
    return { rules, fen: variant.isShuffled ? variant.shuffle(seed) : undefined, moves: [] };
  },
};
