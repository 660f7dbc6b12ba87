// The edge by which the panel is resized. The style sheet decides where the panel stands, and limits its size.

import { html } from '../shared/dom';
import { followPointer, onKeys } from '../shared/input';

const keyStep = 24;
const sides = ['width', 'height'] as const;
type Side = (typeof sides)[number];

export function sashOf(panel: HTMLElement): HTMLElement {
  const sash = html('div', {
    class: 'sash',
    role: 'separator',
    tabindex: 0,
    'aria-label': 'Resize the play panel',
  });
  const freeSide = (): Side => (sash.offsetHeight > sash.offsetWidth ? 'width' : 'height');
  const size = (): number => panel.getBoundingClientRect()[freeSide()];

  /** An empty size is the usual one. */
  function resize(side: Side, to: string): void {
    panel.style.setProperty(`--${side}`, to);
    localStorage.setItem(`panel-${side}`, to);
  }
  const growBy = (pixels: number): void => resize(freeSide(), `${size() + pixels}px`);

  sides.forEach((side) => resize(side, localStorage.getItem(`panel-${side}`) ?? ''));
  sash.addEventListener('pointerdown', (press) => {
    const side = freeSide();
    const axis = side === 'width' ? 'clientX' : 'clientY';
    const before = size();
    sash.setPointerCapture(press.pointerId);
    followPointer((event) => resize(side, `${Math.max(0, before + press[axis] - event[axis])}px`));
  });
  sash.addEventListener('dblclick', () => resize(freeSide(), ''));
  onKeys(sash, {
    ArrowUp: () => growBy(keyStep),
    ArrowLeft: () => growBy(keyStep),
    ArrowDown: () => growBy(-keyStep),
    ArrowRight: () => growBy(-keyStep),
  });
  return sash;
}
