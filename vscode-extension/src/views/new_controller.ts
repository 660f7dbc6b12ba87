// "aetext: New Controller": asks for a starter and a name, and writes the files that the server gives.

import * as vscode from 'vscode';
import { askForNewFiles, createAndShow, defaultFolder, type NewFile } from '../new_files';
import type { Server } from '../server';
import type { Starter } from './protocol';

const title = 'New Controller';

export async function newController(server: Server, chosenFolder?: vscode.Uri): Promise<void> {
  const starters = await server.request<Starter[]>('aetext/starters', {});
  const folder = chosenFolder ?? (await defaultFolder(server, title));
  const files = folder && (await askForController(server, starters, folder));
  if (files) {
    await vscode.commands.executeCommand('aetext.openGraph', await createAndShow(files));
  }
}

/** The list stays until the name box replaces it. If it closed first, the focus would go back to the editor. */
async function askForController(
  server: Server,
  starters: Starter[],
  folder: vscode.Uri,
): Promise<NewFile[] | undefined> {
  const list = vscode.window.createQuickPick();
  list.title = title;
  list.placeholder = 'Start from';
  list.items = starters.map(({ name, summary }) => ({ label: name, detail: summary }));
  list.ignoreFocusOut = true;
  try {
    const starter = await new Promise<string | undefined>((resolve) => {
      list.onDidChangeSelection(([chosen]) => chosen && resolve(chosen.label));
      list.onDidHide(() => resolve(undefined));
      list.show();
    });
    const filesFor = (uri: string): Promise<NewFile[]> =>
      server.request('aetext/newController', { uri, starter });
    return starter ? await askForNewFiles(title, folder, starter, '.aectrl', filesFor) : undefined;
  } finally {
    list.dispose();
  }
}
