// A Chromium for the tests and the benchmark: that of `CHROMIUM`, or else the first on the path.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";

export const PAGE = pathToFileURL("dist/index.html").href;

export function launch(): Promise<Browser> {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((it) => join(it, name)),
  );
  const executablePath = process.env.CHROMIUM ?? places.find(existsSync);
  return chromium.launch({ executablePath, args: ["--disable-background-networking"] });
}
