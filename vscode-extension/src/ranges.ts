// VS Code takes its own classes, not the protocol's plain objects.

import * as vscode from 'vscode';
import type { Range } from './views/protocol';

export function asRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}
