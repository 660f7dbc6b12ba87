// The keys that work while the graph has the focus.

import { onKeys } from '../shared/input';
import type { Actions } from './actions';
import type { Diagram } from './diagram';
import { moved, type Point } from './geometry';

const arrowKeys: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const nudgeDistance = 20;
const panDistance = 80;

export function handleKeyboard(diagram: Diagram, actions: Actions): void {
  const { canvas, viewport } = diagram;
  let nudging = false;

  function selectToward(direction: Point): void {
    const from = diagram.selected && diagram.placeOf(diagram.selected);
    let best = { index: 0, cost: Infinity };
    diagram.boxes.forEach(({ x, y }, index) => {
      const [dx, dy] = from ? [x - from.x, y - from.y] : [0, 0];
      const ahead = dx * direction.x + dy * direction.y;
      const cost = ahead + 2 * Math.abs(dx * direction.y - dy * direction.x);
      best = ahead > 0 && cost < best.cost ? { index, cost } : best;
    });
    if (!from || best.cost < Infinity) {
      actions.choose({ kind: 'node', index: best.index });
    }
  }

  function moveSelected(direction: Point): void {
    const node = actions.selectedNode;
    if (node && node.kind !== 'missing') {
      actions.carry(node, moved(diagram.boxes[node.index], direction, nudgeDistance));
      nudging = true;
    }
  }

  /** Goes round the selected state's transitions, and back to the state. */
  function nextWayOut(): void {
    const { selected, graph } = diagram;
    if (selected && selected.kind !== 'move') {
      const source = selected.kind === 'node' ? selected.index : graph.edges[selected.index].from;
      const after = selected.kind === 'edge' ? selected.index : -1;
      const next = graph.edges.findIndex(({ from }, index) => from === source && index > after);
      actions.choose(next < 0 ? { kind: 'node', index: source } : { kind: 'edge', index: next });
    }
  }

  // A held key makes one edit, which is written when it is let go or something else begins.
  const drop = (): void => {
    if (nudging) {
      nudging = false;
      actions.drop();
    }
  };
  window.addEventListener('keyup', ({ key }) => key in arrowKeys && drop());
  window.addEventListener('keydown', (event) => event.repeat || drop(), { capture: true });
  window.addEventListener('pointerdown', drop, { capture: true });
  window.addEventListener('blur', drop);

  for (const [key, direction] of Object.entries(arrowKeys)) {
    onKeys(canvas, {
      [key]: () => selectToward(direction),
      [`Shift+${key}`]: () => moveSelected(direction),
      [`Ctrl+${key}`]: () => viewport.panBy(-direction.x * panDistance, -direction.y * panDistance),
    });
  }
  onKeys(canvas, {
    Enter: () => actions.choose(diagram.selected, true),
    Escape: () => diagram.select(undefined),
    F2: () => actions.rename(),
    Delete: () => actions.remove(),
    Backspace: () => actions.remove(),
    n: () => actions.addState(),
    t: () => actions.addTransition(),
    e: () => actions.setEntry(),
    o: nextWayOut,
  });
}
