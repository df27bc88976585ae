// A worker, which does all that the rules decide.

import init from "#wasm";
import type { Reply, Request } from "../protocol.js";
import { calls } from "./calls.js";

let started: Promise<unknown> | undefined;

async function answer(call: keyof typeof calls, parameters: unknown[]): Promise<Reply> {
  try {
    await started;
    return { value: (calls[call] as (...parameters: unknown[]) => unknown)(...parameters) };
  } catch (error) {
    const crash = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    return { error: error instanceof Error ? error.message : String(error), crash };
  }
}

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  if ("wasm" in data) started = init({ module_or_path: data.wasm });
  else postMessage(await answer(data.call, data.parameters));
});
