// The extension runs under Node or in a browser's worker. Only this folder knows which.

import type * as vscode from 'vscode';
import type { LanguageClientOptions, ServerOptions } from 'vscode-languageclient/node';

export const pathSetting = 'aetext.server.path';

export interface Launch {
  server: ServerOptions;
  stdioOptions?: LanguageClientOptions['stdioOptions'];
}

export interface Host {
  /** Whether the server can read `file:` URIs by itself. */
  hasDisk: boolean;
  /** How to start the server. Throws an error that tells the user why it cannot be. */
  prepare(context: vscode.ExtensionContext, log: vscode.LogOutputChannel): Promise<Launch>;
}

const channelLevels = { debug: 'debug', info: 'info', warning: 'warn', error: 'error' } as const;

/** Keeps the level that the server gave the line. */
export function logAt(log: vscode.LogOutputChannel, level: string, message: string): void {
  log[channelLevels[level as keyof typeof channelLevels]](message);
}
