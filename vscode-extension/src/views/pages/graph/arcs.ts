// The shapes that an arrow can take.

import { between, type Box, type Curve, directionOf, leftOf, moved, type Point, trimmed } from './geometry';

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
  const shift = Math.sign(bend) * Math.min(Math.abs(bend), 9);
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
  return [64, 104, 144].flatMap((size) =>
    sides.map((outward, side) => {
      const along = leftOf(outward);
      const edge = moved(box, outward, (outward.x ? box.width : box.height) / 2);
      const far = moved(edge, outward, size);
      const curve: Curve = [
        moved(edge, along, 12),
        moved(far, along, size * 0.7),
        moved(far, along, -size * 0.7),
        moved(edge, along, -12),
      ];
      return { curve, outward, size, side };
    }),
  );
}
