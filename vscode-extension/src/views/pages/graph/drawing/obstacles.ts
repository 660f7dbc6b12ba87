// What is in the way of an arrow or a label, and what it costs to go there anyway.

import { BoxIndex, cellKey, cellsUnder } from '../box_index';
import {
  type Box,
  covers,
  type Curve,
  directionOf,
  distance,
  encloses,
  moved,
  overlap,
  type Point,
  pointOn,
} from '../geometry';
import { signSize } from './figures';

const cost = {
  throughBox: 30,
  throughFadedBox: 3,
  lineOutOfSight: 40,
  overFadedRim: 12,
  besideBox: 30,
  headUnderBox: 100,
  overHead: 60,
  underLabel: 14,
  nearLine: 3,
  sharedEnd: 10,
  outOfSight: 400,
};
export const boxMargin = 3;
export const labelMargin = 2;
/** How far a label may reach into a faded box without touching its name. */
const fadedRim = 2;
const lineCell = 8;
const mostSamples = 100;

export interface StateBox extends Box {
  /** The signs that stick out of its corners, from its centre. */
  signs?: Point[];
}

export class Obstacles {
  private readonly boxes = new BoxIndex(boxMargin);
  private readonly boxesWithSigns = new BoxIndex<StateBox>(signSize / 2);
  private readonly labels = new BoxIndex(labelMargin);
  private readonly heads = new BoxIndex(0);
  private readonly headOf = new WeakMap<Curve, Box>();
  /** How many arrows pass through each small cell. */
  private readonly lines = new Map<number, number>();

  constructor(
    private readonly faded: Set<Box>,
    private readonly sight: Box,
  ) {}

  isInSight(label: Box): boolean {
    return encloses(this.sight, label);
  }

  hides(curve: Curve): boolean {
    return samplesOf(curve).some((point) => this.labels.at(point));
  }

  /** Whether the label lies on a state, or on one of its signs. */
  isOnState(label: Box): boolean {
    return this.boxes.touches(label) || this.coversSign(label);
  }

  /** It stops counting at `limit`. */
  costOfLine(curve: Curve, from: Box, to: Box, limit: number): number {
    // Where two arrows meet a box at one spot, it is hard to tell whose the head is.
    let total = [curve[0], curve[3]].filter((end) => this.lines.get(lineKey(end))).length * cost.sharedEnd;
    const atHead = this.boxes.at(pointOn(curve, 0.98));
    total += atHead && atHead !== to && atHead !== from ? cost.headUnderBox : 0;
    const endsInSight = covers(this.sight, from) && covers(this.sight, to);
    for (const point of samplesOf(curve)) {
      const box = this.boxes.at(point);
      if (box && box !== from && box !== to) {
        total += this.faded.has(box) ? cost.throughFadedBox : cost.throughBox;
      }
      total += endsInSight && !covers(this.sight, point) ? cost.lineOutOfSight : 0;
      total += this.labels.at(point) ? cost.underLabel : 0;
      total += (this.lines.get(lineKey(point)) ?? 0) * cost.nearLine;
      if (total >= limit) {
        break;
      }
    }
    return total;
  }

  /** Infinite where it would cover a name, a sign or another label. One that stands on a `dock` may touch its row. */
  costOfLabel(label: Box, dock?: Box): number {
    const touched = this.boxes.around(label).filter((box) => box !== dock);
    const inFocus = touched.some((box) => !this.faded.has(box));
    const hides = (box: Box): boolean => overlap(box, label, -fadedRim);
    if ((inFocus && !dock) || touched.some(hides) || this.labels.touches(label) || this.coversSign(label)) {
      return Infinity;
    }
    let total = this.isInSight(label) ? 0 : cost.outOfSight;
    total += touched.some((box) => overlap(box, label, -0.5)) ? cost.overFadedRim : 0;
    total += this.heads.touches(label) ? cost.overHead : 0;
    total += inFocus ? cost.besideBox : 0;
    for (const cell of cellsUnder(label, lineCell, -lineCell / 2)) {
      total += this.lines.get(cell) ? cost.underLabel / 2 : 0;
    }
    return total;
  }

  /** Puts an arrow in, or takes it out. */
  mark({ curve, label }: { curve: Curve; label?: Box }, change: 1 | -1): void {
    const cells = new Set<number>();
    for (const { x, y } of samplesOf(curve)) {
      // The four cells nearest to the point, so that lines side by side meet in one.
      const [column, row] = [Math.round(x / lineCell), Math.round(y / lineCell)];
      cells.add(cellKey(column, row)).add(cellKey(column - 1, row));
      cells.add(cellKey(column, row - 1)).add(cellKey(column - 1, row - 1));
    }
    for (const cell of cells) {
      this.lines.set(cell, (this.lines.get(cell) ?? 0) + change);
    }
    const head = this.headOf.get(curve) ?? {
      ...moved(curve[3], directionOf(curve[3], curve[2]), 4),
      width: 6,
      height: 6,
    };
    this.heads[change > 0 ? 'add' : 'delete'](head);
    this.headOf.set(curve, head);
    if (label) {
      this.markLabel(label, change);
    }
  }

  markLabel(label: Box, change: 1 | -1): void {
    this.labels[change > 0 ? 'add' : 'delete'](label);
  }

  markBox(box: StateBox, change: 1 | -1): void {
    this.boxes[change > 0 ? 'add' : 'delete'](box);
    if (box.signs?.length) {
      this.boxesWithSigns[change > 0 ? 'add' : 'delete'](box);
    }
  }

  private coversSign(label: Box): boolean {
    return this.boxesWithSigns
      .around(label)
      .some((box) => box.signs?.some((sign) => covers(label, moved(box, sign, 1), signSize / 2)));
  }
}

function lineKey({ x, y }: Point): number {
  return cellKey(Math.floor(x / lineCell), Math.floor(y / lineCell));
}

export function samplesOf(curve: Curve): Point[] {
  const [a, b, c, d] = curve;
  const length = distance(a, b) + distance(b, c) + distance(c, d);
  const count = Math.max(2, Math.min(mostSamples, Math.ceil(length / lineCell)));
  const samples = [];
  for (let index = 0; index <= count; index++) {
    samples.push(pointOn(curve, index / count));
  }
  return samples;
}
