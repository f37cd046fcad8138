// Calls the C library, built for WebAssembly. Its header gives the rules that this follows.

/** An address in the module's memory. */
export type Pointer = number;
/** Text and arrays are copied in for the call. An array is passed with its length after it. */
export type Argument = number | bigint | string | Uint8Array | Uint16Array;

type Call = (...values: (number | bigint)[]) => number;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Compiles a module from a file in Node, and from the network elsewhere. */
export async function compile(url: URL): Promise<WebAssembly.Module> {
  if (url.protocol === "file:" && "process" in globalThis) {
    return WebAssembly.compile(await process.getBuiltinModule("node:fs/promises").readFile(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.href} cannot be loaded: status ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** One instance of a module, with its own memory. */
export class Library {
  readonly #functions = new Map<string, Call>();
  readonly #memory: WebAssembly.Memory;
  /** Where a call puts its error's message, and a replay's length. */
  readonly #error: Pointer;
  readonly #length: Pointer;
  readonly #games = new FinalizationRegistry<Pointer>((game) => this.#invoke("game_free", game));
  /** Whether a call has trapped, as it does when memory runs out. */
  hasTrapped = false;

  constructor(module: WebAssembly.Module) {
    const { memory, ...functions } = new WebAssembly.Instance(module).exports;
    this.#memory = memory as WebAssembly.Memory;
    for (const [name, call] of Object.entries(functions))
      this.#functions.set(name.replace("parlour_", ""), call as Call);
    this.#error = this.#invoke("allocate", 4);
    this.#length = this.#invoke("allocate", 4);
  }

  /** The bytes of its memory, which never shrinks. */
  get size(): number {
    return this.#memory.buffer.byteLength;
  }

  /** Frees `game` some time after `owner` is collected. */
  own(owner: object, game: Pointer): void {
    this.#games.register(owner, game, owner);
  }

  free(owner: object, game: Pointer): void {
    if (this.#games.unregister(owner)) this.#invoke("game_free", game);
  }

  /** Calls `parlour_NAME`, and throws its error. */
  call(name: string, ...values: Argument[]): number {
    const blocks: Pointer[] = [];
    const allocate = (length: number): Uint8Array => {
      const block = this.#invoke("allocate", length);
      blocks.push(block);
      return new Uint8Array(this.#memory.buffer, block, length);
    };
    try {
      const raw: (number | bigint)[] = [];
      for (const value of values) {
        if (typeof value === "string") {
          const room = allocate(3 * value.length + 1);
          room[encoder.encodeInto(value.replaceAll("\0", "\uFFFD"), room).written] = 0;
          raw.push(room.byteOffset);
        } else if (typeof value === "object") {
          const room = allocate(value.byteLength);
          room.set(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
          raw.push(room.byteOffset, value.length);
        } else raw.push(value);
      }
      const result = this.#invoke(name, ...raw, this.#error);
      const message = this.#word(this.#error);
      if (message) throw new Error(this.#takeText(message));
      return result;
    } catch (error) {
      this.hasTrapped ||= error instanceof WebAssembly.RuntimeError;
      throw error;
    } finally {
      for (const block of blocks) this.#invoke("free", block);
    }
  }

  text(name: string, ...values: Argument[]): string {
    return this.#takeText(this.call(name, ...values));
  }

  replay(game: Pointer): Uint8Array<ArrayBuffer> {
    const block = this.call("replay", game, this.#length);
    const bytes = new Uint8Array(this.#memory.buffer, block, this.#word(this.#length)).slice();
    this.#invoke("free", block);
    return bytes;
  }

  /** Every call is made here. Node 20 inlines one that always has the same target, and can then crash. */
  #invoke(name: string, ...values: (number | bigint)[]): number {
    return (this.#functions.get(name) as Call)(...values) >>> 0;
  }

  #word(at: Pointer): number {
    return new DataView(this.#memory.buffer).getUint32(at, true);
  }

  #takeText(block: Pointer): string {
    const bytes = new Uint8Array(this.#memory.buffer, block);
    const text = decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
    this.#invoke("free", block);
    return text;
  }
}
