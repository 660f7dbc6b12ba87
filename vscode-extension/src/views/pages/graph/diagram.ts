// The drawing of a graph, and the marks on it.

import type { Graph, PlayReport, Position, Range } from '../../protocol';
import { setAttributes, svg } from '../shared/dom';
import { atCursor, problemsIn } from '../shared/problems';
import { type Figures, figuresOf } from './figures';
import { boundsOf, type Box, type Point, pointOn } from './geometry';
import { keyOf, Placement } from './placement';
import { Router } from './routing';
import { ShapePool } from './shape_pool';
import { arrowName, drawNode, EdgeShape, placeAt } from './shapes';
import { Viewport } from './viewport';

/** A place in `Graph.nodes` or `Graph.edges`. */
export interface Item {
  kind: 'node' | 'edge';
  index: number;
}

const emptyGraph: Graph = { version: -1, indexing: false, problems: [], nodes: [], edges: [], params: [] };

export class Diagram {
  private readonly layers = { arrows: svg('g'), nodes: svg('g'), labels: svg('g') };
  /** The arrow that is being dragged out. */
  readonly draft = svg('path', { class: 'draft' });
  private readonly content = svg('g', {}, ...Object.values(this.layers), this.draft);
  readonly canvas = svg(
    'svg',
    { class: 'canvas', tabindex: 0, role: 'listbox', 'aria-label': 'Graph' },
    this.content,
  );
  readonly viewport = new Viewport(this.canvas, this.content);

  graph = emptyGraph;
  figures: Figures = { nodes: [], edges: [] };
  selected: Item | undefined;
  onSelect: () => void = () => undefined;

  private readonly placement = new Placement();
  private router = new Router([], []);
  private routedFor = '';
  private readonly nodePool = new ShapePool<SVGGElement>();
  private readonly edgePool = new ShapePool<EdgeShape>();
  private nodeShapes: SVGGElement[] = [];
  private edgeShapes: EdgeShape[] = [];
  private edgeOfTransition = new Map<number | undefined, number>();
  private readonly marked = new Map<string, SVGElement[]>();

  get boxes(): Box[] {
    return this.router.boxes;
  }

  show(graph: Graph): void {
    const before = this.graph;
    this.graph = graph;
    this.figures = figuresOf(graph);
    this.edgeOfTransition = new Map(graph.edges.map(({ transition }, index) => [transition, index]));
    const boxes = this.placement.place(graph, this.figures);
    const geometry = JSON.stringify([
      boxes,
      this.figures.edges.map((edge) => ({ ...edge, lines: undefined })),
    ]);
    if (geometry !== this.routedFor) {
      this.router = new Router(boxes, this.figures.edges, this.router);
      this.routedFor = geometry;
    }
    this.draw();
    this.select(this.sameItemAs(this.selected, before));
    if (before === emptyGraph) {
      this.fit();
    }
  }

  /** Makes the next `show` fetch the thumbnails again. */
  forgetPictures(): void {
    this.nodePool.outdate();
  }

  fit(): void {
    const around = this.router.routes.map(
      ({ label, curve }) => label ?? { ...pointOn(curve, 0.5), width: 0, height: 0 },
    );
    this.viewport.fit(boundsOf([...this.boxes, ...around]));
  }

  /** On the screen only, until the text follows. */
  moveNode(node: number, place: Point): void {
    this.routedFor = '';
    for (const edge of this.router.move(node, place)) {
      this.edgeShapes[edge].follow(this.router.routes[edge]);
    }
    placeAt(this.nodeShapes[node], place);
  }

  select(item: Item | undefined): void {
    this.selected = item;
    const attached = this.graph.edges.flatMap(({ from, to }, index): Item[] =>
      item?.kind === 'node' && (from === item.index || to === item.index) ? [{ kind: 'edge', index }] : [],
    );
    this.mark('selected', item ? [item] : []);
    this.mark('attached', attached);
    setAttributes(this.canvas, { 'aria-activedescendant': item ? `${item.kind}-${item.index}` : '' });
    this.onSelect();
  }

  itemUnder(target: EventTarget | null): Item | undefined {
    const name = target instanceof Element && target.closest<SVGElement>('[data-item]')?.dataset.item;
    const [kind, index] = name ? name.split('-') : [];
    return kind ? { kind: kind as Item['kind'], index: Number(index) } : undefined;
  }

