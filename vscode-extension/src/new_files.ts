// Asking for a new file's name, and writing the files that the server gives for it.

import * as vscode from 'vscode';
import { fileNameOf, isOwnFile } from './files';
import { withoutLinks } from './plain_text';
import type { Server } from './server';

export interface NewFile {
  uri: string;
  text: string;
}

/** While the user types, shows why the server would refuse the name. */
export function askForNewFiles(
  title: string,
  folder: vscode.Uri,
  stem: string,
  extension: string,
  filesFor: (uri: string) => Promise<NewFile[]>,
): Promise<NewFile[] | undefined> {
  const filesNamed = (typed: string): Promise<NewFile[]> => {
    const name = typed.trim().toLowerCase().endsWith(extension) ? typed.trim() : typed.trim() + extension;
    return filesFor(vscode.Uri.joinPath(folder, name).toString());
  };
  const box = vscode.window.createInputBox();
  box.title = title;
  box.prompt = withoutLinks(`A file name in ${vscode.workspace.asRelativePath(folder)}`);
  box.value = stem + extension;
  box.valueSelection = [0, stem.length];
  // An editor or a view may take the focus a moment after the box has opened.
  box.ignoreFocusOut = true;

  /** Gives nothing for a name that is refused, or has changed meanwhile. */
  const check = async (): Promise<NewFile[] | undefined> => {
    const typed = box.value;
    const answer = await filesNamed(typed).catch((error: Error) => withoutLinks(error.message));
    if (typed !== box.value) {
      return undefined;
    }
    box.validationMessage = typeof answer === 'string' ? answer : undefined;
    return typeof answer === 'string' ? undefined : answer;
  };
  return new Promise<NewFile[] | undefined>((resolve) => {
    box.onDidChangeValue(check);
    box.onDidAccept(async () => {
      const files = await check();
      if (files) {
        resolve(files);
      }
    });
    box.onDidHide(() => resolve(undefined));
    box.show();
    void check();
  }).finally(() => void box.dispose());
}

/** It fails rather than replace a file. */
export function creationOf(files: NewFile[]): vscode.WorkspaceEdit {
  const edit = new vscode.WorkspaceEdit();
  for (const { uri, text } of files) {
    edit.createFile(vscode.Uri.parse(uri), { overwrite: false, contents: new TextEncoder().encode(text) });
  }
  return edit;
}

/** Opens the first of them, and returns it. */
export async function createAndShow(files: NewFile[]): Promise<vscode.Uri> {
  const first = vscode.Uri.parse(files[0].uri);
  if (!(await vscode.workspace.applyEdit(creationOf(files)))) {
    throw new Error(`${vscode.workspace.asRelativePath(first)} could not be written.`);
  }
  await vscode.window.showTextDocument(first, { preview: false, viewColumn: vscode.ViewColumn.One });
  return first;
}

/** Beside the controller or clip at hand; else where the engine looks for assets; else where the user says. */
export async function defaultFolder(server: Server, title: string): Promise<vscode.Uri | undefined> {
  const active = vscode.window.activeTextEditor?.document.uri;
  if (active && isOwnFile(active) && /\.(aectrl|aeanim)$/i.test(active.path)) {
    return vscode.Uri.joinPath(active, '..');
  }
  const project = (await server.findFiles('.aego')).find((uri) => fileNameOf(uri) === 'project.aego');
  if (project) {
    return vscode.Uri.joinPath(project, '..', 'assets');
  }
  const options = { title, canSelectFolders: true, canSelectFiles: false };
  return vscode.workspace.workspaceFolders?.[0]?.uri ?? (await vscode.window.showOpenDialog(options))?.[0];
}
