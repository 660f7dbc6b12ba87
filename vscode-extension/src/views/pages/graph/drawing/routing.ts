// Draws arrows between boxes that may stand anywhere, which a layout library does not do.
// Each arrow tries some bends, and some spots for its label, and takes what is least in the way.

import { type Arc, arcBetween, loopsAround, reachOf, stubsInto } from './arcs';
import { BoxIndex, cellKey, cellsUnder } from '../box_index';
import type { ArrowFigure } from './figures';
import {
  type Box,
  covers,
  type Curve,
  directionOf,
  distance,
  encloses,
  leftOf,
  moved,
  type Point,
  pointOn,
} from '../geometry';

export interface Wish extends Omit<ArrowFigure, 'lines'> {
  /** How far along the arrow its label would best be. */
  labelPart?: number;
}

export interface Surroundings {
  /** Labels keep inside it if they can. */
  sight?: Box;
  /** Arrows that are drawn already. */
  standing?: Route[];
  /** The boxes in focus. The others are faded, so they are less in the way. */
  near?: Set<number>;
  /** The same graph before an edit. */
  previous?: Router;
}

export interface Route {
  curve: Curve;
  /** Absent if there is no room for it. A label never covers a box in focus, or another label. */
  label?: Box;
}

interface Option extends Arc {
  cost: number;
  /** The only spot for its label. */
  label?: Box;
}

const cost = {
  throughBox: 30,
  throughFadedBox: 3,
  lineOutOfSight: 40,
  overFadedBox: 260,
  underLabel: 14,
  nearLine: 3,
  sharedEnd: 10,
  hiddenLabel: 600,
  outOfSight: 400,
  tooShort: 80,
  perBend: 0.25,
  wrongSide: 25,
};
const bends = [0, 14, 28, 44, 62, 84, 110, 140, 180, 230];
const labelParts = [0.5, 0.43, 0.57, 0.36, 0.64, 0.29, 0.71, 0.22, 0.78, 0.15, 0.85, 0.08, 0.92];
const boxMargin = 3;
/** An arrow is at least this long, so that it has more than a head. */
const shortestArrow = 18;
const lineCell = 8;
const mostSamples = 100;
/** The work is bounded: this many arrows are routed, counting each time that one is improved. */
const routingBudget = 500;
/** After an edit to a larger graph, only the arrows that it touches are routed again. */
const mostArrowsToRouteAfresh = 60;

export class Router {
  readonly routes: Route[] = [];
  private readonly boxIndex = new BoxIndex(boxMargin);
  private readonly labelIndex = new BoxIndex(3);
  /** How many arrows pass through each small cell. */
  private readonly lines = new Map<number, number>();
  private readonly hasOpposite: boolean[];
  private readonly sight: Box | undefined;
  private readonly faded: Set<Box>;

  constructor(
    readonly boxes: Box[],
    private readonly edges: Wish[],
    { sight, standing = [], near, previous }: Surroundings = {},
  ) {
    this.sight = sight;
    this.faded = new Set(boxes.filter((_, node) => near?.has(node) === false));
    standing.forEach((route) => this.mark(route, 1));
    const pairs = new Set(edges.map(({ from, to }) => `${from} ${to}`));
    this.hasOpposite = edges.map(({ from, to }) => pairs.has(`${to} ${from}`));
    boxes.forEach((box) => this.boxIndex.add(box));

    if (previous && edges.length > mostArrowsToRouteAfresh) {
      this.keepRoutesOf(previous);
    }

    // Short arrows have the least choice, so they choose first.
    const lengths = edges.map(({ from, to }) => distance(boxes[from], boxes[to]));
    const order = [...edges.keys()]
      .filter((edge) => !this.routes[edge])
      .sort((a, b) => lengths[a] - lengths[b]);
    const passes = Math.max(1, Math.min(4, Math.floor(routingBudget / edges.length)));
    for (let pass = 0; pass < passes; pass++) {
      order.forEach((edge, rank) => this.route(edge, rank < routingBudget ? Infinity : 1));
    }
  }

