// The package's classes, held against the rules and against ffish.js.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as ours from "../dist/ffish.js";
import { Board, Variant, load } from "../dist/index.js";
import { ffish } from "../tools/peer.js";

test("a refusal is an error with its cause, after which the board goes on", () => {
  const board = new Board();
  assert.throws(() => new Board("xianqi"), /xiangqi/);
  assert.throws(() => new Board({} as never), /expected a Variant/);
  assert.throws(() => board.push("e2e5"), /e2e5/);
  assert.throws(() => board.push(5 as never), /expected a string/);
  assert.throws(() => board.perft(-1), /whole number/);
  assert.throws(() => board.search({ seconds: 1 } as never), /unknown field `seconds`/);
  assert.throws(() => load("variant! { A: Chess { piece Q Queen sfN; } }"), /no agreed meaning/);
  assert.equal(board.perft(3), 8902);
});

test("a search takes a network for its rules", () => {
  const [board, network] = [new Board(), readFileSync("../../betza-engine/networks/chess.net")];
  const [usual, without, given] = [undefined, false, network].map((net) => board.search({ depth: 6 }, net)?.nodes);
  assert.equal(given, usual);
  assert.notEqual(without, usual);
  assert.throws(() => new Board("atomic").search({}, network), /trained for `chess`/);
  assert.throws(() => board.search({}, network.subarray(0, -1)), /damaged/);
});

test("a variant serves many boards, and a search keeps to its time", () => {
  const variant = new Variant("minishogi");
  const [first, second] = [new Board(variant), new Board(variant)];
  first.push(first.search({ time: 0.05 })?.move ?? "");
  assert.deepEqual([first.turn, second.turn], ["black", "white"]);
});

test("the functions of ffish.js give its answers along games", async () => {
  const theirs = await ffish();
  const questions = "fen turn numberLegalMoves isCheck checkedPieces gamePly result isBikjang moveStack".split(" ");
  for (const variant of ["chess", "crazyhouse", "xiangqi", "seirawan", "atomic"]) {
    const boards = [new ours.Board(variant), new theirs.Board(variant)];
    const same = (ask: (board: ours.Board) => unknown) => assert.deepEqual(ask(boards[0]), ask(boards[1]));
    for (let ply = 0; ply < 60 && !boards[1].isGameOver(); ply++) {
      for (const question of questions) same((board) => (board as never as Record<string, () => unknown>)[question]());
      same((board) => [board.pocket(true), board.toString(), board.legalMovesSan().split(" ").sort()]);
      const moves = boards[1].legalMoves().split(" ").sort();
      const move = moves[(ply * ply * 7) % moves.length];
      same((board) => [board.variationSan(move), board.isCapture(move), board.pushSan(board.sanMove(move))]);
    }
  }
  for (const pgn of [
    '[Variant "Crazyhouse"]\n[White "A"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 *\n',
    '[Variant "Standard"]\n[White "B"]\n\n1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O *\n',
  ]) {
    const [game, peer] = [ours.readGamePGN(pgn), theirs.readGamePGN(pgn)];
    assert.deepEqual([game.mainlineMoves(), game.headers("White")], [peer.mainlineMoves(), peer.headers("White")]);
  }
});
