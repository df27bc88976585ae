// Starts the WebAssembly in a browser. Bundlers know this form of URL, and copy the file.

import init from "#wasm";

await init({ module_or_path: new URL("../generated/betza_bg.wasm", import.meta.url) });
