// The transitions out of the current state, each with what holds it back.

import type { PlayReport } from '../../protocol';
import type { Actions } from '../graph/actions';
import type { Diagram } from '../graph/diagram';
import { html, setText } from '../shared/dom';

export class WaysOut {
  readonly element = html('div', { class: 'ways' });
  /** In the order in which they are tried. */
  private rows: HTMLElement[] = [];
  private builtFor = '';
  private state: number | undefined;

  constructor(
    private readonly diagram: Diagram,
    private readonly actions: Actions,
  ) {}

  show({ state, waysOut, version }: PlayReport): void {
    const signature = `${version} ${state}`;
    if (signature !== this.builtFor) {
      this.builtFor = signature;
      this.build(state, waysOut);
    }
    waysOut.forEach(({ heldBy }, index) => {
      this.rows[index].classList.toggle('ready', !heldBy);
      setText(this.rows[index].lastElementChild!, heldBy || 'ready to fire');
    });
  }

  /** Those of Any State are tried first, but they are the same in every state, so they are listed last. */
  private build(state: number | undefined, waysOut: PlayReport['waysOut']): void {
    this.rows = waysOut.map(({ transition }, index) => this.row(transition, index + 1));
    const isShared = (row: HTMLElement): boolean => row.classList.contains('from-any');
    const shared = this.rows.filter(isShared);
    this.element.replaceChildren(...this.rows.filter((row) => !isShared(row)));
    if (shared.length > 0) {
      this.element.append(html('h3', { class: 'quiet' }, 'From Any State, tried first'), ...shared);
    }
    this.element.dataset.empty =
      state === undefined
        ? 'Play to see what holds each transition back.'
        : 'No transition leaves this state.';
    if (state !== this.state) {
      this.state = state;
      this.element.scrollTop = 0;
    }
  }

  private row(transition: number, turn: number): HTMLElement {
    const { nodes, edges } = this.diagram.graph;
    const item = this.diagram.itemOfTransition(transition);
    const edge = item && edges[item.index];
    const row = html(
      'button',
      { class: `row from-${edge && nodes[edge.from].kind}` },
      html('span', { class: 'turn quiet', title: 'Its place in the order of trying' }, String(turn)),
      html('b', {}, `→ ${edge ? nodes[edge.to].name : '?'}`),
      ' ',
      html('span', { class: 'quiet' }),
    );
    row.addEventListener('click', () => this.actions.choose(item));
    row.addEventListener('pointerenter', () => this.diagram.mark('hovered', [item]));
    row.addEventListener('pointerleave', () => this.diagram.mark('hovered', []));
    return row;
  }
}
