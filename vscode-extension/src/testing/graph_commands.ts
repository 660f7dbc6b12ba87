// From a test to the play view, and back.

import * as vscode from 'vscode';
import type { WorkspaceEdit } from 'vscode-languageclient/node';
import { applyAndSettle } from '../other_files';
import { askForName } from '../questions';
import { asRange } from '../ranges';
import type { Server } from '../server';
import type { TickInput } from '../views/protocol';
import { offerReplay } from '../views/replays';
import type { FileResults, ListedTest } from './protocol';
import { itemsIn, nameOf, type TestTree } from './test_tree';

/** A test's menus give the test, and a failure's give an object around it. */
export type Chosen = vscode.TestItem | { test?: vscode.TestItem } | undefined;

/** The test is run again, so that the replay suits the text as it is now. */
export async function showInGraph(server: Server, tree: TestTree, chosen: Chosen): Promise<void> {
  const test = chosen && 'id' in chosen ? chosen : (chosen?.test ?? testAtCursor(tree));
  if (!test?.parent) {
    throw new Error('Choose one test, or put the cursor in one.');
  }
  const title = nameOf(test);
  const params = { textDocument: { uri: test.parent.id }, names: [title], withTraces: true };
  const { errors, controller, results } = await server.request<FileResults>('aetext/runTests', params);
  const trace = results[0]?.trace;
  if (!controller || !trace) {
    const reason = errors ?? (results[0]?.status === 'passed' ? 'It holds.' : results[0]?.message);
    throw new Error(`"${title}" has no run to show. ${reason ?? ''}`);
  }
  const uri = vscode.Uri.parse(controller.uri);
  await vscode.commands.executeCommand('aetext.openGraph', uri);
  offerReplay(uri, { type: 'replay', trace, title });
}

function testAtCursor(tree: TestTree): vscode.TestItem | undefined {
  const editor = vscode.window.activeTextEditor;
  const file = tree.files.find(({ id }) => id === editor?.document.uri.toString());
  const line = editor?.document.lineAt(editor.selection.active).range;
  return file && line && itemsIn(file.children).find(({ range }) => range?.intersection(line));
}

export async function saveAsTest(server: Server, controller: vscode.Uri, trace: TickInput[]): Promise<void> {
  const ask = (name: string | undefined, checkOnly: boolean): Promise<{ uri: string; edit: WorkspaceEdit }> =>
    server.request('aetext/saveAsTest', {
      textDocument: { uri: controller.toString() },
      trace,
      name,
      checkOnly,
    });
  const { uri: address } = await ask(undefined, true);
  const prompt = `The name of the test, in ${vscode.workspace.asRelativePath(vscode.Uri.parse(address))}`;
  const name = await askForName('Save as Test', prompt, '', (typed) => ask(typed, true));
  if (name === undefined) {
    return;
  }
  const { uri, edit } = await ask(name, false);
  if (!(await applyAndSettle(await server.asEdit(edit), controller))) {
    throw new Error('VS Code did not take the edit. The file may be read-only.');
  }
  await showTest(server, uri, name);
}

/** Beside the graph, which is the active editor. */
async function showTest(server: Server, uri: string, name: string): Promise<void> {
  const { One, Two } = vscode.ViewColumn;
  const viewColumn = vscode.window.tabGroups.activeTabGroup.viewColumn === One ? Two : One;
  const tests = await server.request<ListedTest[]>('aetext/tests', { textDocument: { uri } });
  const start = tests.find((test) => test.name === name)?.range.start;
  const selection = start && asRange({ start, end: start });
  await vscode.window.showTextDocument(vscode.Uri.parse(uri), { viewColumn, selection, preview: false });
}
