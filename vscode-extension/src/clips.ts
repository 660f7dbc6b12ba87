// "aetext: New Clip", and dropping clips into a controller.

import * as vscode from 'vscode';
import type { TextEdit } from 'vscode-languageclient/node';
import { isOwnFile } from './files';
import { askForNewFiles, createAndShow, creationOf, defaultFolder, type NewFile } from './new_files';
import { warn } from './plain_text';
import type { Server } from './server';

export function registerClips(context: vscode.ExtensionContext, server: Server): void {
  context.subscriptions.push(
    vscode.commands.registerCommand('aetext.newClip', (folder?: vscode.Uri) => newClip(server, folder)),
    vscode.languages.registerDocumentDropEditProvider(
      { language: 'aetext' },
      {
        provideDocumentDropEdits: (document, _, dropped, token) =>
          dropClips(server, document, dropped, token),
      },
    ),
  );
}

async function newClip(server: Server, chosenFolder?: vscode.Uri): Promise<void> {
  const title = 'New Clip';
  const folder = chosenFolder ?? (await defaultFolder(server, title));
  const filesFor = (uri: string): Promise<NewFile[]> => server.request('aetext/newClip', { uri });
  const files = folder && (await askForNewFiles(title, folder, 'clip', '.aeanim', filesFor));
  if (files) {
    await createAndShow(files);
  }
}

async function dropClips(
  server: Server,
  document: vscode.TextDocument,
  dropped: vscode.DataTransfer,
  token: vscode.CancellationToken,
): Promise<vscode.DocumentDropEdit | undefined> {
  const listed = (await dropped.get('text/uri-list')?.asString()) ?? '';
  const uris = listed.split(/\r?\n/).filter((uri) => /\.aeanim$/i.test(uri));
  if (uris.length === 0 || !isOwnFile(document.uri) || !/\.aectrl$/i.test(document.uri.path)) {
    return undefined;
  }
  try {
    const params = { textDocument: { uri: document.uri.toString() }, uris };
    const added = await server.request<{ files: NewFile[]; edits: TextEdit[] }>(
      'aetext/dropClips',
      params,
      token,
    );
    const { protocol2CodeConverter } = await server.client();
    // A state goes among the states, wherever the clip was let go.
    const drop = new vscode.DocumentDropEdit('');
    drop.additionalEdit = creationOf(added.files);
    drop.additionalEdit.set(document.uri, await protocol2CodeConverter.asTextEdits(added.edits));
    return drop;
  } catch (error) {
    if (!token.isCancellationRequested) {
      warn(error as Error);
    }
    return undefined;
  }
}
