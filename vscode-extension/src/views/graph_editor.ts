// Turns what the user does in the graph into one undoable edit, which the server works out.

import * as vscode from 'vscode';
import type { TextEdit, WorkspaceEdit } from 'vscode-languageclient';
import type { Server } from '../server';
import type { CallParams } from './messages';
import type { GraphEdit } from './protocol';
import { showText } from './text_editor';

/** Each method tells whether the text was changed, and throws the reason for a refusal. */
export class GraphEditor {
  constructor(
    private readonly server: Server,
    private readonly uri: vscode.Uri,
    private readonly view: vscode.WebviewPanel,
  ) {}

  async edit(version: number, edit: GraphEdit): Promise<boolean> {
    const textDocument = { uri: this.uri.toString(), version };
    const edits = await this.server.request<TextEdit[]>('aetext/editGraph', { textDocument, edit });
    return edits.length > 0 && this.apply(version, { changes: { [textDocument.uri]: edits } });
  }

  async addState({ version, pos }: CallParams<'addState'>): Promise<boolean> {
    const name = await vscode.window.showInputBox({
      title: 'Add State',
      prompt: 'The name of the new state',
    });
    return name !== undefined && this.edit(version, { kind: 'addState', name, pos });
  }

  async addTransition({ version, from, targets }: CallParams<'addTransition'>): Promise<boolean> {
    const items = targets.map((name, to) => ({ label: name.replaceAll('$(', '\\$('), to }));
    const target = await vscode.window.showQuickPick(items, {
      title: 'Add Transition',
      placeHolder: 'To state',
    });
    return target !== undefined && this.edit(version, { kind: 'connect', from, to: target.to });
  }

  /** The ordinary rename, so that it reaches scripts too. */
  async rename({ version, name, position }: CallParams<'rename'>): Promise<boolean> {
    const newName = await vscode.window.showInputBox({ title: 'Rename State', value: name });
    if (newName === undefined || newName === name) {
      return false;
    }
    await this.expectVersion(version);
    const params = { textDocument: { uri: this.uri.toString() }, position, newName };
    return this.apply(version, await this.server.request<WorkspaceEdit>('textDocument/rename', params));
  }

  private async apply(version: number, edit: WorkspaceEdit): Promise<boolean> {
    const client = await this.server.client();
    const converted = await client.protocol2CodeConverter.asWorkspaceEdit(edit);
    await showText(this.uri, this.view, false);
    await this.expectVersion(version);
    // As with F2 in the text, an edit that reaches other files saves them if the user's settings say so.
    return vscode.workspace.applyEdit(converted, { isRefactoring: converted.size > 1 });
  }

  private async expectVersion(version: number): Promise<void> {
    if ((await vscode.workspace.openTextDocument(this.uri)).version !== version) {
      throw new Error('The text has changed meanwhile, so nothing was done. Try again.');
    }
  }
}
