// Places every node, whatever its `pos`. dagre does the placing; this file decides which arrows it should heed.

import { Graph as LayoutGraph, layout } from '@dagrejs/dagre';
import type { Graph } from '../../protocol';
import type { EdgeFigure, Figures } from './figures';
import type { Point } from './geometry';

/** Beyond this dagre takes seconds, so the nodes go on the engine's grid. */
const mostNodesForLayout = 600;
const grid = { column: 220, row: 110, snap: 10 };

/** A tier is what one start reaches that no earlier start did; the level is the number of steps from it. */
interface Depth {
  tier: number;
  level: number;
}

export function autoLayout(graph: Graph, figures: Figures): Point[] {
  const places = graph.nodes.length > mostNodesForLayout ? gridLayout(graph) : layeredLayout(graph, figures);
  return places.map(snapped);
}

export function snapped({ x, y }: Point): Point {
  return { x: Math.round(x / grid.snap) * grid.snap, y: Math.round(y / grid.snap) * grid.snap };
}

function gridLayout({ nodes }: Graph): Point[] {
  const columns = Math.ceil(Math.sqrt(nodes.length));
  return nodes.map((_, index) => ({
    x: (index % columns) * grid.column,
    y: Math.floor(index / columns) * grid.row,
  }));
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
function layeredLayout(graph: Graph, figures: Figures): Point[] {
  const depths = depthsOf(graph);
  const widths = figures.nodes.map((node) => node.width);
  const links = new Map<string, { upper: number; lower: number; labels: EdgeFigure[] }>();
  const hanging = new Set<number>();

  for (const edge of figures.edges) {
    const [from, to] = [depths[edge.from], depths[edge.to]];
    const sameTier = from.tier === to.tier;
    if (sameTier && from.level === to.level) {
      for (const end of [edge.from, edge.to]) {
        widths[end] = Math.max(widths[end], figures.nodes[end].width + edge.width + 36);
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
  figures.nodes.forEach(({ height }, index) =>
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
