// Loads and saves FEN and PGN, and opens networks.

import type { Client } from "./client.js";
import { byId, guarded, make, tell } from "./dom.js";
import type { Table } from "./table.js";

const MAX_BYTES = 4 << 20;

export function offerRecords(client: Client, table: Table): void {
  const record = byId<HTMLTextAreaElement>("record");
  const load = async (text: string): Promise<void> => {
    const { game, warnings } = await client.ask("read", text, table.game.rules);
    // The engine would change the position before anybody has seen it.
    await table.open(game, { engine: "none" });
    tell(...warnings);
  };
  byId("load").onclick = guarded(() => load(record.value));
  offerFile("open", "file", async (file) => load(await textOf(file)));
  offerFile("open-network", "network", async (file) => {
    await table.equip(new Uint8Array(await file.arrayBuffer()));
    tell(`The engine plays with ${file.name}.`);
  });
  byId("save-fen").onclick = () => save(`${table.game.rules.name}.fen`, `${byId<HTMLInputElement>("fen").value}\n`);
  byId("save-pgn").onclick = guarded(async () => {
    save(`${table.game.rules.name}.pgn`, await client.ask("pgn", table.game, table.tags()));
  });
}

function offerFile(button: string, input: string, take: (file: File) => Promise<void>): void {
  const chooser = byId<HTMLInputElement>(input);
  byId(button).onclick = () => chooser.click();
  chooser.onchange = guarded(async () => {
    const file = chooser.files?.[0];
    chooser.value = "";
    if (!file) return;
    if (file.size > MAX_BYTES) throw new Error(`the file is larger than the limit of ${MAX_BYTES >> 20} MiB`);
    await take(file);
  });
}

/** Unlike `File.text`, this heeds the byte order mark of UTF-16. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

function save(download: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download }).click();
  URL.revokeObjectURL(href);
}
