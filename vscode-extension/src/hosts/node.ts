// The extension's entry under Node, where the server is a child process.

import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import type * as vscode from 'vscode';
import { activateOn } from '../extension';
import { type Launch, logAt } from './host';
import { findProgram } from './program';

export { deactivate } from '../extension';

export function activate(context: vscode.ExtensionContext): void {
  activateOn({ hasDisk: true, prepare }, context);
}

async function prepare(context: vscode.ExtensionContext, log: vscode.LogOutputChannel): Promise<Launch> {
  const { command, args, env } = await findProgram(context, log);
  log.info(`Starting ${[command, ...args].join(' ')}`);
  return {
    // Not in the workspace, where Windows would look first for a program given by name.
    server: { command, args: [...args, 'lsp'], options: { cwd: context.extensionPath, env } },
    stdioOptions: { stdout: forwardLog, stderr: forwardLog },
  };
}

/** The channel adds a time of its own. */
function forwardLog(input: Readable, log: vscode.LogOutputChannel): void {
  createInterface({ input }).on('line', (line) => {
    const [, level = 'error', message = line] =
      /^[\d :.-]+\[(debug|info|warning|error)\] (.*)/.exec(line) ?? [];
    logAt(log, level, message);
  });
}
