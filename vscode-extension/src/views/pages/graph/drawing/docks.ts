// Among many lines it is hard to tell whose a label is. So in a dense graph, the label of a way out stands right on
// the state that it leads to, like a tab.

import { type Box, overlap, type Point, type Size } from '../geometry';
import { labelMargin, type Obstacles } from './obstacles';

const cost = { farSide: 4, perShift: 7, perHeight: 1.2 };
/** Flush with the state's left, which puts the label's number on it; centred; or flush with its right. */
const shifts = [1, 0, -1];

interface DockWish {
  source: Point;
  target: Box;
  sizes: Size[];
}

/** A label for each wish that has room. The caller puts them among the obstacles. */
export function docksFor(wishes: DockWish[], obstacles: Obstacles): (Box | undefined)[] {
  const choices = wishes.map((wish) => spotsFor(wish, obstacles));
  const docks = wishes.map((): Box | undefined => undefined);
  const waiting = new Set(wishes.keys());
  while (waiting.size > 0) {
    // The one with the fewest spots left chooses next, and takes what leaves the most to the others.
    const next = [...waiting].reduce((a, b) => (choices[b].length < choices[a].length ? b : a));
    waiting.delete(next);
    const harm = (spot: Box): number =>
      [...waiting].filter((other) => choices[other].every((each) => overlap(each, spot, labelMargin))).length;
    const dock = choices[next].sort((a, b) => harm(a) - harm(b)).at(0);
    docks[next] = dock;
    for (const other of dock ? waiting : []) {
      choices[other] = choices[other].filter((each) => !overlap(each, dock!, labelMargin));
    }
  }
  return docks;
}

/** The best first. */
function spotsFor({ source, target, sizes }: DockWish, obstacles: Obstacles): Box[] {
  const spots = [];
  for (const { width, height } of sizes) {
    for (const side of [-1, 1]) {
      for (const [rank, shift] of shifts.entries()) {
        const x = target.x + (shift * Math.max(width - target.width, 0)) / 2;
        const label = { x, y: target.y + (side * (target.height + height)) / 2, width, height };
        const facesSource = side * (source.y - target.y) >= 0;
        const own = (facesSource ? 0 : cost.farSide) + rank * cost.perShift + height * cost.perHeight;
        spots.push({ label, cost: own + obstacles.costOfLabel(label, target) });
      }
    }
  }
  return spots
    .filter((spot) => spot.cost < Infinity && obstacles.isInSight(spot.label))
    .sort((a, b) => a.cost - b.cost)
    .map(({ label }) => label);
}
