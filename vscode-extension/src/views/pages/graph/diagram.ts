// The drawing of a graph: where it is looked at from, what is in focus, and the marks on it.

import type { Graph, PlayReport, Position, Range } from '../../protocol';
import { setAttributes, svg } from '../shared/dom';
import { atCursor } from '../shared/problems';
import { autoLayout } from './layout/auto_layout';
import { type Figures, figuresOf } from './drawing/figures';
import { arrowOf, type Focus, focusOnMove, focusOnNode, focusOnRoute, type Item } from './drawing/focus';
import { Minimap } from './drawing/minimap';
import { Sheet } from './drawing/sheet';
import { noStretch, richestLevel, scaleOf, type Zoom, ZoomLevels } from './drawing/zoom_levels';
import type { Box, Point } from './geometry';
import { keyOf, Placement } from './layout/placement';
import { Viewport } from './viewport';

export type { Item };

const emptyGraph: Graph = {
  version: -1,
  indexing: false,
  problems: [],
  nodes: [],
  edges: [],
  moves: [],
  params: [],
};
/** Arrows are routed again once panning and zooming have rested for this long. */
const restMilliseconds = 70;
/** A graph that cannot fit opens this much further in than it must, which leaves room for labels. */
const elbowRoom = 1.25;
/** In pixels. A status line that comes or goes must not move the picture. */
const slightResize = 32;

const nodeItem = (index: number): Item => ({ kind: 'node', index });

export class Diagram {
  private readonly sheet = new Sheet();
  /** The arrow that is being dragged out. */
  readonly draft = svg('path', { class: 'draft' });
  private readonly content = svg('g', {}, this.sheet.element, this.draft);
  readonly canvas = svg(
    'svg',
    { class: 'canvas', tabindex: 0, role: 'listbox', 'aria-label': 'Graph' },
    this.content,
  );
  readonly viewport: Viewport = new Viewport(this.canvas, this.content, {
    leastZoom: (stretch) => this.levels.leastFactor(stretch),
    viewChanged: () => this.viewChanged(),
  });
  readonly minimap = new Minimap((place) => this.viewport.centreOn(place));
  readonly placement = new Placement();

  graph = emptyGraph;
  selected: Item | undefined;
  onViewChanged: () => void = () => undefined;
  onSelect: () => void = () => undefined;

  private figures: Figures = { nodes: [], arrows: [] };
  private places: Point[] = [];
  private level = richestLevel;
  private drawnZoom: Zoom = this.viewport.zoom;
  private fittedSize = { width: 0, height: 0 };
  private holding = false;
  private rest: number | undefined;
  /** Until the user touches the graph or its text, the automatic layout follows the pane's shape. */
  private untouched = true;
  /** The state or move in focus: the one that was last selected or played. */
  private subject: Item | undefined;
  private focus: Focus | undefined;
  private playedState: number | undefined;
  private routeGoal: number | undefined;
  private edgeOfTransition = new Map<number | undefined, number>();
  private readonly marks = new Map<string, { items: Item[]; elements: SVGElement[] }>();

  constructor() {
    new ResizeObserver(() => this.resized()).observe(this.canvas);
    for (const type of ['pointerdown', 'keydown']) {
      window.addEventListener(type, () => (this.untouched = false), { capture: true });
    }
  }

  /** As large as they are drawn at this zoom. */
  get boxes(): Box[] {
    return this.places.map((place, node) => ({ ...this.sheet.boxOf(node), ...place }));
  }

  show(graph: Graph): void {
    const before = this.graph;
    this.graph = graph;
    this.untouched &&= before === emptyGraph || before.version === graph.version;
    this.figures = figuresOf(graph);
    this.edgeOfTransition = new Map(graph.edges.map(({ transition }, index) => [transition, index]));
    this.places = this.placement.place(graph, this.figures, this.viewport.size);
    this.selected = sameItem(this.selected, before, graph);
    this.subject = sameItem(this.subject, before, graph);
    this.playedState =
      this.playedState === undefined ? undefined : sameItem(nodeItem(this.playedState), before, graph)?.index;
    this.routeGoal = undefined;
    for (const mark of this.marks.values()) {
      mark.items = mark.items.flatMap((item) => sameItem(item, before, graph) ?? []);
    }
    if (before === emptyGraph) {
      this.fit();
    } else {
      this.draw();
    }
    this.markSelected();
  }

  /** Makes the next `show` fetch the thumbnails again. */
  forgetPictures(): void {
    this.sheet.forgetPictures();
  }

