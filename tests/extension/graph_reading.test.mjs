// What makes a large graph readable: its layout, its zoom and its focus.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from './load.mjs';

const inGraph = (name) => load(`views/pages/graph/${name}.ts`);
const { boundsOf, overlap, scaled } = await inGraph('geometry');
const { autoLayout } = await inGraph('layout/auto_layout');
const { Placement } = await inGraph('layout/placement');
const { Arrangement } = await inGraph('drawing/arrangement');
const { focusOnMove, focusOnNode, focusOnRoute } = await inGraph('drawing/focus');
const { scaleOf, ZoomLevels } = await inGraph('drawing/zoom_levels');

const laptop = { width: 510, height: 390 };
const sizes = { card: { width: 124, height: 48 }, bare: { width: 70, height: 20 } };

/** A chain of states, of which the first `sharing` also have one move to the last. Entry and Any State follow. */
function chain(count, sharing = 0) {
  const nodes = Array.from({ length: count }, (_, index) => ({ kind: 'state', name: `S${index}` }));
  const edges = nodes.slice(1).map((_, index) => ({ from: index, to: index + 1, label: ['go'] }));
  const states = [...nodes.keys()].slice(0, sharing);
  edges.push(...states.map((from) => ({ from, to: count - 1, label: ['go'], move: 0 })));
  edges.push({ from: count, to: 0, label: [] });
  nodes.push({ kind: 'entry', name: 'Entry' }, { kind: 'any', name: 'Any State' });
  return { nodes, edges, moves: sharing > 0 ? [{ to: count - 1, states }] : [] };
}

function figuresOf({ nodes, edges, moves }) {
  const label = { width: 50, height: 17 };
  const arrows = [
    ...edges.map(({ from, to, move }) => ({
      kind: move === undefined ? 'edge' : 'copy',
      from,
      to,
      ...label,
    })),
    ...moves.map(({ to }) => ({ kind: 'move', from: to, to, ...label })),
  ];
  return { nodes: nodes.map(() => sizes), arrows };
}

const layOut = (graph, pane = laptop) => autoLayout(graph, figuresOf(graph), pane);
const place = (placement, graph, pane = laptop) => placement.place(graph, figuresOf(graph), pane);
const levelsOf = (places) =>
  new ZoomLevels(
    places,
    places.map(() => sizes),
  );
const anyOverlap = (boxes) =>
  boxes.some((box, index) => boxes.slice(0, index).some((other) => overlap(box, other)));

function namesOnScreen(places, zoom, magnify) {
  const text = { width: (sizes.bare.width - 10) * magnify, height: 14 * magnify };
  return places.map((each) => ({ ...scaled(each, scaleOf(zoom)), ...text }));
}

test('forty states fit a pane of any shape, with legible names that stay apart', () => {
  for (const pane of [laptop, { width: 1000, height: 220 }, { width: 300, height: 700 }]) {
    const places = layOut(chain(40, 12), pane);
    const { zoom, level } = levelsOf(places).fitting(pane);
    const names = namesOnScreen(places, zoom, level.magnify);
    const { width, height } = boundsOf(names);
    assert.ok(level.magnify * 12 >= 10 && !anyOverlap(names));
    assert.ok(width <= pane.width && height <= pane.height);
    assert.ok(width > pane.width * 0.7 && height > pane.height * 0.7, `${width} by ${height}`);
  }
});

test('a small graph with room is laid out from the top down, as cards', () => {
  const pane = { width: 800, height: 700 };
  const places = layOut(chain(3), pane);
  assert.ok(places[0].y < places[1].y && places[1].y < places[2].y);
  assert.equal(levelsOf(places).fitting(pane).level.form, 'card');
});

test('zooming out ends before names meet, whatever stands on one spot', () => {
  const places = Array.from({ length: 200 }, (_, index) => ({
    x: (index % 14) * 220,
    y: Math.floor(index / 14) * 110,
  }));
  const stretch = { x: 1, y: 1 };
  const levels = levelsOf(places);
  const factor = levels.leastFactor(stretch);
  const { form, magnify } = levels.levelAt({ factor, stretch });
  assert.equal(levels.fitting(laptop), undefined);
  assert.equal(form, 'bare');
  assert.ok(!anyOverlap(namesOnScreen(places, { factor, stretch }, magnify)));
  assert.ok(anyOverlap(namesOnScreen(places, { factor: factor * 0.85, stretch }, magnify)));
  assert.equal(levelsOf([...places, places[0]]).leastFactor(stretch), factor);
});

