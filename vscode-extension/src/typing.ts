// What Tab does in snippets and lists of completions.

import * as vscode from 'vscode';
import type { Middleware } from 'vscode-languageclient/node';
import { withOuterStop } from './snippet_text';

const nextStop = 'jumpToNextSnippetPlaceholder';
/** While it is set, a key binding lets Tab move on and leaves accepting to Enter. */
const optionalContext = 'aetext.completionsAreOptional';
let wereOptional = false;

type ServerItem = vscode.CompletionItem & { data?: { optional?: boolean } };

export function registerTyping(context: vscode.ExtensionContext): void {
  context.subscriptions.push(vscode.window.onDidChangeTextEditorSelection(suggestInEmptyString));
  // The first use of a command waits for the extensions, and keys typed meanwhile would replace an outer stop.
  void vscode.commands.executeCommand(nextStop);
}

export const provideCompletionItem: Middleware['provideCompletionItem'] = async (
  document,
  position,
  context,
  token,
  next,
) => {
  const list = await next(document, position, context, token);
  const items: ServerItem[] = Array.isArray(list) ? list : (list?.items ?? []);
  items.forEach(keepSnippetAlive);
  const areOptional = items.length > 0 && items.every((item) => item.data?.optional);
  if (areOptional !== wereOptional && !token.isCancellationRequested) {
    wereOptional = areOptional;
    await vscode.commands.executeCommand('setContext', optionalContext, areOptional);
  }
  return list;
};

function keepSnippetAlive(item: vscode.CompletionItem): void {
  const snippet = item.insertText instanceof vscode.SnippetString && withOuterStop(item.insertText.value);
  if (snippet) {
    item.insertText = new vscode.SnippetString(snippet);
    item.command = { title: 'Go to the first stop', command: nextStop };
  }
}

/** A snippet's stop between two quotes waits for a name, but VS Code opens no list there by itself. */
function suggestInEmptyString({ textEditor, selections, kind }: vscode.TextEditorSelectionChangeEvent): void {
  const { document } = textEditor;
  const isJump = kind === vscode.TextEditorSelectionChangeKind.Command && selections[0].isEmpty;
  if (!isJump || document.languageId !== 'aetext' || textEditor !== vscode.window.activeTextEditor) {
    return;
  }
  const { line, character } = selections[0].active;
  if (
    character > 0 &&
    document.getText(new vscode.Range(line, character - 1, line, character + 1)) === '""'
  ) {
    // With `auto`, an empty list shows nothing rather than "No suggestions".
    void vscode.commands.executeCommand('editor.action.triggerSuggest', { auto: true });
  }
}