  /** Shows every state, or if their names cannot all fit, those around the one in focus or the entry. */
  fit(): void {
    if (this.graph === emptyGraph) {
      return;
    }
    const { levels } = this;
    this.fittedSize = this.viewport.size;
    const fitting = levels.fitting(this.fittedSize);
    if (fitting) {
      this.viewport.show(fitting.zoom, fitting.centre);
    } else {
      const entry = this.graph.edges.find(({ transition }) => transition === undefined)?.to ?? 0;
      const centre = this.places[this.subject ? this.nodeOf(this.subject) : entry];
      const zoom = { factor: levels.leastFactor(noStretch) * elbowRoom, stretch: noStretch };
      this.viewport.show(zoom, levels.centreNear(centre, zoom, this.fittedSize));
    }
    this.level = fitting?.level ?? levels.levelAt(this.viewport.zoom);
    this.drawnZoom = this.viewport.zoom;
    this.draw();
  }

  /** As if the user had panned and zoomed there. */
  steerTo(zoom: Zoom, centre: Point): void {
    this.untouched = false;
    this.viewport.zoom = zoom;
    this.viewport.centreOn(centre);
  }

  /** A fresh place for every node. */
  tidyPlaces(): Point[] {
    return autoLayout(this.graph, this.figures, this.viewport.size);
  }

  /** On the screen only, until the text follows. */
  moveNode(node: number, { x, y }: Point): void {
    this.places[node] = { x, y };
    this.sheet.moveNode(node, this.places[node], this.holding);
  }

  /** Whether the pointer holds the node that moves. */
  hold(holding: boolean): void {
    this.holding = holding;
    if (!holding) {
      this.sheet.putDown();
    }
  }

  select(item: Item | undefined): void {
    this.selected = item;
    const staysInFocus =
      item?.kind === 'edge' && this.focus?.arrows.has(item.index) && this.routeGoal === undefined;
    if (!staysInFocus) {
      const played = this.playedState === undefined ? undefined : nodeItem(this.playedState);
      this.focusOn(item?.kind === 'edge' ? nodeItem(this.nodeOf(item)) : (item ?? played));
    }
    this.markSelected();
  }

  /** Pans if the item's state is out of sight. */
  bringIntoSight(item: Item): void {
    this.viewport.bringIntoSight(this.places[this.nodeOf(item)]);
  }

  /** Shows the shortest way from the state in focus to that node, if it takes more than one step. */
  showRouteTo(goal: number | undefined): void {
    const wanted = goal !== undefined && this.routeTo(goal) ? goal : undefined;
    if (wanted !== this.routeGoal) {
      this.routeGoal = wanted;
      this.bringForward();
    }
  }

  itemUnder(target: EventTarget | null): Item | undefined {
    const name = target instanceof Element && target.closest<SVGElement>('[data-item]')?.dataset.item;
    const [kind, index] = name ? name.split('-') : [];
    return kind ? { kind: kind as Item['kind'], index: Number(index) } : undefined;
  }

  itemAt(position: Position): Item | undefined {
    const { nodes, edges } = this.graph;
    const items = [
      ...nodes.flatMap(({ kind }, index) => (kind === 'state' ? [nodeItem(index)] : [])),
      ...edges.map((_, index): Item => ({ kind: 'edge', index })),
    ];
    return atCursor(items, (item) => this.rangeOf(item), position);
  }

  itemOfTransition(transition: number | undefined): Item | undefined {
    const index = this.edgeOfTransition.get(transition);
    return index === undefined ? undefined : { kind: 'edge', index };
  }

  /** A shared move's is that of its first copy. */
  rangeOf({ kind, index }: Item): Range {
    const { nodes, edges } = this.graph;
    if (kind === 'move') {
      return edges.find(({ move }) => move === index)!.range;
    }
    return (kind === 'node' ? nodes : edges)[index].range;
  }

  placeOf(item: Item): Point {
    const onArrow = item.kind === 'node' ? undefined : this.sheet.placeOfArrow(arrowOf(this.graph, item));
    return onArrow ?? this.places[this.nodeOf(item)];
  }

  /** Gives these items the class, and takes it from those that had it. */
  mark(name: string, wanted: (Item | undefined)[]): void {
    const items = wanted.filter((item) => item !== undefined);
    const elements = items.flatMap((item) => this.sheet.elementsOf(item));
    const kept = new Set(elements);
    this.marks.get(name)?.elements.forEach((element) => kept.has(element) || element.classList.remove(name));
    elements.forEach((element) => element.classList.toggle(name, true));
    this.marks.set(name, { items, elements });
  }