  itemAt(position: Position): Item | undefined {
    const { nodes, edges } = this.graph;
    const items = [
      ...nodes.flatMap(({ kind }, index): Item[] => (kind === 'state' ? [{ kind: 'node', index }] : [])),
      ...edges.map((_, index): Item => ({ kind: 'edge', index })),
    ];
    return atCursor(items, (item) => this.rangeOf(item), position);
  }

  itemOfTransition(transition: number | undefined): Item | undefined {
    const index = this.edgeOfTransition.get(transition);
    return index === undefined ? undefined : { kind: 'edge', index };
  }

  rangeOf({ kind, index }: Item): Range {
    return kind === 'node' ? this.graph.nodes[index].range : this.graph.edges[index].range;
  }

  placeOf({ kind, index }: Item): Point {
    return kind === 'node' ? this.boxes[index] : pointOn(this.router.routes[index].curve, 0.5);
  }

  /** Gives these items the class, and takes it from those that had it. */
  mark(name: string, items: (Item | undefined)[]): void {
    const elements = items.flatMap((item) => (item ? this.elementsOf(item) : []));
    const kept = new Set(elements);
    this.marked.get(name)?.forEach((element) => kept.has(element) || element.classList.remove(name));
    elements.forEach((element) => element.classList.toggle(name, true));
    this.marked.set(name, elements);
  }

  showPlay({ state, blend, progress, weight, waysOut }: PlayReport): void {
    const node = (index?: number): Item[] => (index === undefined ? [] : [{ kind: 'node', index }]);
    const ready = waysOut.filter(({ heldBy }) => !heldBy);
    this.mark('current', node(state));
    this.mark('leaving', node(blend?.from === state ? undefined : blend?.from));
    this.mark(
      'way-out',
      waysOut.map(({ transition }) => this.itemOfTransition(transition)),
    );
    this.mark(
      'ready',
      ready.map(({ transition }) => this.itemOfTransition(transition)),
    );
    for (const shape of [...(this.marked.get('current') ?? []), ...(this.marked.get('leaving') ?? [])]) {
      shape.style.setProperty('--progress', String(progress));
      shape.style.setProperty('--weight', String(weight));
    }
  }

  private elementsOf({ kind, index }: Item): SVGElement[] {
    return kind === 'node'
      ? [this.nodeShapes[index]]
      : [this.edgeShapes[index].arrow, this.edgeShapes[index].label];
  }

  private draw(): void {
    const { graph, figures } = this;
    const nodeProblems = graph.nodes.map(({ kind, range }) =>
      kind === 'state' || kind === 'missing' ? problemsIn(range, graph.problems) : [],
    );
    const edgeProblems = graph.edges.map(({ range }) => problemsIn(range, graph.problems));
    const nodeLooks = graph.nodes.map((node, index) => [node, nodeProblems[index]]);
    const edgeLooks = graph.edges.map((edge, index) => [
      [arrowName(graph, edge), graph.nodes[edge.from].kind, edge.label, edge.manner],
      edgeProblems[index],
    ]);

    this.nodeShapes = this.nodePool.shapesFor(nodeLooks, (index) =>
      this.layers.nodes.appendChild(drawNode(graph.nodes[index], figures.nodes[index], nodeProblems[index])),
    );
    this.edgeShapes = this.edgePool.shapesFor(edgeLooks, (index) => {
      const shape = new EdgeShape(graph, graph.edges[index], figures.edges[index], edgeProblems[index]);
      this.layers.arrows.append(shape.arrow);
      this.layers.labels.append(shape.label);
      return shape;
    });
    this.nodeShapes.forEach((shape, index) => {
      placeAt(shape, this.boxes[index]);
      setAttributes(shape, { id: `node-${index}`, 'data-item': `node-${index}` });
    });
    this.edgeShapes.forEach((shape, index) => {
      shape.follow(this.router.routes[index]);
      setAttributes(shape.arrow, { id: `edge-${index}`, 'data-item': `edge-${index}` });
      setAttributes(shape.label, { 'data-item': `edge-${index}` });
    });
  }

  /** A node goes by its name. Else an item is the same only if none came or went, as after a rename. */
  private sameItemAs(item: Item | undefined, before: Graph): Item | undefined {
    if (item?.kind !== 'node') {
      return before.edges.length === this.graph.edges.length ? item : undefined;
    }
    const index = this.graph.nodes.map(keyOf).indexOf(keyOf(before.nodes[item.index]));
    if (index >= 0) {
      return { kind: 'node', index };
    }
    return before.nodes.length === this.graph.nodes.length ? item : undefined;
  }
}
