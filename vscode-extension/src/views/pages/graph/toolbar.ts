// The buttons above the graph, and the search.

import { iconButton, textButton } from '../shared/controls';
import { html, onKeys, setText } from '../shared/dom';
import type { Actions } from './actions';
import type { Diagram, Item } from './diagram';

export const zoomStep = 1.25;

export class Search {
  readonly input = html('input', { type: 'search', placeholder: 'Find state or cond', 'aria-label': 'Find' });
  readonly count = html('span', { class: 'quiet', role: 'status' });
  private matches: Item[] = [];
  private current = 0;

  constructor(private readonly diagram: Diagram) {
    this.input.addEventListener('input', () => {
      this.update();
      this.go(0);
    });
    onKeys(this.input, {
      Enter: () => this.go(this.current + 1),
      'Shift+Enter': () => this.go(this.current - 1),
      Escape: () => {
        this.input.value = '';
        this.update();
        diagram.canvas.focus();
      },
    });
  }

  update(): void {
    const wanted = this.input.value.trim().toLowerCase();
    const { nodes, edges } = this.diagram.graph;
    const found = (kind: Item['kind'], texts: string[]): Item[] =>
      texts.flatMap((text, index) =>
        wanted && text.toLowerCase().includes(wanted) ? [{ kind, index }] : [],
      );
    this.matches = [
      ...found(
        'node',
        nodes.map(({ name }) => name),
      ),
      ...found(
        'edge',
        edges.map(({ label }) => label.join('\n')),
      ),
    ];
    this.diagram.mark('match', this.matches);
    this.diagram.canvas.classList.toggle('searching', wanted !== '');
    setText(this.count, wanted && `${this.matches.length} found`);
  }

  private go(place: number): void {
    if (this.matches.length > 0) {
      this.current = (place + this.matches.length) % this.matches.length;
      this.diagram.select(this.matches[this.current]);
      this.diagram.viewport.goTo(this.diagram.placeOf(this.matches[this.current]));
    }
  }
}

export function buildToolbar(diagram: Diagram, actions: Actions, search: Search): HTMLElement {
  const connect = iconButton('connect', 'Add transition (T)', () => actions.addTransition());
  const rename = iconButton('rename', 'Rename state (F2)', () => actions.rename());
  const entry = iconButton('entry', 'Set as entry (E)', () => actions.setEntry());
  const remove = iconButton('remove', 'Delete (Del)', () => actions.remove());
  diagram.onSelect = () => {
    const kind = actions.selectedNode?.kind;
    connect.disabled = kind === undefined || kind === 'missing';
    rename.disabled = entry.disabled = kind !== 'state';
    remove.disabled = kind !== 'state' && actions.selectedTransition === undefined;
  };
  return html(
    'div',
    { class: 'bar', role: 'toolbar', 'aria-label': 'Edit' },
    iconButton('addState', 'Add state (N)', () => actions.addState()),
    connect,
    rename,
    entry,
    remove,
    html('span', { class: 'divider' }),
    textButton('Tidy layout', 'Lay every state out afresh, and write its pos', () => actions.tidy()),
    html('span', { class: 'gap' }),
    search.count,
    search.input,
    iconButton('zoomOut', 'Zoom out (-)', () => diagram.viewport.zoomBy(1 / zoomStep)),
    iconButton('zoomIn', 'Zoom in (+)', () => diagram.viewport.zoomBy(zoomStep)),
    iconButton('fit', 'Fit (0)', () => diagram.fit()),
  );
}
