// The tarball, installed in an empty folder, and the manual's examples in it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { buildSync } from "esbuild";

const folder = mkdtempSync(join(tmpdir(), "betza-"));
const examples = [...readFileSync("../../docs/web.md", "utf8").matchAll(/```js\n(.*?)```/gs)].map((found) => found[1]);
const run = (program: string, ...parameters: string[]) => execFileSync(program, parameters, { cwd: folder }).toString();

before(() => {
  const tarball = run("npm", "pack", "--silent", resolve(".")).trim();
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run("npm", "install", "--silent", "--offline", "--no-audit", `./${tarball}`);
  examples.forEach((code, index) => writeFileSync(join(folder, `example${index}.ts`), code));
});
after(() => rmSync(folder, { recursive: true }));

test("the manual's examples run, and print what their comments say", () => {
  assert.ok(examples.length >= 3);
  for (const code of examples) {
    const expected = [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map((found) => found[1]);
    assert.deepEqual(run(process.execPath, "--input-type=module", "--eval", code).trimEnd().split("\n"), expected);
  }
});

test("they have types", () => {
  const flags = "--noEmit --strict --module nodenext --target esnext".split(" ");
  const files = examples.map((_, index) => `example${index}.ts`);
  assert.equal(run(process.execPath, resolve("node_modules/typescript/bin/tsc"), ...flags, ...files), "");
});

test("a bundler gets the WebAssembly's URL and nothing of node", () => {
  const built = buildSync({ entryPoints: [join(folder, "example0.ts")], bundle: true, format: "esm", write: false });
  assert.match(built.outputFiles[0].text, /betza_bg\.wasm", import\.meta\.url/);
  assert.doesNotMatch(built.outputFiles[0].text, /node:fs/);
});
