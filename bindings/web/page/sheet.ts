// Shows the rules sheet.

import type { Diagram, Sheet } from "#wasm";
import { byId, make, picture } from "./dom.js";
import type { Look } from "./protocol.js";

export function showSheet(sheet: Sheet, look: Look): void {
  const pieces = sheet.pieces.map(({ id, title, diagrams, notes }) => {
    const piece = look.pieces[id];
    const upright = piece?.pictures[piece.color === "white" ? 0 : 1] ?? "";
    const heading = make("h3", {}, picture(upright), title, make("small", {}, id.toUpperCase()));
    return make("article", {}, heading, ...diagrams.map((diagram) => figure(diagram, upright)), list(notes));
  });
  const legend = sheet.legend.map(({ svg, meaning }) => make("span", {}, picture(svg), meaning));
  byId("rules").replaceChildren(
    make("h2", {}, "How the game ends"),
    list(sheet.endings),
    ...(sheet.rules.length > 0 ? [make("h2", {}, "Play"), list(sheet.rules)] : []),
    make("h2", {}, "Pieces"),
    make("p", { className: "legend" }, ...legend),
    ...pieces,
  );
}

function list(sentences: string[]): HTMLElement {
  return make("ul", {}, ...sentences.map((sentence) => make("li", {}, sentence)));
}

function figure({ svg, size, captions }: Diagram, piece: string): HTMLElement {
  const board = make("div", { className: "diagram" }, picture(svg), picture(piece, "subject"));
  board.style.setProperty("--size", String(size));
  return make("figure", {}, board, make("figcaption", {}, ...captions.map((caption) => make("p", {}, caption))));
}
