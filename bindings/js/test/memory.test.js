// Many games, made in each way that a page may make them. Node runs this with --expose-gc.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";

const memories = [];
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, [module]) {
    const instance = new Instance(module);
    memories.push(new WeakRef(instance.exports.memory));
    return instance;
  },
});
const { Game } = await import("parlour/mines");

/** A game of this takes over 100 KB. */
const LARGE = { width: 256, height: 256 };

async function collect() {
  await setImmediate();
  gc();
  await setImmediate();
}

test("games that are freed, and calls that fail, leave nothing", () => {
  const round = () => {
    const game = new Game({}, 1);
    game.apply({ reveal: [4, 4] });
    Game.load(game.save()).free();
    Game.resume(game.replay()).free();
    assert.throws(() => game.apply("x".repeat(1000)));
    game.free();
    return memories[0].deref().buffer.byteLength;
  };
  const first = round();
  for (let count = 0; count < 3000; count++) assert.ok(round() <= first + 65536);
});

test("the garbage collector frees the rest", async () => {
  for (let batch = 0; batch < 20; batch++) {
    for (let count = 0; count < 50; count++) new Game(LARGE, 1);
    await collect();
  }
  assert.equal(memories.length, 1);
});

test("a loop that never yields leaves nothing either, and spoils no game that is kept", async () => {
  const kept = new Game(LARGE, 1);
  kept.apply({ flag: [1, 1] });
  const checksum = kept.checksum();
  for (let count = 0; count < 1500; count++) [new Game(LARGE, 1), kept.clone()];
  await collect();
  await collect();
  assert.ok(memories.length > 8);
  assert.ok(memories.filter((memory) => memory.deref()).length <= 3);
  assert.equal(kept.checksum(), checksum);
});
