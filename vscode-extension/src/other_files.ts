// VS Code leaves a file that a quick fix edits, other than the one at hand, unsaved and out of sight.

import * as vscode from 'vscode';
import type { Middleware } from 'vscode-languageclient/node';

const settleCommand = 'aetext.settleEditedFiles';

interface EditedFile {
  uri: vscode.Uri;
  hadChanges: boolean;
}

export function registerOtherFiles(context: vscode.ExtensionContext): void {
  context.subscriptions.push(vscode.commands.registerCommand(settleCommand, settle));
}

export const provideCodeActions: Middleware['provideCodeActions'] = async (
  document,
  range,
  context,
  token,
  next,
) => {
  const actions = await next(document, range, context, token);
  for (const action of actions ?? []) {
    if (action instanceof vscode.CodeAction) {
      settleAfter(action, document.uri);
    }
  }
  return actions;
};

/** For an edit that comes from no code action. Returns whether it was applied. */
export async function applyAndSettle(edit: vscode.WorkspaceEdit, atHand: vscode.Uri): Promise<boolean> {
  const files = otherFilesOf(edit, atHand);
  const isApplied = await vscode.workspace.applyEdit(edit);
  await settle(isApplied ? files : []);
  return isApplied;
}

function settleAfter(action: vscode.CodeAction, atHand: vscode.Uri): void {
  const files = action.edit ? otherFilesOf(action.edit, atHand) : [];
  if (files.length > 0) {
    action.command ??= { title: 'Save the other files', command: settleCommand, arguments: [files] };
  }
}

function otherFilesOf(edit: vscode.WorkspaceEdit, atHand: vscode.Uri): EditedFile[] {
  const unsaved = vscode.workspace.textDocuments
    .filter(({ isDirty }) => isDirty)
    .map(({ uri }) => uri.toString());
  return edit
    .entries()
    .filter(([uri]) => uri.toString() !== atHand.toString())
    .map(([uri]) => ({ uri, hadChanges: unsaved.includes(uri.toString()) }));
}

/** Saves each, or shows it where saving is the user's choice: changes of their own must not be written for them. */
async function settle(files: EditedFile[]): Promise<void> {
  for (const { uri, hadChanges } of files) {
    const document = await vscode.workspace.openTextDocument(uri);
    const maySave =
      !hadChanges && vscode.workspace.getConfiguration('files', uri).get('refactoring.autoSave');
    if (document.isDirty && !(maySave && (await document.save()))) {
      await vscode.window.showTextDocument(document, {
        viewColumn: vscode.ViewColumn.Beside,
        preserveFocus: true,
        preview: false,
      });
    }
  }
}
