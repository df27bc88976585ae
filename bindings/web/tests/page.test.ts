// The page in a real browser, opened as a file.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { PAGE, launch } from "../tools/browser.js";

let browser: Browser;
const faults: unknown[] = [];

before(async () => (browser = await launch()));
after(async () => {
  await browser.close();
  assert.deepEqual(faults, []);
});

async function open(link: string | Record<string, string>, options: BrowserContextOptions = {}) {
  for (const context of browser.contexts()) await context.close();
  const page = await browser.newPage(options);
  page.on("pageerror", (error) => faults.push(error));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || faults.push(request.url()));
  await page.goto(typeof link === "string" ? link : `${PAGE}#${new URLSearchParams({ engine: "none", ...link })}`);
  await page.waitForSelector("#board button");
  return page;
}

const cell = (target: string) => `#table button[value="${target}"]`;

async function plies(page: Page, count: number) {
  await page.waitForFunction((count) => document.querySelectorAll("#moves span").length === count, count);
  return page.locator("#moves span").allTextContents();
}

/** Makes the clicks of one move, and gives its SAN. */
async function enter(page: Page, clicks: string) {
  const before = await page.locator("#moves span").count();
  for (const click of clicks.split(" ")) {
    await page.click(click[0] === "#" ? click : click[0] === "=" ? `#choice [value="${click.slice(1)}"]` : cell(click));
  }
  return (await plies(page, before + 1)).at(-1);
}

test("a variant is written, mended, played against the engine, and opened again from its link", async () => {
  let page = await open(PAGE);
  await page.click("#write-tab");
  const text = (moves: string) => `variant! {\n  /// Ünïcode 🦆.\n  Newts: Gardner { piece N Newt ${moves}; }\n}`;
  await page.fill("#source", text("sfN"));
  assert.match(await page.innerText("#remarks .error"), /Line 3\s+`sf` has no agreed meaning/);
  assert.equal(await page.textContent("#marks mark"), "sfN");

  await page.fill("#source", text("WD"));
  await page.waitForSelector(`${cell("b1")}[title="White Newt"]`);
  assert.equal(await page.locator("#remarks li").count(), 0);
  await page.click("#rules-tab");
  assert.match(await page.innerText("article:has(h3:has-text('Newt'))"), /2 squares/);

  await page.click(cell("b1"));
  assert.deepEqual(await page.locator(".target").evaluateAll((all) => all.map((it) => it.ariaLabel)), ["b3"]);
  await page.click(cell("b3"));
  const moves = await plies(page, 2);
  await page.waitForURL(/moves=b1b3\+/);
  const [link, fen] = [page.url(), await page.inputValue("#fen")];

  page = await open(link);
  assert.deepEqual([await plies(page, 2), await page.inputValue("#fen")], [moves, fen]);
  assert.equal(await page.inputValue("#source"), text("WD"));
  await page.click("#undo");
  await plies(page, 0);
});

test("a network is opened for its own rules alone", async () => {
  const page = await open({ variant: "chess", engine: "black" });
  await page.setInputFiles("#network", "../../betza-engine/networks/atomic.net");
  await page.waitForSelector("#message:has-text('trained for')");
  await page.setInputFiles("#network", "../../betza-engine/networks/chess.net");
  await page.waitForSelector("#message:has-text('plays with chess.net')");
  await page.click(cell("e2"));
  await page.click(cell("e4"));
  await plies(page, 2);
});

test("a record opens whole, although it breaks a ban on repetition", async () => {
  const rules = gzipSync("variant! { Fresh: Chess { repetition is forbidden; } }").toString("base64url");
  const page = await open({ variant: "fresh", rules });
  await page.click("#records summary");
  await page.fill("#record", "1. Nf3 Nf6 2. Ng1 Ng8 3. e4 *");
  await page.click("#load");
  await plies(page, 5);
});

test("the page is under 3 MB when it is compressed", () => {
  assert.ok(gzipSync(readFileSync(new URL(PAGE))).length < 3e6);
});

test("a link of version 1 opens", async () => {
  const rules = "H4sIAAAAAAACA4suzskvt0rOSC0ujuVKyS9NykkNLkktULBVSEvMKU4FACekPVEfAAAA";
  const page = await open(`${PAGE}#v=1&variant=slow&engine=none&level=3&rules=${rules}&moves=e2e3+e7e6&end=1`);
  assert.deepEqual(await plies(page, 2), ["e3", "e6"]);
  assert.equal(await page.inputValue("#source"), "[slow:chess]\ndoubleStep = false");
});

for (const [what, link, clicks, san] of [
  ["a promotion", { variant: "chess", fen: "7k/P7/8/8/8/8/8/K7 w - - 0 1" }, "a7 a8 =a7a8n", "a8=N"],
  ["castling", { variant: "chess", fen: "k7/8/8/8/8/8/8/4K2R w K - 0 1" }, "e1 h1", "O-O"],
  ["a drop", { variant: "crazyhouse", fen: "k7/8/8/8/8/8/8/K7[NP] w - - 0 1" }, "@N e4", "N@e4"],
  ["gating", { variant: "seirawan" }, "g1 f3 =g1f3e", "Nf3/E"],
  ["a wall", { variant: "duck" }, "e2 e4 e2", "e4,e2"],
  ["a pass", { variant: "janggi" }, "#pass", "--"],
  ["a clone", { variant: "ataxx" }, "a6", "P@a6"],
] as const) {
  test(`${what} is entered by clicks`, async () => assert.equal(await enter(await open(link), clicks), san));
}

