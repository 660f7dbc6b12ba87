// The server's answers about tests. docs/protocol.md describes them.

import * as vscode from 'vscode';
import type { Range, TickInput } from '../views/protocol';

export interface ListedTest {
  name: string;
  kind: 'test' | 'never' | 'can';
  range: Range;
}

export interface TestResult {
  name: string;
  status: 'passed' | 'failed' | 'undecided';
  message: string;
  range: Range;
  taken: number[];
  hasTrace: boolean;
  trace?: TickInput[];
}

export interface FileResults {
  /** The errors of the file and of its controller. */
  errors?: string;
  controller?: { uri: string; transitions: Range[] };
  results: TestResult[];
}

export function asRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}
