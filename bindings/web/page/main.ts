// Starts the page, and joins its parts.

import { Client } from "./client.js";
import { byId, guarded, make, tell } from "./dom.js";
import { Editor } from "./editor.js";
import { readLink } from "./link.js";
import { unpack } from "./packing.js";
import type { Look, Rules } from "./protocol.js";
import { offerRecords } from "./records.js";
import { showSheet } from "./sheet.js";
import { Table } from "./table.js";

/** Marks the menu's entries that are of the editor's text. No name has it. */
const WRITTEN = ":";

class Page {
  private readonly client: Client;
  private readonly table: Table;
  private readonly editor: Editor;
  private readonly menu = byId<HTMLSelectElement>("variant");
  private readonly written = make("optgroup", { label: "Your text" });
  /** The variant whose rules sheet is still to be made. */
  private undescribed?: [Rules, Look];

  constructor(wasm: WebAssembly.Module) {
    this.client = new Client(wasm);
    this.table = new Table(this.client, wasm);
    this.table.onVariant = (rules, look) => this.showVariant(rules, look);
    const chosen = (): string => (this.table.game.rules.text === undefined ? "" : this.table.game.rules.name);
    this.editor = new Editor(this.client, chosen, async (text, { names, playable }) => {
      this.listWritten(names);
      this.select(this.table.game.rules);
      const isNew = text !== this.table.game.rules.text || playable !== this.table.game.rules.name;
      if (playable !== null && isNew) await this.table.begin({ name: playable, text });
    });
    offerRecords(this.client, this.table);
    this.menu.onchange = guarded(() => this.choose(this.menu.value));
    byId("share").onclick = guarded(() => this.share());
    byId("extend").onclick = guarded(() => this.extend());
    for (const tab of document.querySelectorAll<HTMLElement>("[role=tab]")) tab.onclick = () => this.showTab(tab.id);
    addEventListener(
      "hashchange",
      guarded(() => this.follow(location.hash)),
    );
  }

  async start(): Promise<void> {
    const { catalogue, others } = await this.client.ask("names");
    const group = (label: string, names: string[]): HTMLElement =>
      make("optgroup", { label }, ...names.toSorted().map((name) => make("option", { value: name }, name)));
    this.menu.append(this.written, group("Catalogue", catalogue), group("From Fairy-Stockfish", others));
    this.listWritten([]);
    await this.follow(location.hash || "#variant=chess");
  }

  private async follow(fragment: string): Promise<void> {
    try {
      const { game, ...players } = await readLink(fragment);
      if (game.rules.text !== undefined) this.editor.text = game.rules.text;
      const isBare = game.fen === undefined && game.moves.length === 0;
      await this.table.open(isBare ? await this.client.ask("begin", game.rules, 0) : game, players);
    } catch (error) {
      if (!this.table.isSet) await this.table.begin({ name: "chess" });
      history.replaceState(null, "", fragment);
      tell("The link cannot be opened.", error);
    }
  }

  private async choose(value: string): Promise<void> {
    try {
      if (!value.startsWith(WRITTEN)) return await this.table.begin({ name: value });
      await this.editor.submit(value.slice(WRITTEN.length));
      if (this.menu.value !== value) this.showTab("write-tab");
    } finally {
      this.select(this.table.game.rules);
    }
  }

  private async extend(): Promise<void> {
    const { name, text } = this.table.game.rules;
    if (text !== undefined) throw new Error("choose one of the other variants first");
    if (this.editor.isOwn && !confirm("Replace your text?")) return;
    this.editor.text = await this.client.ask("heirOf", name);
    await this.editor.submit();
  }

  private async share(): Promise<void> {
    const link = new URL(await this.table.link(), location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      byId("share").textContent = "Copied";
      setTimeout(() => (byId("share").textContent = "Copy link"), 1500);
    } catch {
      prompt("The link to this game", link);
    }
  }

  private listWritten(names: string[]): void {
    this.written.replaceChildren(...names.map((name) => make("option", { value: WRITTEN + name }, name)));
    this.written.hidden = names.length === 0;
  }

  private select({ name, text }: Rules): void {
    const value = text === undefined ? name : WRITTEN + name;
    if (![...this.menu.options].some((option) => option.value === value)) {
      this.written.append(make("option", { value }, name));
      this.written.hidden = false;
    }
    this.menu.value = value;
  }

  private showVariant(rules: Rules, look: Look): void {
    this.select({ ...rules, name: look.name });
    document.title = `${look.name} · betza`;
    byId("summary").textContent = look.summary;
    byId("rules").replaceChildren();
    this.undescribed = [rules, look];
    this.describe().catch(tell);
  }

  private showTab(id: string): void {
    for (const tab of document.querySelectorAll("[role=tab]")) {
      tab.ariaSelected = String(tab.id === id);
      byId(tab.getAttribute("aria-controls") ?? "").hidden = tab.id !== id;
    }
    this.describe().catch(tell);
  }

  private async describe(): Promise<void> {
    const wanted = this.undescribed;
    if (!wanted || byId("rules").hidden) return;
    const sheet = await this.client.ask("sheet", wanted[0]);
    if (wanted !== this.undescribed) return;
    this.undescribed = undefined;
    showSheet(sheet, wanted[1]);
  }
}

async function start(): Promise<void> {
  const bytes = await new Response(unpack(byId("wasm").textContent.trim())).arrayBuffer();
  await new Page(await WebAssembly.compile(bytes)).start();
}

start().catch(tell);
