// The field that finds states by name, and transitions by their conds.

import type { GraphNode } from '../../protocol';
import { html, setText } from '../shared/dom';
import { onKeys } from '../shared/input';
import type { Diagram, Item } from './diagram';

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
    const { nodes, edges, moves } = this.diagram.graph;
    const found = (kind: Item['kind'], all: (GraphNode | { label: string[] })[]): Item[] =>
      all.flatMap((each, index) => {
        const text = 'label' in each ? each.label.join('\n') : each.name;
        return wanted && text.toLowerCase().includes(wanted) ? [{ kind, index }] : [];
      });
    this.matches = [...found('node', nodes), ...found('edge', edges)];
    this.diagram.mark('match', [...this.matches, ...found('move', moves)]);
    this.diagram.canvas.classList.toggle('searching', wanted !== '');
    setText(this.count, wanted && `${this.matches.length} found`);
  }

  private go(place: number): void {
    if (this.matches.length > 0) {
      this.current = (place + this.matches.length) % this.matches.length;
      this.diagram.select(this.matches[this.current]);
      this.diagram.bringIntoSight(this.matches[this.current]);
    }
  }
}
