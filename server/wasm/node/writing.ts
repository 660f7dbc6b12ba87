// The calls beneath `cli::SystemDisk`, which says what each promises.

import fs from 'node:fs';
import { attempt, toSystemPath } from './system';

const permissionBits = 0o7777;
const writeBits = 0o222;

export function removeFile(path: string): void {
  attempt(() => fs.unlinkSync(toSystemPath(path)));
}

export function isReadOnly(path: string): boolean {
  const facts = attempt(() => fs.statSync(toSystemPath(path)));
  try {
    fs.accessSync(toSystemPath(path), fs.constants.W_OK);
  } catch {
    return facts !== undefined;
  }
  return facts !== undefined && (facts.mode & writeBits) === 0;
}

function openLike(path: string, model: string): number {
  const { uid, gid, mode } = fs.statSync(toSystemPath(model));
  const file = fs.openSync(toSystemPath(path), 'wx', 0o600);
  // Only some users may give a file away, and some file systems have no modes: neither should stop the write.
  attempt(() => fs.fchownSync(file, uid, gid));
  attempt(() => fs.fchmodSync(file, mode & permissionBits));
  return file;
}

function fillAndClose(file: number, content: Uint8Array): void {
  try {
    fs.writeFileSync(file, content);
    // A full disk may show only now.
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}

export function writeNew(path: string, content: Uint8Array, model: string): void {
  const file = model ? openLike(path, model) : fs.openSync(toSystemPath(path), 'wx');
  try {
    fillAndClose(file, content);
  } catch (error) {
    removeFile(path);
    throw error;
  }
}
