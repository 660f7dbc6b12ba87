// The shapes that an arrow can take.

import {
  between,
  type Box,
  type Curve,
  directionOf,
  leftOf,
  moved,
  type Point,
  type Size,
  trimmed,
} from '../geometry';

export interface Arc {
  curve: Curve;
  /** Which way is away from the opposite arrow, or from the box of a loop. */
  outward: Point;
}

/** Off the centre, toward the other box, so that arrows fan out along a box's long sides. */
function anchorOf(box: Box, other: Point): Point {
  return { x: box.x + (directionOf(box, other).x * (box.width - box.height)) / 3, y: box.y };
}

/** `bend` is how far the middle lies to the left of the straight line. */
export function arcBetween(from: Box, to: Box, bend: number): Arc {
  const [start, end] = [anchorOf(from, to), anchorOf(to, from)];
  const left = leftOf(directionOf(start, end));
  const shift = Math.sign(bend) * Math.min(Math.abs(bend), 9, from.height / 4, to.height / 4);
  const lift = shift + ((bend - shift) * 4) / 3;
  const whole: Curve = [
    moved(start, left, shift),
    moved(between(start, end, 0.25), left, lift),
    moved(between(start, end, 0.75), left, lift),
    moved(end, left, shift),
  ];
  return {
    curve: trimmed(whole, from, to),
    outward: bend < 0 ? { x: -left.x, y: -left.y } : left,
  };
}

/** `side` counts from the best one. */
export function loopsAround(box: Box): (Arc & { size: number; side: number })[] {
  const sides = [
    { x: 0, y: 1 },
    { x: 0, y: -1 },
    { x: 1, y: 0 },
    { x: -1, y: 0 },
  ];
  return [box.height + 16, 104, 144].flatMap((size) =>
    sides.map((outward, side) => {
      const along = leftOf(outward);
      const edge = moved(box, outward, (outward.x ? box.width : box.height) / 2);
      const far = moved(edge, outward, size);
      const curve: Curve = [
        moved(edge, along, 8),
        moved(far, along, size * 0.7),
        moved(far, along, -size * 0.7),
        moved(edge, along, -8),
      ];
      return { curve, outward, size, side };
    }),
  );
}

/** Short arrows into a box, each with room for a label of that size at its tail. The best come first. */
export function stubsInto(box: Box, label: Size): (Arc & { label: Box })[] {
  const sides = [
    { x: 0, y: -1 },
    { x: 0, y: 1 },
    { x: -1, y: 0 },
    { x: 1, y: 0 },
  ];
  const shifts = [0, -0.6, 0.6, -1, 1];
  return [10, 24, 44].flatMap((length) =>
    sides.flatMap((outward) =>
      (outward.x ? [0] : shifts).map((shift) => {
        const border = moved(box, outward, reachOf(box, outward));
        const tip = { x: border.x + shift * (box.width / 2 - 7), y: border.y };
        const tail = moved(tip, outward, length);
        const centre = moved(tail, outward, reachOf(label, outward));
        const curve: Curve = [tail, tail, tail, tip];
        const x = centre.x + shift * Math.max(0, label.width / 2 - 14);
        return { curve, outward, label: { x, y: centre.y, width: label.width, height: label.height } };
      }),
    ),
  );
}

/** How far a box sticks out from its centre in a direction. */
export function reachOf({ width, height }: Size, direction: Point): number {
  return (Math.abs(direction.x) * width + Math.abs(direction.y) * height) / 2;
}