  showPlay({ state, blend, progress, weight, waysOut }: PlayReport): void {
    const node = (index?: number): Item[] => (index === undefined ? [] : [nodeItem(index)]);
    const ready = waysOut.filter(({ heldBy }) => !heldBy);
    if (state !== this.playedState) {
      this.playedState = state;
      this.focusOn(node(state).at(0) ?? (this.selected && nodeItem(this.nodeOf(this.selected))));
      node(state).forEach((item) => this.bringIntoSight(item));
    }
    this.mark('current', node(state));
    this.mark('leaving', node(blend?.from === state ? undefined : blend?.from));
    this.mark(
      'ready',
      ready.map(({ transition }) => this.itemOfTransition(transition)),
    );
    for (const shape of ['current', 'leaving'].flatMap((name) => this.marks.get(name)?.elements ?? [])) {
      shape.style.setProperty('--progress', String(progress));
      shape.style.setProperty('--weight', String(weight));
    }
  }

  private get levels(): ZoomLevels {
    return new ZoomLevels(this.places, this.figures.nodes);
  }

  /** The node that an item belongs to: an edge's source, or a move's target. */
  private nodeOf({ kind, index }: Item): number {
    if (kind === 'node') {
      return index;
    }
    return kind === 'edge' ? this.graph.edges[index].from : this.graph.moves[index].to;
  }

  private markSelected(): void {
    const { selected, graph } = this;
    const move = selected?.kind === 'edge' ? graph.edges[selected.index].move : undefined;
    const shared = selected?.kind === 'move' ? selected.index : move;
    this.mark('selected', [selected]);
    this.mark('sharing', shared === undefined ? [] : graph.moves[shared].states.map(nodeItem));
    setAttributes(this.canvas, {
      'aria-activedescendant': selected ? `${selected.kind}-${selected.index}` : '',
    });
    this.onSelect();
  }

  private focusOn(subject: Item | undefined): void {
    const same = subject?.kind === this.subject?.kind && subject?.index === this.subject?.index;
    if (!same || this.routeGoal !== undefined) {
      this.subject = subject;
      this.routeGoal = undefined;
      this.bringForward();
    }
  }

  private routeTo(goal: number): Focus | undefined {
    const route =
      this.subject?.kind === 'node' ? focusOnRoute(this.graph, this.subject.index, goal) : undefined;
    return route && route.arrows.size > 1 ? route : undefined;
  }

  private bringForward(): void {
    const { subject, graph, places, figures } = this;
    const around = subject && (subject.kind === 'move' ? focusOnMove : focusOnNode)(graph, subject.index);
    this.focus = this.routeGoal === undefined ? around : this.routeTo(this.routeGoal);
    this.sheet.bringForward(this.focus, this.viewport.sight);
    if (places.length > 0) {
      this.minimap.draw(
        places.map((place, node) => ({ ...place, ...figures.nodes[node].card })),
        this.focus?.nodes ?? [],
      );
      this.minimap.showSight(this.viewport.sight);
    }
  }

  private draw(): void {
    const { graph, figures, places, level, drawnZoom } = this;
    const scale = scaleOf(drawnZoom);
    const magnify = Math.max(level.magnify, drawnZoom.factor);
    const spread = { x: scale.x / magnify, y: scale.y / magnify };
    this.sheet.draw({ graph, figures, places, form: level.form, spread });
    this.bringForward();
    this.marks.forEach(({ items }, name) => this.mark(name, items));
  }

  private viewChanged(): void {
    this.sheet.putDown();
    this.onViewChanged();
    this.minimap.showSight(this.viewport.sight);
    window.clearTimeout(this.rest);
    this.rest = window.setTimeout(() => {
      if (this.viewport.zoom !== this.drawnZoom) {
        this.drawnZoom = this.viewport.zoom;
        this.level = this.levels.levelAt(this.drawnZoom);
        this.draw();
      } else if (this.viewport.steered) {
        this.bringForward();
      }
    }, restMilliseconds);
  }

  private resized(): void {
    if (this.graph === emptyGraph || this.canvas.clientWidth === 0) {
      return;
    }
    if (this.untouched && !this.placement.isFor(this.viewport.size)) {
      this.placement.startOver();
      this.places = this.placement.place(this.graph, this.figures, this.viewport.size);
    }
    const { width, height } = this.viewport.size;
    const change = Math.max(
      Math.abs(width - this.fittedSize.width),
      Math.abs(height - this.fittedSize.height),
    );
    if (this.untouched || (!this.viewport.steered && change > slightResize)) {
      this.fit();
    } else {
      this.viewChanged();
    }
  }
}

/** A node goes by its name. Else an item is the same only if none came or went, as after a rename. */
function sameItem(item: Item | undefined, before: Graph, now: Graph): Item | undefined {
  if (item?.kind !== 'node') {
    return before.edges.length === now.edges.length && before.moves.length === now.moves.length
      ? item
      : undefined;
  }
  const key = keyOf(before.nodes[item.index]);
  const index = now.nodes.findIndex((node) => keyOf(node) === key);
  if (index >= 0) {
    return nodeItem(index);
  }
  return before.nodes.length === now.nodes.length ? item : undefined;
}
