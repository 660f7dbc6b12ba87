// The standard streams for a command, which waits for each read and write.

import fs from 'node:fs';
import { attempt, codeOf, isWindows } from './system';

/** What a shell reports for a program that SIGPIPE ended. Node ignores that signal. */
const brokenPipeStatus = 141;
const retryMilliseconds = 2;

function nodeStream(stream: number): NodeJS.WriteStream {
  return stream === 1 ? process.stdout : process.stderr;
}

export function isTerminal(stream: number): boolean {
  // Node is slow to make its streams, and would set a pipe not to block for all who share it.
  return attempt(() => fs.fstatSync(stream).isCharacterDevice() && nodeStream(stream).isTTY) === true;
}

export function wantsColor(stream: number): boolean {
  return !process.env.NO_COLOR && process.env.TERM !== 'dumb' && isTerminal(stream);
}

/** Another program may have set the stream not to block. */
function whenReady(call: () => number): number {
  for (;;) {
    try {
      return call();
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN') {
        throw error;
      }
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, retryMilliseconds);
    }
  }
}

export function writeStream(stream: number, bytes: Uint8Array): void {
  if (isWindows && isTerminal(stream)) {
    // A console would show plain bytes in its own code page.
    nodeStream(stream).write(Buffer.from(bytes));
    return;
  }
  try {
    for (let written = 0; written < bytes.length;) {
      written += whenReady(() => fs.writeSync(stream, bytes, written));
    }
  } catch (error) {
    if (codeOf(error) === 'EPIPE') {
      process.exit(brokenPipeStatus);
    }
    throw error;
  }
}

/** Empty at the end of the input. */
export function readInput(): Uint8Array {
  const buffer = Buffer.allocUnsafe(64 * 1024);
  try {
    const count = whenReady(() => fs.readSync(0, buffer));
    return buffer.subarray(0, count);
  } catch (error) {
    // How a pipe ends on Windows.
    if (codeOf(error) === 'EOF') {
      return new Uint8Array();
    }
    throw error;
  }
}
