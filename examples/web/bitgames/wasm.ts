/** Loads bitgames.wasm, and carries values, errors and callbacks across its border. */
import type { CFunction } from "./functions.js";

/** A call of the library has failed. `status` is its `bg_status`. */
export class BitgamesError extends Error {
  override readonly name = "BitgamesError";

  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

const Status = { ok: 0, buffer: 3 } as const;
export const NONE = 0xffffffff; // BG_NO_MOVE, BG_PGN_NO_NODE and BG_SGF_NO_NODE

/** What the running call may tell or ask; see bridge.h. */
export interface Listener {
  poll?: (() => boolean) | undefined;
  warn?: ((text: string) => void) | undefined;
  progress?: ((done: number) => void) | undefined;
  line?: (isFinal: boolean, moves: number[], figures: number[]) => void;
}

let listener: Listener = {};
let thrown: { error: unknown } | undefined;

/** An exception must not unwind the C code, so it stops the call, and is thrown after it. */
function guarded(callback: () => unknown): boolean {
  try {
    return thrown !== undefined || callback() === true;
  } catch (error) {
    thrown = { error };
    return true;
  }
}

export function listening<T>(callbacks: Listener, work: () => T): T {
  const outer = listener;
  listener = callbacks;
  try {
    return work();
  } finally {
    listener = outer;
  }
}

const imports = {
  host: {
    poll: (): boolean => guarded(() => listener.poll?.()),
    warn: (text: number): boolean => guarded(() => listener.warn?.(stringAt(text))),
    progress: (done: number): boolean => guarded(() => listener.progress?.(done)),
    line: (isFinal: number, moves: number, count: number, ...figures: number[]): boolean =>
      guarded(() => listener.line?.(isFinal !== 0, wordsAt(moves, count), figures)),
  },
  env: { emscripten_notify_memory_growth: (): void => undefined },
  wasi_snapshot_preview1: {
    clock_time_get(_clock: number, _precision: bigint, time: number): number {
      new DataView(memory.buffer).setBigUint64(
        time,
        BigInt(Math.round(performance.now() * 1e6)),
        true,
      );
      return 0;
    },
    environ_sizes_get(count: number, bytes: number): number {
      for (const address of [count, bytes]) new DataView(memory.buffer).setUint32(address, 0);
      return 0;
    },
    environ_get: (): number => 0,
  },
};

async function download(url: URL): Promise<BufferSource> {
  if (url.protocol === "file:") return (await import("node:fs/promises")).readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.href}: ${response.statusText}`);
  return response.arrayBuffer();
}

type Exports = Record<CFunction | "_initialize", (...values: (number | bigint)[]) => number>;
const binary = await download(new URL("bitgames.wasm", import.meta.url));
const { exports } = (await WebAssembly.instantiate(binary, imports)).instance;
const c = exports as Exports;
const memory = exports.memory as WebAssembly.Memory;
c._initialize();

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function bytesOf(data: string | Uint8Array): Uint8Array {
  return typeof data === "string" ? encoder.encode(data) : data;
}

function stringAt(address: number): string {
  const bytes = new Uint8Array(memory.buffer, address);
  return address ? decoder.decode(bytes.subarray(0, bytes.indexOf(0))) : "";
}

function wordsAt(address: number, count: number): number[] {
  return Array.from(new Uint32Array(memory.buffer, address, count));
}

function allocate(bytes: number): number {
  const address = c.malloc(bytes);
  if (!address) throw new RangeError("out of memory");
  return address;
}

function withBuffer<T>(bytes: number, use: (address: number) => T): T {
  const address = allocate(bytes);
  try {
    return use(address);
  } finally {
    c.free(address);
  }
}

export type Argument = number | bigint | boolean | string | Uint8Array | Handle;

/** Calls a function, with text and bytes copied in. The result is taken as unsigned. */
export function call(name: CFunction, ...values: Argument[]): number {
  const copies: number[] = [];
  const lower = (value: Argument): number | bigint => {
    if (value instanceof Handle) return value.address;
    if (typeof value === "number" || typeof value === "bigint") return value;
    if (typeof value === "boolean") return Number(value);
    const bytes = bytesOf(value);
    const address = allocate(bytes.length + 1);
    copies.push(address);
    new Uint8Array(memory.buffer, address, bytes.length + 1).fill(0).set(bytes);
    return address;
  };
  try {
    const result = c[name](...values.map(lower));
    if (thrown) throw thrown.error;
    return result >>> 0;
  } finally {
    thrown = undefined;
    for (const address of copies) c.free(address);
  }
}

/** For a function that returns a string. NULL is "". */
export function string(name: CFunction, ...values: Argument[]): string {
  return stringAt(call(name, ...values));
}

/** For one that returns a status. One that takes no `bg_error` ignores that last argument. */
export function attempt(name: CFunction, ...values: Argument[]): void {
  const error = c.web_clear_error();
  const status = call(name, ...values, error);
  if (status !== Status.ok)
    throw new BitgamesError(
      string("web_error_text", error) || string("bg_status_text", status),
      status,
    );
}

/** For one that also stores a handle or a number of 32 bits. */
export function output(name: CFunction, ...values: Argument[]): number {
  return Number(BigInt.asUintN(32, wideOutput(name, ...values)));
}

/** The same for 64 bits. */
export function wideOutput(name: CFunction, ...values: Argument[]): bigint {
  return withBuffer(8, (address) => {
    attempt(name, ...values, address);
    return new DataView(memory.buffer).getBigUint64(address, true);
  });
}

/** For one that lists moves or cells. */
export function list(name: CFunction, ...values: Argument[]): number[] {
  const capacity = 484; // BG_GOMOKU_MAX_MOVES, which is more than chess needs
  return withBuffer(4 * capacity, (address) =>
    wordsAt(address, call(name, ...values, address, capacity)),
  );
}

/** For one that writes text. */
export function text(name: CFunction, ...values: Argument[]): string {
  for (let capacity = 256; ; capacity *= 8) {
    try {
      return withBuffer(capacity, (address) => {
        attempt(name, ...values, address, capacity, 0);
        return stringAt(address);
      });
    } catch (error) {
      if (!(error instanceof BitgamesError && error.status === Status.buffer)) throw error;
    }
  }
}

const abandoned = new FinalizationRegistry<() => void>((destroy) => {
  destroy();
});

/** Owns a handle of the library. The garbage collector frees it some time after its last use. */
export abstract class Handle {
  #address: number;
  readonly #destroy: () => void;

  protected constructor(address: number, destroy: CFunction) {
    this.#address = address;
    this.#destroy = call.bind(undefined, destroy, address);
    abandoned.register(this, this.#destroy, this);
  }

  /** @internal */
  get address(): number {
    if (!this.#address) throw new TypeError(`this ${this.constructor.name} has been freed`);
    return this.#address;
  }

  /** Frees it now, as a loop that makes many should. */
  free(): void {
    if (abandoned.unregister(this)) this.#destroy();
    this.#address = 0;
  }
}
