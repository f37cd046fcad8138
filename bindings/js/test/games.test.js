// The package in Node. .ci/js runs these where it is installed, beside records.json.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game } from "parlour/mines";
import { Buttons, Game as Match } from "parlour/versus";

const games = Object.entries(JSON.parse(readFileSync("records.json", "utf8")));

for (const [name, records] of games) {
  const { Game } = await import(`parlour/${name}`);

  test(`${name}: a seed, a save and a replay are as in Rust`, () => {
    for (const record of records) {
      const played = new Game(record.config, BigInt(record.seed));
      assert.ok(record.steps.length > 3);
      for (const { action, events, view, hint } of record.steps) {
        assert.deepEqual(played.apply(action), events);
        assert.deepEqual(played.view(), view);
        assert.deepEqual(played.hint(), hint);
      }
      const replay = Uint8Array.from(record.replay);
      assert.deepEqual(played.replay(), replay);
      assert.deepEqual(Game.check(replay).verdict.outcome, record.outcome);
      for (const game of [
        played,
        played.clone(),
        Game.resume(replay),
        Game.load(record.save),
        Game.load(played.save()),
      ]) {
        assert.equal(JSON.stringify(game), record.save);
        assert.equal(game.checksum(), BigInt(record.checksum));
        assert.equal(game.seed(), BigInt(record.seed));
        assert.equal(game.shareCode(), record.share_code);
      }
      assert.deepEqual(Game.fromShareCode(record.share_code).view(), played.retry().view());
      if (record.deal) assert.deepEqual(Game.generate(record.config, record.seed), record.deal);
    }
  });

  test(`${name}: no value in any place traps, or changes a game that refuses it`, () => {
    const [{ config, steps, save, replay }] = records;
    const game = new Game(config, 1);
    const refuses = (call) => {
      try {
        call();
        return false;
      } catch (error) {
        assert.equal(error.constructor, Error, error.stack);
        return true;
      }
    };
    for (const value of mutations(config)) refuses(() => new Game(value, 1));
    for (const value of mutations(JSON.parse(save))) refuses(() => Game.load(value).view());
    for (const value of steps.slice(0, 4).flatMap(({ action }) => [...mutations(action)])) {
      const before = game.checksum();
      if (refuses(() => game.apply(value))) assert.equal(game.checksum(), before);
    }
    for (const end of [0, 10, 30, -1]) assert.ok(refuses(() => Game.resume(Uint8Array.from(replay.slice(0, end)))));
    assert.equal(JSON.stringify(Game.load(save)), save);
  });
}

/** `value` with each of its parts in turn replaced by each wrong thing. Of a list, only the first two items are. */
function* mutations(value) {
  yield* [undefined, null, -1, 0, 255, 65535, 2 ** 32, 0.5, NaN, 2n ** 70n, "", "\0\ud800", "é😀", [], {}, true];
  if (typeof value !== "object" || value === null) return;
  for (const key of Object.keys(value).slice(0, Array.isArray(value) ? 2 : Infinity)) {
    for (const part of mutations(value[key])) yield Object.assign(structuredClone(value), { [key]: part });
  }
}

test("the README's programs run", async () => {
  const page = readFileSync("node_modules/parlour/README.md", "utf8") + readFileSync("javascript.md", "utf8");
  const programs = [...page.matchAll(/```js\n(.*?)```/gs)];
  assert.ok(programs.length >= 3);
  for (const [, program] of programs) {
    const linked = program.replace(/"(parlour\/\w+)"/g, (_, name) => `"${import.meta.resolve(name)}"`);
    await import(`data:text/javascript,const console = { log() {} };${encodeURIComponent(linked)}`);
  }
});

test("an error has our message", () => {
  const game = new Game({}, 1);
  const cyclic = {};
  cyclic.start = cyclic;
  for (const [call, message] of [
    [() => game.apply({ reveal: [9, 0] }), /^cell 9,0 is off the 9x9 board$/],
    [() => game.apply("jump"), /the action is not valid: unknown variant `jump`/],
    [() => game.apply(), /the action is missing/],
    [() => game.tick(-1), /the time is -1/],
    [() => game.frame(0), /comes in ticks/],
    [() => new Game({ width: -1 }, 1), /^the config is not valid: expected u16, and found -1, at `width`$/],
    [() => new Game({ width: NaN }, 1), /"width" is NaN/],
    [() => new Game(cyclic, 1), /circular/],
    [() => Game.load("[".repeat(100_000)), /the save is not valid/],
    [() => Game.fromShareCode("shell-00"), /begins with "mines-"/],
    [() => Game.check("text"), /must be a Uint8Array/],
    [() => Game.check(new Match({}, 1).replay()), /is of "versus", and not of mines/],
  ]) {
    assert.throws(call, { message });
  }
  assert.ok(game.apply({ reveal: [4, 4] }).length > 0);
  game.free();
  game.free();
  assert.throws(() => game.view(), /has been freed/);
});

test("a seed has 64 bits, and is never rounded", () => {
  const board = (seed) => Game.generate(Game.preset("expert"), seed);
  assert.deepEqual(board(42), board(42n));
  assert.deepEqual(board("18446744073709551615"), board(2n ** 64n - 1n));
  for (const bit of [0n, 32n, 63n]) assert.notDeepEqual(board(2n ** 60n), board(2n ** 60n + (1n << bit)));
  for (const seed of [undefined, -1, 0.5, 2 ** 53, 2n ** 64n, "", "0x10"])
    assert.throws(() => board(seed), /the seed is/);
});

test("ticks keep their fractions, and a replay can be sought", () => {
  const game = new Game(Game.preset("expert"), 1);
  game.apply({ reveal: [4, 4] });
  for (let frame = 0; frame < 400; frame++) game.tick(2.5);
  assert.equal(game.view().elapsed_millis, 1000);
  assert.equal(Game.check(game.replay()).duration_millis, 1000);
  assert.equal(Game.seek(game.replay().buffer, 300).view().elapsed_millis, 300);
  assert.deepEqual([Game.role("undo"), Game.role({ flag: [0, 0] })], ["help", "player"]);
});

test("a match is played by frames, and a player sees no other's previews", () => {
  const match = new Match({}, 42);
  assert.deepEqual(
    match.seenBy(1).players.map(({ next }) => next.length > 0),
    [false, true],
  );
  let events;
  for (let frame = 0; !match.isOver(); frame++) events = match.frame(frame % 2 ? 0 : Buttons.HARD_DROP, 0);
  assert.deepEqual(events.at(-1), { won: 1 });
  assert.equal(Match.check(match.replay()).verdict.unranked, null);
});
