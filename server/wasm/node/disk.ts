import fs from 'node:fs';
import type { Disk, EntryKind, FolderEntry } from '../js/host';
import { decodeName } from '../js/text';
import { absolutePath, attempt, resolveLinks, toSystemPath } from './system';

function kindFrom(facts?: fs.Stats | fs.Dirent): EntryKind {
  if (facts?.isFile()) {
    return 'file';
  }
  if (facts?.isDirectory()) {
    return 'folder';
  }
  return facts?.isSymbolicLink() ? 'link' : 'missing';
}

function examine(call: fs.StatSyncFn, path: string): EntryKind {
  return kindFrom(attempt(() => call(toSystemPath(path), { throwIfNoEntry: false })));
}

function readRegularFile(file: number, limit: number): Uint8Array | undefined {
  const facts = fs.fstatSync(file);
  if (!facts.isFile()) {
    return undefined;
  }
  const bytes = Buffer.allocUnsafe(Math.min(limit, facts.size));
  let filled = 0;
  while (filled < bytes.length) {
    const count = fs.readSync(file, bytes, filled, bytes.length - filled, null);
    if (count === 0) {
      break;
    }
    filled += count;
  }
  return bytes.subarray(0, filled);
}

function describeEntry(folder: string, entry: fs.Dirent): FolderEntry {
  const name = decodeName(entry.name as unknown as Buffer);
  const kind = kindFrom(entry);
  // Windows lists a cloud drive's files as links.
  return { name, kind: kind === 'link' ? examine(fs.lstatSync, `${folder}/${name}`) : kind };
}

/** The machine's file system. */
export const nodeDisk: Disk = {
  read(path, limit) {
    // Without NONBLOCK, opening a pipe would wait for a writer.
    const file = attempt(() =>
      fs.openSync(toSystemPath(path), fs.constants.O_RDONLY | fs.constants.O_NONBLOCK),
    );
    if (file === undefined) {
      return undefined;
    }
    const bytes = attempt(() => readRegularFile(file, limit));
    attempt(() => fs.closeSync(file));
    return bytes;
  },

  list(folder) {
    // Node's types do not know that this gives the names as bytes.
    const options = { withFileTypes: true, encoding: 'buffer' as BufferEncoding } as const;
    const entries = attempt(() => fs.readdirSync(toSystemPath(folder), options));
    return entries?.map((entry) => describeEntry(folder, entry));
  },

  kindOf: (path) => examine(fs.statSync, path),

  realPath(path) {
    const absolute = absolutePath(path);
    for (let end = absolute.length; end > 0; end = absolute.lastIndexOf('/', end - 1)) {
      // Alone, `C:` would mean the current folder of that drive.
      const head = resolveLinks(absolute.slice(0, end).replace(/^[A-Z]:$/, '$&/'));
      if (head !== undefined) {
        return end === absolute.length ? head : head.replace(/\/$/, '') + absolute.slice(end);
      }
    }
    return absolute;
  },
};
