// Ties the text's problems and cursor to what a page draws.

import type { Position, Problem, Range, Severity } from '../../protocol';
import { callHost, ignoreKeysUntil } from './host';

const worstFirst: Severity[] = ['error', 'warning', 'hint'];

function compare(a: Position, b: Position): number {
  return a.line - b.line || a.character - b.character;
}

function contains(range: Range, position: Position): boolean {
  return compare(range.start, position) <= 0 && compare(position, range.end) <= 0;
}

/** The item that the cursor is in, or else the first that starts on its line. */
export function atCursor<Item>(
  items: Item[],
  rangeOf: (item: Item) => Range,
  cursor: Position,
): Item | undefined {
  return (
    items.find((item) => contains(rangeOf(item), cursor)) ??
    items.find((item) => rangeOf(item).start.line === cursor.line)
  );
}

export function hasSyntaxError(problems: Problem[]): boolean {
  return problems.some(({ code }) => code === 'syntax');
}

export function problemsIn(range: Range, problems: Problem[]): Problem[] {
  return problems.filter((problem) => contains(range, problem.range.start));
}

export function worstOf(problems: Problem[]): Severity | undefined {
  return worstFirst.find((severity) => problems.some((problem) => problem.severity === severity));
}

export function reveal(range: Range, focus = false): void {
  const shown = callHost('reveal', { range, focus }).catch(() => undefined);
  if (focus) {
    ignoreKeysUntil(shown);
  }
}
