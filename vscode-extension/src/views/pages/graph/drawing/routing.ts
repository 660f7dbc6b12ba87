// Draws arrows between boxes that may stand anywhere, which a layout library does not do.
// Each arrow tries some bends, and some spots for its label, and takes what is least in the way.

import { type Arc, arcBetween, loopsAround, reachOf, stubsInto } from './arcs';
import { BoxIndex } from '../box_index';
import { docksFor } from './docks';
import { type ArrowFigure, oneLineHeight } from './figures';
import {
  type Box,
  covers,
  type Curve,
  directionOf,
  distance,
  leftOf,
  moved,
  type Point,
  pointOn,
  type Size,
} from '../geometry';
import { boxMargin, Obstacles, samplesOf, type StateBox } from './obstacles';

export interface Wish extends Omit<ArrowFigure, 'lines'> {
  /** How far along the arrow its label would best be. */
  labelPart?: number;
  /** Whether its label would best stand on its target. */
  docks?: boolean;
}

interface Surroundings {
  /** Labels keep inside it if they can. */
  sight: Box;
  /** Arrows that are drawn already. */
  standing?: Route[];
  /** The boxes in focus. The others are faded, so they are less in the way. */
  near?: Set<number>;
  /** The same graph before an edit. */
  previous?: Router;
}

export interface Route {
  curve: Curve;
  /** Of an arrow between two boxes. */
  bend?: number;
  /** Absent if there is no room for it. A label never covers a name, a sign or another label. */
  label?: Box;
  /** The point of the curve that the label is tied to, if it stands apart. */
  tether?: Point;
}

interface Option extends Arc {
  bend?: number;
  cost: number;
  /** The only spot for its label. */
  label?: Box;
}

interface Spot {
  label?: Box;
  cost: number;
}

const cost = {
  hiddenLabel: 600,
  hiddenHead: 200,
  oneLine: 40,
  tooShort: 80,
  perBend: 0.25,
  wrongSide: 25,
  perTether: 1.5,
};
const bends = [0, 14, 28, 44, 62, 84, 110, 140, 180, 230];
const labelParts = [0.5, 0.43, 0.57, 0.36, 0.64, 0.29, 0.71, 0.22, 0.78, 0.15, 0.85, 0.08, 0.92];
/** How far a label without room on its arrow may stand from it, and how closely the spots are tried. */
const tether = { longest: 168, step: 6 };
/** An arrow is at least this long, so that it has more than a head. */
const shortestArrow = 18;
/** The work is bounded: this many arrows are routed, counting each time that one is improved. */
const routingBudget = 500;
/** After an edit to a larger graph, only the arrows that it touches are routed again. */
const mostArrowsToRouteAfresh = 60;

export class Router {
  readonly routes: Route[] = [];
  private readonly obstacles: Obstacles;
  private readonly docks = new Map<number, Box>();
  /** These have only followed a drag, so the next graph routes them afresh. */
  private readonly dragged = new Set<number>();
  private readonly hasOpposite: boolean[];

