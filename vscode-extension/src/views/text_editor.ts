// The text that belongs to a view.

import * as vscode from 'vscode';
import type { Range } from './protocol';

/** In the editor that shows it already, or else in a column that leaves the view in sight. */
export async function showText(
  uri: vscode.Uri,
  view: vscode.WebviewPanel,
  focus: boolean,
  selection?: vscode.Range,
): Promise<vscode.TextEditor> {
  const shown = vscode.window.visibleTextEditors.find(
    ({ document }) => document.uri.toString() === uri.toString(),
  );
  const other = view.viewColumn === vscode.ViewColumn.One ? vscode.ViewColumn.Two : vscode.ViewColumn.One;
  return vscode.window.showTextDocument(uri, {
    viewColumn: shown?.viewColumn ?? other,
    preserveFocus: !focus,
    selection,
  });
}

/** With `focus` the cursor goes to the start, so that the next keystroke does not replace the text. */
export async function revealRange(
  uri: vscode.Uri,
  view: vscode.WebviewPanel,
  { start, end }: Range,
  focus: boolean,
): Promise<void> {
  const range = new vscode.Range(start.line, start.character, end.line, end.character);
  // The cursor moves along with the focus: a moment later, it could undo the user's first keys.
  const editor = await showText(uri, view, focus, new vscode.Range(range.start, range.start));
  if (!focus) {
    editor.selection = new vscode.Selection(range.end, range.start);
  }
}
