import type { Diagram } from '../diagram';

/** Long enough that the pointer can cross states on its way without a flicker. */
const dwellMilliseconds = 450;

/** While the pointer rests on a state, shows the way there from the one in focus. */
export function showRoutesOnHover(diagram: Diagram): void {
  let dwell: number | undefined;
  let pointedAt: number | undefined;
  const pointAt = (node: number | undefined): void => {
    if (node !== pointedAt) {
      pointedAt = node;
      window.clearTimeout(dwell);
      diagram.showRouteTo(undefined);
      dwell = window.setTimeout(() => diagram.showRouteTo(node), dwellMilliseconds);
    }
  };
  diagram.canvas.addEventListener('pointermove', ({ target, buttons }) => {
    const item = diagram.itemUnder(target);
    pointAt(item?.kind === 'node' && buttons === 0 ? item.index : undefined);
  });
  diagram.canvas.addEventListener('pointerleave', () => pointAt(undefined));
}
