// Which arrows are drawn, which of them with a label, and where.

import { boundsOf, type Box, type Point } from '../geometry';
import { type ArrowFigure, tagSize, turnWidth } from './figures';
import type { Focus, Role } from './focus';
import type { StateBox } from './obstacles';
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
  /** The arrows in focus, and the ways onward that go round their labels. */
  private front: Layer | undefined;
  private detours: Layer | undefined;
  private focus: Focus | undefined;

  constructor(
    readonly boxes: StateBox[],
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
    return this.drawnOf(({ arrows }) => [...arrows.keys()]);
  }

  /** Arrows that have their labels already stay where they are, if the rest of the focus finds room among them. */
  bringForward(focus: Focus | undefined, sight: Box): void {
    this.front = this.detours = undefined;
    this.focus = focus;
    if (!focus) {
      return;
    }
    const layer = (arrows: number[], standing: Route[]): Layer => {
      const wishes = arrows.map((arrow) =>
        inRole(this.figures[arrow], focus.arrows.get(arrow)!, !this.base.labelled),
      );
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
    this.front?.router.tetherStrays();
    this.detours = this.front && this.detoursAround(this.front, focus, sight);
  }

  /** Gives the arrows that it has routed again. */
  move(node: number, place: Point): Map<number, Drawn> {
    this.boxes[node] = { ...this.boxes[node], ...place };
    return this.drawnOf(({ router }) => router.move(node, place));
  }

  /** A later layer has the last word on an arrow. */
  private drawnOf(pick: (layer: Layer) => number[]): Map<number, Drawn> {
    const drawn = new Map<number, Drawn>();
    for (const layer of [this.base, this.front, this.detours].filter((each) => each !== undefined)) {
      for (const index of pick(layer)) {
        const arrow = layer.arrows[index];
        // Labels out of focus give up their room to the arrows that it adds.
        const labelled = layer.labelled && (!this.front || this.focus!.arrows.has(arrow));
        drawn.set(arrow, { route: layer.router.routes[index], labelled });
      }
    }
    return drawn;
  }

  private detoursAround({ router }: Layer, focus: Focus, sight: Box): Layer {
    const { drawn } = this;
    const arrows = [...(focus.onward ?? [])].filter(
      (arrow) => !focus.arrows.has(arrow) && drawn.has(arrow) && router.hides(drawn.get(arrow)!.route.curve),
    );
    const wishes = arrows.map((arrow) => withoutLabel(this.figures[arrow]));
    return {
      arrows,
      labelled: false,
      router: new Router([...this.boxes], wishes, { sight, standing: router.routes }),
    };
  }
}

function withLabel(figure: ArrowFigure): Wish {
  return widened(figure, figure.kind === 'move' ? tagSize.width : 0);
}

function widened(wish: Wish, by: number): Wish {
  return { ...wish, width: wish.width + by, oneLineWidth: wish.oneLineWidth && wish.oneLineWidth + by };
}

/** A shared move keeps a tag, which counts its states. */
function withoutLabel(figure: ArrowFigure): Wish {
  return {
    ...figure,
    ...(figure.kind === 'move' ? tagSize : { width: 0, height: 0 }),
    oneLineWidth: undefined,
  };
}

function inRole(figure: ArrowFigure, role: Role, isDense: boolean): Wish {
  const docks = isDense && role !== 'in' && figure.width > 0 && figure.from !== figure.to;
  return {
    ...widened(withLabel(figure), role === 'out' ? turnWidth : 0),
    labelPart: labelParts[role],
    docks,
  };
}
