// "aetext: New Controller": asks for a starter and a name, and writes the files that the server gives.

import * as vscode from 'vscode';
import type { Server } from '../server';
import type { Starter } from './protocol';

interface NewFile {
  uri: string;
  text: string;
}

const title = 'New Controller';

export async function newController(server: Server, chosenFolder?: vscode.Uri): Promise<void> {
  const starters = await server.request<Starter[]>('aetext/starters', {});
  const items = starters.map(({ name, summary }) => ({ label: name, detail: summary }));
  const starter = await vscode.window.showQuickPick(items, { title, placeHolder: 'Start from' });
  const folder = starter && (chosenFolder ?? (await defaultFolder()));
  if (!starter || !folder) {
    return;
  }

  const filesFor = (name: string): Promise<NewFile[]> => {
    const uri = vscode.Uri.joinPath(folder, name.trim()).toString();
    return server.request('aetext/newController', { uri, starter: starter.label });
  };
  const name = await vscode.window.showInputBox({
    title,
    prompt: `A file name in ${vscode.workspace.asRelativePath(folder)}`,
    value: `${starter.label}.aectrl`,
    valueSelection: [0, starter.label.length],
    validateInput: (typed) =>
      filesFor(typed).then(
        () => undefined,
        (error: Error) => error.message,
      ),
  });
  if (name) {
    await create(await filesFor(name));
  }
}

async function create(files: NewFile[]): Promise<void> {
  const edit = new vscode.WorkspaceEdit();
  for (const { uri, text } of files) {
    edit.createFile(vscode.Uri.parse(uri), { overwrite: false, contents: Buffer.from(text) });
  }
  if (!(await vscode.workspace.applyEdit(edit))) {
    throw new Error('The controller could not be written.');
  }
  const controller = vscode.Uri.parse(files[0].uri);
  await vscode.window.showTextDocument(controller, { preview: false, viewColumn: vscode.ViewColumn.One });
  await vscode.commands.executeCommand('aetext.openGraph', controller);
}

/** Beside the controller or clip at hand; else where the engine looks for assets; else where the user says. */
async function defaultFolder(): Promise<vscode.Uri | undefined> {
  const active = vscode.window.activeTextEditor?.document.uri;
  if (active?.scheme === 'file' && /\.(aectrl|aeanim)$/i.test(active.path)) {
    return vscode.Uri.joinPath(active, '..');
  }
  const [project] = await vscode.workspace.findFiles('**/project.aego', undefined, 1);
  if (project) {
    return vscode.Uri.joinPath(project, '..', 'assets');
  }
  const options = { title, canSelectFolders: true, canSelectFiles: false };
  return vscode.workspace.workspaceFolders?.[0]?.uri ?? (await vscode.window.showOpenDialog(options))?.[0];
}
