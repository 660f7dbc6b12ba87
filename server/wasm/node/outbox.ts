import fs from 'node:fs';
import type { Writable } from 'node:stream';
import { attempt, isWindows } from './system';

/** What a pipe holds. */
export const sliceSize = 64 * 1024;

/** Writes to stdout without ever waiting for the client. */
export class Outbox {
  /** Making `process.stdout` sets a pipe not to block, except on Windows. */
  private readonly stream: Writable = isWindows ? fs.createWriteStream('', { fd: 1 }) : process.stdout;
  /** The first one stays here while it is being written. */
  private readonly slices: Uint8Array[] = [];
  private onProgress?: () => void;

  constructor(onBroken: () => void) {
    this.stream.on('error', onBroken);
  }

  post(bytes: Uint8Array): void {
    const wasIdle = this.slices.length === 0;
    // Most replies fit the pipe. The stream would be slower, and during a long job would send only the first.
    const written = wasIdle && !isWindows ? (attempt(() => fs.writeSync(1, bytes)) ?? 0) : 0;
    for (let start = written; start < bytes.length; start += sliceSize) {
      this.slices.push(bytes.subarray(start, start + sliceSize));
    }
    if (wasIdle) {
      this.writeNext();
    }
  }

  /** Calls `done` when all is written, or when the client has read nothing for `patience` milliseconds. */
  flush(patience: number, done: () => void): void {
    const timer = setTimeout(done, patience);
    this.onProgress = () => (this.slices.length === 0 ? done() : timer.refresh());
    this.onProgress();
  }

  private writeNext(): void {
    if (this.slices.length > 0) {
      this.stream.write(this.slices[0], () => {
        this.slices.shift();
        this.onProgress?.();
        this.writeNext();
      });
    }
  }
}
