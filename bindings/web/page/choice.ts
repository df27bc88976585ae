// Asks which of several moves with the same squares is meant.

import type { Move } from "#wasm";
import type { Scene } from "./board.js";
import { byId, make, picture } from "./dom.js";

/** The move that the person picks, if any. */
export function choose(moves: Move[], { look, view, isFlipped }: Scene): Promise<Move | undefined> {
  const dialog = byId<HTMLDialogElement>("choice");
  const buttons = moves.map((move, index) => {
    const piece = look.pieces[move.gated ?? move.promotion ?? move.drop ?? view.pieces[move.from ?? ""] ?? ""];
    const shown = piece ? [picture(piece.pictures[isFlipped ? 1 : 0]), move.isRemoval ? "Remove it" : piece.name] : [];
    const button = make("button", { type: "button", value: move.text }, ...shown, make("small", {}, move.text));
    button.onclick = () => dialog.close(String(index));
    return button;
  });
  const cancel = make("button", { type: "button", className: "cancel", onclick: () => dialog.close() }, "Cancel");
  dialog.replaceChildren(make("div", {}, ...buttons), cancel);
  dialog.returnValue = "";
  // The press that opened it must not end on one of its buttons.
  dialog.addEventListener("click", swallow, { capture: true });
  for (const start of ["pointerdown", "keydown"]) {
    dialog.addEventListener(start, () => dialog.removeEventListener("click", swallow, { capture: true }), {
      once: true,
    });
  }
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue ? moves[Number(dialog.returnValue)] : undefined);
  });
}

function swallow(event: MouseEvent): void {
  if (event.detail > 0) event.stopPropagation();
}