  /** How many labels found no room, or none in sight. */
  get strayLabels(): number {
    const isInSight = (label?: Box): boolean => !!label && (!this.sight || encloses(this.sight, label));
    return this.edges.filter(({ width }, edge) => width > 0 && !isInSight(this.routes[edge].label)).length;
  }

  /** For a drag: routes only the arrows of that box again, and tells which they are. */
  move(node: number, { x, y }: Point): number[] {
    this.boxIndex.delete(this.boxes[node]);
    this.boxes[node] = { ...this.boxes[node], x, y };
    this.boxIndex.add(this.boxes[node]);
    const attached = [...this.edges.keys()].filter((edge) =>
      [this.edges[edge].from, this.edges[edge].to].includes(node),
    );
    attached.forEach((edge, rank) => this.route(edge, rank < 24 ? Infinity : 1));
    return attached;
  }

  private keepRoutesOf(previous: Router): void {
    const oldRoutes = new Map(previous.routes.map((route, edge) => [previous.setting(edge), route]));
    const oldBoxes = new Set(previous.boxes.map(boxKey));
    const newBoxes = new BoxIndex(boxMargin);
    this.boxes.filter((box) => !oldBoxes.has(boxKey(box))).forEach((box) => newBoxes.add(box));
    for (const edge of this.edges.keys()) {
      const route = oldRoutes.get(this.setting(edge));
      oldRoutes.delete(this.setting(edge));
      const covered = route?.label && this.boxIndex.touches(route.label);
      if (route && !covered && !samplesOf(route.curve).some((point) => newBoxes.at(point))) {
        this.routes[edge] = route;
        this.mark(route, 1);
      }
    }
  }

  /** All that an arrow's route depends on, but for what lies in its way. */
  private setting(edge: number): string {
    const { kind, from, to, width, height } = this.edges[edge];
    return [
      kind,
      boxKey(this.boxes[from]),
      boxKey(this.boxes[to]),
      width,
      height,
      this.hasOpposite[edge],
    ].join();
  }

  private route(edge: number, mostOptions: number): void {
    this.mark(this.routes[edge], -1);
    const figure = this.edges[edge];
    let best: { route: Route; cost: number } | undefined;
    for (const option of this.optionsFor(edge).slice(0, mostOptions)) {
      const limit = best?.cost ?? Infinity;
      const lineCost = option.cost < limit ? option.cost + this.costOfLine(option.curve, figure) : Infinity;
      if (lineCost < limit) {
        const spot = this.bestSpot(option, figure, limit - lineCost);
        if (lineCost + spot.cost < limit) {
          best = { route: { curve: option.curve, label: spot.label }, cost: lineCost + spot.cost };
        }
      }
    }
    this.routes[edge] = best!.route;
    this.mark(this.routes[edge], 1);
  }

  /** The cheapest first. Opposite arrows each keep to their own left, so they stay apart. */
  private optionsFor(edge: number): Option[] {
    const { kind, from, to } = this.edges[edge];
    if (kind === 'move') {
      return stubsInto(this.boxes[to], this.edges[edge]).map((stub, rank) => ({ ...stub, cost: rank }));
    }
    if (from === to) {
      return loopsAround(this.boxes[from]).map(({ size, side, ...arc }) => ({
        ...arc,
        cost: size * cost.perBend + side,
      }));
    }
    const paired = this.hasOpposite[edge];
    const span = distance(this.boxes[from], this.boxes[to]);
    const signed = bends
      .filter((bend) => bend <= Math.max(span / 2, 62))
      .flatMap((bend) => (bend === 0 ? (paired ? [] : [0]) : [bend, -bend]));
    // A pair bows out evenly, far enough for its labels to stand side by side.
    const across = leftOf(directionOf(this.boxes[from], this.boxes[to]));
    const ideal = paired ? reachOf(this.edges[edge], across) * 0.6 + 6 : 0;
    const options = signed.map((bend) => ({
      ...arcBetween(this.boxes[from], this.boxes[to], bend),
      cost: Math.abs(bend - ideal) * cost.perBend + (paired && bend < 0 ? cost.wrongSide : 0),
    }));
    return options.sort((a, b) => a.cost - b.cost);
  }

