import type { Core, Imports } from './core';
import type { Disk, EntryKind } from './host';

/** As `project::EntryKind`. */
const kindNumbers: Record<EntryKind, number> = { missing: 0, file: 1, folder: 2, link: 3 };

export function diskImports(core: Core, disk: Disk): Imports {
  return {
    readFile(path, signedLimit, content) {
      const limit = signedLimit >>> 0;
      const bytes = disk.read(core.nameAt(path), limit);
      if (bytes) {
        core.fill(content, bytes.subarray(0, limit));
      }
      return bytes !== undefined;
    },
    listFolder(folder, listing) {
      const entries = disk.list(core.nameAt(folder))?.map(({ name, kind }) => `${kindNumbers[kind]}${name}`);
      core.fillList(listing, entries ?? []);
      return entries !== undefined;
    },
    kindOf: (path) => kindNumbers[disk.kindOf(core.nameAt(path))],
    realPath: (path, real) => core.fillName(real, disk.realPath(core.nameAt(path))),
  };
}
