// Counts, for each transition of each controller, the tests that took it.

import * as vscode from 'vscode';
import { asRange } from '../ranges';
import type { FileResults } from './protocol';

export class ControllerCoverage extends vscode.FileCoverage {
  constructor(
    uri: string,
    readonly transitions: vscode.StatementCoverage[],
  ) {
    const taken = transitions.filter(({ executed }) => executed).length;
    super(vscode.Uri.parse(uri), new vscode.TestCoverageCount(taken, transitions.length));
  }
}

export function coverageOf(files: FileResults[]): ControllerCoverage[] {
  const controllers = new Map(
    files.flatMap(({ controller: one }) => (one ? [[one.uri, one.transitions]] : [])),
  );
  return [...controllers].map(([uri, ranges]) => {
    const counts = ranges.map(() => 0);
    const results = files.flatMap((file) => (file.controller?.uri === uri ? file.results : []));
    results.flatMap(({ taken }) => taken).forEach((transition) => counts[transition]++);
    return new ControllerCoverage(
      uri,
      ranges.map((range, index) => new vscode.StatementCoverage(counts[index], asRange(range))),
    );
  });
}
