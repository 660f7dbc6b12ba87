// What JavaScript supplies to the language server in aetext.wasm, and what it gets back. Nothing in this folder
// knows Node or a browser.

/** `missing` is also a dangling link, a pipe or a device. `link` occurs only in a listing. */
export type EntryKind = 'missing' | 'file' | 'folder' | 'link';

export interface FolderEntry {
  name: string;
  kind: EntryKind;
}

/** As `project::Disk`: paths are absolute, with forward slashes and no trailing one. No call may throw. */
export interface Disk {
  /** Bytes past `limit` need not be read. Undefined if it is no regular file, or cannot be read. */
  read(path: string, limit: number): Uint8Array | undefined;
  /** In no order. Undefined if the folder cannot be read. */
  list(folder: string): FolderEntry[] | undefined;
  /** Follows links. */
  kindOf(path: string): EntryKind;
  /** Takes a path in any spelling, and resolves the links in as much of it as exists. */
  realPath(path: string): string;
}

export const logLevels = ['debug', 'info', 'warning', 'error'] as const;
export type LogLevel = (typeof logLevels)[number];

export interface ServerHost {
  disk: Disk;
  /** Takes one JSON-RPC message for the client, without a header. */
  send(message: string): void;
  /** Takes one printable line. */
  log(level: LogLevel, message: string): void;
  /** The client has asked to exit or its input has ended, and every reply is sent. */
  exit(code: number): void;
  /** Calls `task` once the messages that have arrived meanwhile are received, as `setImmediate` does. */
  defer(task: () => void): void;
  /** Called now and then during a long job. A host that can read without waiting passes on what has come. */
  pollInput?(): void;
  /** The server should end once that process is gone. */
  watchProcess?(id: number): void;
  /** Of the running program, beside which the manual is looked for. */
  programPath?: string;
}

/**
 * Its work is done in tasks given to `ServerHost.defer`: messages first, then one background job at a time. If the
 * module traps, that task throws, and the server is of no more use.
 */
export interface Server {
  /** Takes one JSON-RPC message from the client, without a header. */
  receive(message: string): void;
}
