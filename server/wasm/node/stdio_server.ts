import fs from 'node:fs';
import net from 'node:net';
import type { Readable } from 'node:stream';
import type { Core, Imports } from '../js/core';
import type { LogLevel, ServerHost } from '../js/host';
import { ServerLoop } from '../js/server';
import { nodeDisk } from './disk';
import { Outbox, sliceSize } from './outbox';
import { attempt, codeOf, fromSystemPath, isWindows, toSystemPath } from './system';

const watchMilliseconds = 500;
/** How long a client that has stopped reading may keep us from exiting. */
const exitPatience = 3000;

function localTime(): string {
  const now = new Date();
  const shifted = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return shifted.toISOString().replace('T', ' ').replace('Z', '');
}

function isGone(id: number): boolean {
  try {
    return !process.kill(id, 0);
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/** Joins the module's server to stdin and stdout. */
export class StdioServer implements ServerHost {
  readonly disk = nodeDisk;
  readonly programPath = fromSystemPath(__filename);
  readonly defer = setImmediate;
  /** Whether the command was `lsp`, so that the process must live on. */
  isServing = false;

  private readonly loop: ServerLoop;
  private outbox!: Outbox;
  private logFile = 2;
  private readonly inputBuffer = Buffer.allocUnsafe(sliceSize);
  private canPoll = false;

  constructor(private readonly core: Core) {
    this.loop = new ServerLoop(core, this);
  }

  imports(): Imports {
    return {
      ...this.loop.imports(),
      serveStandardStreams: (logFile) => this.start(this.core.nameAt(logFile)),
    };
  }

  send(message: string): void {
    const frame = Buffer.from(`Content-Length: ${Buffer.byteLength(message)}\r\n\r\n${message}`);
    this.outbox.post(frame);
  }

  log(level: LogLevel, message: string): void {
    attempt(() => fs.writeSync(this.logFile, `${localTime()} [${level}] ${message}\n`));
  }

  exit(code: number): void {
    this.outbox.flush(exitPatience, () => process.exit(code));
  }

  pollInput(): void {
    for (let count; this.canPoll && (count = attempt(() => fs.readSync(0, this.inputBuffer)));) {
      this.passOn(count);
    }
  }

  watchProcess(id: number): void {
    if (id > 0) {
      setInterval(() => isGone(id) && this.quit("The editor's process is gone."), watchMilliseconds);
    }
  }

  /** False if the log cannot be opened. */
  private start(logPath: string): boolean {
    const logFile = logPath ? attempt(() => fs.openSync(toSystemPath(logPath), 'a')) : this.logFile;
    if (logFile === undefined) {
      return false;
    }
    this.logFile = logFile;
    this.outbox = new Outbox(() => this.quit('The output is closed.'));
    const endInput = (): void => this.loop.endInput();
    this.openInput().on('end', endInput).on('error', endInput);
    this.isServing = true;
    return true;
  }

  private openInput(): Readable {
    const input = fs.fstatSync(0);
    this.canPoll = !isWindows && (input.isFIFO() || input.isSocket());
    if (this.canPoll) {
      // Quicker than a stream's events. It also sets the input not to block.
      const onread = { buffer: this.inputBuffer, callback: (count: number) => this.passOn(count) };
      return new net.Socket({ fd: 0, writable: false, onread } as net.SocketConstructorOpts);
    }
    // Under Wine, Node cannot open a pipe as such.
    const stream: Readable = attempt(() => process.stdin) ?? fs.createReadStream('', { fd: 0 });
    return stream.on('data', (bytes: Buffer) => this.loop.receiveStream(bytes));
  }

  /** Of the input buffer. True, which tells a socket to read on. */
  private passOn(count: number): true {
    this.loop.receiveStream(this.inputBuffer.subarray(0, count));
    return true;
  }

  private quit(reason: string): never {
    this.core.fillName(this.core.exports.argumentString(), reason);
    process.exit(this.core.exports.abandon());
  }
}
