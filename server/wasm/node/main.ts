// The `aetext` command of the npm package. aetext.wasm lies beside it.

import './version_check';
import fs from 'node:fs';
import path from 'node:path';
import { Core, splitList } from '../js/core';
import { commandImports } from './command_imports';
import { StdioServer } from './stdio_server';
import { attempt, isWindows } from './system';

/** Node replaces the bytes that are not UTF-8. Linux still has them. */
function commandLine(): string[] {
  const words = process.argv.slice(2);
  if (!words.some((word) => word.includes('\ufffd'))) {
    return words;
  }
  return attempt(() => splitList(fs.readFileSync('/proc/self/cmdline')).slice(-words.length)) ?? words;
}

async function main(): Promise<void> {
  const module = new WebAssembly.Module(fs.readFileSync(path.join(__dirname, 'aetext.wasm')));
  const core = new Core();
  const server = new StdioServer(core);
  await core.start(module, { ...server.imports(), ...commandImports(core) });
  if (isWindows) {
    core.exports.useWindowsPaths();
  }
  core.fillList(core.exports.argumentString(), commandLine());
  const code = core.exports.runCommandLine();
  if (!server.isServing) {
    process.exit(code);
  }
}

// Node's own code for this, 1, would say that the files have findings.
process.on('uncaughtException', (error) => {
  attempt(() => fs.writeSync(2, `aetext: ${error.stack ?? error.message}\n`));
  process.exit(2);
});
void main();
