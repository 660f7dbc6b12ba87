// What the language client tells the server, and which files it serves.

import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import * as vscode from 'vscode';
import {
  type DynamicFeature,
  type ErrorHandler,
  type Executable,
  LanguageClient,
  type StaticFeature,
} from 'vscode-languageclient/node';
import { explanationLink, explanationPage, showLocationsCommand } from './links';
import { provideCodeActions } from './other_files';
import { refactorCommand } from './refactorings';
import { provideCompletionItem } from './typing';

/** Scripts and aetext.json belong to other languages, whose formatting, folding and outline must stay theirs. */
const guestFiles = ['**/*.aes', '**/aetext.json'].map((pattern) => ({ scheme: 'file', pattern }));
const forGuestsToo =
  /^(?!textDocument\/)|\/(did\w+|diagnostic|codeAction|completion|definition|hover|references|rename)$/;

export class Client extends LanguageClient {
  constructor(
    command: string,
    extension: vscode.Uri,
    log: vscode.LogOutputChannel,
    errorHandler: ErrorHandler,
  ) {
    // Not in the workspace, where Windows would look first for a program given by name.
    const program: Executable = { command, args: ['lsp'], options: { cwd: extension.fsPath } };
    const diagnosticsPage = explanationPage(extension).toString();
    super('aetext', 'aetext', program, {
      documentSelector: [...aetextFiles(), ...guestFiles],
      outputChannel: log,
      errorHandler,
      middleware: { provideCodeActions, provideCompletionItem },
      stdioOptions: { stdout: forwardLog, stderr: forwardLog },
      initializationOptions: () => ({
        settings: vscode.workspace.getConfiguration().get('aetext'),
        diagnosticsPage,
        hasGrammar: true,
        clientCommands: [showLocationsCommand, refactorCommand, 'editor.action.triggerSuggest'],
      }),
      uriConverters: {
        code2Protocol: (uri) => uri.toString(),
        protocol2Code: (text) => {
          const uri = vscode.Uri.parse(text);
          return text.startsWith(`${diagnosticsPage}#`) ? explanationLink(uri.fragment) : uri;
        },
      },
    });
  }

  /** A message that was on its way when the server died is only logged: the restart sends the text again. */
  override error(message: string, data?: unknown, showNotification?: boolean | 'force'): void {
    const lostOnTheWay = message.startsWith('Sending ') || /EPIPE|stream was destroyed/.test(String(data));
    super.error(message, data, lostOnTheWay ? false : showNotification);
  }

  override registerFeature(feature: StaticFeature | DynamicFeature<unknown>): void {
    if ('registrationType' in feature && !forGuestsToo.test(feature.registrationType.method)) {
      const initialize = feature.initialize.bind(feature);
      feature.initialize = (capabilities) => initialize(capabilities, aetextFiles());
    }
    super.registerFeature(feature);
  }
}

/** Leaves out read-only copies such as a `git:` diff, whose problems would be listed twice. */
function aetextFiles(): { scheme: string; language: string }[] {
  const folders = vscode.workspace.workspaceFolders ?? [];
  const schemes = new Set(['file', 'untitled', ...folders.map((folder) => folder.uri.scheme)]);
  return [...schemes].map((scheme) => ({ scheme, language: 'aetext' }));
}

/** Keeps the level that the server gave each line. The channel adds a time of its own. */
function forwardLog(input: Readable, log: vscode.LogOutputChannel): void {
  const levels = { debug: 'debug', info: 'info', warning: 'warn', error: 'error' } as const;
  createInterface({ input }).on('line', (line) => {
    const [, level = 'error', message = line] =
      /^[\d :.-]+\[(debug|info|warning|error)\] (.*)/.exec(line) ?? [];
    log[levels[level as keyof typeof levels]](message);
  });
}
