// What a page downloads for one game, gzipped, without the text of its word lists.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const GOAL_KB = 120;
/** The games that are at the goal or over it (see docs/performance.md) are held a little above their sizes. */
const CEILINGS_KB = { mines: 125, tetromino: 155, versus: 175, wordguess: 175, wordsearch: 360 };

const PACKAGE = "node_modules/parlour";
const read = (file) => readFileSync(join(PACKAGE, file), "latin1");
const kilobytes = (text) => gzipSync(Buffer.from(text, "latin1"), { level: 9 }).length / 1000;

const crates = process.env.PARLOUR_CRATES;
const lists = readdirSync(crates, { recursive: true })
  .filter((path) => /^[^/]+\/data\/.*\.txt$/.test(path))
  .map((path) => readFileSync(join(crates, path), "latin1"));

/** A script, and all that it imports or fetches. */
function filesOf(script) {
  const named = [...read(script).matchAll(/"\.\/(\w+\.(js|wasm))"/g)];
  return [script, ...named.flatMap(([, file, kind]) => (kind === "js" ? filesOf(file) : file))];
}

for (const entry of Object.keys(JSON.parse(read("package.json")).exports)) {
  const game = basename(entry);
  const limit = CEILINGS_KB[game] ?? GOAL_KB;
  test(`${game} loads no other game, and at most ${limit} KB`, (t) => {
    const files = [...new Set(filesOf(`${game}.js`))];
    assert.deepEqual(
      files.filter((file) => file.endsWith(".wasm")),
      [`${game}.wasm`],
    );
    const total = (cut) => files.reduce((sum, file) => sum + kilobytes(cut(read(file))), 0);
    const size = total((text) => lists.reduce((rest, list) => rest.replaceAll(list, ""), text));
    t.diagnostic(`${size.toFixed(0)} KB, and ${total((text) => text).toFixed(0)} KB with word lists`);
    assert.ok(size <= limit, `it has ${size} KB`);
  });
}
