// The game that is being played: its moves, its players, and the link to it.

import type { Color, Limits, Move } from "#wasm";
import { BoardView } from "./board.js";
import { Client, PATIENCE } from "./client.js";
import { byId, capitalized, guarded, make, tell } from "./dom.js";
import { type Link, writeLink } from "./link.js";
import type { Game, Look, Rules, View } from "./protocol.js";

const LONGEST_THOUGHT = 3;

/** A link has a level's number, from 1. */
const LEVELS: [string, Limits][] = [
  ["Beginner", { skill: -12, time: 0.3 }],
  ["Casual", { skill: -2, time: 0.3 }],
  ["Club", { skill: 6, time: 0.5 }],
  ["Strong", { skill: 14, time: 0.8 }],
  ["Full", { time: 1 }],
  ["Full, thinking longer", { time: LONGEST_THOUGHT }],
];

export class Table {
  game: Game = { rules: { name: "chess" }, moves: [] };
  /** Told of each variant that comes on the board. */
  onVariant?: (rules: Rules, look: Look) => void;

  private shown?: { look: Look; view: View };
  /** One that has been opened for the variant on the board. */
  private network?: Uint8Array;
  private isFlipped = false;
  /** Counts the changes, so that the answer for an earlier one is dropped. */
  private version = 0;
  private readonly engineSide = byId<HTMLSelectElement>("engine");
  private readonly level = byId<HTMLSelectElement>("level");
  private readonly engine: Client;
  private readonly board = new BoardView(
    guarded((move: Move) => this.play(move.text)),
    (prompt) => this.showStatus(prompt),
  );

  constructor(
    private readonly client: Client,
    wasm: WebAssembly.Module,
  ) {
    this.engine = new Client(wasm, PATIENCE + LONGEST_THOUGHT);
    this.level.append(...LEVELS.map(([name], index) => make("option", { value: String(index + 1) }, name)));
    this.level.value = "3";
    this.level.onchange = guarded(() => this.open(this.game));
    this.engineSide.onchange = guarded(() => this.open(this.game, { engine: this.engineSide.value }));
    byId("new").onclick = guarded(() => this.begin(this.game.rules));
    byId("undo").onclick = guarded(() => this.undo());
    byId("flip").onclick = () => {
      this.isFlipped = !this.isFlipped;
      this.draw();
    };
  }

  /** Whether any game has come on the board. */
  get isSet(): boolean {
    return this.shown !== undefined;
  }

  async begin(rules: Rules): Promise<void> {
    await this.open(await this.client.ask("begin", rules, Math.floor(Math.random() * 2 ** 32)));
  }

  /** Puts `game` on the board. If that fails, the last one stays. */
  async open(game: Game, players: Partial<Omit<Link, "game">> = {}): Promise<void> {
    const version = ++this.version;
    this.engine.interrupt();
    const isSame = game.rules.name === this.game.rules.name && game.rules.text === this.game.rules.text;
    try {
      const look = (isSame && this.shown?.look) || (await this.client.ask("look", game.rules));
      const view = await this.client.ask("view", game, opponentOf(players.engine ?? this.engineSide.value));
      if (version !== this.version) return;
      if (look !== this.shown?.look) {
        this.network = undefined;
        this.onVariant?.(game.rules, look);
      }
      [this.game, this.shown] = [game, { look, view }];
      this.seat(players);
      tell();
    } catch (error) {
      // The engine would only make the same move again.
      if (game.moves.length === this.game.moves.length + 1 && this.isEngineToMove()) this.seat({ engine: "none" });
      throw error;
    } finally {
      if (version === this.version) {
        this.draw();
        this.think(version).catch((error) => version === this.version && this.giveUp(error));
      }
    }
    const link = await this.link();
    if (version === this.version) history.replaceState(null, "", link);
  }

  /** Has the engine play with `network` until the variant changes, unless that is refused. */
  async equip(network: Uint8Array): Promise<void> {
    await this.client.ask("search", this.game, { nodes: 1 }, network);
    this.network = network;
  }

  link(): Promise<string> {
    return writeLink({ game: this.game, engine: this.engineSide.value, level: this.level.value });
  }

  /** The tags that a saved game gets. */
  tags(): Record<string, string> {
    const name = (color: string): string => (this.engineSide.value === color ? "betza" : "?");
    return { White: name("white"), Black: name("black") };
  }

  private seat({ engine, level }: Partial<Omit<Link, "game">>): void {
    const set = (select: HTMLSelectElement, value?: string | null): void => {
      if ([...select.options].some((option) => option.value === value)) select.value = value ?? "";
    };
    set(this.engineSide, engine);
    set(this.level, level);
    if (engine && engine !== "none") this.isFlipped = engine === "white";
  }

  private play(move: string): Promise<void> {
    return this.open({ ...this.game, moves: [...this.game.moves, move] });
  }

  /** Goes back to a person's turn. */
  private undo(): Promise<void> {
    const ply = this.shown?.view.record.findLastIndex(({ turn }) => turn !== this.engineSide.value) ?? 0;
    return this.open({ ...this.game, moves: this.game.moves.slice(0, Math.max(ply, 0)) });
  }

  private isEngineToMove(): boolean {
    return this.shown?.view.turn === this.engineSide.value && !this.shown.view.outcome;
  }

  private async think(version: number): Promise<void> {
    if (!this.isEngineToMove()) return;
    const move = await this.engine.ask("search", this.game, LEVELS[this.level.selectedIndex]?.[1] ?? {}, this.network);
    if (move && version === this.version) await this.play(move).catch(tell);
  }

  private giveUp(error: unknown): void {
    this.seat({ engine: "none" });
    this.draw();
    tell(error, "The engine has left the game.");
  }

  private draw(): void {
    if (!this.shown) return;
    const { look, view } = this.shown;
    this.board.show({ look, view, isFlipped: this.isFlipped, isOpen: !this.isEngineToMove() });
    this.level.disabled = this.engineSide.value === "none";
    byId<HTMLButtonElement>("undo").disabled = this.game.moves.length === 0;
    byId<HTMLInputElement>("fen").value = view.fen;
    showMoves(view.record);
  }

  private showStatus(prompt?: string): void {
    if (!this.shown) return;
    const { turn, outcome, checked, checksLeft, movesLeft } = this.shown.view;
    const parts = [
      `${capitalized(turn)} ${this.isEngineToMove() ? "is thinking" : "to move"}`,
      ...(movesLeft > 1 ? [`${movesLeft} moves left`] : []),
      ...(checked.length > 0 ? ["in check"] : []),
      ...(checksLeft === undefined ? [] : [`checks to give: ${checksLeft}`]),
    ];
    byId("status").textContent = outcome ? `${outcome.text} (${outcome.result})` : (prompt ?? parts.join(", "));
    byId("status").className = outcome ? "over" : turn;
  }
}

function opponentOf(side: string): Color | undefined {
  return side === "white" ? "black" : side === "black" ? "white" : undefined;
}

function showMoves(record: View["record"]): void {
  const turns = new Map<number, Record<Color, string[]>>();
  for (const { text, number, turn } of record) {
    const row = turns.get(number) ?? { white: [], black: [] };
    row[turn].push(text);
    turns.set(number, row);
  }
  const rows = [...turns].map(([value, { white, black }]) => {
    const texts = [white.join(" ") || "…", ...(black.length > 0 ? [black.join(" ")] : [])];
    return make("li", { value }, ...texts.map((text) => make("span", {}, text)));
  });
  byId("moves").replaceChildren(...rows);
  byId("moves").scrollTop = byId("moves").scrollHeight;
}
