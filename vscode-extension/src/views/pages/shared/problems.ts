// Ties the text's problems and cursor to what a page draws, and sums the problems up.

import type { Position, Problem, Range, Severity } from '../../protocol';
import { html } from './dom';
import { callHost, onHostMessage } from './host';

const worstFirst: Severity[] = ['error', 'warning', 'hint'];
const noticeMilliseconds = 6000;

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
  callHost('reveal', { range, focus }).catch(() => undefined);
}

/** A line over the drawing: the first problem of the text, or for a while why an action was refused. */
export class StatusLine {
  readonly element = html('div', { class: 'status', role: 'status' });
  private problems: Problem[] = [];
  private timer: number | undefined;

  constructor() {
    onHostMessage('unavailable', ({ reason }) => {
      this.element.replaceChildren(html('span', { class: 'error' }, reason));
    });
  }

  showProblems(problems: Problem[]): void {
    this.problems = problems;
    if (this.timer === undefined) {
      this.render();
    }
  }

  notify(message: string): void {
    window.clearTimeout(this.timer);
    this.element.replaceChildren(html('span', { class: 'warning' }, message));
    this.timer = window.setTimeout(() => {
      this.timer = undefined;
      this.render();
    }, noticeMilliseconds);
  }

  private render(): void {
    const severity = worstOf(this.problems);
    const worst = this.problems.filter((problem) => problem.severity === severity);
    if (!severity || severity === 'hint') {
      this.element.replaceChildren();
      return;
    }
    const [first] = worst;
    const count = html('b', {}, `${worst.length} ${severity}${worst.length > 1 ? 's' : ''}`);
    const place = ` Line ${first.range.start.line + 1}: ${first.message}`;
    const button = html('button', { class: severity, title: first.message }, count, place);
    button.addEventListener('click', () => reveal(first.range, true));
    this.element.replaceChildren(button);
  }
}
