// Clicks and drags on the graph.

import { followPointer } from '../shared/input';
import type { Actions } from './actions';
import { snapped } from './auto_layout';
import type { Diagram, Item } from './diagram';
import { covers, type Point } from './geometry';

/** A press that moves less than this, in pixels, is a click. */
const dragThreshold = 4;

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
    } else if (item.kind === 'edge' || diagram.graph.nodes[item.index].kind === 'missing') {
      actions.choose(item);
    } else if (press.shiftKey || (press.target as Element).closest('.handle')) {
      dragArrow(press, item.index);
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

  canvas.addEventListener('pointerover', (event) =>
    diagram.mark('hovered', [diagram.itemUnder(event.target)]),
  );

  /** A drag ends unapplied if Escape is pressed, or if the text changes under it. */
  function whenDragged(
    press: PointerEvent,
    move: (place: Point) => void,
    end: (dragged: boolean, applies: boolean) => void,
  ): void {
    const { version } = diagram.graph;
    let dragged = false;
    followPointer(
      (event) => {
        dragged ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > dragThreshold;
        if (dragged && diagram.graph.version === version) {
          move(viewport.toGraph(event));
        }
      },
      (release) => end(dragged, release !== undefined && diagram.graph.version === version),
    );
  }

  function dragNode(press: PointerEvent, item: Item): void {
    const grip = viewport.toGraph(press);
    const start = diagram.boxes[item.index];
    let place: Point = start;
    diagram.select(item);
    whenDragged(
      press,
      ({ x, y }) => {
        place = snapped({ x: start.x + x - grip.x, y: start.y + y - grip.y });
        diagram.moveNode(item.index, place);
      },
      (dragged, applies) => {
        if (!applies) {
          diagram.show(diagram.graph);
        } else if (dragged) {
          actions.move(item.index, place);
        } else {
          actions.choose(item);
        }
      },
    );
  }

  function dragArrow(press: PointerEvent, from: number): void {
    const start = viewport.toGraph(press);
    let to = -1;
    whenDragged(
      press,
      (place) => {
        to = diagram.boxes.findIndex(
          (box, index) => covers(box, place) && diagram.graph.nodes[index].kind === 'state',
        );
        diagram.draft.setAttribute('d', `M${start.x} ${start.y}L${place.x} ${place.y}`);
        diagram.mark('drop-target', to < 0 ? [] : [{ kind: 'node', index: to }]);
      },
      (_, applies) => {
        diagram.draft.removeAttribute('d');
        diagram.mark('drop-target', []);
        if (applies && to >= 0) {
          actions.connect(from, to);
        }
      },
    );
  }
}
