// Points, boxes and curves, with no notion of a graph.

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** `x` and `y` are its centre. */
export type Box = Point & Size;

/** A cubic Bézier curve. */
export type Curve = [Point, Point, Point, Point];

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function between(a: Point, b: Point, part: number): Point {
  return { x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part };
}

export function moved(point: Point, direction: Point, by: number): Point {
  return { x: point.x + direction.x * by, y: point.y + direction.y * by };
}

export function scaled({ x, y }: Point, scale: Point): Point {
  return { x: x * scale.x, y: y * scale.y };
}

export function scaledBox(box: Box, scale: Point): Box {
  return { ...scaled(box, scale), width: box.width * scale.x, height: box.height * scale.y };
}

export function inverse(scale: Point): Point {
  return { x: 1 / scale.x, y: 1 / scale.y };
}

/** Of length 1. */
export function directionOf(from: Point, to: Point): Point {
  const length = distance(from, to);
  return length > 0 ? { x: (to.x - from.x) / length, y: (to.y - from.y) / length } : { x: 1, y: 0 };
}

export function leftOf(direction: Point): Point {
  return { x: direction.y, y: -direction.x };
}

export function covers(box: Box, point: Point, margin = 0): boolean {
  return (
    Math.abs(point.x - box.x) < box.width / 2 + margin && Math.abs(point.y - box.y) < box.height / 2 + margin
  );
}

export function encloses(outer: Box, inner: Box): boolean {
  return covers({ ...outer, width: outer.width - inner.width, height: outer.height - inner.height }, inner);
}

export function overlap(a: Box, b: Box, margin = 0): boolean {
  return (
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 + margin &&
    Math.abs(a.y - b.y) < (a.height + b.height) / 2 + margin
  );
}

export function boundsOf(boxes: Box[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of boxes) {
    left = Math.min(left, x - width / 2);
    right = Math.max(right, x + width / 2);
    top = Math.min(top, y - height / 2);
    bottom = Math.max(bottom, y + height / 2);
  }
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

/** With three equal parts this is a point of the curve; other mixes give the controls of a piece of it. */
function blossom([a, b, c, d]: Curve, first: number, second: number, third: number): Point {
  const [ab, bc, cd] = [between(a, b, first), between(b, c, first), between(c, d, first)];
  return between(between(ab, bc, second), between(bc, cd, second), third);
}

/** Routing spends most of its time here, so it makes no points on the way. */
export function pointOn(curve: Curve, part: number): Point {
  const rest = 1 - part;
  const a = rest * rest * rest;
  const b = 3 * rest * rest * part;
  const c = 3 * rest * part * part;
  const d = part * part * part;
  return {
    x: a * curve[0].x + b * curve[1].x + c * curve[2].x + d * curve[3].x,
    y: a * curve[0].y + b * curve[1].y + c * curve[2].y + d * curve[3].y,
  };
}

/** The piece of a curve that lies between the box around its start and the box around its end. */
export function trimmed(curve: Curve, from: Box, to: Box): Curve {
  const start = crossing(curve, from, 0);
  const end = crossing(curve, to, 1);
  return [
    pointOn(curve, start),
    blossom(curve, start, start, end),
    blossom(curve, start, end, end),
    pointOn(curve, end),
  ];
}

function crossing(curve: Curve, box: Box, end: number): number {
  let [inside, outside] = [end, 0.5];
  for (let step = 0; step < 12; step++) {
    const middle = (inside + outside) / 2;
    if (covers(box, pointOn(curve, middle))) {
      inside = middle;
    } else {
      outside = middle;
    }
  }
  return outside;
}
