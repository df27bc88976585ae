// Draws the board and the hands, and takes clicks, taps and drags on them.

import type { Color, Move } from "#wasm";
import { choose } from "./choice.js";
import { byId, capitalized, make, picture, urlOf } from "./dom.js";
import { Entry } from "./entry.js";
import type { Look, View } from "./protocol.js";

export interface Scene {
  look: Look;
  view: View;
  isFlipped: boolean;
  /** Whether a person is to move. */
  isOpen: boolean;
}

/** The pixels that a press must travel to be a drag. */
const DRAG = 6;

export class BoardView {
  private scene?: Scene;
  private entry = new Entry();
  private press?: { target: string; x: number; y: number; wasSelected: boolean; ghost?: HTMLElement };

  constructor(
    private readonly play: (move: Move) => void,
    private readonly prompt: (text?: string) => void,
  ) {
    const table = byId("table");
    table.addEventListener("pointerdown", (event) => this.down(event));
    addEventListener("pointermove", (event) => this.drag(event));
    addEventListener("pointerup", (event) => this.up(event));
    addEventListener("pointercancel", () => this.release());
    // A key makes a click without a pointer.
    table.addEventListener("click", (event) => event.detail === 0 && this.click(targetOf(event.target)));
    byId("finish").onclick = () => void this.settle(this.entry.complete());
    byId("pass").onclick = () => void this.settle(this.passes().slice(0, 1));
  }

  show(scene: Scene): void {
    if (scene.look !== this.scene?.look || scene.isFlipped !== this.scene.isFlipped) layOut(scene);
    this.scene = scene;
    this.entry = scene.isOpen ? entryOf(scene.view) : new Entry();
    byId<HTMLDialogElement>("choice").close();
    this.draw();
  }

  private passes(): Move[] {
    return this.scene?.isOpen ? this.scene.view.legal.filter((move) => move.isPass && !move.wall) : [];
  }

  private down(event: PointerEvent): void {
    const target = targetOf(event.target);
    if (!target || event.button !== 0) return;
    this.release();
    const wasSelected = this.entry.clicks.at(-1) === target;
    this.press = { target, x: event.clientX, y: event.clientY, wasSelected };
    if (!wasSelected) this.click(target);
  }

  private drag({ clientX, clientY }: PointerEvent): void {
    const press = this.press;
    if (!press || this.entry.clicks.join() !== press.target) return;
    if (!press.ghost && Math.hypot(clientX - press.x, clientY - press.y) > DRAG) {
      const piece = document.querySelector<HTMLImageElement>("#table .selected > img");
      if (!piece) return;
      press.ghost = make("img", { src: piece.src, className: "ghost", width: piece.width, alt: "" });
      document.body.append(press.ghost);
    }
    press.ghost?.style.setProperty("translate", `calc(${clientX}px - 50%) calc(${clientY}px - 50%)`);
  }

  private up({ clientX, clientY }: PointerEvent): void {
    const press = this.release();
    const target = targetOf(document.elementFromPoint(clientX, clientY));
    if (target === press?.target ? press?.wasSelected && !press.ghost : press?.ghost) this.click(target);
  }

  private release(): BoardView["press"] {
    const press = this.press;
    press?.ghost?.remove();
    this.press = undefined;
    return press;
  }

  private click(target: string | undefined): void {
    if (!target) return;
    const moves = this.entry.click(target);
    this.draw();
    if (moves.length > 0) void this.settle(moves);
  }

  private async settle(moves: Move[]): Promise<void> {
    const scene = this.scene;
    if (!scene) return;
    // A second click on a piece usually puts it back, so a move on the spot is confirmed.
    const isPlain = moves.length === 1 && !moves.some((it) => it.isRemoval || (it.promotion && it.from === it.to));
    const move = isPlain ? moves[0] : await choose(moves, scene);
    if (scene !== this.scene) return;
    this.entry = move ? new Entry() : entryOf(scene.view);
    if (move) this.play(move);
    else this.draw();
  }

