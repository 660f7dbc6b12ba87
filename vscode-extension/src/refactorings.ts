// The refactorings that ask something first. The server words each question, and judges each answer.

import * as vscode from 'vscode';
import type { Position, WorkspaceEdit } from 'vscode-languageclient/node';
import { applyAndSettle } from './other_files';
import { warn } from './plain_text';
import { askQuestion, type Question } from './questions';
import type { Server } from './server';

export const refactorCommand = 'aetext.refactor';

interface Refactoring {
  textDocument: { uri: string; version?: number };
  position: Position;
  name: string;
  /** Absent if the user must be asked. */
  answer?: string[];
}

export function registerRefactorings(context: vscode.ExtensionContext, server: Server): void {
  context.subscriptions.push(
    vscode.commands.registerCommand(refactorCommand, (refactoring: Refactoring) =>
      refactor(server, refactoring).catch(warn),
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
  const edit = await server.asEdit(change);
  if (document.version !== version || !(await applyAndSettle(edit, uri))) {
    throw new Error('The file has changed meanwhile. Choose the action again.');
  }
}

async function ask(server: Server, refactoring: Refactoring): Promise<string[] | undefined> {
  const question = await server.request<Question>('aetext/refactorQuestion', refactoring);
  return askQuestion(question, (answer) =>
    server.request('aetext/refactor', { ...refactoring, answer, checkOnly: true }),
  );
}