  private costOfLine(curve: Curve, { from, to }: Wish): number {
    // Where two arrows meet a box at one spot, it is hard to tell whose the head is.
    let total = [curve[0], curve[3]].filter((end) => this.lines.get(lineKey(end))).length * cost.sharedEnd;
    total += from !== to && distance(curve[0], curve[3]) < shortestArrow ? cost.tooShort : 0;
    const sight = [from, to].every((end) => this.sight && covers(this.sight, this.boxes[end])) && this.sight;
    for (const point of samplesOf(curve)) {
      const box = this.boxIndex.at(point);
      if (box && box !== this.boxes[from] && box !== this.boxes[to]) {
        total += this.faded.has(box) ? cost.throughFadedBox : cost.throughBox;
      }
      total += sight && !covers(sight, point) ? cost.lineOutOfSight : 0;
      total += this.labelIndex.at(point) ? cost.underLabel : 0;
      total += (this.lines.get(lineKey(point)) ?? 0) * cost.nearLine;
    }
    return total;
  }

  /** On the line, or pushed to its side while still touching it. */
  private bestSpot(option: Option, wish: Wish, limit: number): { label?: Box; cost: number } {
    const { curve, outward } = option;
    const { width, height, labelPart = 0.5 } = wish;
    if (width === 0) {
      return { cost: 0 };
    }
    let best: { label?: Box; cost: number } = { cost: cost.hiddenLabel };
    const consider = (label: Box, offIdeal: number): void => {
      const total = offIdeal + this.costOfLabel(label, curve[3]);
      best = total < best.cost ? { label, cost: total } : best;
    };
    if (option.label) {
      consider(option.label, 0);
      return best;
    }
    const reach = reachOf(wish, outward);
    for (const part of labelParts) {
      const onLine = pointOn(curve, part);
      for (const push of [0, 0.5, 0.95, -0.5, -0.95]) {
        const offIdeal = Math.abs(part - labelPart) * 40 + Math.abs(push) * (push < 0 ? 10 : 6);
        if (offIdeal < Math.min(best.cost, limit)) {
          const { x, y } = moved(onLine, outward, push * reach);
          consider({ x, y, width, height }, offIdeal);
        }
      }
    }
    return best;
  }

  private costOfLabel(label: Box, tip: Point): number {
    const covered = this.boxIndex.around(label);
    if (
      covers(label, tip, 6) ||
      covered.some((box) => !this.faded.has(box)) ||
      this.labelIndex.touches(label)
    ) {
      return Infinity;
    }
    let total = this.sight && !encloses(this.sight, label) ? cost.outOfSight : 0;
    total += covered.length > 0 ? cost.overFadedBox : 0;
    for (const cell of cellsUnder(label, lineCell, -lineCell / 2)) {
      total += this.lines.get(cell) ? cost.underLabel / 2 : 0;
    }
    return total;
  }

  private mark(route: Route | undefined, change: 1 | -1): void {
    if (!route) {
      return;
    }
    const cells = new Set<number>();
    for (const { x, y } of samplesOf(route.curve)) {
      // The four cells nearest to the point, so that lines side by side meet in one.
      const [column, row] = [Math.round(x / lineCell), Math.round(y / lineCell)];
      cells.add(cellKey(column, row)).add(cellKey(column - 1, row));
      cells.add(cellKey(column, row - 1)).add(cellKey(column - 1, row - 1));
    }
    for (const cell of cells) {
      this.lines.set(cell, (this.lines.get(cell) ?? 0) + change);
    }
    if (route.label) {
      this.labelIndex[change > 0 ? 'add' : 'delete'](route.label);
    }
  }
}

function boxKey({ x, y, width, height }: Box): string {
  return [x, y, width, height].join();
}

function lineKey({ x, y }: Point): number {
  return cellKey(Math.floor(x / lineCell), Math.floor(y / lineCell));
}

function samplesOf(curve: Curve): Point[] {
  const [a, b, c, d] = curve;
  const length = distance(a, b) + distance(b, c) + distance(c, d);
  const count = Math.max(2, Math.min(mostSamples, Math.ceil(length / lineCell)));
  return Array.from({ length: count + 1 }, (_, index) => pointOn(curve, index / count));
}
