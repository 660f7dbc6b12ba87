// Which URIs are the user's files, under any scheme.

import * as vscode from 'vscode';

export function folderUris(): vscode.Uri[] {
  return (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri);
}

/** Leaves out read-only copies such as a `git:` diff, whose problems would be listed twice. */
export function ownSchemes(): string[] {
  return [...new Set(['file', ...folderUris().map(({ scheme }) => scheme)])];
}

export function isOwnFile(uri: vscode.Uri): boolean {
  return ownSchemes().includes(uri.scheme);
}

export function fileNameOf(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}