test('nudges move no other state: at once, in a later view of another shape, or with nothing recalled', () => {
  for (let nudged = 1; nudged < 7; nudged++) {
    const graph = chain(7, 3);
    const [first, later] = [new Placement(), new Placement()];
    first.onPlaced = (places) => later.recall(places);
    const expected = place(first, graph).map(({ x, y }, node) => ({ x: node < nudged ? x + 80 : x, y }));
    expected.slice(0, nudged).forEach(({ x, y }, node) => (graph.nodes[node].pos = [x, y]));
    assert.deepEqual(place(first, graph), expected);
    assert.deepEqual(place(later, graph, { width: 1200, height: 300 }), expected);
    assert.deepEqual(place(new Placement(), graph), expected);
  }
});

test('a new transition, a rename and a new state move nothing', () => {
  const placement = new Placement();
  const graph = chain(7);
  const before = place(placement, graph);
  graph.edges.push({ from: 6, to: 0, label: ['go'] });
  graph.nodes[2].name = 'Renamed';
  graph.nodes.push({ kind: 'state', name: 'New' });
  const after = place(placement, graph);
  assert.deepEqual(after.slice(0, -1), before);
  assert.ok(!anyOverlap(after.map((each) => ({ ...each, ...sizes.card }))));
});

test('a focus has the ways in and out, with those of Any State, and a route has the fewest steps', () => {
  const graph = chain(6, 3);
  const [copyFrom1, fromAny, move] = [6, 9, 10];
  graph.edges.push({ from: 7, to: 3, label: ['go'] });
  const roles = ({ arrows }) => Object.fromEntries(arrows);
  assert.deepEqual(roles(focusOnNode(graph, 1)), { 0: 'in', 1: 'out', [copyFrom1]: 'out', [fromAny]: 'out' });
  assert.deepEqual(roles(focusOnNode(graph, 3)), { 2: 'in', [fromAny]: 'in', 3: 'out' });
  assert.deepEqual(roles(focusOnNode(graph, 5)), { 4: 'in', [move]: 'in', [fromAny]: 'out' });
  assert.deepEqual([...focusOnMove(graph, 0).nodes].sort(), [0, 1, 2, 5]);
  assert.deepEqual([...focusOnRoute(graph, 0, 4).arrows.keys()], [fromAny, 3]);
  assert.equal(focusOnRoute(graph, 4, 0), undefined);
});

test('a shared move is drawn once, and a dense graph has labels only in the focus', () => {
  const graph = chain(45, 12);
  const boxes = layOut(graph).map((each) => ({ ...each, ...sizes.card }));
  const arrangement = new Arrangement(boxes, figuresOf(graph).arrows);
  const labelled = () => [...arrangement.drawn].filter(([, drawn]) => drawn.labelled);
  assert.equal(arrangement.drawn.size, graph.edges.length - 12 + 1);
  assert.deepEqual(labelled(), []);

  const focus = focusOnNode(graph, 5);
  arrangement.bringForward(focus, boundsOf(boxes));
  assert.deepEqual(new Set(labelled().map(([arrow]) => arrow)), new Set(focus.arrows.keys()));
  assert.ok(!anyOverlap([...boxes, ...labelled().map(([, { route }]) => route.label)]));
});

test('in a crowded focus each way out has its label on its target, and no label covers a name', () => {
  const graph = chain(40);
  graph.edges.push(...[2, 9, 12, 16, 23, 24, 31, 38].map((to) => ({ from: 4, to, label: ['go'] })));
  graph.edges.push(...[3, 5, 11].map((from) => ({ from, to: 4, label: ['go'] })));
  const boxes = graph.nodes.map((_, node) => ({
    x: (node % 7) * 85,
    y: Math.floor(node / 7) * 46,
    ...sizes.bare,
  }));
  const twoLines = { width: 70, height: 30, oneLineWidth: 110 };
  const arrangement = new Arrangement(
    boxes,
    figuresOf(graph).arrows.map((arrow) => ({ ...arrow, ...twoLines })),
  );
  const focus = focusOnNode(graph, 4);
  arrangement.bringForward(focus, { ...boundsOf(boxes), width: 640, height: 330 });
  const labels = [...focus.arrows].map(([arrow, role]) => {
    const { label } = arrangement.drawn.get(arrow).route;
    assert.ok(role !== 'out' || overlap(label, boxes[graph.edges[arrow].to], 0.1), `arrow ${arrow}`);
    return label;
  });
  assert.ok(!anyOverlap([...boxes.map((box) => ({ ...box, width: 60, height: 14 })), ...labels]));
});

test('a focus keeps the ways onward in sight for two steps', () => {
  assert.deepEqual([...focusOnNode(chain(9), 2).onward], [2, 3]);
});
