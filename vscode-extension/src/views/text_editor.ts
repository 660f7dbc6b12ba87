// The text that belongs to a view.

import * as vscode from 'vscode';
import { asRange } from '../ranges';
import type { Range } from './protocol';

export class TextBeside {
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly document: vscode.TextDocument,
    private readonly view: vscode.WebviewPanel,
  ) {}

  /** One after another, or a click's selection could arrive behind the focus, for the next key to replace. */
  reveal(range: Range, focus: boolean): Promise<void> {
    const shown = this.last.then(() => this.show(asRange(range), focus));
    this.last = shown.catch(() => undefined);
    return shown;
  }

  /** With `focus` the cursor goes to the start, so that the next keystroke does not replace the text. */
  private async show(range: vscode.Range, focus: boolean): Promise<void> {
    // The cursor moves along with the focus: a moment later, it could undo the user's first keys.
    const editor = await vscode.window.showTextDocument(this.document, {
      viewColumn: this.column(),
      preserveFocus: !focus,
      selection: new vscode.Range(range.start, range.start),
    });
    if (!focus && this.view.active) {
      editor.selection = new vscode.Selection(range.end, range.start);
    }
  }

  /** That of the editor that shows the text already, or else one that leaves the view in sight. */
  private column(): vscode.ViewColumn {
    const { One, Two } = vscode.ViewColumn;
    const shown = vscode.window.visibleTextEditors.find(({ document }) => document === this.document);
    return shown?.viewColumn ?? (this.view.viewColumn === One ? Two : One);
  }
}
