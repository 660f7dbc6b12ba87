import type { Model } from '../../protocol';
import { html } from './dom';
import { onHostMessage } from './host';
import { reveal, worstOf } from './problems';

/** The page's last line: the first problem of the text, or why an action was refused. */
export class StatusLine {
  readonly element = html('div', { class: 'status', role: 'status' }, html('span', {}, 'Reading…'));
  private model: Model | undefined;
  private refusal: string | undefined;

  constructor() {
    onHostMessage('model', ({ model }) => {
      const factsOf = (of?: Model): string => JSON.stringify([of?.version, of?.indexing, of?.problems]);
      if (factsOf(model) !== factsOf(this.model)) {
        this.model = model;
        document.body.classList.remove('unavailable');
        this.showRefusal(undefined);
      }
    });
    onHostMessage('unavailable', ({ reason }) => {
      this.model = undefined;
      document.body.classList.add('unavailable');
      this.element.replaceChildren(html('span', { class: 'error' }, reason));
    });
    // Not on the press: a long refusal takes more lines, and the drawing would move under the pointer.
    window.addEventListener('click', () => this.dismiss(), { capture: true });
    window.addEventListener('keydown', () => this.dismiss(), { capture: true });
    window.addEventListener('blur', () => this.dismiss());
  }

  /** It stays until the text changes or the user goes on to something else. */
  showRefusal(refusal: string | undefined): void {
    this.refusal = refusal;
    if (refusal !== undefined) {
      this.element.replaceChildren(html('span', { class: 'warning' }, refusal));
    } else if (this.model) {
      this.element.replaceChildren(summaryOf(this.model));
    }
  }

  private dismiss(): void {
    if (this.refusal !== undefined) {
      this.showRefusal(undefined);
    }
  }
}

function summaryOf({ problems, indexing }: Model): HTMLElement {
  const severity = worstOf(problems);
  if (!severity || severity === 'hint') {
    return html('span', {}, indexing ? 'Reading the project…' : 'No errors or warnings');
  }
  const worst = problems.filter((problem) => problem.severity === severity);
  const [first] = worst;
  const count = html('b', {}, `${worst.length} ${severity}${worst.length > 1 ? 's' : ''}`);
  const place = ` Line ${first.range.start.line + 1}: ${first.message}`;
  const button = html('button', { class: severity, title: first.message }, count, place);
  button.addEventListener('click', () => reveal(first.range, true));
  return button;
}
