// `tsc --strict` takes what the games really give, and refuses what they refuse.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

const tsc = (...options) => {
  const flags = ["--strict", "--noEmit", "--target", "es2022", ...options];
  const { status, stdout } = spawnSync("../node_modules/.bin/tsc", flags, { encoding: "utf8" });
  assert.equal(status, 0, stdout.slice(0, 4000));
};

const MISTAKES = `
import { Game } from "parlour/mines";
import { Game as Blocks } from "parlour/tetromino";
const game = new Game({ logic: "total" }, 42n);
const rows: string[] = game.view().rows;
const width: number = new Blocks({ preset: "nes" }, 1).view().config.width;
// @ts-expect-error
new Game({ logic: "totl" }, 42);
// @ts-expect-error
new Game({ widht: 9 }, 42);
// @ts-expect-error
game.apply({ reveal: [4] });
// @ts-expect-error
game.view().board;
// @ts-expect-error
game.hint().start;
// @ts-expect-error
Game.preset("hard");
`;

test("every recorded value has its type, with no library but the language's", () => {
  let program = MISTAKES;
  for (const [name, records] of Object.entries(JSON.parse(readFileSync("records.json", "utf8")))) {
    const steps = records.flatMap((record) => record.steps);
    const values = {
      Config: records.map(({ config }) => config),
      ConfigInput: [{}, ...records.map(({ config }) => config)],
      Deal: records.map(({ deal }) => deal),
      Outcome: records.map(({ outcome }) => outcome),
      View: records.flatMap(({ steps }) => [steps[0].view, steps.at(-1).view]),
      Action: steps.map(({ action }) => action),
      Event: steps.flatMap(({ events }) => events.slice(-5)),
      Hint: steps.flatMap(({ hint }) => hint ?? []),
    };
    program += `import type * as ${name} from "parlour/${name}";\n`;
    for (const [type, all] of Object.entries(values)) {
      for (const text of new Set(all.map((it) => JSON.stringify(it))))
        program += `(${text}) satisfies ${name}.${type};\n`;
    }
    assert.doesNotMatch(readFileSync(`node_modules/parlour/${name}.d.ts`, "utf8"), /\b(any|unknown)\b/);
  }
  writeFileSync("values.ts", program);
  tsc("--module", "nodenext", "--lib", "es2022", "--typeRoots", "none", "values.ts");
});

test("the example page checks, as a bundler resolves it", () => {
  tsc("--module", "preserve", "--allowJs", "--checkJs", "--typeRoots", "none", "main.js");
});
