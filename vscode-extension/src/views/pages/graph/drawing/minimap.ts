// The whole graph in a corner, while some of it is out of sight. A click or a drag on it pans.

import { setAttributes, svg } from '../../shared/dom';
import { followPointer } from '../../shared/input';
import { boundsOf, type Box, covers, type Point } from '../geometry';

const longestSide = 110;
const shortestSide = 36;

function outline({ x, y, width, height }: Box): string {
  return `M${x - width / 2} ${y - height / 2}h${width}v${height}h${-width}z`;
}

export class Minimap {
  private readonly states = svg('path', { class: 'states' });
  private readonly near = svg('path', { class: 'near' });
  private readonly frame = svg('path', { class: 'frame' });
  readonly element = svg(
    'svg',
    { class: 'minimap', role: 'img', 'aria-label': 'Minimap', hidden: '' },
    this.states,
    this.near,
    this.frame,
  );
  private boxes: Box[] = [];

  constructor(centreOn: (place: Point) => void) {
    const pan = ({ clientX, clientY }: PointerEvent): void => {
      const toScreen = this.element.getScreenCTM();
      if (toScreen) {
        centreOn(new DOMPoint(clientX, clientY).matrixTransform(toScreen.inverse()));
      }
    };
    this.element.addEventListener('pointerdown', (press) => {
      pan(press);
      followPointer(pan);
    });
  }

  draw(boxes: Box[], near: Iterable<number>): void {
    this.boxes = boxes;
    const { x, y, width, height } = boundsOf(boxes);
    const side = (length: number): number =>
      Math.max(shortestSide, (length / Math.max(width, height)) * longestSide);
    setAttributes(this.element, {
      viewBox: [x - width / 2, y - height / 2, width, height].join(' '),
      width: side(width),
      height: side(height),
    });
    setAttributes(this.states, { d: boxes.map(outline).join('') });
    setAttributes(this.near, { d: [...near].map((node) => outline(boxes[node])).join('') });
  }

  showSight(sight: Box): void {
    this.element.toggleAttribute(
      'hidden',
      this.boxes.every((box) => covers(sight, box)),
    );
    setAttributes(this.frame, { d: outline(sight) });
  }
}
