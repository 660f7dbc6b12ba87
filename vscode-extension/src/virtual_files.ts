// Reads the files of virtual folders for the server, which asks for each when it needs it.

import * as vscode from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient/node';

interface FolderEntry {
  name: string;
  isFolder: boolean;
}

/** The server takes an error as "cannot be read". */
export function serveVirtualFiles(client: BaseLanguageClient): void {
  client.onRequest('aetext/readFolder', ({ uri }: { uri: string }) => readFolder(vscode.Uri.parse(uri)));
  client.onRequest('aetext/readFile', async ({ uri, limit }: { uri: string; limit: number }) => {
    const bytes = await vscode.workspace.fs.readFile(vscode.Uri.parse(uri));
    return base64Of(bytes.subarray(0, limit));
  });
}

/** A linked file counts as a file. A linked folder is left out, as the engine never enters one. */
async function readFolder(uri: vscode.Uri): Promise<FolderEntry[]> {
  const { File, Directory } = vscode.FileType;
  return (await vscode.workspace.fs.readDirectory(uri))
    .filter(([, type]) => type === Directory || (type & File) !== 0)
    .map(([name, type]) => ({ name, isFolder: type === Directory }));
}

function base64Of(bytes: Uint8Array): string {
  // Few enough for one call's arguments, and a multiple of three, so that only the last piece is padded.
  const pieceSize = 3 * 4096;
  let digits = '';
  for (let start = 0; start < bytes.length; start += pieceSize) {
    digits += btoa(String.fromCharCode(...bytes.subarray(start, start + pieceSize)));
  }
  return digits;
}
