// Which arrows are drawn, which of them with a label, and where.

import { boundsOf, type Box, type Point } from '../geometry';
import { type ArrowFigure, tagSize, turnWidth } from './figures';
import type { Focus, Role } from './focus';
import { type Route, Router, type Wish } from './routing';

/** A graph is dense if it has more arrows than this, or if this share of its labels finds no room. */
const dense = { arrows: 40, strayShare: 0.25 };
/** How far beyond the outermost states a label may stand. */
const rim = { width: 24, height: 56 };
/** A label in focus stands near the other state, where the arrows have fanned out. */
const labelParts: Record<Role, number> = { out: 0.8, in: 0.25, step: 0.5 };

export interface Drawn {
  route: Route;
  labelled: boolean;
}

/** Some of the arrows, routed together. */
interface Layer {
  arrows: number[];
  router: Router;
  labelled: boolean;
}

export class Arrangement {
  private readonly base: Layer;
  private front: Layer | undefined;
  private focus: Focus | undefined;

  constructor(
    readonly boxes: Box[],
    private readonly figures: ArrowFigure[],
    previous?: Arrangement,
  ) {
    const arrows = [...figures.keys()].filter((arrow) => figures[arrow].kind !== 'copy');
    const bounds = boundsOf(boxes);
    const sight = { ...bounds, width: bounds.width + rim.width, height: bounds.height + rim.height };
    const layer = (labelled: boolean): Layer => {
      const wishes = arrows.map((arrow) => (labelled ? withLabel : withoutLabel)(figures[arrow]));
      return {
        arrows,
        labelled,
        router: new Router([...boxes], wishes, { sight, previous: previous?.base.router }),
      };
    };
    const labelled = arrows.length <= dense.arrows ? layer(true) : undefined;
    const hasRoom = labelled && labelled.router.strayLabels <= arrows.length * dense.strayShare;
    this.base = hasRoom ? labelled : layer(false);
  }

  /** By arrow. Those that are not drawn are absent. */
  get drawn(): Map<number, Drawn> {
    const drawn = new Map<number, Drawn>();
    const { base, front, focus } = this;
    base.arrows.forEach((arrow, index) => {
      // Labels out of focus give up their room to the arrows that it adds.
      const labelled = base.labelled && (!front || focus!.arrows.has(arrow));
      drawn.set(arrow, { route: base.router.routes[index], labelled });
    });
    front?.arrows.forEach((arrow, index) =>
      drawn.set(arrow, { route: front.router.routes[index], labelled: true }),
    );
    return drawn;
  }

  /** Arrows that have their labels already stay where they are, if the rest of the focus finds room among them. */
  bringForward(focus: Focus | undefined, sight: Box): void {
    this.front = undefined;
    this.focus = focus;
    if (!focus) {
      return;
    }
    const layer = (arrows: number[], standing: Route[]): Layer => {
      const wishes = arrows.map((arrow) => inRole(this.figures[arrow], focus.arrows.get(arrow)!));
      return {
        arrows,
        labelled: true,
        router: new Router([...this.boxes], wishes, { sight, standing, near: focus.nodes }),
      };
    };
    const all = [...focus.arrows.keys()];
    const { drawn } = this;
    const lacking = all.filter((arrow) => this.figures[arrow].width > 0 && !drawn.get(arrow)?.route.label);
    if (this.base.labelled && lacking.length > 0) {
      const standing = all
        .filter((arrow) => !lacking.includes(arrow))
        .map((arrow) => drawn.get(arrow)!.route);
      this.front = layer(lacking, standing);
    }
    if (!this.base.labelled || this.front?.router.strayLabels) {
      this.front = layer(all, []);
    }
  }

  move(node: number, place: Point): void {
    this.boxes[node] = { ...this.boxes[node], ...place };
    this.base.router.move(node, place);
    this.front?.router.move(node, place);
  }
}

function withLabel(figure: ArrowFigure): Wish {
  return { ...figure, width: figure.width + (figure.kind === 'move' ? tagSize.width : 0) };
}

/** A shared move keeps a tag, which counts its states. */
function withoutLabel(figure: ArrowFigure): Wish {
  return { ...figure, ...(figure.kind === 'move' ? tagSize : { width: 0, height: 0 }) };
}

function inRole(figure: ArrowFigure, role: Role): Wish {
  const width = withLabel(figure).width + (role === 'out' ? turnWidth : 0);
  return { ...figure, width, labelPart: labelParts[role] };
}
