import fs from 'node:fs';
import type { Core, Imports, StringAddress } from '../js/core';
import { ownCommand, runProgram } from './programs';
import { attempt, reasonOf, toSystemPath } from './system';
import { isTerminal, readInput, wantsColor, writeStream } from './terminal';
import { isReadOnly, removeFile, writeNew } from './writing';

/** What the commands need beyond a disk to read. */
export function commandImports(core: Core): Imports {
  const pathAt = (address: number): fs.PathLike => toSystemPath(core.nameAt(address));
  const succeeds = (fault: StringAddress, call: () => void): boolean => {
    try {
      call();
      return true;
    } catch (error) {
      core.fillName(fault, reasonOf(error));
      return false;
    }
  };
  return {
    tryReading: (path, fault) => succeeds(fault, () => fs.accessSync(pathAt(path), fs.constants.R_OK)),
    isReadOnly: (path) => isReadOnly(core.nameAt(path)),
    writeNew: (path, content, model, fault) =>
      succeeds(fault, () => writeNew(core.nameAt(path), core.bytesAt(content), core.nameAt(model))),
    moveOver: (from, to, fault) => succeeds(fault, () => fs.renameSync(pathAt(from), pathAt(to))),
    makeFolder: (path) => attempt(() => fs.mkdirSync(pathAt(path))),
    removeFile: (path) => removeFile(core.nameAt(path)),

    isTerminal,
    wantsColor,
    writeStream: (stream, bytes, fault) => succeeds(fault, () => writeStream(stream, core.bytesAt(bytes))),
    readInput: (bytes, fault) => succeeds(fault, () => core.fill(bytes, readInput())),

    runProgram: (words, status, output, errors, fault) =>
      succeeds(fault, () => {
        const result = runProgram(core.listAt(words));
        core.fill(output, result.output);
        core.fill(errors, result.errors);
        new DataView(core.exports.memory.buffer).setInt32(status, result.status, true);
      }),
    ownCommand: (words) => core.fillList(words, ownCommand()),
  };
}
