// Turns clicks into a move. A click is on a square, or on a piece in the hand, which is `@` and its ID.

import type { Move } from "#wasm";

/** One way to enter a move. */
interface Route {
  clicks: string[];
  move: Move;
}

export class Entry {
  clicks: string[] = [];
  private readonly routes: Route[];

  /** A drop needs no click in the hand if its piece is never `held`, or no other piece can be played. */
  constructor(moves: Move[] = [], held: Record<string, number> = {}) {
    const drops = new Set(moves.flatMap((move) => move.drop ?? []));
    const isOnlyDrop = drops.size === 1 && (moves.every((move) => move.drop) || ![...drops].some((id) => held[id]));
    const ways = new Map<string, Set<string>>();
    for (const { from, to, via } of moves) ways.set(from + to, (ways.get(from + to) ?? new Set()).add(via.join()));
    const routesOf = (move: Move): Route[] => {
      const isOnlyWay = ways.get(move.from + move.to)?.size === 1;
      const wall = move.wall ? [move.wall] : [];
      return paths(move, isOnlyDrop, isOnlyWay).map((path) => ({ clicks: [...path, ...wall], move }));
    };
    this.routes = moves.flatMap(routesOf).filter((route) => route.clicks.length > 0);
  }

  /** What can be clicked next. */
  targets(): Set<string> {
    return new Set(this.open().flatMap((route) => route.clicks[this.clicks.length] ?? []));
  }

  /** The moves that the clicks so far are enough for. */
  complete(): Move[] {
    const whole = this.open().filter((route) => route.clicks.length === this.clicks.length);
    return [...new Set(whole.map((route) => route.move))];
  }

  /** A move whose piece has arrived, if only its wall is still to be placed. */
  awaitingWall(): Move | undefined {
    const open = this.open();
    const waits = ({ move, clicks }: Route): boolean => move.wall !== null && clicks.length === this.clicks.length + 1;
    return this.clicks.length > 0 && open.every(waits) ? open[0]?.move : undefined;
  }

  /** Takes a click, and gives the moves to choose from once no further click is needed. */
  click(target: string): Move[] {
    const isRepeated = target === this.clicks.at(-1);
    if (this.targets().has(target)) {
      this.clicks.push(target);
    } else if (isRepeated && this.complete().length > 0) {
      return this.complete();
    } else {
      this.clicks = [];
      if (!isRepeated && this.targets().has(target)) this.clicks.push(target);
    }
    const left = [...new Set(this.open().map((route) => route.move))];
    const isSettled = this.targets().size === 0 || (this.clicks.length > 1 && left.length === 1 && !left[0]?.wall);
    return this.clicks.length > 0 && isSettled ? left : [];
  }

  private open(): Route[] {
    return this.routes.filter((route) => this.clicks.every((click, at) => route.clicks[at] === click));
  }
}

function paths(move: Move, isOnlyDrop: boolean, isOnlyWay: boolean): string[][] {
  const { from, to, via, castlingPartner } = move;
  if (move.isPass) return [[]];
  if (from === null) return [[`@${move.drop}`, to], ...(isOnlyDrop ? [[to]] : [])];
  if (castlingPartner) return [[from, castlingPartner], ...(from === to ? [] : [[from, to]])];
  return [[from, ...via, to], ...(via.length > 0 && isOnlyWay && from !== to ? [[from, to]] : [])];
}
