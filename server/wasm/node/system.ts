import fs from 'node:fs';
import path from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { decodeName, encodeName } from '../js/text';

export const isWindows = process.platform === 'win32';

/** Undefined if the call throws. */
export function attempt<Result>(call: () => Result): Result | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/** The system's words alone, such as `permission denied`. */
export function reasonOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** For `node:fs`, from any spelling. Outside Windows a name is bytes, and need not be UTF-8. */
export function toSystemPath(name: string): fs.PathLike {
  return isWindows || !/[\udc80-\udcff]/u.test(name) ? name : Buffer.from(encodeName(name));
}

/** A path as the module wants it, for an absolute one from the system. */
export function fromSystemPath(name: string): string {
  if (!isWindows) {
    return name.replace(/(?<=.)\/+$/s, '');
  }
  return name
    .replace(/^\\\\\?\\(UNC\\)?/, (_prefix, share) => (share ? '//' : ''))
    .replaceAll('\\', '/')
    .replace(/^[a-z]:/, (drive) => drive.toUpperCase())
    .replace(/(?<=...)\/+$/s, '');
}

/** Undefined unless all of the path exists. */
export function resolveLinks(name: string): string | undefined {
  return attempt(() => fromSystemPath(decodeName(fs.realpathSync.native(toSystemPath(name), 'buffer'))));
}

/** Its links stay as they are, and outside Windows so does each `..`, which may follow one. */
export function absolutePath(name: string): string {
  if (isWindows) {
    return fromSystemPath(path.resolve(name));
  }
  return fromSystemPath(
    name.startsWith('/') ? name : `${resolveLinks('.') ?? '.'}/${name}`.replace(/^\/\//, '/'),
  );
}
