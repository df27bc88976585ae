// Times the package against ffish.js, and the page until it can be played. Prints tables for docs/speed.md.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import * as ours from "../dist/ffish.js";
import { PAGE, launch } from "./browser.js";
import { ffish } from "./peer.js";

type Library = typeof ours;

const theirs = await ffish();

function game(variant: string): string[] {
  const [board, moves] = [new ours.Board(variant), [] as string[]];
  while (moves.length < 80 && !board.isGameOver()) {
    const legal = board.legalMoves().split(" ").sort();
    moves.push(legal[(moves.length ** 2 * 7) % legal.length] ?? "");
    board.push(moves.at(-1) ?? "");
  }
  return moves;
}

/** The microseconds for each move of a game, with what a board's display asks for. */
function replay(library: Library, variant: string, moves: string[]): number {
  const board = new library.Board(variant);
  const started = performance.now();
  for (const move of moves) {
    board.legalMoves();
    board.sanMove(move);
    board.push(move);
    board.fen();
    board.isCheck();
    board.isGameOver();
  }
  const time = performance.now() - started;
  board.delete();
  return (1000 * time) / moves.length;
}

console.log("| Variant | betza | ffish.js | Ratio |\n| --- | --- | --- | --- |");
for (const variant of ["chess", "crazyhouse", "capablanca", "xiangqi", "shogi"]) {
  const moves = game(variant);
  let [own, peer] = [Infinity, Infinity];
  for (let round = 0; round < 200; round++) {
    own = Math.min(own, replay(ours, variant, moves));
    peer = Math.min(peer, replay(theirs, variant, moves));
  }
  console.log(`| ${variant} | ${own.toFixed(1)} µs | ${peer.toFixed(1)} µs | ${(peer / own).toFixed(1)} |`);
}

const browser = await launch();
const times: number[] = [];
for (let round = 0; round < 5; round++) {
  const page = await browser.newPage();
  await page.goto(PAGE);
  await page.waitForSelector("#board .movable");
  times.push(await page.evaluate(() => performance.now()));
  await page.close();
}
await browser.close();
const file = readFileSync("dist/index.html");
const [plain, packed] = [file, gzipSync(file)].map((bytes) => (bytes.length / 1e6).toFixed(2));
console.log(`\nThe page has ${plain} MB, or ${packed} MB with gzip.`);
console.log(`It is playable after ${(Math.max(...times) / 1000).toFixed(1)} s, the slowest of five loads from a file.`);
