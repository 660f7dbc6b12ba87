import type { Problem } from '../../protocol';
import { html } from './dom';
import { onHostMessage } from './host';
import { reveal, worstOf } from './problems';

const noticeMilliseconds = 6000;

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
