// Names from the user's files must stay text where VS Code would read markup in them.

import * as vscode from 'vscode';

/** In a list, `$(name)` would show as an icon. */
export function withoutIcons(text: string): string {
  return text.replaceAll('$(', '$\u200b(');
}

/** In a notification or under an input box, `[text](command:name)` would show as a link. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', ']\u200b(');
}

/** Takes an error too. */
export function warn({ message }: { message: string }): void {
  void vscode.window.showWarningMessage(withoutLinks(message));
}
