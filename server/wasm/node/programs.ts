import fs from 'node:fs';
import path from 'node:path';
import { codeOf, fromSystemPath, isWindows } from './system';

const firstSignalStatus = 128;
const notFound = 'it is not on the PATH';

/** As `cli::ProgramResult`. */
export interface ProgramResult {
  status: number;
  output: Uint8Array;
  errors: Uint8Array;
}

/** On Windows Node would look in the current folder first, where a repository may have a program of that name. */
function fileToRun(program: string): string {
  if (!isWindows) {
    return program;
  }
  const folders = (process.env.PATH ?? '').replaceAll('"', '').split(path.delimiter);
  const file = folders
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.join(folder, `${program}.exe`))
    .find((candidate) => fs.existsSync(candidate));
  if (!file) {
    throw new Error(notFound);
  }
  return file;
}

export function runProgram([program, ...words]: string[]): ProgramResult {
  /* eslint-disable @typescript-eslint/no-require-imports -- Loading these would slow every other command. */
  const { spawnSync } = require('node:child_process') as typeof import('node:child_process');
  const { constants } = require('node:os') as typeof import('node:os');
  /* eslint-enable @typescript-eslint/no-require-imports */
  const { error, status, signal, stdout, stderr } = spawnSync(fileToRun(program), words, {
    stdio: ['ignore', 'pipe', 'pipe'],
    maxBuffer: Infinity,
    windowsHide: true,
  });
  if (error) {
    throw codeOf(error) === 'ENOENT' ? new Error(notFound) : error;
  }
  return {
    status: signal ? firstSignalStatus + constants.signals[signal] : (status ?? 0),
    output: stdout,
    errors: stderr,
  };
}

/** For git's shell. An editor's own program acts as Node only when it is told to. */
export function ownCommand(): string[] {
  const words = [process.execPath, __filename].map(fromSystemPath);
  return process.versions.electron ? ['env', 'ELECTRON_RUN_AS_NODE=1', ...words] : words;
}
