// Checks the values that JSON or WebAssembly would otherwise change without a word.

/** A whole number from 0 to 2^64 - 1. From 2^53 up, give a bigint or a string of digits. */
export type Seed = number | bigint | string;

/** A whole number that fits in `bits` bits. */
export function whole(what: string, value: unknown, bits: number): bigint {
  const isWhole =
    typeof value === "bigint" || Number.isSafeInteger(value) || (typeof value === "string" && /^\d+$/.test(value));
  const exact = isWhole ? BigInt(value as Seed) : -1n;
  if (exact === BigInt.asUintN(bits, exact)) return exact;
  const advice = bits > 53 ? ", and from 2^53 up a bigint or a string" : "";
  throw new Error(`the ${what} is ${String(value)}, but must be a whole number from 0 to 2^${bits} - 1${advice}`);
}

/** Milliseconds, with any fraction. */
export function time(millis: unknown, bits: number): number {
  if (typeof millis === "number" && millis >= 0 && millis < 2 ** bits) return millis;
  throw new Error(`the time is ${String(millis)}, but must be a number of milliseconds from 0 to 2^${bits} - 1`);
}

/** Whether JSON keeps each number in it. */
function isExact(value: unknown): boolean {
  if (typeof value === "number") return Math.abs(value) <= Number.MAX_SAFE_INTEGER;
  return typeof value !== "object" || value === null || Object.values(value).every(isExact);
}

export function json(what: string, value: unknown): string {
  try {
    // A replacer is slow, and only a bigint or a number that may be lost calls for one.
    const plain = JSON.stringify(value) as string | undefined;
    if (plain && isExact(value)) return plain;
  } catch {}
  const text = JSON.stringify(value, (key, item: unknown) => {
    if (typeof item === "number" && !isExact(item)) {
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
