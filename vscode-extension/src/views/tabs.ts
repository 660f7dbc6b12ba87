// The tabs that show views.

import * as vscode from 'vscode';
import { pageNames, viewTypeOf } from './panel';

export function allTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs);
}

export function viewIn(tab: vscode.Tab | undefined): vscode.TabInputCustom | undefined {
  const input = tab?.input;
  const isView = input instanceof vscode.TabInputCustom && pageNames.map(viewTypeOf).includes(input.viewType);
  return isView ? input : undefined;
}

export function showsText({ input }: vscode.Tab, uri: vscode.Uri): boolean {
  return input instanceof vscode.TabInputText && input.uri.toString() === uri.toString();
}

export async function openView(
  uri: vscode.Uri,
  viewType: string,
  options: vscode.TextDocumentShowOptions & { background?: boolean },
): Promise<void> {
  await vscode.commands.executeCommand('vscode.openWith', uri, viewType, { preview: false, ...options });
}
