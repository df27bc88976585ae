// ffish.js, for tests and benchmarks only.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type * as ours from "../src/ffish.js";

export async function ffish(): Promise<typeof ours> {
  const require = createRequire(import.meta.url);
  const path = require.resolve("ffish/ffish.wasm");
  const usual = globalThis.fetch;
  // It takes any place with `fetch` for a browser, and asks that for its own file.
  globalThis.fetch = async () => new Response(readFileSync(path), { headers: { "Content-Type": "application/wasm" } });
  const module = require("ffish") as typeof ours & { onRuntimeInitialized: () => void };
  await new Promise<void>((resolve) => (module.onRuntimeInitialized = resolve));
  globalThis.fetch = usual;
  return module;
}
