// Loads and saves FEN and PGN.

import type { Client } from "./client.js";
import { byId, guarded, make, tell } from "./dom.js";
import type { Table } from "./table.js";

const MAX_BYTES = 4 << 20;

export function offerRecords(client: Client, table: Table): void {
  const [record, file] = [byId<HTMLTextAreaElement>("record"), byId<HTMLInputElement>("file")];
  const load = async (text: string): Promise<void> => {
    const { game, warnings } = await client.ask("read", text, table.game.rules);
    // The engine would change the position before anybody has seen it.
    await table.open(game, { engine: "none" });
    tell(...warnings);
  };
  byId("load").onclick = guarded(() => load(record.value));
  byId("open").onclick = () => file.click();
  file.onchange = guarded(async () => {
    const chosen = file.files?.[0];
    file.value = "";
    if (chosen) await load(await textOf(chosen));
  });
  byId("save-fen").onclick = () => save(`${table.game.rules.name}.fen`, `${byId<HTMLInputElement>("fen").value}\n`);
  byId("save-pgn").onclick = guarded(async () => {
    save(`${table.game.rules.name}.pgn`, await client.ask("pgn", table.game, table.tags()));
  });
}

/** Unlike `File.text`, this heeds the byte order mark of UTF-16. */
function textOf(file: File): Promise<string> {
  if (file.size > MAX_BYTES) throw new Error(`the file is larger than the limit of ${MAX_BYTES >> 20} MiB`);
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
