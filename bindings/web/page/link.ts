// A game in the fragment of a URL, which no server sees. docs/web.md has the format.

import { pack, unpack } from "./packing.js";
import type { Game } from "./protocol.js";

const VERSION = "1";

/** The most bytes of rules in a link. A `variants.ini` may have no more. */
const MAX_RULES = 4 << 20;

export interface Link {
  game: Game;
  /** The side that the engine plays, or `none`. */
  engine: string | null;
  level: string | null;
}

export async function writeLink({ game: { rules, fen, moves }, engine, level }: Link): Promise<string> {
  const text = rules.text === undefined ? undefined : await pack(rules.text);
  const fields = { v: VERSION, variant: rules.name, engine, level, fen, rules: text, moves: moves.join(" ") };
  const given = Object.entries(fields).filter((field): field is [string, string] => Boolean(field[1]));
  // Mail programs leave a last sign out of a link, and a whole link can be told from a cut one.
  return `#${new URLSearchParams([...given, ["end", "1"]])}`;
}

export async function readLink(fragment: string): Promise<Link> {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const [version, name, packed] = ["v", "variant", "rules"].map((key) => fields.get(key));
  if (version && version !== VERSION) throw new Error("the link is for a later version of this page");
  if (!name || (version && !fields.get("end"))) throw new Error("the link is cut short");
  const text = packed ? await unpackRules(packed) : undefined;
  const moves = (fields.get("moves") ?? "").split(" ").filter(Boolean);
  const game = { rules: { name, text }, fen: fields.get("fen") ?? undefined, moves };
  return { game, engine: fields.get("engine"), level: fields.get("level") };
}

async function unpackRules(packed: string): Promise<string> {
  try {
    return await new Response(unpack(packed, MAX_RULES)).text();
  } catch {
    throw new Error(`the link's rules are damaged, or have more than ${MAX_RULES >> 20} MiB`);
  }
}
