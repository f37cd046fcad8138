// The class `Game`, written once for every game.

import { type Argument, Library, type Pointer } from "./library.js";
import { bytes, json, type Seed, time, whole } from "./values.js";

export type { Seed };

/** A whole game, secrets and all. `JSON.stringify` gives the text that Rust and C read. */
export type Save = Record<string, unknown>;

type Replay = Uint8Array | ArrayBuffer;
type Types = Record<
  "action" | "config" | "configInput" | "deal" | "event" | "hint" | "outcome" | "preset" | "role" | "verdict" | "view",
  unknown
>;

/** A game in play. A call that throws has changed nothing. */
export interface GameOf<T extends Types> {
  /** Carries out an action, and tells what came of it. */
  apply(action: T["action"]): T["event"][];
  /** Lets time pass, in a game that has no frames. A fraction is carried over to the next tick. */
  tick(millis: number): T["event"][];
  /** Plays one frame, with each player's `Buttons` down. */
  frame(...buttons: number[]): T["event"][];
  /** What the player may know. */
  view(): T["view"];
  /** The view to send to one player of a match, without what the others' previews give away. */
  seenBy(player: number): T["view"];
  /** Advice, or null once the game is over. It counts as help when you apply `"mark_helped"`. */
  hint(): T["hint"] | null;
  /** The action that follows the hint. */
  hintAction(): T["action"] | null;
  /** The hint as an English sentence about the cells that you mark. Only Minesweeper has one. */
  hintText(): string | null;
  outcome(): T["outcome"];
  isOver(): boolean;
  config(): T["config"] | null;
  seed(): bigint | null;
  /** A digest of the whole game, to compare between programs of one release. */
  checksum(): bigint;
  /** A short text that gives another player this puzzle. Minesweeper has none before its first click. */
  shareCode(): string | null;
  save(): Save;
  /** All that was played since the game was made or loaded, as the bytes of a file. */
  replay(): Uint8Array<ArrayBuffer>;
  /** A fresh game on the same deal. */
  retry(): GameOf<T>;
  clone(): GameOf<T>;
  /** The view as text. */
  toString(): string;
  /** Frees the game now. Without this, the garbage collector does. */
  free(): void;
}

export interface GameClass<T extends Types> {
  /** The game that a config and a seed give. The config `{}` is the default. */
  new (config: T["configInput"], seed: Seed): GameOf<T>;
  /** The game in a save, or in its JSON text. */
  load(save: Save | string): GameOf<T>;
  fromShareCode(code: string): GameOf<T>;
  /** The game at the end of a replay, which goes on recording it. */
  resume(replay: Replay): GameOf<T>;
  /** The game at a moment of a replay. */
  seek(replay: Replay, millis: number): GameOf<T>;
  /** Plays a replay by the rules, and judges it. */
  check(replay: Replay): { verdict: T["verdict"]; duration_millis: number };
  /** The board, puzzle, deal, round or word that a config and a seed give, without a game. */
  generate(config: T["configInput"], seed: Seed): T["deal"];
  preset(name: T["preset"]): T["config"];
  /** Whose action it is. A server takes only the player's from a client. */
  role(action: T["action"]): T["role"];
}

/**
 * New games go into a new instance once the latest has grown to this. Finalizers do not run within
 * a loop, but a whole instance is collected as soon as its games are.
 */
const FULL_BYTES = 32 << 20;

/** A game that the library has made, on its way to the constructor. */
class Handle {
  constructor(
    readonly library: Library,
    readonly pointer: Pointer,
  ) {}
}

