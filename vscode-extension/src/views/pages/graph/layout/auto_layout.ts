// Places every node, whatever its `pos`: in layers if that fits the pane, and else on a grid of the pane's shape.

import { Graph as LayoutGraph, layout } from '@dagrejs/dagre';
import type { Graph } from '../../../protocol';
import type { ArrowFigure, Figures } from '../drawing/figures';
import { gridLayout } from './grid_layout';
import { richestLevel, ZoomLevels } from '../drawing/zoom_levels';
import type { Point, Size } from '../geometry';

/** More than these fit no pane in layers. */
const mostNodesInLayers = 30;
export const gridCell = { width: 220, height: 130 };
const snap = 10;

/** A tier is what one start reaches that no earlier start did; the level is the number of steps from it. */
interface Depth {
  tier: number;
  level: number;
}

export function autoLayout(graph: Graph, figures: Figures, pane: Size): Point[] {
  const depths = depthsOf(graph);
  if (graph.nodes.length <= mostNodesInLayers) {
    const places = layeredLayout(figures, depths).map(snapped);
    if (new ZoomLevels(places, figures.nodes).fitting(pane)?.level === richestLevel) {
      return places;
    }
  }
  const order = [...depths.keys()].sort(
    (a, b) => depths[a].tier - depths[b].tier || depths[a].level - depths[b].level,
  );
  const width = figures.nodes.reduce((most, { card }) => Math.max(most, card.width + 50), gridCell.width);
  // A small graph shows its labels, which need room between the rows.
  const height = gridCell.height + (order.length <= mostNodesInLayers / 2 ? 50 : 0);
  return gridLayout(graph, order, { width, height }, pane).map(snapped);
}

export function snapped({ x, y }: Point): Point {
  return { x: Math.round(x / snap) * snap, y: Math.round(y / snap) * snap };
}

function depthsOf({ nodes, edges }: Graph): Depth[] {
  const targets = nodes.map((): number[] => []);
  edges.forEach(({ from, to }) => targets[from].push(to));
  const markers = ['entry', 'any'].map((kind) => nodes.findIndex((node) => node.kind === kind));
  const depths: Depth[] = [];
  [...markers, ...nodes.keys()].forEach((start, tier) => {
    if (depths[start]) {
      return;
    }
    depths[start] = { tier, level: 0 };
    const queue = [start];
    for (const node of queue) {
      for (const target of targets[node]) {
        if (!depths[target]) {
          depths[target] = { tier, level: depths[node].level + 1 };
          queue.push(target);
        }
      }
    }
  });
  return depths;
}

/**
 * States equally far from the entry share a row, even if they lead to each other: left to itself, a layered
 * layout strings such a knot out, with long arrows down its sides. What only Any State reaches goes above.
 */
function layeredLayout(figures: Figures, depths: Depth[]): Point[] {
  const widths = figures.nodes.map((node) => node.card.width);
  const links = new Map<string, { upper: number; lower: number; labels: ArrowFigure[] }>();
  const hanging = new Set<number>();

  for (const edge of figures.arrows.filter(({ kind }) => kind !== 'move')) {
    const [from, to] = [depths[edge.from], depths[edge.to]];
    const sameTier = from.tier === to.tier;
    if (sameTier && from.level === to.level) {
      for (const end of [edge.from, edge.to]) {
        widths[end] = Math.max(widths[end], figures.nodes[end].card.width + edge.width + 36);
      }
    } else if (sameTier ? Math.abs(from.level - to.level) === 1 : !hanging.has(edge.from)) {
      // One link holds a node to an earlier tier. More would cost dagre time for each row that they cross.
      if (!sameTier) {
        hanging.add(edge.from);
      }
      const [upper, lower] = sameTier && from.level > to.level ? [edge.to, edge.from] : [edge.from, edge.to];
      const link = links.get(`${upper} ${lower}`) ?? { upper, lower, labels: [] };
      link.labels.push(edge);
      links.set(`${upper} ${lower}`, link);
    }
  }

  const input = new LayoutGraph().setGraph({ nodesep: 36, edgesep: 16, ranksep: 44 });
  figures.nodes.forEach(({ card: { height } }, index) =>
    input.setNode(String(index), { width: widths[index], height }),
  );
  for (const { upper, lower, labels } of links.values()) {
    const width = labels.reduce((sum, label) => sum + label.width, 0);
    const height = labels.reduce((sum, label) => sum + label.height + 20, 0);
    input.setEdge(String(upper), String(lower), { width, height, labelpos: 'c' });
  }
  layout(input);
  return figures.nodes.map((_, index) => input.node(String(index)) as Point);
}
