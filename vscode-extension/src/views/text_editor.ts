// The text that belongs to a view.

import * as vscode from 'vscode';
import type { Range } from './protocol';

/** In the editor that shows it already, or else in a column that leaves the view in sight. */
export async function showText(
  uri: vscode.Uri,
  view: vscode.WebviewPanel,
  focus: boolean,
): Promise<vscode.TextEditor> {
  const shown = vscode.window.visibleTextEditors.find(
    ({ document }) => document.uri.toString() === uri.toString(),
  );
  const other = view.viewColumn === vscode.ViewColumn.One ? vscode.ViewColumn.Two : vscode.ViewColumn.One;
  return vscode.window.showTextDocument(uri, {
    viewColumn: shown?.viewColumn ?? other,
    preserveFocus: !focus,
  });
}

/** With `focus` the cursor goes to the start, so that the next keystroke does not replace the text. */
export async function revealRange(
  uri: vscode.Uri,
  view: vscode.WebviewPanel,
  { start, end }: Range,
  focus: boolean,
): Promise<void> {
  const editor = await showText(uri, view, focus);
  const range = new vscode.Range(start.line, start.character, end.line, end.character);
  editor.selection = new vscode.Selection(focus ? range.start : range.end, range.start);
  editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}
