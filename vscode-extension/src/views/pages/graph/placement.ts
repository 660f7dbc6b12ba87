// Where each node is drawn: at its `pos`, or else somewhere that does not jump while the user works.

import type { Graph, GraphNode } from '../../protocol';
import { autoLayout, snapped } from './auto_layout';
import { BoxIndex } from './box_index';
import type { Figures } from './figures';
import { boundsOf, type Box, type Point } from './geometry';

/** Room for an arrow between a node that we place and any other. The automatic layout leaves more. */
const clearance = 24;
/** Further out, browsers draw nothing reliably. */
const farthest = 1e6;
/** In a larger graph a fresh layout after an edit would be slow, and would lose the user's place. */
const mostNodesToRearrange = 40;

export function keyOf({ kind, name }: GraphNode): string {
  return kind === 'entry' || kind === 'any' ? kind : `state ${name}`;
}

export class Placement {
  private shown: { key: string; place: Point }[] = [];
  /** The last automatic layout, and the shape of graph that it is for. */
  private automatic: Point[] = [];
  private laidOut = '';

  place(graph: Graph, figures: Figures): Box[] {
    const written = graph.nodes.map(({ pos }) => pos && { x: withinReach(pos[0]), y: withinReach(pos[1]) });
    const wishes = this.wishes(graph, figures, written);
    const taken = new BoxIndex(clearance);
    const boxes: Box[] = [];
    const settle = (index: number, place: Point): void => {
      const { width, height } = figures.nodes[index];
      const box = { x: place.x, y: place.y, width, height };
      boxes[index] = written[index] ? box : nearestFree(box, taken);
      taken.add(boxes[index]);
    };

    written.forEach((place, index) => place && settle(index, place));
    wishes.forEach((place, index) => place && !boxes[index] && settle(index, place));
    graph.nodes.forEach((_, index) => boxes[index] ?? settle(index, besideNeighbours(graph, index, boxes)));
    this.shown = graph.nodes.map((node, index) => ({ key: keyOf(node), place: boxes[index] }));
    return boxes;
  }

  /** A fresh layout, unless the user has begun to arrange the graph or is in the middle of an edit. */
  private wishes(graph: Graph, figures: Figures, written: (Point | undefined)[]): (Point | undefined)[] {
    const placed = written.filter(Boolean).length;
    const first = this.shown.length === 0;
    const broken = graph.problems.some(({ severity }) => severity === 'error');
    const shape = JSON.stringify([graph.nodes.length, graph.edges.map(({ from, to }) => [from, to])]);
    if (first && placed * 2 >= graph.nodes.length - 2 && placed > 0) {
      return [];
    }
    const rearranges = placed === 0 && !broken && graph.nodes.length <= mostNodesToRearrange;
    if (first || (rearranges && shape !== this.laidOut)) {
      this.laidOut = shape;
      this.automatic = autoLayout(graph, figures);
    }
    return placed === 0 && shape === this.laidOut ? this.automatic : this.remembered(graph);
  }

  /** By name; a node with a new name takes the place of the one whose name is gone. */
  private remembered({ nodes }: Graph): (Point | undefined)[] {
    if (this.shown.length === 0) {
      return this.automatic;
    }
    const keys = new Set(nodes.filter(({ kind }) => kind !== 'missing').map(keyOf));
    const byKey = new Map(this.shown.map(({ key, place }) => [key, place]));
    return nodes.map((node, index) => {
      const before = this.shown.at(index);
      return byKey.get(keyOf(node)) ?? (before && !keys.has(before.key) ? before.place : undefined);
    });
  }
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
