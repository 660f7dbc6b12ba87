// How a state or a transition shows that it has changed.

import type { Change, Mark } from '../../../protocol';
import { svg } from '../../shared/dom';
import { signSize } from '../drawing/figures';
import type { Point } from '../geometry';

/** A sign as well as a colour, for those who cannot tell the colours apart. */
export const signs: Record<Mark | 'moved', string> = {
  added: '+',
  removed: '−',
  renamed: '→',
  changed: '~',
  moved: '↕',
};

export function classesOf(change: Change | undefined): string {
  return change ? `marked ${change.mark}` : '';
}

export function changeSign(change: Change | undefined, { x, y }: Point): SVGGElement | undefined {
  const square = svg('rect', {
    x: -signSize / 2,
    y: -signSize / 2,
    width: signSize,
    height: signSize,
    rx: 3,
  });
  const place = { class: 'sign', transform: `translate(${x} ${y})` };
  return change && svg('g', place, square, svg('text', {}, signs[change.mark]));
}
