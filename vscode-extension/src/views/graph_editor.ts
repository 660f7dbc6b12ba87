// Turns what the user does in the graph into one undoable edit, which the server works out.

import * as vscode from 'vscode';
import type { TextEdit, WorkspaceEdit } from 'vscode-languageclient/node';
import { askForName, askQuestion } from '../questions';
import type { Server } from '../server';
import type { CallParams, FileCommand, Outcome } from './messages';
import type { GraphEdit } from './protocol';

const namePrompt = 'The name of the state';

/** Each method throws the reason for a refusal. One that asks something does so only if an answer can succeed. */
export class GraphEditor {
  constructor(
    private readonly server: Server,
    private readonly document: vscode.TextDocument,
    private readonly view: vscode.WebviewPanel,
  ) {}

  async run(command: FileCommand): Promise<Outcome> {
    if (command === 'save') {
      // For an untitled text, only this way of saving opens the new file in its place.
      await (this.document.isUntitled ? vscode.workspace.save(this.document.uri) : this.document.save());
    } else if (this.document.isUntitled) {
      throw new Error('Until the file is first saved, undo and redo work only in its text.');
    } else if (this.view.active) {
      await vscode.commands.executeCommand(command);
    }
    return this.outcome('changed');
  }

  edit({ version, edit }: CallParams<'edit'>): Promise<Outcome> {
    return this.unlessOutdated(version, () => this.editAt(version, edit));
  }

  addState({ version, suggestion, pos }: CallParams<'addState'>): Promise<Outcome> {
    // A name means the same in any version of the text.
    const named = (name: string): GraphEdit => ({ kind: 'addState', name, pos });
    const tryOut = (name: string): Promise<unknown> =>
      this.editsFor(this.document.version, named(name), true);
    return this.unlessOutdated(version, async () => {
      await tryOut(suggestion);
      const name = await askForName('Add State', namePrompt, suggestion, tryOut);
      return name !== undefined && this.editAt(this.document.version, named(name));
    });
  }

  addTransition({ version, from, targets }: CallParams<'addTransition'>): Promise<Outcome> {
    const leadingTo = (name: string): GraphEdit => ({ kind: 'connect', from, to: targets.indexOf(name) });
    const tryOut = (name: string): Promise<unknown> => this.editsFor(version, leadingTo(name), true);
    return this.unlessOutdated(version, async () => {
      await expectOneToPass(targets, tryOut);
      const choices = targets.map((value) => ({ value, detail: '' }));
      const answer = await askQuestion(
        { form: 'one', title: 'Add Transition', prompt: 'To state', text: '', choices },
        ([name]) => tryOut(name),
      );
      return answer !== undefined && this.editAt(version, leadingTo(answer[0]));
    });
  }

  /** The ordinary rename, so that it reaches scripts too. */
  rename({ version, name, position }: CallParams<'rename'>): Promise<Outcome> {
    const place = { textDocument: { uri: this.document.uri.toString() }, position };
    const renamed = async (newName: string, checkOnly = false): Promise<WorkspaceEdit> => {
      this.expectVersion(version);
      return newName === name
        ? {}
        : this.server.request('textDocument/rename', { ...place, newName, checkOnly });
    };
    return this.unlessOutdated(version, async () => {
      await this.server.request('textDocument/prepareRename', place);
      const newName = await askForName('Rename State', namePrompt, name, (typed) => renamed(typed, true));
      return newName !== undefined && this.apply(version, await renamed(newName));
    });
  }

  /** `change` tells whether it changed the text. */
  private async unlessOutdated(version: number, change: () => Promise<boolean>): Promise<Outcome> {
    try {
      this.expectVersion(version);
      return this.outcome((await change()) ? 'changed' : 'unchanged');
    } catch (error) {
      if (this.document.version === version) {
        throw error;
      }
      return this.outcome('outdated');
    }
  }

  private outcome(result: Outcome['result']): Outcome {
    return { result, version: this.document.version };
  }

  private editsFor(version: number, edit: GraphEdit, checkOnly = false): Promise<TextEdit[]> {
    const textDocument = { uri: this.document.uri.toString(), version };
    return this.server.request('aetext/editGraph', { textDocument, edit, checkOnly });
  }

  private async editAt(version: number, edit: GraphEdit): Promise<boolean> {
    const edits = await this.editsFor(version, edit);
    return this.apply(version, { changes: { [this.document.uri.toString()]: edits } });
  }

  private async apply(version: number, edit: WorkspaceEdit): Promise<boolean> {
    const converted = await this.server.asEdit(edit);
    this.expectVersion(version);
    if (!converted.size) {
      return false;
    }
    // As with F2 in the text, an edit that reaches other files saves them if the user's settings say so.
    if (!(await vscode.workspace.applyEdit(converted, { isRefactoring: converted.size > 1 }))) {
      throw new Error('VS Code did not take the edit. The file may be read-only.');
    }
    return true;
  }

  private expectVersion(version: number): void {
    if (this.document.version !== version) {
      throw new Error('The text has changed meanwhile. Press Escape and try again.');
    }
  }
}

/** Throws the reason for refusing the last, if all are refused. */
async function expectOneToPass(targets: string[], tryOut: (name: string) => Promise<unknown>): Promise<void> {
  let refusal: unknown = new Error('There is no state to lead to. Add one first.');
  for (const target of targets) {
    try {
      await tryOut(target);
      return;
    } catch (error) {
      refusal = error;
    }
  }
  throw refusal;
}