/** @internal */
export function gameClass<T extends Types>(name: string, module: WebAssembly.Module): GameClass<T> {
  let latest = new Library(module);
  const library = (): Library => {
    if (latest.hasTrapped || latest.size > FULL_BYTES) latest = new Library(module);
    return latest;
  };
  const make = (call: string, ...values: Argument[]): Handle => {
    const maker = library();
    return new Handle(maker, maker.call(call, name, ...values));
  };
  const ask = <R>(call: string, ...values: Argument[]): R => JSON.parse(library().text(call, name, ...values)) as R;

  return class Game implements GameOf<T> {
    #library!: Library;
    #pointer!: Pointer;
    /** The part of a millisecond that ticks have not yet passed on. */
    #fraction = 0;

    constructor(config: unknown, seed?: Seed) {
      this.#hold(config instanceof Handle ? config : make("new", json("config", config), whole("seed", seed, 64)));
    }

    static load(save: Save | string): Game {
      return new Game(make("load", typeof save === "string" ? save : json("save", save)));
    }

    static fromShareCode(code: string): Game {
      return new Game(make("from_share_code", String(code)));
    }

    static resume(replay: Replay): Game {
      return new Game(make("resume", bytes(replay)));
    }

    static seek(replay: Replay, millis: number): Game {
      return new Game(make("seek", bytes(replay), BigInt(Math.floor(time(millis, 53)))));
    }

    static check(replay: Replay): ReturnType<GameClass<T>["check"]> {
      return ask("check", bytes(replay));
    }

    static generate(config: T["configInput"], seed: Seed): T["deal"] {
      return ask("generate", json("config", config), whole("seed", seed, 64));
    }

    static preset(preset: T["preset"]): T["config"] {
      return ask("preset", String(preset));
    }

    static role(action: T["action"]): T["role"] {
      return ask("role", json("action", action));
    }

    apply(action: T["action"]): T["event"][] {
      return this.#play("apply", json("action", action));
    }

    tick(millis: number): T["event"][] {
      const owed = this.#fraction + time(millis, 31);
      const events = this.#play("tick", Math.floor(owed));
      this.#fraction = owed % 1;
      return events;
    }

    frame(...buttons: number[]): T["event"][] {
      return this.#play(
        "frame",
        Uint16Array.from(buttons, (down) => Number(whole("set of buttons", down, 16))),
      );
    }

    view(): T["view"] {
      return this.#get("view");
    }

    seenBy(player: number): T["view"] {
      return JSON.parse(this.#library.text("seen_by", this.#live(), Number(whole("player", player, 8))));
    }

    hint(): T["hint"] | null {
      return this.#get("hint");
    }

    hintAction(): T["action"] | null {
      return this.#get("hint_action");
    }

    hintText(): string | null {
      return this.#get("hint_text");
    }

    outcome(): T["outcome"] {
      return this.#get("outcome");
    }

    isOver(): boolean {
      return this.#get<{ status: string }>("outcome").status !== "playing";
    }

    config(): T["config"] | null {
      return this.#get("config");
    }

    seed(): bigint | null {
      const digits = this.#get<string | null>("seed");
      return digits === null ? null : BigInt(digits);
    }

    checksum(): bigint {
      return BigInt(this.#get<string>("checksum"));
    }

    shareCode(): string | null {
      return this.#get("share_code");
    }

    save(): Save {
      return this.#get("save");
    }

    /** So that `JSON.stringify(game)` is its save, and not `{}`. */
    toJSON(): Save {
      return this.save();
    }

    replay(): Uint8Array<ArrayBuffer> {
      return this.#library.replay(this.#live());
    }

    retry(): Game {
      return this.#copy("retry");
    }

    clone(): Game {
      const copy = this.#copy("clone");
      copy.#fraction = this.#fraction;
      return copy;
    }

    toString(): string {
      return this.#library.text("get", this.#live(), "text");
    }

    free(): void {
      this.#library.free(this, this.#pointer);
      this.#pointer = 0;
    }

    #live(): Pointer {
      if (!this.#pointer) throw new Error("the game has been freed");
      return this.#pointer;
    }

    #play(call: string, value: Argument): T["event"][] {
      return this.#library.call(call, this.#live(), value) ? this.#get("events") : [];
    }

    #get<R>(part: string): R {
      return JSON.parse(this.#library.text("get", this.#live(), part)) as R;
    }

    #copy(call: "retry" | "clone"): Game {
      // A copy lies in the instance of its original.
      if (this.#library !== library()) this.#moveToLatest();
      return new Game(new Handle(this.#library, this.#library.call(call, this.#live())));
    }

    #moveToLatest(): void {
      try {
        const moved = make("resume", this.replay());
        this.free();
        this.#hold(moved);
      } catch {
        // It is past the limits of a replay, and stays where it is.
      }
    }

    #hold(handle: Handle): void {
      this.#library = handle.library;
      this.#pointer = handle.pointer;
      this.#library.own(this, this.#pointer);
    }
  };
}
