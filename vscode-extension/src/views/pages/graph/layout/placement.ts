// Where each node is drawn: at its `pos`, or else where it was drawn before.

import type { Places } from '../../../messages';
import type { Graph, GraphNode } from '../../../protocol';
import { autoLayout, gridCell, snapped } from './auto_layout';
import { BoxIndex } from '../box_index';
import type { Figures } from '../drawing/figures';
import { boundsOf, type Box, distance, type Point, type Size } from '../geometry';

/** Room for an arrow between a node that we place and any other. The automatic layout leaves more. */
const clearance = 24;
/** Further out, browsers draw nothing reliably. */
const farthest = 1e6;

export function keyOf({ kind, name }: GraphNode): string {
  return kind === 'entry' || kind === 'any' ? kind : `state ${name}`;
}

export class Placement {
  /** Told what an arrangement that is only partly in the text needs to be the same in the next view. */
  onPlaced: (places: Places) => void = () => undefined;
  private shown: Places = [];
  private recalled: Places = [];
  private pane: Size = { width: 0, height: 0 };

  /** Takes what `onPlaced` gave an earlier view. */
  recall(places: Places): void {
    this.recalled = places;
  }

  /** Whether the last graph was placed for a pane of about this shape. */
  isFor({ width, height }: Size): boolean {
    return Math.abs(this.pane.width / width - 1) + Math.abs(this.pane.height / height - 1) < 0.1;
  }

  /** Makes the next graph count as the first. */
  startOver(): void {
    this.shown = [];
  }

  place(graph: Graph, figures: Figures, pane: Size): Point[] {
    this.pane = pane;
    const written = graph.nodes.map(({ pos }) => pos && { x: withinReach(pos[0]), y: withinReach(pos[1]) });
    const wishes = this.wishes(graph, written, () => autoLayout(graph, figures, pane));
    const taken = new BoxIndex(clearance);
    const boxes: Box[] = [];
    const settle = (index: number, { x, y }: Point, staysPut: boolean): void => {
      const box = { x, y, ...figures.nodes[index].card };
      boxes[index] = staysPut ? box : nearestFree(box, taken);
      taken.add(boxes[index]);
    };
    // A node gives way only to one that is put right on top of it.
    const isBuried = (place: Point): boolean =>
      taken.around({ ...place, width: 0, height: 0 }).some((other) => distance(other, place) < clearance);

    written.forEach((place, index) => place && settle(index, place, true));
    wishes.forEach((place, index) => place && !boxes[index] && settle(index, place, !isBuried(place)));
    graph.nodes.forEach(
      (_, index) => boxes[index] ?? settle(index, besideNeighbours(graph, index, boxes), false),
    );

    const places = boxes.map(({ x, y }) => ({ x, y }));
    this.shown = graph.nodes.map((node, index) => [keyOf(node), places[index]]);
    this.onPlaced(written.some(Boolean) && !written.every(Boolean) ? this.shown : []);
    return places;
  }

  private wishes(graph: Graph, written: (Point | undefined)[], layOut: () => Point[]): (Point | undefined)[] {
    const placed = written.filter(Boolean).length;
    const kept = remembered(graph, this.shown.length > 0 || placed === 0 ? this.shown : this.recalled);
    const isNew = (index: number): boolean =>
      graph.nodes[index].kind === 'state' && !kept[index] && !written[index];
    const states = graph.nodes.filter(({ kind }) => kind === 'state').length;
    const fresh = [...graph.nodes.keys()].filter(isNew).length;
    // The first graph, or one that was pasted in, is laid out. States that come one by one stand near their links.
    if (fresh > 1 && fresh * 2 > states) {
      return layOut();
    }
    if (kept.some(Boolean) || fresh === 0) {
      return kept;
    }
    // With nothing to recall, as on another machine, a layout is taken up again if the text is a nudge of it.
    const automatic = layOut();
    const nudged = written.filter(
      (place, index) => place && distance(place, automatic[index]) < gridCell.height,
    );
    return nudged.length * 2 >= placed ? automatic : [];
  }
}

/** By name; a node with a new name takes the place of the one whose name is gone. */
function remembered({ nodes }: Graph, shown: Places): (Point | undefined)[] {
  const keys = new Set(nodes.filter(({ kind }) => kind !== 'missing').map(keyOf));
  const byKey = new Map(shown);
  return nodes.map((node, index) => {
    const [key, place] = shown.at(index) ?? [];
    return byKey.get(keyOf(node)) ?? (key !== undefined && !keys.has(key) ? place : undefined);
  });
}

function withinReach(coordinate: number): number {
  return Math.max(-farthest, Math.min(coordinate, farthest));
}

/** Entry goes before its state and Any State above its targets; a state goes below those it is linked to. */
function besideNeighbours({ nodes, edges }: Graph, index: number, boxes: Box[]): Point {
  const neighbours = edges
    .filter(({ from, to }) => from === index || to === index)
    .map(({ from, to }) => boxes[from === index ? to : from])
    .filter(Boolean);
  const known = neighbours.length > 0 ? neighbours : boxes.filter(Boolean);
  if (known.length === 0) {
    return { x: 0, y: 0 };
  }
  const { x, y, width, height } = boundsOf(known);
  switch (nodes[index].kind) {
    case 'entry':
      return snapped({ x: x - width / 2 - 100, y });
    case 'any':
      return snapped({ x, y: y - height / 2 - 100 });
    default:
      return snapped({ x, y: y + height / 2 + 100 });
  }
}

export function nearestFree(box: Box, taken: BoxIndex): Box {
  const directions = 12;
  for (let step = 0; step < 60 * directions; step++) {
    const radius = Math.ceil(step / directions) * 40;
    const angle = (2 * Math.PI * step) / directions;
    const place = snapped({ x: box.x + radius * Math.sin(angle), y: box.y + radius * Math.cos(angle) });
    const candidate = { ...box, ...place };
    if (!taken.touches(candidate)) {
      return candidate;
    }
  }
  return box;
}
