// What the user can do to the graph, by whatever means. Each change goes to the text, and comes back from there.
// An edit may wait for others, so it looks its subject up again when its turn comes.

import type { Outcome } from '../../messages';
import type { GraphEdge, GraphEdit, GraphNode, Pos } from '../../protocol';
import type { EditQueue } from '../shared/edit_queue';
import { callHost, ignoreKeysUntil } from '../shared/host';
import { reveal } from '../shared/problems';
import { snapped } from './layout/auto_layout';
import { BoxIndex } from './box_index';
import type { Diagram, Item } from './diagram';
import type { Point } from './geometry';
import { keyOf, nearestFree } from './layout/placement';

interface Move {
  node: GraphNode;
  place: Point;
}

function posOf({ x, y }: Point): Pos {
  return [x, y];
}

/** For a call that opens a box to type in. */
function asking(call: Promise<Outcome>): Promise<Outcome> {
  ignoreKeysUntil(call);
  return call;
}

export class Actions {
  /** The move that the user is making, and those that the text does not have yet. */
  private carried: Move | undefined;
  private readonly dropped = new Set<Move>();

  constructor(
    private readonly diagram: Diagram,
    private readonly edits: EditQueue,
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
    [...this.dropped, this.carried].forEach((move) => move && this.showMove(move));
  }

  choose(item: Item | undefined, focusText = false): void {
    if (item) {
      this.diagram.select(item);
      this.diagram.bringIntoSight(item);
      reveal(this.diagram.rangeOf(item), focusText);
    }
  }

  chooseNode(node: GraphNode): void {
    this.withNode(node, (index) => this.choose({ kind: 'node', index }));
  }

  /** On the screen only, until `drop` or `putBack`. */
  carry(node: GraphNode, place: Point): void {
    this.carried = { node, place };
    this.showMove(this.carried);
  }

  drop(): void {
    const move = this.carried;
    if (!move) {
      return;
    }
    this.carried = undefined;
    this.dropped.add(move);
    const pos = posOf(move.place);
    this.edit(
      () => this.withNode(move.node, (node) => ({ kind: 'move', moves: [{ node, pos }] })),
      () => {
        this.dropped.delete(move);
        this.redraw();
      },
    );
  }

  putBack(): void {
    this.carried = undefined;
    this.redraw();
  }

  tidy(): void {
    const tidied = (): GraphEdit => {
      const { graph } = this.diagram;
      const moves = this.diagram
        .tidyPlaces()
        .map((place, node) => ({ node, pos: posOf(place) }))
        .filter(({ node }) => graph.nodes[node].kind !== 'missing');
      return { kind: 'move', moves };
    };
    this.edit(tidied, () => this.diagram.fit());
  }

  addState(near = this.diagram.viewport.centre): void {
    this.edits.add(
      (version) => {
        const taken = new BoxIndex(40);
        this.diagram.boxes.forEach((box) => taken.add(box));
        const pos = posOf(nearestFree({ ...snapped(near), width: 124, height: 48 }, taken));
        return asking(callHost('addState', { version, suggestion: this.unusedName(), pos }));
      },
      (changed) => changed && this.chooseNode(this.states[this.states.length - 1]),
    );
  }

  connect(source: GraphNode, target: GraphNode): void {
    this.addArrow(source, (version, from) =>
      this.withNode(target, (to) => callHost('edit', { version, edit: { kind: 'connect', from, to } })),
    );
  }

  addTransition(): void {
    const source = this.selectedNode;
    if (source && source.kind !== 'missing') {
      this.addArrow(source, (version, from) =>
        asking(callHost('addTransition', { version, from, targets: this.states.map(({ name }) => name) })),
      );
    }
  }

  rename(): void {
    const state = this.selectedNode;
    if (state?.kind === 'state') {
      this.edits.add((version) =>
        this.withNode(state, (node) => {
          const { name, selectionRange } = this.diagram.graph.nodes[node];
          return asking(callHost('rename', { version, name, position: selectionRange.start }));
        }),
      );
    }
  }

  setEntry(): void {
    const state = this.selectedNode;
    if (state?.kind === 'state') {
      this.edit(() => this.withNode(state, (node) => ({ kind: 'setEntry', node })));
    }
  }

  remove(): void {
    const { selected, graph } = this.diagram;
    const state = this.selectedNode;
    if (state?.kind === 'state') {
      this.edit(() => this.withNode(state, (node) => ({ kind: 'deleteState', node })));
    } else if (selected && this.selectedTransition !== undefined) {
      const edge = graph.edges[selected.index];
      const arrow = this.describe(edge);
      this.edit(() => {
        const { edges } = this.diagram.graph;
        const transition = (edges.includes(edge) ? edge : edges.find((each) => this.describe(each) === arrow))
          ?.transition;
        return transition === undefined ? undefined : { kind: 'deleteTransition', transition };
      });
    }
  }

  private get states(): GraphNode[] {
    return this.diagram.graph.nodes.filter(({ kind }) => kind === 'state');
  }

  private unusedName(): string {
    const names = new Set(this.states.map(({ name }) => name));
    let number = names.size + 1;
    while (names.has(`State${number}`)) {
      number++;
    }
    return `State${number}`;
  }

  /** Gives `use` the node's place in today's graph, if it still has one. Two states may share a name. */
  private withNode<Result>(node: GraphNode, use: (index: number) => Result): Result | undefined {
    const { nodes } = this.diagram.graph;
    const isNamesake = (other: GraphNode): boolean => keyOf(other) === keyOf(node);
    const onItsLine = nodes.findIndex(
      (other) => isNamesake(other) && other.range.start.line === node.range.start.line,
    );
    const index = onItsLine < 0 ? nodes.findIndex(isNamesake) : onItsLine;
    return index < 0 ? undefined : use(index);
  }

  private describe({ from, to, label, manner }: GraphEdge): string {
    const { nodes } = this.diagram.graph;
    return JSON.stringify([keyOf(nodes[from]), keyOf(nodes[to]), label, manner]);
  }

  private showMove({ node, place }: Move): void {
    this.withNode(node, (index) => this.diagram.moveNode(index, place));
  }

  /** A node whose move came to nothing goes back to where the text has it. */
  private redraw(): void {
    this.diagram.show(this.diagram.graph);
    this.graphChanged();
  }

  /** Afterwards chooses the new arrow, whose conds the user will want to write next. */
  private addArrow(
    source: GraphNode,
    ask: (version: number, from: number) => Promise<Outcome> | undefined,
  ): void {
    const arrows = (): string[] => this.diagram.graph.edges.map((edge) => this.describe(edge));
    let before: string[] = [];
    this.edits.add(
      (version) => {
        before = arrows();
        return this.withNode(source, (from) => ask(version, from));
      },
      (changed) => {
        const index = changed ? arrows().findIndex((arrow, place) => arrow !== before[place]) : -1;
        this.choose(index < 0 ? undefined : { kind: 'edge', index });
      },
    );
  }

  private edit(editOf: () => GraphEdit | undefined, then?: () => void): void {
    this.edits.add((version) => {
      const edit = editOf();
      return edit && callHost('edit', { version, edit });
    }, then);
  }
}