  constructor(
    readonly boxes: StateBox[],
    private readonly edges: Wish[],
    { sight, standing = [], near, previous }: Surroundings,
  ) {
    this.obstacles = new Obstacles(new Set(boxes.filter((_, node) => near?.has(node) === false)), sight);
    const pairs = new Set(edges.map(({ from, to }) => `${from} ${to}`));
    this.hasOpposite = edges.map(({ from, to }) => pairs.has(`${to} ${from}`));
    boxes.forEach((box) => this.obstacles.markBox(box, 1));

    this.dockLabels();
    standing.forEach((route) => this.obstacles.mark(route, 1));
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
      order.forEach((edge, rank) =>
        this.route(edge, this.optionsFor(edge).slice(0, rank < routingBudget ? Infinity : 1)),
      );
    }
  }

  /** How many labels found no room, or none in sight. */
  get strayLabels(): number {
    return this.strays.length;
  }

  /** Gives each of those the nearest free spot, with a thread to its arrow. */
  tetherStrays(): void {
    for (const edge of this.strays.slice(0, mostArrowsToRouteAfresh)) {
      const { curve } = this.routes[edge];
      const point = pointOn(curve, this.edges[edge].kind === 'move' ? 0 : 0.5);
      this.obstacles.mark(this.routes[edge], -1);
      const label = this.spotNear(point, this.edges[edge], curve[3]);
      this.routes[edge] = label ? { ...this.routes[edge], label, tether: point } : this.routes[edge];
      this.obstacles.mark(this.routes[edge], 1);
    }
  }

  /** Whether one of its labels lies on that curve. */
  hides(curve: Curve): boolean {
    return this.obstacles.hides(curve);
  }

  /** For a drag: the arrows of that box follow it, and keep their bends. Tells which they are. */
  move(node: number, { x, y }: Point): number[] {
    this.obstacles.markBox(this.boxes[node], -1);
    this.boxes[node] = { ...this.boxes[node], x, y };
    this.obstacles.markBox(this.boxes[node], 1);
    const attached = [...this.edges.keys()].filter(
      (edge) => this.edges[edge].from === node || this.edges[edge].to === node,
    );
    for (const edge of attached) {
      if (this.edges[edge].to === node) {
        this.docks.delete(edge);
      }
      this.dragged.add(edge);
      this.route(edge, this.optionsFor(edge, this.routes[edge].bend));
    }
    return attached;
  }

  private get strays(): number[] {
    return [...this.edges.keys()].filter((edge) => {
      const { label } = this.routes[edge];
      return this.edges[edge].width > 0 && !(label && this.obstacles.isInSight(label));
    });
  }

  private dockLabels(): void {
    const docking = [...this.edges.keys()]
      .filter((edge) => this.edges[edge].docks)
      .slice(0, mostArrowsToRouteAfresh);
    const wishes = docking.map((edge) => {
      const { from, to } = this.edges[edge];
      return { source: this.boxes[from], target: this.boxes[to], sizes: sizesOf(this.edges[edge]) };
    });
    docksFor(wishes, this.obstacles).forEach((label, rank) => {
      if (label) {
        this.docks.set(docking[rank], label);
        this.obstacles.markLabel(label, 1);
      }
    });
  }

  private keepRoutesOf(previous: Router): void {
    const oldRoutes = new Map(previous.routes.map((route, edge) => [previous.setting(edge), route]));
    previous.dragged.forEach((edge) => oldRoutes.delete(previous.setting(edge)));
    const oldBoxes = new Set(previous.boxes.map(boxKey));
    const newBoxes = new BoxIndex(boxMargin);
    this.boxes.filter((box) => !oldBoxes.has(boxKey(box))).forEach((box) => newBoxes.add(box));
    for (const edge of this.edges.keys()) {
      const route = oldRoutes.get(this.setting(edge));
      oldRoutes.delete(this.setting(edge));
      const covered = route?.label && this.obstacles.isOnState(route.label);
      if (route && !covered && !samplesOf(route.curve).some((point) => newBoxes.at(point))) {
        this.routes[edge] = route;
        this.obstacles.mark(route, 1);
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

  private route(edge: number, options: Option[]): void {
    if (this.routes[edge]) {
      this.obstacles.mark(this.routes[edge], -1);
    }
    const figure = this.edges[edge];
    const dock = this.docks.get(edge);
    let best: { route: Route; cost: number } | undefined;
    for (const option of options) {
      const limit = best?.cost ?? Infinity;
      const lineCost =
        option.cost < limit ? option.cost + this.costOfLine(option.curve, figure, limit) : Infinity;
      if (lineCost < limit) {
        const spot = dock ? { label: dock, cost: 0 } : this.bestSpot(option, figure, limit - lineCost);
        if (lineCost + spot.cost < limit) {
          best = {
            route: { curve: option.curve, bend: option.bend, label: spot.label },
            cost: lineCost + spot.cost,
          };
        }
      }
    }
    this.routes[edge] = best!.route;
    this.obstacles.mark(this.routes[edge], 1);
  }

  /** The cheapest first. Opposite arrows each keep to their own left, so they stay apart. */
  private optionsFor(edge: number, onlyBend?: number): Option[] {
    const { kind, from, to } = this.edges[edge];
    if (kind === 'move') {
      return sizesOf(this.edges[edge])
        .flatMap((size) => stubsInto(this.boxes[to], size))
        .map((stub, rank) => ({ ...stub, cost: rank }));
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
    const [target, dock] = [this.boxes[to], this.docks.get(edge)];
    // A docked label tells where its arrow ends, so no wide detour is needed to keep that clear of others.
    const perBend = cost.perBend * (dock ? 2.5 : 1);
    const into = (end: Box): Option[] =>
      (onlyBend === undefined ? signed : [onlyBend]).map((bend) => ({
        bend,
        ...arcBetween(this.boxes[from], end, bend),
        cost: Math.abs(bend - ideal) * perBend + (paired && bend < 0 ? cost.wrongSide : 0),
      }));
    // A state and the label on it are one target, and neither may hide the head of an arrow into the other.
    const options = dock ? [...clearOf(dock, into(target)), ...clearOf(target, into(dock))] : into(target);
    return options.sort((a, b) => a.cost - b.cost);
  }

  private costOfLine(curve: Curve, { from, to }: Wish, limit: number): number {
    const isStunted = from !== to && distance(curve[0], curve[3]) < shortestArrow;
    return (
      (isStunted ? cost.tooShort : 0) +
      this.obstacles.costOfLine(curve, this.boxes[from], this.boxes[to], limit)
    );
  }

  /** On the line, or pushed to its side while still touching it. */
  private bestSpot(option: Option, wish: Wish, limit: number): Spot {
    const { curve, outward } = option;
    if (wish.width === 0) {
      return { cost: 0 };
    }
    let best: Spot = { cost: cost.hiddenLabel };
    if (option.label) {
      return this.better(best, option.label, 0, curve[3]);
    }
    for (const [form, { width, height }] of sizesOf(wish).entries()) {
      const reach = reachOf({ width, height }, outward);
      for (const part of labelParts) {
        const onLine = pointOn(curve, part);
        for (const push of [0, 0.35, -0.35, 0.65, -0.65, 0.95, -0.95]) {
          const offLine = Math.abs(push) * (push < 0 ? 10 : 6);
          const offIdeal = Math.abs(part - (wish.labelPart ?? 0.5)) * 40 + offLine + form * cost.oneLine;
          if (offIdeal < Math.min(best.cost, limit)) {
            const { x, y } = moved(onLine, outward, push * reach);
            best = this.better(best, { x, y, width, height }, offIdeal, curve[3]);
          }
        }
      }
    }
    return best;
  }

  private spotNear(point: Point, wish: Wish, tip: Point): Box | undefined {
    let best: Spot = { cost: cost.hiddenLabel };
    for (
      let radius = tether.step;
      radius <= tether.longest && radius * cost.perTether < best.cost;
      radius += tether.step
    ) {
      for (let angle = 0; angle < 2 * Math.PI; angle += tether.step / radius) {
        const { x, y } = moved(point, { x: Math.cos(angle), y: Math.sin(angle) }, radius);
        for (const { width, height } of sizesOf(wish)) {
          best = this.better(best, { x, y, width, height }, radius * cost.perTether, tip);
        }
      }
    }
    return best.label;
  }

  /** A label leaves the head of its arrow to be seen. */
  private better(best: Spot, label: Box, offIdeal: number, tip: Point): Spot {
    const total = covers(label, tip, 6) ? Infinity : offIdeal + this.obstacles.costOfLabel(label);
    return total < best.cost ? { label, cost: total } : best;
  }
}

function clearOf(box: Box, options: Option[]): Option[] {
  for (const option of options) {
    const [, , control, tip] = option.curve;
    const head = [tip, moved(tip, directionOf(tip, control), shortestArrow / 2)];
    option.cost += head.some((point) => covers(box, point, 4)) ? cost.hiddenHead : 0;
  }
  return options;
}

function sizesOf({ width, height, oneLineWidth }: Wish): Size[] {
  return [{ width, height }, ...(oneLineWidth ? [{ width: oneLineWidth, height: oneLineHeight }] : [])];
}

function boxKey({ x, y, width, height }: Box): string {
  return [x, y, width, height].join();
}
