import { decodeName, encodeName } from './text';

/** Of a `js::Bytes` that the module passes. */
export type BytesAddress = number;
/** Of a `std::string` that the module wants filled. */
export type StringAddress = number;

/** Some of the functions that imports.hpp declares. */
export type Imports = Record<string, (...values: number[]) => number | boolean | void>;

/** As main.cpp defines them. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  argumentString(): StringAddress;
  resizeString(text: StringAddress, size: number): number;
  useWindowsPaths(): void;
  runCommandLine(): number;
  startServer(): void;
  receiveMessage(): void;
  receiveStream(): void;
  endInput(): void;
  endPause(): void;
  step(): number;
  exitCode(): number;
  /** Logs the argument as the reason to end, and gives the exit code. */
  abandon(): number;
}

/** One instance of aetext.wasm, and the way of strings into and out of its memory. */
export class Core {
  /** Set by `start`. */
  exports!: Exports;

  /** A function that `imports` lacks throws if the module calls it. */
  async start(module: WebAssembly.Module, imports: Imports): Promise<void> {
    const supplied: Record<string, unknown> = { ...this.systemImports(), ...imports };
    const all: Record<string, Record<string, unknown>> = {};
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      (all[group] ??= {})[name] = supplied[name] ?? missing(name);
    }
    const instance = await WebAssembly.instantiate(module, all as WebAssembly.Imports);
    this.exports = instance.exports as unknown as Exports;
    this.exports._initialize();
  }

  /** A view of the module's memory, good until the next call into it. */
  bytesAt(address: BytesAddress): Uint8Array {
    const { buffer } = this.exports.memory;
    const [data, size] = new Uint32Array(buffer, address, 2);
    return new Uint8Array(buffer, data, size);
  }

  nameAt(address: BytesAddress): string {
    return decodeName(this.bytesAt(address));
  }

  listAt(address: BytesAddress): string[] {
    return splitList(this.bytesAt(address));
  }

  fill(target: StringAddress, bytes: Uint8Array): void {
    const data = this.exports.resizeString(target, bytes.length);
    new Uint8Array(this.exports.memory.buffer).set(bytes, data);
  }

  fillName(target: StringAddress, name: string): void {
    this.fill(target, encodeName(name));
  }

  fillList(target: StringAddress, items: string[]): void {
    this.fillName(target, items.map((item) => `${item}\0`).join(''));
  }

  /** What the C library asks for: the time, chance, and an environment, which stays empty. */
  private systemImports(): Record<string, unknown> {
    const memory = (): DataView => new DataView(this.exports.memory.buffer);
    return {
      clock_time_get(_clock: number, _precision: bigint, nanoseconds: number): number {
        const now = (performance.timeOrigin + performance.now()) * 1e6;
        memory().setBigUint64(nanoseconds, BigInt(Math.round(now)), true);
        return 0;
      },
      environ_sizes_get(count: number, size: number): number {
        memory().setUint32(count, 0);
        memory().setUint32(size, 0);
        return 0;
      },
      random_get: (data: number, size: number): number => {
        crypto.getRandomValues(new Uint8Array(this.exports.memory.buffer, data, size));
        return 0;
      },
      environ_get: () => 0,
      emscripten_notify_memory_growth: () => undefined,
    };
  }
}

/** Of names that a NUL ends each. */
export function splitList(list: Uint8Array): string[] {
  const names: string[] = [];
  for (let start = 0, end = list.indexOf(0); end >= 0; start = end + 1, end = list.indexOf(0, start)) {
    names.push(decodeName(list.subarray(start, end)));
  }
  return names;
}

function missing(name: string): () => never {
  return () => {
    throw new Error(`aetext.wasm called ${name}, which this host does not supply.`);
  };
}
