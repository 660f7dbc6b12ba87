// "Merge both sides", for a file with conflict markers. This only fetches git's versions: the server merges.

import * as vscode from 'vscode';
import type { WorkspaceEdit } from 'vscode-languageclient/node';
import { gitApi, repositoryOf, textAt } from './git';
import { warn } from './plain_text';
import type { Server } from './server';

const mergeCommand = 'aetext.mergeBothSides';
const title = 'Merge both sides';
const firstMarker = '<<<<<<<';
const selector = { language: 'aetext' };

export function registerMergeConflicts(context: vscode.ExtensionContext, server: Server): void {
  const lensesChanged = new vscode.EventEmitter<void>();
  let hadLenses = false;
  const refreshLenses = (): void => {
    const hasLenses = vscode.window.visibleTextEditors.some(({ document }) => markersIn(document).length > 0);
    if (hasLenses || hadLenses) {
      lensesChanged.fire();
    }
    hadLenses = hasLenses;
  };
  context.subscriptions.push(
    lensesChanged,
    vscode.commands.registerCommand(mergeCommand, (uri?: vscode.Uri) =>
      mergeBothSides(server, uri).catch(warn),
    ),
    vscode.languages.onDidChangeDiagnostics(refreshLenses),
    vscode.languages.registerCodeLensProvider(selector, {
      onDidChangeCodeLenses: lensesChanged.event,
      provideCodeLenses: (document) =>
        markersIn(document).map(({ range }) => new vscode.CodeLens(range, commandFor(document))),
    }),
    vscode.languages.registerCodeActionsProvider(
      selector,
      { provideCodeActions },
      { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] },
    ),
  );
}

/** The server's errors at the starts of conflicts. */
function markersIn(
  document: vscode.TextDocument,
  diagnostics: readonly vscode.Diagnostic[] = vscode.languages.getDiagnostics(document.uri),
): vscode.Diagnostic[] {
  return diagnostics.filter(
    ({ source, range }) => source === 'aetext' && document.getText(range).startsWith(firstMarker),
  );
}

function commandFor(document: vscode.TextDocument): vscode.Command {
  const tooltip = 'Merge the whole file by meaning, keeping the changes of both sides';
  return { title, tooltip, command: mergeCommand, arguments: [document.uri] };
}

function provideCodeActions(
  document: vscode.TextDocument,
  _range: vscode.Range,
  context: vscode.CodeActionContext,
): vscode.CodeAction[] {
  const diagnostics = markersIn(document, context.diagnostics);
  const action = new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix);
  // VS Code lists a preferred fix first.
  Object.assign(action, { diagnostics, isPreferred: true, command: commandFor(document) });
  return diagnostics.length > 0 ? [action] : [];
}

async function mergeBothSides(
  server: Server,
  uri = vscode.window.activeTextEditor?.document.uri,
): Promise<void> {
  if (!uri) {
    return;
  }
  const document = await vscode.workspace.openTextDocument(uri);
  if (!document.getText().includes(firstMarker)) {
    throw new Error('This file has no conflict markers, so there is nothing to merge.');
  }
  // The reason comes first, as a notification shows one line until it is unfolded.
  const versions = await versionsInGit(uri).catch((error: Error) => {
    throw new Error(`Not merged: ${error.message}. You can still keep one side, or edit the text.`);
  });
  const version = document.version;
  const params = { textDocument: { uri: uri.toString() }, ...versions };
  const change = await server.request<WorkspaceEdit>('aetext/mergeBothSides', params);
  const edit = await server.asEdit(change);
  if (document.version !== version || !(await vscode.workspace.applyEdit(edit))) {
    throw new Error('The file has changed meanwhile. Choose the action again.');
  }
}

/** Throws the reason if git has none. */
async function versionsInGit(uri: vscode.Uri): Promise<Record<string, string | undefined>> {
  const repository = repositoryOf(await gitApi(), uri);
  // AUTO_MERGE holds the file as git left it, which tells whether it has been edited since.
  const [base = '', ours, theirs, conflicted] = await Promise.all(
    [':1', ':2', ':3', 'AUTO_MERGE'].map((ref) => textAt(repository, uri, ref)),
  );
  if (ours === undefined || theirs === undefined) {
    throw new Error('git is not merging this file, or it is already staged');
  }
  return { base, ours, theirs, conflicted };
}
