// What the page shows of a game.

import type { Board, Color } from "#wasm";
import type { View } from "../protocol.js";

/** The most legal moves that the page offers in one position. */
const MAX_MOVES = 50_000;

function recordOf(board: Board): View["record"] {
  using replay = board.root();
  const texts = board.moves("san");
  return board.moves().map((move, ply) => {
    const entry = { text: texts[ply] ?? move, number: replay.fullmoveNumber, turn: replay.turn };
    replay.pushRecorded(move);
    return entry;
  });
}

/** `whole`, without what `viewer` cannot see on `board`. */
function fogged(whole: View, board: Board, viewer: Color): View {
  const visible = board.visible(viewer);
  const isSeen = (square: string): boolean => visible.includes(square);
  const isOwn = (id: string): boolean => (id === id.toUpperCase()) === (viewer === "white");
  const kept = (all: Record<string, string>, test: (square: string, value: string) => boolean): typeof all =>
    Object.fromEntries(Object.entries(all).filter(([square, value]) => test(square, value)));
  const isOwnTurn = whole.turn === viewer;
  return {
    ...whole,
    visible,
    fen: board.fenSeenBy(viewer),
    pieces: kept(whole.pieces, isSeen),
    walls: kept(whole.walls, isSeen),
    hands: { white: {}, black: {}, [viewer]: whole.hands[viewer] },
    waiting: kept(whole.waiting, (_, id) => isOwn(id)),
    secondBoard: whole.secondBoard.filter(isSeen),
    paralysed: board.paralysed(viewer),
    checked: isOwnTurn ? whole.checked : [],
    legal: isOwnTurn ? whole.legal : [],
    last: whole.record.at(-1)?.turn === viewer ? whole.last : undefined,
    record: whole.record.map((entry) => (entry.turn === viewer ? entry : { ...entry, text: "?" })),
  };
}

export function viewOf(board: Board, viewer?: Color): View {
  if (board.countLegalMoves() > MAX_MOVES) throw new Error(`the position has more than ${MAX_MOVES} legal moves`);
  using variant = board.variant;
  using before = board.copy();
  const [outcome, lastMove] = [board.outcome(true), before.pop()];
  const whole = {
    fen: board.fen(),
    turn: board.turn,
    pieces: board.pieces(),
    walls: Object.fromEntries(board.walls().map((square) => [square, variant.wallSvg(square)])),
    hands: { white: board.hand("white"), black: board.hand("black") },
    waiting: board.waiting(),
    secondBoard: board.secondBoard(),
    paralysed: [...board.paralysed("white"), ...board.paralysed("black")],
    movesLeft: board.movesLeft,
    checked: board.checked(),
    checksLeft: board.checksLeft(board.turn),
    legal: outcome ? [] : board.describeLegalMoves(),
    last: lastMove === undefined ? undefined : before.describe(lastMove),
    record: recordOf(board),
    outcome,
  };
  return variant.hasFog && !outcome ? fogged(whole, board, viewer ?? board.turn) : whole;
}
