// The arithmetic behind the graph: curves, the index of boxes and arrows.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from './load.mjs';

const inGraph = (name) => load(`views/pages/graph/${name}.ts`);
const { boundsOf, covers, directionOf, distance, overlap, pointOn, trimmed } = await inGraph('geometry');
const { arcBetween, loopsAround } = await inGraph('drawing/arcs');
const { BoxIndex } = await inGraph('box_index');
const { Router } = await inGraph('drawing/routing');

const boxAt = (x, y, width = 120, height = 40) => ({ x, y, width, height });
const pointsOf = (curve) => Array.from({ length: 51 }, (_, index) => pointOn(curve, index / 50));
const isOnBorder = (box, point) => covers(box, point, 1) && !covers(box, point, -1);
const arrow = (from, to) => ({ kind: 'edge', from, to, lines: ['label'], width: 60, height: 20 });
const routerOf = (boxes, arrows) => new Router(boxes, arrows, { sight: boxAt(0, 0, 9000, 9000) });

/** The same numbers on every run, from `-reach` to `reach`. */
function numbers(seed, reach) {
  return () => {
    seed = (seed * 48271) % 2147483647;
    return (seed / 2147483647 - 0.5) * 2 * reach;
  };
}

function assertApart(boxes) {
  boxes.forEach((box, index) =>
    assert.ok(!boxes.slice(0, index).some((other) => overlap(box, other)), `box ${index} covers another`),
  );
}

test('a direction has length 1, even between equal points', () => {
  assert.deepEqual(directionOf({ x: 1, y: 1 }, { x: 4, y: 5 }), { x: 0.6, y: 0.8 });
  assert.deepEqual(directionOf({ x: 1, y: 1 }, { x: 1, y: 1 }), { x: 1, y: 0 });
});

test('boxes that only touch do not overlap, unless there is a margin', () => {
  assert.ok(!overlap(boxAt(0, 0), boxAt(120, 0)));
  assert.ok(overlap(boxAt(0, 0), boxAt(120, 0), 1));
  assert.deepEqual(boundsOf([boxAt(0, 0), boxAt(200, -100)]), boxAt(100, -50, 320, 140));
});

test('a trimmed curve is a piece of the whole one', () => {
  const curve = [boxAt(0, 0), boxAt(100, 200), boxAt(300, 200), boxAt(400, 0)];
  assert.deepEqual(pointOn(curve, 0.5), { x: 200, y: 150 });
  const whole = Array.from({ length: 2001 }, (_, index) => pointOn(curve, index / 2000));
  for (const point of pointsOf(trimmed(curve, curve[0], curve[3]))) {
    assert.ok(whole.some((other) => distance(point, other) < 0.5));
  }
});

test('an arrow runs from border to border, at any angle and bend', () => {
  const from = boxAt(0, 0);
  for (let angle = 0; angle < 2 * Math.PI; angle += 0.1) {
    const to = boxAt(400 * Math.cos(angle), 400 * Math.sin(angle));
    for (const bend of [0, 14, -62, 230]) {
      const { curve } = arcBetween(from, to, bend);
      assert.ok(isOnBorder(from, curve[0]) && isOnBorder(to, curve[3]), `angle ${angle}, bend ${bend}`);
    }
  }
});

test('a loop starts and ends on its box, and stays outside it', () => {
  const box = boxAt(10, 20);
  for (const { curve } of loopsAround(box)) {
    assert.ok(isOnBorder(box, curve[0]) && isOnBorder(box, curve[3]));
    assert.ok(!pointsOf(curve).some((point) => covers(box, point, -1)));
  }
});

test('the index answers as a look at every box would', () => {
  const next = numbers(1, 900);
  const added = Array.from({ length: 80 }, () => boxAt(next(), next()));
  const index = new BoxIndex(10);
  added.forEach((box) => index.add(box));
  added.splice(0, 30).forEach((box) => index.delete(box));
  for (let round = 0; round < 1000; round++) {
    const probe = boxAt(next(), next());
    const isCovered = added.some((box) => covers(box, probe, 10));
    const isTouched = added.some((box) => overlap(box, probe, 10));
    assert.deepEqual([index.at(probe) !== undefined, index.touches(probe)], [isCovered, isTouched]);
  }
});

test('an arrow goes round a box in its way, and opposite arrows stay apart', () => {
  const boxes = [boxAt(0, 0), boxAt(300, 0), boxAt(600, 0)];
  const { routes } = routerOf(boxes, [arrow(0, 2), arrow(0, 1), arrow(1, 0)]);
  assert.ok(!pointsOf(routes[0].curve).some((point) => covers(boxes[1], point)));
  assert.ok(distance(pointOn(routes[1].curve, 0.5), pointOn(routes[2].curve, 0.5)) > 15);
  assert.ok(routes.every(({ label }) => label));
});

test('no label covers a box or another label, and boxes on one spot get finite arrows', () => {
  const next = numbers(2, 4);
  const anyBox = () => Math.floor(next() + 4);
  const boxes = Array.from({ length: 8 }, (_, index) =>
    boxAt((index % 3) * 220, Math.floor(index / 3) * 130),
  );
  const arrows = Array.from({ length: 30 }, () => arrow(anyBox(), anyBox()));
  const labels = routerOf(boxes, arrows).routes.flatMap(({ label }) => label ?? []);
  assert.ok(labels.length >= 15);
  assertApart([...boxes, ...labels]);

  const [{ curve }] = routerOf([boxAt(0, 0), boxAt(0, 0)], [arrow(0, 1)]).routes;
  assert.ok(curve.every(({ x, y }) => Number.isFinite(x + y)));
});

test('a drag routes only the arrows of the box that moves', () => {
  const router = routerOf([boxAt(0, 0), boxAt(300, 0), boxAt(0, 300)], [arrow(0, 1), arrow(0, 2)]);
  const kept = router.routes[0];
  assert.deepEqual(router.move(2, { x: -300, y: 300 }), [1]);
  assert.equal(router.routes[0], kept);
  assert.ok(isOnBorder(boxAt(-300, 300), router.routes[1].curve[3]));
});

test("a label on a state keeps clear of that state's signs, also after a drag", () => {
  const sign = { x: 58, y: -20 };
  const coversSign = ({ routes, boxes }) =>
    overlap(routes[0].label, boxAt(boxes[1].x + sign.x, boxes[1].y + sign.y, 14, 14));
  const docked = (signs) =>
    routerOf([boxAt(0, 0), { ...boxAt(0, 200), signs }], [{ ...arrow(0, 1), width: 140, docks: true }]);
  assert.ok(coversSign(docked([])));
  const router = docked([sign]);
  assert.ok(!coversSign(router));
  for (let y = 70; y < 100; y += 2) {
    router.move(1, { x: 0, y });
    assert.ok(!router.routes[0].label || !coversSign(router), `at ${y}`);
  }
});
