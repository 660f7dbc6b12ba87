// The refactorings that ask something first. The server words each question, and judges each answer.

import * as vscode from 'vscode';
import type { Position, WorkspaceEdit } from 'vscode-languageclient/node';
import { applyAndSettle } from './other_files';
import type { Server } from './server';

export const refactorCommand = 'aetext.refactor';

interface Refactoring {
  textDocument: { uri: string; version?: number };
  position: Position;
  name: string;
  /** Absent if the user must be asked. */
  answer?: string[];
}

interface Question {
  form: 'text' | 'one' | 'many';
  title: string;
  prompt: string;
  text: string;
  choices: { value: string; detail: string }[];
}

/** Gives the reason for refusing an answer, or nothing. */
type Judge = (answer: string[]) => Promise<string | undefined>;

export function registerRefactorings(context: vscode.ExtensionContext, server: Server): void {
  context.subscriptions.push(
    vscode.commands.registerCommand(refactorCommand, (refactoring: Refactoring) =>
      refactor(server, refactoring).catch(
        (error: Error) => void vscode.window.showWarningMessage(withoutLinks(error.message)),
      ),
    ),
  );
}

async function refactor(server: Server, refactoring: Refactoring): Promise<void> {
  const uri = vscode.Uri.parse(refactoring.textDocument.uri);
  const document = await vscode.workspace.openTextDocument(uri);
  const version = document.version;
  const answer = refactoring.answer ?? (await ask(server, refactoring));
  if (!answer) {
    return;
  }
  const change = await server.request<WorkspaceEdit>('aetext/refactor', { ...refactoring, answer });
  const edit = await (await server.client()).protocol2CodeConverter.asWorkspaceEdit(change);
  if (document.version !== version || !(await applyAndSettle(edit, uri))) {
    throw new Error('The file has changed meanwhile. Choose the action again.');
  }
}

async function ask(server: Server, refactoring: Refactoring): Promise<string[] | undefined> {
  const question = await server.request<Question>('aetext/refactorQuestion', refactoring);
  const judge: Judge = (answer) =>
    server.request('aetext/refactor', { ...refactoring, answer, checkOnly: true }).then(
      () => undefined,
      (error: Error) => withoutLinks(error.message),
    );
  return question.form === 'text' ? askForText(question, judge) : askForChoices(question, judge);
}

async function askForText(question: Question, judge: Judge): Promise<string[] | undefined> {
  // A name or a number is typed over, but a transition is edited.
  const start = question.text.endsWith('}') ? question.text.length : 0;
  const typed = await vscode.window.showInputBox({
    title: question.title,
    prompt: question.prompt,
    value: question.text,
    valueSelection: [start, question.text.length],
    ignoreFocusOut: true,
    validateInput: (text) => judge([text]),
  });
  return typed === undefined ? undefined : [typed];
}

/** After a refusal the list stays open, with its ticks, and the reason as its title. */
function askForChoices(question: Question, judge: Judge): Promise<string[] | undefined> {
  const list = vscode.window.createQuickPick<vscode.QuickPickItem & { value: string }>();
  list.title = question.title;
  list.placeholder = question.prompt;
  list.canSelectMany = question.form === 'many';
  list.ignoreFocusOut = true;
  list.items = question.choices.map(({ value, detail }) => ({
    value,
    label: withoutIcons(value),
    description: withoutIcons(detail),
  }));
  return new Promise<string[] | undefined>((resolve) => {
    list.onDidAccept(async () => {
      const chosen = list.selectedItems.length > 0 ? list.selectedItems : list.activeItems;
      const answer = chosen.map(({ value }) => value);
      const refusal = await judge(answer);
      if (refusal) {
        list.title = refusal;
      } else {
        resolve(answer);
      }
    });
    list.onDidChangeValue(() => (list.title = question.title));
    list.onDidHide(() => resolve(undefined));
    list.show();
  }).finally(() => void list.dispose());
}

/** In a list, `$(name)` would show as an icon. */
function withoutIcons(text: string): string {
  return text.replaceAll('$(', '$\u200b(');
}

/** In a message, `[text](command:name)` would show as a link. */
function withoutLinks(text: string): string {
  return text.replaceAll('](', ']\u200b(');
}
