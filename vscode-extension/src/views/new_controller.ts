// "aetext: New Controller": asks for a starter and a name, and writes the files that the server gives.

import * as vscode from 'vscode';
import { askForNewFiles, createAndShow, defaultFolder, type NewFile } from '../new_files';
import type { Server } from '../server';
import type { Starter } from './protocol';

const title = 'New Controller';

export async function newController(server: Server, chosenFolder?: vscode.Uri): Promise<void> {
  const starters = await server.request<Starter[]>('aetext/starters', {});
  const items = starters.map(({ name, summary }) => ({ label: name, detail: summary }));
  const starter = await vscode.window.showQuickPick(items, { title, placeHolder: 'Start from' });
  const folder = starter && (chosenFolder ?? (await defaultFolder(title)));
  if (!starter || !folder) {
    return;
  }

  const filesFor = (uri: string): Promise<NewFile[]> =>
    server.request('aetext/newController', { uri, starter: starter.label });
  const files = await askForNewFiles(title, folder, starter.label, '.aectrl', filesFor);
  if (files) {
    await vscode.commands.executeCommand('aetext.openGraph', await createAndShow(files));
  }
}
