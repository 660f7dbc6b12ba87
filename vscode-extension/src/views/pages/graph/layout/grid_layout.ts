// Puts the nodes on a grid of the pane's shape, so that linked ones are close and few arrows cross.
// It anneals: nodes swap cells at random, and a swap for the worse is taken less and less often.

import type { Graph } from '../../../protocol';
import { distance, type Point, type Size } from '../geometry';

const cost = {
  crossing: 1,
  beyondNeighbours: 2,
  skippedCell: 1.5,
  crampedLabel: 0.55,
  entryOffCorner: 0.1,
  offCentre: 0.04,
};
const steps = { perNode: 600, most: 120_000 };
const heat = { first: 2, last: 0.03 };
/** Counting crossings takes time for each pair of links. */
const mostLinksToUntangle = 60;
const mostEdgesWithLabels = 40;

interface Link {
  from: number;
  to: number;
  /** A copy of a shared move is not drawn, so it pulls less, and crosses nothing. */
  weight: number;
  /** The lines of its labels, which push its ends apart in a graph that is small enough to show them. */
  lines: number;
}

/** `order` is the nodes as they first fill the grid. The result is the same on every run. */
export function gridLayout(graph: Graph, order: number[], cell: Size, pane: Size): Point[] {
  // A small graph has spare cells, to keep its labels clear.
  const wanted = order.length + Math.max(2, Math.min(order.length * 0.8, 14 - order.length / 4));
  const shape = pane.width / cell.width / (pane.height / cell.height);
  const columns = Math.max(1, Math.round(Math.sqrt(wanted * shape)));
  const rows = Math.max(Math.round(wanted / columns), Math.ceil(order.length / columns));
  const grid = new Grid(graph, order, columns, rows);
  grid.anneal();
  return grid.cells.map(({ x, y }) => ({ x: x * cell.width, y: y * cell.height }));
}

function linksOf({ edges, moves }: Graph): Link[] {
  const links = new Map<string, Link>();
  for (const { from, to, move, label } of edges.filter((edge) => edge.from !== edge.to)) {
    const key = [from, to].sort().join();
    const weight = move === undefined ? 1 : 0.6 / moves[move].states.length;
    const link = links.get(key) ?? { from, to, weight: 0, lines: 0 };
    link.weight += weight;
    link.lines += move === undefined && edges.length <= mostEdgesWithLabels ? Math.min(label.length, 2) : 0;
    links.set(key, link);
  }
  return [...links.values()];
}

class Grid {
  /** The column and row of each node. */
  readonly cells: Point[] = [];
  private readonly tenants: (number | undefined)[];
  private readonly linksAt: Link[][];
  private readonly crossable: Link[];
  private readonly entry: number;
  private readonly centre: Point;
  /** In a dense graph a long arrow is lost among the others. A small one needs the room for its labels. */
  private readonly beyondNeighbours: number;
  private seed = 1;

  constructor(
    graph: Graph,
    order: number[],
    private readonly columns: number,
    private readonly rows: number,
  ) {
    this.centre = { x: (columns - 1) / 2, y: (rows - 1) / 2 };
    this.beyondNeighbours = graph.edges.length > mostEdgesWithLabels ? cost.beyondNeighbours : 0;
    this.tenants = [...order];
    order.forEach((node, slot) => (this.cells[node] = { x: slot % columns, y: Math.floor(slot / columns) }));
    this.entry = graph.nodes.findIndex(({ kind }) => kind === 'entry');
    const links = linksOf(graph);
    this.linksAt = order.map(() => []);
    links.forEach((link) => [link.from, link.to].forEach((node) => this.linksAt[node].push(link)));
    const drawn = links.filter(({ weight }) => weight >= 1);
    this.crossable = drawn.length <= mostLinksToUntangle ? drawn : [];
  }

  anneal(): void {
    const count = Math.min(this.cells.length * steps.perNode, steps.most);
    for (let step = 0; step < count; step++) {
      const temperature = heat.first * (heat.last / heat.first) ** (step / count);
      const node = Math.floor(this.random() * this.cells.length);
      const home = this.cells[node];
      const reach = 1.5 + (1 - step / count) * Math.max(this.columns, this.rows) * 0.5;
      const away = { x: this.near(home.x, reach, this.columns), y: this.near(home.y, reach, this.rows) };
      const other = this.tenantOf(away);
      const before = this.costAt(node) + this.costAt(other);
      this.swap(home, away);
      if (this.costAt(node) + this.costAt(other) - before > -temperature * Math.log(this.random())) {
        this.swap(home, away);
      }
    }
  }

  private random(): number {
    this.seed = (this.seed * 48271) % 2147483647;
    return this.seed / 2147483647;
  }

  private near(value: number, reach: number, limit: number): number {
    return Math.max(0, Math.min(Math.round(value + (this.random() * 2 - 1) * reach), limit - 1));
  }

  private tenantOf({ x, y }: Point): number | undefined {
    return this.tenants[y * this.columns + x];
  }

  private swap(a: Point, b: Point): void {
    const [fromA, fromB] = [this.tenantOf(a), this.tenantOf(b)];
    this.settle(fromA, b);
    this.settle(fromB, a);
  }

  private settle(node: number | undefined, cell: Point): void {
    this.tenants[cell.y * this.columns + cell.x] = node;
    if (node !== undefined) {
      this.cells[node] = cell;
    }
  }

  private costAt(node: number | undefined): number {
    if (node === undefined) {
      return 0;
    }
    let total = node === this.entry ? (this.cells[node].x + this.cells[node].y) * cost.entryOffCorner : 0;
    const offCentre = distance(this.cells[node], this.centre) * cost.offCentre;
    for (const link of this.linksAt[node]) {
      // A hub needs room for its labels on all sides.
      total += link.lines > 0 ? offCentre * Math.sqrt(this.linksAt[node].length) : 0;
      const [from, to] = [this.cells[link.from], this.cells[link.to]];
      total += link.weight * distance(from, to) + (link.lines ** 2 * cost.crampedLabel) / distance(from, to);
      if (link.weight >= 1) {
        total += Math.max(0, distance(from, to) - 1.5) * this.beyondNeighbours;
        total += cellsSkipped(from, to) * cost.skippedCell + this.crossingsOf(from, to) * cost.crossing;
      }
    }
    return total;
  }

  private crossingsOf(a: Point, b: Point): number {
    let count = 0;
    for (const { from, to } of this.crossable) {
      const c = this.cells[from];
      const d = this.cells[to];
      count += sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0 ? 1 : 0;
    }
    return count;
  }
}

function sideOf(a: Point, b: Point, point: Point): number {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

/** How many cells a line along a row, a column or a diagonal runs through between its ends. */
function cellsSkipped(a: Point, b: Point): number {
  const [across, down] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  return across === 0 || down === 0 || across === down ? Math.max(across, down) - 1 : 0;
}
