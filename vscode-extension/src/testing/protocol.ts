// The server's answers about tests. docs/requests.md describes them.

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
