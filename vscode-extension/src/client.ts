// What the language client tells the server, and which files it serves.

import * as vscode from 'vscode';
import {
  type DynamicFeature,
  type ErrorHandler,
  LanguageClient,
  ShowMessageNotification,
  type StaticFeature,
} from 'vscode-languageclient/node';
import { ownSchemes } from './files';
import type { Launch } from './hosts/host';
import { explanationLink, explanationPage, showLocationsCommand } from './links';
import { provideCodeActions } from './other_files';
import { warn } from './plain_text';
import { refactorCommand } from './refactorings';
import { provideCompletionItem } from './typing';
import { serveVirtualFiles } from './virtual_files';

/** The methods that also serve `guestFiles`. */
const forGuestsToo =
  /^(?!textDocument\/)|\/(did\w+|diagnostic|codeAction|completion|definition|hover|references|rename)$/;

export class Client extends LanguageClient {
  constructor(
    { server, stdioOptions }: Launch,
    virtualFolders: string[],
    extension: vscode.Uri,
    log: vscode.LogOutputChannel,
    errorHandler: ErrorHandler,
  ) {
    const diagnosticsPage = explanationPage(extension).toString();
    super('aetext', 'aetext', server, {
      documentSelector: [...aetextFiles(), ...guestFiles()],
      outputChannel: log,
      errorHandler,
      middleware: { provideCodeActions, provideCompletionItem },
      stdioOptions,
      initializationOptions: () => ({
        settings: vscode.workspace.getConfiguration().get('aetext'),
        diagnosticsPage,
        hasGrammar: true,
        virtualFolders: virtualFolders.length > 0 ? virtualFolders : undefined,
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
    serveVirtualFiles(this);
    // The server shows only warnings. The library's own handler would make links of the names in them.
    this.onNotification(ShowMessageNotification.type, warn);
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

function aetextFiles(): { scheme: string; language: string }[] {
  return [...ownSchemes(), 'untitled'].map((scheme) => ({ scheme, language: 'aetext' }));
}

/** Scripts and aetext.json belong to other languages, whose formatting, folding and outline must stay theirs. */
function guestFiles(): { scheme: string; pattern: string }[] {
  return ownSchemes().flatMap((scheme) =>
    ['**/*.aes', '**/aetext.json'].map((pattern) => ({ scheme, pattern })),
  );
}
