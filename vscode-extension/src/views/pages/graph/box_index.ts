import { type Box, covers, overlap, type Point } from './geometry';

const bucketSize = 128;

/** Coordinates far apart may share a key, which only costs time. */
export function cellKey(column: number, row: number): number {
  return ((column & 0x7fff) << 15) | (row & 0x7fff);
}

/** Finds the boxes near a place without looking at the others. */
export class BoxIndex<Kept extends Box = Box> {
  private readonly buckets = new Map<number, Set<Kept>>();

  constructor(private readonly reach: number) {}

  add(box: Kept): void {
    for (const key of this.keysOf(box)) {
      this.buckets.set(key, (this.buckets.get(key) ?? new Set<Kept>()).add(box));
    }
  }

  delete(box: Kept): void {
    for (const key of this.keysOf(box)) {
      this.buckets.get(key)?.delete(box);
    }
  }

  /** A box within reach of the point. */
  at(point: Point): Kept | undefined {
    const key = cellKey(Math.floor(point.x / bucketSize), Math.floor(point.y / bucketSize));
    for (const box of this.buckets.get(key) ?? []) {
      if (covers(box, point, this.reach)) {
        return box;
      }
    }
    return undefined;
  }

  /** The boxes within reach of this one, some perhaps twice. */
  around(box: Box): Kept[] {
    const found = [];
    for (const key of this.keysOf(box)) {
      for (const other of this.buckets.get(key) ?? []) {
        if (overlap(box, other, this.reach)) {
          found.push(other);
        }
      }
    }
    return found;
  }

  touches(box: Box): boolean {
    return this.around(box).length > 0;
  }

  private keysOf(box: Box): number[] {
    return cellsUnder(box, bucketSize, this.reach);
  }
}

export function cellsUnder({ x, y, width, height }: Box, cellSize: number, margin: number): number[] {
  const [left, top] = [x - width / 2 - margin, y - height / 2 - margin].map((edge) =>
    Math.floor(edge / cellSize),
  );
  const columns = Math.floor((x + width / 2 + margin) / cellSize) - left;
  const rows = Math.floor((y + height / 2 + margin) / cellSize) - top;
  const keys = [];
  for (let column = 0; column <= columns; column++) {
    for (let row = 0; row <= rows; row++) {
      keys.push(cellKey(left + column, top + row));
    }
  }
  return keys;
}
