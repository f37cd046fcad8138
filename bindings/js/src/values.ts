// Checks the values that JSON or WebAssembly would otherwise change without a word.

/** A whole number from 0 to 2^64 - 1. From 2^53 up, give a bigint or a string of digits. */
export type Seed = number | bigint | string;

/** A whole number that fits in `bits` bits. */
export function whole(what: string, value: unknown, bits: number): bigint {
  const isExact =
    typeof value === "bigint" || Number.isSafeInteger(value) || (typeof value === "string" && /^\d+$/.test(value));
  const exact = isExact ? BigInt(value as Seed) : -1n;
  if (exact === BigInt.asUintN(bits, exact)) return exact;
  const advice = bits > 53 ? ", and from 2^53 up a bigint or a string" : "";
  throw new Error(`the ${what} is ${String(value)}, but must be a whole number from 0 to 2^${bits} - 1${advice}`);
}

/** Milliseconds, with any fraction. */
export function time(millis: unknown, bits: number): number {
  if (typeof millis === "number" && millis >= 0 && millis < 2 ** bits) return millis;
  throw new Error(`the time is ${String(millis)}, but must be a number of milliseconds from 0 to 2^${bits} - 1`);
}

export function json(what: string, value: unknown): string {
  try {
    // A replacer is slow, and only a bigint or these signs of a lost number call for one.
    const plain = JSON.stringify(value) as string | undefined;
    if (plain && !/null|\d{16}|e\+/.test(plain)) return plain;
  } catch {}
  const text = JSON.stringify(value, (key, item: unknown) => {
    if (typeof item === "number" && !(Math.abs(item) <= Number.MAX_SAFE_INTEGER)) {
      throw new Error(`the ${what} is not valid: "${key}" is ${item}, which is no exact number`);
    }
    if (typeof item !== "bigint") return item;
    return Number.isSafeInteger(Number(item)) ? Number(item) : String(item);
  }) as string | undefined;
  if (text === undefined) throw new Error(`the ${what} is missing`);
  return text;
}

/** The first 64 MiB are enough for the library to refuse a replay as too large. */
export function bytes(replay: unknown): Uint8Array {
  const view = replay instanceof ArrayBuffer ? new Uint8Array(replay) : replay;
  if (!ArrayBuffer.isView(view)) throw new Error("a replay must be a Uint8Array or an ArrayBuffer");
  return new Uint8Array(view.buffer, view.byteOffset, Math.min(view.byteLength, 1 << 26));
}
