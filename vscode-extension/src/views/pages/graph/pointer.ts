// Clicks and drags on the graph.

import type { GraphNode } from '../../protocol';
import { followPointer } from '../shared/input';
import type { Actions } from './actions';
import { snapped } from './layout/auto_layout';
import type { Diagram, Item } from './diagram';
import { covers } from './geometry';

/** A press that moves less than this, in pixels, is a click. */
const dragThreshold = 8;
/** How far an arrow must be drawn out of its state, in pixels, before it can end there. */
const loopReach = 20;

export function handlePointer(diagram: Diagram, actions: Actions): void {
  const { canvas, viewport } = diagram;

  canvas.addEventListener('pointerdown', (press) => {
    const item = diagram.itemUnder(press.target);
    if (press.button > 1) {
      return;
    }
    if (!item || press.button === 1) {
      viewport.startPan(press);
      whenDragged(
        press,
        () => undefined,
        (dragged) => dragged || diagram.select(undefined),
      );
    } else if (item.kind !== 'node' || diagram.graph.nodes[item.index].kind === 'missing') {
      actions.choose(item);
    } else if (press.shiftKey || (press.target as Element).closest('.handle')) {
      dragArrow(press, item);
    } else {
      dragNode(press, item);
    }
  });

  canvas.addEventListener('dblclick', (event) => {
    const item = diagram.itemUnder(event.target);
    if (item) {
      actions.choose(item, true);
    } else {
      actions.addState(viewport.toGraph(event));
    }
  });

  canvas.addEventListener('pointerover', ({ target, buttons }) => {
    if (buttons === 0) {
      diagram.mark('hovered', [diagram.itemUnder(target)]);
    }
  });

  function dragNode(press: PointerEvent, item: Item): void {
    const grip = viewport.toGraph(press);
    const node = diagram.graph.nodes[item.index];
    const start = diagram.boxes[item.index];
    let hasMoved = false;
    diagram.select(item);
    whenDragged(
      press,
      (event) => {
        const { x, y } = viewport.toGraph(event);
        const place = snapped({ x: start.x + x - grip.x, y: start.y + y - grip.y });
        hasMoved = place.x !== start.x || place.y !== start.y;
        diagram.hold(true);
        actions.carry(node, place);
      },
      (dragged, released) => {
        diagram.hold(false);
        if (released && hasMoved) {
          actions.drop();
        } else if (dragged) {
          actions.putBack();
        } else if (released) {
          actions.choose(diagram.selected);
        }
      },
    );
  }

  function dragArrow(press: PointerEvent, item: Item): void {
    const start = viewport.toGraph(press);
    const from = diagram.graph.nodes[item.index];
    const home = diagram.boxes[item.index];
    let to: GraphNode | undefined;
    let hasLeft = false;
    whenDragged(
      press,
      (event) => {
        const place = viewport.toGraph(event);
        const reach = viewport.toGraph({ clientX: event.clientX + loopReach, clientY: 0 }).x - place.x;
        hasLeft ||= !covers(home, place, reach);
        const index = diagram.boxes.findIndex(
          (box, index) =>
            covers(box, place) &&
            diagram.graph.nodes[index].kind === 'state' &&
            (hasLeft || !covers(home, place)),
        );
        to = diagram.graph.nodes[index];
        diagram.draft.setAttribute('d', `M${start.x} ${start.y}L${place.x} ${place.y}`);
        diagram.mark('drop-target', to ? [{ kind: 'node', index }] : []);
      },
      (_, released) => {
        diagram.draft.removeAttribute('d');
        diagram.mark('drop-target', []);
        if (released && to) {
          actions.connect(from, to);
        } else if (released && !hasLeft) {
          actions.chooseNode(from);
        }
      },
    );
  }
}

/** A drag that Escape calls off ends without being `released`. */
function whenDragged(
  press: PointerEvent,
  move: (event: PointerEvent) => void,
  end: (dragged: boolean, released: boolean) => void,
): void {
  let dragged = false;
  followPointer(
    (event) => {
      dragged ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > dragThreshold;
      if (dragged) {
        move(event);
      }
    },
    (release) => end(dragged, release !== undefined),
  );
}
