// The .aetest files of the workspace, in VS Code's Testing API.

import * as vscode from 'vscode';
import { isOwnFile } from '../files';
import { warn } from '../plain_text';
import type { Server } from '../server';
import { ControllerCoverage } from './coverage';
import { type Chosen, showInGraph } from './graph_commands';
import { TestRuns } from './test_runs';
import { isTestFile, TestTree } from './test_tree';

/** Time for the next keystroke, or for the server to hear of a change on disk. */
const pauseMilliseconds = 400;

export function registerTesting(context: vscode.ExtensionContext, server: Server): void {
  const controller = vscode.tests.createTestController('aetext', 'aetext');
  const tree = new TestTree(controller, server);
  const changed = new vscode.EventEmitter<void>();
  const runs = new TestRuns(controller, tree, server, changed.event);
  const start = runs.start.bind(runs);
  const { Run, Coverage } = vscode.TestRunProfileKind;

  controller.refreshHandler = () => tree.readAll();
  controller.createRunProfile('Run', Run, start, true, undefined, true);
  controller.createRunProfile('Coverage', Coverage, start, true).loadDetailedCoverage = (_run, file) =>
    Promise.resolve(file instanceof ControllerCoverage ? file.transitions : []);

  context.subscriptions.push(
    controller,
    changed,
    changed.event(() => controller.invalidateTestResults()),
    server.onDidStart(() => tree.readAll()),
    followChanges(tree, changed),
    vscode.commands.registerCommand('aetext.showTestInGraph', (chosen: Chosen) =>
      showInGraph(server, tree, chosen).catch(warn),
    ),
  );
}

/** Keeps the tree current, and fires `changed` after a change to anything that a test can depend on. */
function followChanges(tree: TestTree, changed: vscode.EventEmitter<void>): vscode.Disposable {
  const touched = new Map<string, vscode.Uri>();
  let timer: NodeJS.Timeout | undefined;

  async function catchUp(): Promise<void> {
    const uris = [...touched.values()];
    touched.clear();
    await Promise.all(uris.filter(isTestFile).map((uri) => tree.read(uri)));
    changed.fire();
  }

  function touch(uri: vscode.Uri): void {
    if (isOwnFile(uri) && /\.(ae[a-z]+|meta)$/i.test(uri.path)) {
      touched.set(uri.toString(), uri);
      clearTimeout(timer);
      timer = setTimeout(() => void catchUp(), pauseMilliseconds);
    }
  }

  const readIfTests = ({ uri }: vscode.TextDocument): unknown => isTestFile(uri) && tree.read(uri);
  const readAll = (): Promise<void> => tree.readAll();
  const files = vscode.workspace.createFileSystemWatcher('**/*.{ae*,meta}');
  return vscode.Disposable.from(
    files,
    files.onDidCreate(touch),
    files.onDidChange(touch),
    files.onDidDelete(touch),
    vscode.workspace.onDidChangeTextDocument(
      ({ document, contentChanges }) => contentChanges.length > 0 && touch(document.uri),
    ),
    vscode.workspace.onDidOpenTextDocument(readIfTests),
    vscode.workspace.onDidCloseTextDocument(readIfTests),
    // The watcher does not tell of the files in a folder that is moved or deleted.
    vscode.workspace.onDidRenameFiles(readAll),
    vscode.workspace.onDidDeleteFiles(readAll),
    vscode.workspace.onDidChangeWorkspaceFolders(readAll),
    { dispose: () => clearTimeout(timer) },
  );
}
