// The graph and timeline views, and the command that writes a starter.

import * as vscode from 'vscode';
import type { Server } from '../server';
import { newController } from './new_controller';
import { type PageName, pageNames, ViewPanel, viewTypeOf } from './panel';

export function registerViews(context: vscode.ExtensionContext, server: Server): void {
  const panels = new Map<string, ViewPanel>();

  function adopt(panel: vscode.WebviewPanel, page: PageName, uri: vscode.Uri): void {
    panels.get(uri.toString())?.panel.dispose();
    panels.set(uri.toString(), new ViewPanel(panel, page, uri, server, context.extensionUri));
    panel.onDidDispose(() => panels.delete(uri.toString()));
  }

  async function openGraph(chosen?: vscode.Uri): Promise<void> {
    const uri = chosen ?? vscode.window.activeTextEditor?.document.uri;
    const page = uri && (await pageFor(server, uri));
    if (!uri || !page) {
      void vscode.window.showInformationMessage('Open a controller (.aectrl) or a clip (.aeanim) first.');
      return;
    }
    const open = panels.get(uri.toString());
    if (open?.page === page) {
      open.panel.reveal();
      return;
    }
    const options = { retainContextWhenHidden: true };
    adopt(
      vscode.window.createWebviewPanel(viewTypeOf(page), '', vscode.ViewColumn.Beside, options),
      page,
      uri,
    );
  }

  context.subscriptions.push(
    vscode.commands.registerCommand('aetext.openGraph', openGraph),
    vscode.commands.registerCommand('aetext.newController', (folder?: vscode.Uri) =>
      newController(server, folder),
    ),
    ...pageNames.map((page) =>
      vscode.window.registerWebviewPanelSerializer(viewTypeOf(page), {
        deserializeWebviewPanel(panel, state?: { uri?: string }) {
          if (state?.uri) {
            adopt(panel, page, vscode.Uri.parse(state.uri));
          } else {
            panel.dispose();
          }
          return Promise.resolve();
        },
      }),
    ),
  );
}

/** Only the server can tell what an unsaved buffer is. */
async function pageFor(server: Server, uri: vscode.Uri): Promise<PageName | undefined> {
  const document = await vscode.workspace.openTextDocument(uri);
  if (document.languageId !== 'aetext') {
    return undefined;
  }
  for (const page of pageNames) {
    if (await server.request(`aetext/${page}`, { textDocument: { uri: uri.toString() } })) {
      return page;
    }
  }
  return undefined;
}
