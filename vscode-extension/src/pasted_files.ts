// Gives the assets that are pasted in the Explorer ids of their own.

import * as vscode from 'vscode';
import { isOwnFile } from './files';
import type { NewFile } from './new_files';
import { warn } from './plain_text';
import type { Server } from './server';

interface PastedChange {
  files: NewFile[];
  deleted: string[];
}

/** Undoing a deletion brings back the asset first, and then the `.meta` with its id. */
const timeToUndo = 2000;

export function registerPastedFiles(context: vscode.ExtensionContext, server: Server): void {
  const deleted = new Set<string>();
  context.subscriptions.push(
    vscode.workspace.onDidDeleteFiles(({ files }) => files.forEach((file) => deleted.add(file.toString()))),
    vscode.workspace.onDidCreateFiles(async ({ files }) => {
      const uris = files.filter(isOwnFile).map((file) => file.toString());
      const restored = uris.filter((uri) => deleted.delete(uri));
      if (restored.length > 0) {
        await new Promise((resolve) => setTimeout(resolve, timeToUndo));
      }
      // Most new files are no assets, so a server that is down is no reason to warn.
      const change = await server
        .request<PastedChange>('aetext/pastedFiles', { uris })
        .catch((error: Error) => server.log.warn(`New files were not given ids. ${error.message}`));
      if (change) {
        await write(change).catch((error: Error) =>
          warn({ message: `The pasted files got no new ids. ${error.message}` }),
        );
      }
    }),
  );
}

/** It writes to the disk: a workspace edit would leave each `.meta` open and unsaved. */
async function write(change: PastedChange): Promise<void> {
  for (const { uri, text } of change.files) {
    await vscode.workspace.fs.writeFile(vscode.Uri.parse(uri), new TextEncoder().encode(text));
  }
  for (const uri of change.deleted) {
    await vscode.workspace.fs.delete(vscode.Uri.parse(uri));
  }
}
