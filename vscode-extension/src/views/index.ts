// The graph and timeline views, and the command that writes a starter.

import * as vscode from 'vscode';
import type { Server } from '../server';
import { showChanges } from './last_commit';
import { followMovedFiles } from './moved_files';
import { newController } from './new_controller';
import { type PageName, pageNames, ViewPanel, viewTypeOf } from './panel';
import { allTabs, openView, viewIn } from './tabs';

type OpenUntitled = (document: vscode.TextDocument, page: PageName) => void;

export function registerViews(context: vscode.ExtensionContext, server: Server): void {
  const register = (page: PageName): vscode.Disposable =>
    vscode.window.registerCustomEditorProvider(
      viewTypeOf(page),
      {
        resolveCustomTextEditor(document, panel) {
          new ViewPanel(panel, page, document, server, context);
        },
      },
      { supportsMultipleEditorsPerDocument: true, webviewOptions: { retainContextWhenHidden: true } },
    );
  const untitledViews = new Map<vscode.TextDocument, vscode.WebviewPanel>();
  // VS Code throws away the text of an untitled document that is opened in a custom editor.
  const openUntitled: OpenUntitled = (document, page) => {
    if (untitledViews.has(document)) {
      untitledViews.get(document)?.reveal();
      return;
    }
    const options = { retainContextWhenHidden: true };
    const panel = vscode.window.createWebviewPanel(viewTypeOf(page), '', vscode.ViewColumn.Beside, options);
    untitledViews.set(document, panel);
    panel.onDidDispose(() => untitledViews.delete(document));
    new ViewPanel(panel, page, document, server, context);
  };
  context.subscriptions.push(
    ...pageNames.map(register),
    followMovedFiles(context.workspaceState),
    vscode.commands.registerCommand('aetext.openGraph', (uri?: vscode.Uri) =>
      openGraph(server, openUntitled, uri),
    ),
    vscode.commands.registerCommand('aetext.showChanges', (uri?: vscode.Uri) =>
      openChanges(server, openUntitled, uri),
    ),
    vscode.commands.registerCommand('aetext.newController', (folder?: vscode.Uri) =>
      newController(server, folder),
    ),
  );
}

function activeUri(): vscode.Uri | undefined {
  const { activeTextEditor, tabGroups } = vscode.window;
  return viewIn(tabGroups.activeTabGroup.activeTab)?.uri ?? activeTextEditor?.document.uri;
}

async function openChanges(server: Server, openUntitled: OpenUntitled, chosen?: vscode.Uri): Promise<void> {
  const uri = chosen ?? activeUri();
  if (!uri || (await pageFor(server, uri)) !== 'graph') {
    void vscode.window.showInformationMessage('Open a controller (.aectrl) first.');
    return;
  }
  showChanges(uri, true);
  await openGraph(server, openUntitled, uri);
}

async function openGraph(server: Server, openUntitled: OpenUntitled, chosen?: vscode.Uri): Promise<void> {
  const uri = chosen ?? activeUri();
  const page = uri && (await pageFor(server, uri));
  if (!uri || !page) {
    void vscode.window.showInformationMessage('Open a controller (.aectrl) or a clip (.aeanim) first.');
    return;
  }
  if (uri.scheme === 'untitled') {
    openUntitled(await vscode.workspace.openTextDocument(uri), page);
    return;
  }
  const open = allTabs().find((tab) => viewIn(tab)?.uri.toString() === uri.toString());
  await openView(uri, viewTypeOf(page), { viewColumn: open?.group.viewColumn ?? vscode.ViewColumn.Beside });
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
