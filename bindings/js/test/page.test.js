// Plays the example page in Chromium. Set CHROMIUM if that is not on the PATH.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import * as vite from "vite";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const files = createServer(async ({ url }, response) => {
  const path = url === "/" ? "index.html" : `.${url}`;
  const body = await readFile(path).catch(() => null);
  response
    .writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" })
    .end(body);
});
await new Promise((resolve) => files.listen(0, "127.0.0.1", resolve));
const plain = `http://127.0.0.1:${files.address().port}/`;

const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
after(() => browser.close().then(() => files.close()));

/** Opens the page as a new visitor. An uncaught error there fails the test. */
async function visit(url, options) {
  const page = await browser.newPage(options);
  const loaded = [];
  page.on("pageerror", assert.ifError);
  page.on("request", (request) => loaded.push(basename(request.url())));
  await page.goto(url);
  const cells = page.locator("#board button");
  const board = async () => {
    await cells.first().waitFor();
    return cells.evaluateAll((all) => all.map((cell) => cell.value).join(""));
  };
  await board();
  return { page, cells, board, loaded, message: page.locator("#message") };
}

test("with no bundler, it loads one game, and hints lead the mouse to a win", async () => {
  const { page, cells, board, loaded, message } = await visit(plain);
  assert.deepEqual(
    loaded.filter((name) => name.endsWith(".wasm")),
    ["mines.wasm"],
  );
  await cells.nth(40).click();
  for (let turn = 0; turn < 81 && !(await message.textContent()).includes("won"); turn++) {
    await page.keyboard.press("h");
    assert.match(await message.textContent(), /marked/);
    const safe = page.locator(".safe");
    await ((await safe.count()) ? safe.first().click() : page.locator(".mine").first().click({ button: "right" }));
  }
  assert.match(await message.textContent(), /You won/);
  assert.equal((await board()).match(/\d/g).length, 71);
});

test("the keys play, and the game survives a reload", async () => {
  const { page, board } = await visit(plain);
  await page.selectOption("#level", "expert");
  for (const key of ["ArrowRight", "f", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "Space"])
    await page.keyboard.press(key);
  const before = await board();
  assert.deepEqual([before.length, before[0], before[3 * 30 + 1]], [480, "F", "0"]);
  await page.reload();
  assert.equal(await board(), before);
});

test("on a phone, taps open and flag, and a link gives a friend the board", async () => {
  const { page, cells, board, message } = await visit(plain, { hasTouch: true, viewport: { width: 360, height: 640 } });
  await page.selectOption("#level", "intermediate");
  await cells.nth(40).tap();
  const opened = await board();
  await page.tap("#flagging");
  await cells.nth(opened.indexOf("#")).tap();
  assert.equal(await board(), opened.replace("#", "F"));
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

  await page.tap("#share");
  const link = await message.locator("a").textContent();
  const friend = await visit(link);
  await friend.page.click(".safe");
  assert.equal(await friend.board(), opened);

  await page.goto(`${link}0`);
  await message.getByText("mistyped").waitFor();
  await page.goto(plain);
  assert.equal(await board(), opened.replace("#", "F"));
});

const options = { logLevel: "warn", server: { host: "127.0.0.1", port: 0 }, preview: { host: "127.0.0.1", port: 0 } };
const servers = {
  "a build by Vite": () => vite.build(options).then(() => vite.preview(options)),
  "Vite's development server": async () => (await vite.createServer(options)).listen(),
};
for (const [name, serve] of Object.entries(servers)) {
  test(`it plays from ${name}`, async (t) => {
    const server = await serve();
    t.after(() => server.close());
    const { page, cells, board, loaded } = await visit(server.resolvedUrls.local[0]);
    await cells.nth(40).click();
    assert.equal((await board())[40], "0");
    assert.equal(loaded.filter((name) => name.includes(".wasm")).length, 1);
    await page.close();
  });
}
