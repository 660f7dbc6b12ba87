// The `aetext` command of the npm package. aetext.wasm lies beside it.

import './version_check';
import fs from 'node:fs';
import path from 'node:path';
import v8 from 'node:v8';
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

/** Halves what a short command costs. Only up to a Node that is known to have the flags, as V8 would complain. */
function tuneCompiler(): void {
  if (parseInt(process.versions.node) <= 26) {
    v8.setFlagsFromString('--wasm-lazy-validation');
    // The default of Node 22. Node 20 optimises much that is about to end.
    v8.setFlagsFromString('--wasm-tiering-budget=13000000');
  }
}

async function main(): Promise<void> {
  tuneCompiler();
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
