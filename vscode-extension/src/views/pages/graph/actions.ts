// What the user can do to the graph, by whatever means. Each change goes to the text, and comes back from there.

import type { GraphEdit, GraphNode, Pos } from '../../protocol';
import { callHost } from '../shared/host';
import { reveal } from '../shared/problems';
import type { StatusLine } from '../shared/status_line';
import { autoLayout, snapped } from './auto_layout';
import { BoxIndex } from './box_index';
import type { Diagram, Item } from './diagram';
import type { Point } from './geometry';
import { nearestFree } from './placement';

function posOf({ x, y }: Point): Pos {
  return [x, y];
}

export class Actions {
  /** Runs once the graph of the changed text is drawn. */
  private afterChange: { version: number; run: () => void } | undefined;

  constructor(
    private readonly diagram: Diagram,
    private readonly status: StatusLine,
  ) {}

  get selectedNode(): (GraphNode & { index: number }) | undefined {
    const { selected, graph } = this.diagram;
    return selected?.kind === 'node' ? { ...graph.nodes[selected.index], index: selected.index } : undefined;
  }

  get selectedTransition(): number | undefined {
    const { selected, graph } = this.diagram;
    return selected?.kind === 'edge' ? graph.edges[selected.index].transition : undefined;
  }

  graphChanged(): void {
    if (this.afterChange && this.afterChange.version !== this.diagram.graph.version) {
      this.afterChange.run();
      this.afterChange = undefined;
    }
  }

  choose(item: Item | undefined, focusText = false): void {
    if (item) {
      this.diagram.select(item);
      this.diagram.viewport.bringIntoSight(this.diagram.placeOf(item));
      reveal(this.diagram.rangeOf(item), focusText);
    }
  }

  move(node: number, place: Point): void {
    this.edit({ kind: 'move', moves: [{ node, pos: posOf(place) }] });
  }

  tidy(): void {
    const { graph, figures } = this.diagram;
    const moves = autoLayout(graph, figures)
      .map((place, node) => ({ node, pos: posOf(place) }))
      .filter(({ node }) => graph.nodes[node].kind !== 'missing');
    this.edit({ kind: 'move', moves }, () => this.diagram.fit());
  }

  addState(near = this.diagram.viewport.centre): void {
    const taken = new BoxIndex(40);
    this.diagram.boxes.forEach((box) => taken.add(box));
    const pos = posOf(nearestFree({ ...snapped(near), width: 124, height: 48 }, taken));
    this.change(
      (version) => callHost('addState', { version, pos }),
      () =>
        this.choose({
          kind: 'node',
          index: this.diagram.graph.nodes.findLastIndex(({ kind }) => kind === 'state'),
        }),
    );
  }

  connect(from: number, to: number): void {
    this.edit({ kind: 'connect', from, to }, this.choosingNewArrow());
  }

  addTransition(): void {
    const from = this.selectedNode;
    if (from && from.kind !== 'missing') {
      const targets = this.diagram.graph.nodes.filter(({ kind }) => kind === 'state').map(({ name }) => name);
      this.change(
        (version) => callHost('addTransition', { version, from: from.index, targets }),
        this.choosingNewArrow(),
      );
    }
  }

  rename(): void {
    const node = this.selectedNode;
    if (node?.kind === 'state') {
      this.change((version) =>
        callHost('rename', { version, name: node.name, position: node.selectionRange.start }),
      );
    }
  }

  setEntry(): void {
    const node = this.selectedNode;
    if (node?.kind === 'state') {
      this.edit({ kind: 'setEntry', node: node.index });
    }
  }

  remove(): void {
    const [node, transition] = [this.selectedNode, this.selectedTransition];
    if (node?.kind === 'state') {
      this.edit({ kind: 'deleteState', node: node.index });
    } else if (transition !== undefined) {
      this.edit({ kind: 'deleteTransition', transition });
    }
  }

  history(command: 'undo' | 'redo'): void {
    callHost('history', { command }).catch((error: Error) => this.status.notify(error.message));
  }

  /** For after an edit: chooses the arrow that it added, whose conds the user will want to write next. */
  private choosingNewArrow(): () => void {
    const arrows = (): string[] =>
      this.diagram.graph.edges.map(({ from, to, label }) => `${from} ${to} ${label.join()}`);
    const before = arrows();
    return () => {
      const index = arrows().findIndex((arrow, place) => arrow !== before[place]);
      this.choose(index < 0 ? undefined : { kind: 'edge', index });
    };
  }

  private edit(edit: GraphEdit, then?: () => void): void {
    this.change((version) => callHost('edit', { version, edit }), then);
  }

  private change(ask: (version: number) => Promise<boolean>, then: () => void = () => undefined): void {
    const { version } = this.diagram.graph;
    void ask(version)
      .catch((error: Error) => this.status.notify(error.message))
      .then((changed) => {
        if (changed) {
          this.afterChange = { version, run: then };
          this.graphChanged();
        } else {
          // A dragged node goes back to where the text has it.
          this.diagram.show(this.diagram.graph);
        }
      });
  }
}
