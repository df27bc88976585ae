// Starts the WebAssembly in node.

import { readFileSync } from "node:fs";
import { initSync } from "#wasm";

initSync({ module: readFileSync(new URL("../generated/betza_bg.wasm", import.meta.url)) });