  private draw(): void {
    if (!this.scene) return;
    const { view, isFlipped } = this.scene;
    const { clicks } = this.entry;
    const [targets, arrived] = [this.entry.targets(), this.entry.awaitingWall()];
    const pieces = arrived ? after(view.pieces, arrived) : view.pieces;
    const last = [view.last?.from, view.last?.to, ...(view.last?.via ?? [])];
    for (const cell of byId("board").querySelectorAll("button")) {
      const square = cell.value;
      const [id, wall] = [pieces[square], view.walls[square]];
      const marks = {
        "in the fog": view.visible?.includes(square) === false,
        "on the second board": view.secondBoard.includes(square),
        paralysed: view.paralysed.includes(square),
      };
      const notes = Object.entries(marks).flatMap(([note, holds]) => (holds ? [note] : []));
      fill(cell, [square, ...notes].join(", "), this.scene, id, wall);
      putBehind(cell, this.scene, view.waiting[square]);
      cell.classList.toggle("wall", Boolean(wall));
      cell.classList.toggle("fog", marks["in the fog"]);
      cell.classList.toggle("second", marks["on the second board"]);
      cell.classList.toggle("paralysed", marks.paralysed);
      cell.classList.toggle("selected", clicks.includes(square));
      cell.classList.toggle("target", targets.has(square) && (clicks.length > 0 || !id));
      cell.classList.toggle("movable", targets.has(square));
      cell.classList.toggle("taken", Boolean(id ?? wall));
      cell.classList.toggle("last", last.includes(square));
      cell.classList.toggle("check", view.checked.includes(square));
    }
    this.drawHand("near-hand", isFlipped ? "black" : "white", this.scene);
    this.drawHand("far-hand", isFlipped ? "white" : "black", this.scene);
    const mayEnd = clicks.length > 0 && targets.size > 0 && this.entry.complete().length > 0;
    byId("finish").hidden = !mayEnd;
    byId("pass").hidden = this.passes().length === 0;
    this.prompt(arrived ? "Place the wall" : mayEnd ? "Go on, or end the move" : undefined);
  }

  private drawHand(id: string, color: Color, scene: Scene): void {
    const { look, view } = scene;
    const drops = color === view.turn ? view.legal.flatMap((move) => move.drop ?? []) : [];
    const slots = [...new Set([...Object.keys(view.hands[color]), ...drops])].map((piece) => {
      const slot = make("button", { type: "button", value: `@${piece}` });
      const count = view.hands[color][piece];
      fill(slot, `${count ?? "any number"} in hand`, scene, piece);
      slot.dataset.count = count && count > 1 ? String(count) : "";
      slot.classList.toggle("selected", this.entry.clicks[0] === slot.value);
      slot.classList.toggle("movable", scene.isOpen && drops.includes(piece));
      return slot;
    });
    const focused = targetOf(document.activeElement);
    byId(id).hidden = !look.hasHands;
    byId(id).replaceChildren(...slots);
    slots.find((slot) => slot.value === focused)?.focus();
  }
}

function entryOf({ legal, hands, turn }: View): Entry {
  return new Entry(legal, hands[turn]);
}

function targetOf(element: EventTarget | null): string | undefined {
  return element instanceof Element
    ? element.closest<HTMLButtonElement>("#board button, .hand button")?.value
    : undefined;
}

/** Roughly the pieces after `move`, to place its wall among. */
function after(pieces: View["pieces"], { from, to, drop, promotion }: Move): Partial<View["pieces"]> {
  return { ...pieces, [from ?? to]: undefined, [to]: promotion ?? drop ?? pieces[from ?? to] };
}

function fill(cell: HTMLElement, place: string, { look, isFlipped }: Scene, id?: string, wall?: string): void {
  const piece = id === undefined ? undefined : look.pieces[id];
  const svg = piece?.pictures[isFlipped ? 1 : 0] ?? wall;
  const name = piece ? `${capitalized(piece.color)} ${piece.name}` : wall ? "Wall" : "";
  cell.title = name;
  cell.ariaLabel = name ? `${place}: ${name}` : place;
  const shown = cell.querySelector<HTMLImageElement>(":scope > img");
  if (shown?.src === (svg && urlOf(svg))) return;
  shown?.remove();
  if (svg) cell.append(picture(svg));
}

/** Shows the piece that waits behind that of `cell`. */
function putBehind(cell: HTMLElement, { look, isFlipped }: Scene, id?: string): void {
  const piece = id === undefined ? undefined : look.pieces[id];
  cell.querySelector(".waiting")?.remove();
  if (!piece) return;
  cell.ariaLabel += `, with ${piece.name} behind it`;
  cell.append(make("span", { className: "waiting" }, picture(piece.pictures[isFlipped ? 1 : 0])));
}

function layOut({ look: { files, ranks, ground, hasHands }, isFlipped }: Scene): void {
  const cells = Array.from({ length: files * ranks }, (_, index) => {
    const at = isFlipped ? files * ranks - 1 - index : index;
    const [file, rank] = [String.fromCharCode(97 + (at % files)), String(ranks - Math.floor(at / files))];
    const labels = [
      ...(index % files === 0 ? [make("span", { className: "rank" }, rank)] : []),
      ...(index >= files * (ranks - 1) ? [make("span", { className: "file" }, file)] : []),
    ];
    return make("button", { type: "button", value: file + rank }, ...labels);
  });
  const sizes = { "--files": files, "--ranks": ranks, "--hands": Number(hasHands) };
  for (const [name, value] of Object.entries(sizes)) byId("table").style.setProperty(name, String(value));
  byId("board").replaceChildren(picture(ground[isFlipped ? 1 : 0], "ground"), ...cells);
}