test("a lion stops after one leg, goes on, or comes back", async () => {
  const page = await open({ variant: "chushogi", fen: "k11/12/12/12/12/5g6/5p6/5N6/12/12/12/11K w - - 0 1" });
  for (const [clicks, ranks] of [
    ["f5 f6 #finish", "5g6/5N6/12"],
    ["f5 f6 f7", "5N6/12/12"],
    ["f5 f6 f5", "5g6/12/5N6"],
  ]) {
    await enter(page, clicks);
    assert.equal((await page.inputValue("#fen")).split("/").slice(5, 8).join("/"), ranks);
    await page.click("#undo");
    await plies(page, 0);
  }
});

test("pieces are dragged by mouse, and tapped on a phone", async () => {
  let page = await open({ variant: "chess" });
  await page.click("#flip");
  assert.equal(await page.locator("#board button").first().getAttribute("value"), "h1");
  await page.dragAndDrop(cell("g1"), cell("f3"));
  assert.deepEqual(await plies(page, 1), ["Nf3"]);

  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
  page = await open({ variant: "shogi", moves: "c3c4 g7g6" }, phone);
  for (const target of [cell("b2"), cell("h8"), '#choice [value="b2h8+"]']) await page.tap(target);
  assert.equal((await plies(page, 3))[2], "Bxh8+");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("a record is loaded with its variant, has its result and reason, and is saved", async () => {
  const page = await open({ variant: "xiangqi" });
  await page.click("#records summary");
  const buffer = Buffer.from('\ufeff[Variant "Standard"]\r\n\r\n1. f3 e5 2. g4 Qh4#\r\n', "utf16le");
  await page.setInputFiles("#file", { name: "game.pgn", mimeType: "text/plain", buffer });
  await plies(page, 4);
  assert.equal(await page.textContent("#status"), "Black wins by checkmate (0-1)");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-pgn")]);
  assert.match(readFileSync(await download.path(), "utf8"), /1\. f3 e5 2\. g4 Qh4# 0-1/);

  await page.fill("#record", " k7/8/8/8/8/8/8/KR6 b - - 0 9\n");
  await page.click("#load");
  await plies(page, 0);
  assert.equal(await page.inputValue("#fen"), "k7/8/8/8/8/8/8/KR6 b - - 0 9");
});

test("a link's text stays text, and a bad link leaves a page that works", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const rules = gzipSync(`variant! { /// ${markup}\n Odd: Chess {} }`).toString("base64url");
  let page = await open({ variant: "odd", rules });
  assert.equal(await page.textContent("#summary"), markup);
  for (const [link, words] of [
    [{ variant: markup }, /<img src=x/],
    [{ variant: "chess", moves: "e2e5" }, /e2e5/],
    [{ variant: "chess", v: "1" }, /cut short/],
    [{ variant: "chess", v: "2" }, /later version/],
    [{ variant: "odd", rules: gzipSync(Buffer.alloc(5 << 20)).toString("base64url") }, /4 MiB/],
  ] as const) {
    page = await open(link);
    assert.match(await page.locator("#message:visible").innerText(), words);
  }
  assert.equal(await enter(page, "e2 e4"), "e4");
});

test("a variant that takes too long is stopped, and the page goes on", async () => {
  const statements = "piece P Post; piece Q Eater cR; Q continues capturing;";
  const rules = gzipSync(`variant! { Slow { board 8x8; start "p7/8/8/8/8/8/8/Q7 w - - 0 1"; ${statements} } }`);
  const fen = `${"pppppppp/".repeat(7)}Q7 w - - 0 1`;
  const page = await open({ variant: "slow", fen, rules: rules.toString("base64url") });
  assert.match(await page.locator("#message:visible").innerText(), /was stopped/);
  assert.equal(await enter(page, "e2 e4"), "e4");
});

test("a turn of several moves is one entry, and is taken back to the person's last move", async () => {
  const page = await open({ variant: "marseillais", moves: "e2e4 e7e5 d7d5 g1f3", engine: "black" });
  assert.deepEqual(await plies(page, 3), ["e4", "e5 d5", "Nf3"]);
  await page.click("#undo");
  await plies(page, 2);
  assert.match(await page.innerText("#status"), /White to move, 2 moves left/);
  await page.click("#undo");
  await plies(page, 0);
});

test("the fog hides the engine's pieces and moves", async () => {
  const page = await open({ variant: "fogofwar", moves: "a2a3 g8f6", engine: "black" });
  assert.deepEqual(await plies(page, 2), ["a3", "?"]);
  assert.equal(await page.locator("#board button > img").count(), 16);
  assert.equal(await page.locator("#board .last").count(), 0);
  assert.match(await page.inputValue("#fen"), /^\?{8}\//);
});

test("waiting pieces and the second board are marked, and a removal is confirmed", async () => {
  let page = await open({ variant: "musketeer" });
  assert.equal(await page.locator("#board .waiting").count(), 4);
  page = await open({ variant: "alice", moves: "e2e4" });
  assert.equal(await page.getAttribute("#board .second", "value"), "e4");
  page = await open({ variant: "ultima", fen: "k7/8/8/3i4/3P4/8/8/7K w - - 0 1" });
  assert.equal(await enter(page, "d4 d4 =d4d4"), "d4d4");
});
