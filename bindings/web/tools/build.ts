// Builds the npm package, and the page as the one file `dist/index.html`.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, buildSync } from "esbuild";

const TARGET = "wasm32-unknown-unknown";

function run(program: string, ...parameters: string[]): string {
  return execFileSync(program, parameters, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

function buildWasm(): void {
  const metadata = JSON.parse(run("cargo", "metadata", "--format-version=1", "--no-deps")) as {
    target_directory: string;
  };
  run("cargo", "build", "--locked", "--target", TARGET, "--profile", "web");
  const wasm = join(metadata.target_directory, TARGET, "web", "betza_web.wasm");
  run("cargo", "run", "--locked", "--package", "betza-bindgen", wasm, "generated");
}

function buildPackage(): void {
  process.stdout.write(run(process.execPath, "node_modules/typescript/bin/tsc", "--noCheck"));
  for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) copyFileSync(join("../..", licence), join("dist", licence));
}

function bundle(entry: string, options: BuildOptions = {}): string {
  const built = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: "es2022",
    ...options,
    write: false,
  });
  return built.outputFiles.map((file) => file.text).join("");
}

function hash(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

function buildPage(): void {
  const script = bundle("page/main.ts", { define: { WORKER_SOURCE: JSON.stringify(bundle("page/worker/main.ts")) } });
  const style = bundle("page/style.css");
  const parts: Record<string, string> = {
    policy: `default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; worker-src blob:; style-src ${hash(style)}; script-src ${hash(script)} 'wasm-unsafe-eval'`,
    style: `<style>${style}</style>`,
    wasm: gzipSync(readFileSync("generated/betza_bg.wasm"), { level: 9 }).toString("base64"),
    script: `<script>${script}</script>`,
  };
  const template = readFileSync("page/index.html", "utf8");
  writeFileSync(
    "dist/index.html",
    template.replace(/<!-- (\w+) -->/g, (whole, name: string) => parts[name] ?? whole),
  );
}

buildWasm();
buildPackage();
buildPage();
console.log("Built dist/index.html and the package.");
