// Pan and zoom.

import { followPointer } from '../shared/input';
import { noStretch, scaleOf, type Zoom } from './drawing/zoom_levels';
import { type Box, inverse, type Point, scaled, scaledBox, type Size } from './geometry';

const mostZoom = 3;
/** A state this near the edge, in pixels, counts as out of sight. */
const rim = { x: 24, y: 12 };
/** For a view that opens out of sight. */
const assumedSize = { width: 800, height: 600 };

interface ViewportOwner {
  leastZoom(stretch: Point): number;
  viewChanged(): void;
}

export class Viewport {
  zoom: Zoom = { factor: 1, stretch: noStretch };
  /** Whether the user has panned or zoomed since `show`. */
  steered = false;
  private offset: Point = { x: 0, y: 0 };

  constructor(
    private readonly canvas: SVGSVGElement,
    private readonly content: SVGGElement,
    private readonly owner: ViewportOwner,
  ) {
    canvas.addEventListener('wheel', (event) => this.onWheel(event), { passive: false });
  }

  get size(): Size {
    const { width, height } = this.canvas.getBoundingClientRect();
    return width > 0 && height > 0 ? { width, height } : assumedSize;
  }

  /** The part of the graph that is in sight. */
  get sight(): Box {
    const { width, height } = this.size;
    const onScreen = { x: width / 2 - this.offset.x, y: height / 2 - this.offset.y, width, height };
    return scaledBox(onScreen, inverse(scaleOf(this.zoom)));
  }

  get centre(): Point {
    const { x, y } = this.sight;
    return { x, y };
  }

  toGraph({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    const onScreen = { x: clientX - left - this.offset.x, y: clientY - top - this.offset.y };
    return scaled(onScreen, inverse(scaleOf(this.zoom)));
  }

  show(zoom: Zoom, centre: Point): void {
    this.zoom = zoom;
    this.centreOn(centre);
    this.steered = false;
  }

  centreOn(place: Point): void {
    const { width, height } = this.size;
    const { x, y } = scaled(place, scaleOf(this.zoom));
    this.offset = { x: width / 2 - x, y: height / 2 - y };
    this.panBy(0, 0);
  }

  /** Pans only if the place is out of sight. */
  bringIntoSight(place: Point): void {
    const { width, height } = this.size;
    const { x, y } = scaled(place, scaleOf(this.zoom));
    const [left, top] = [x + this.offset.x, y + this.offset.y];
    if (left < rim.x || top < rim.y || left > width - rim.x || top > height - rim.y) {
      this.centreOn(place);
    }
  }

  zoomBy(growth: number, around = this.centre): void {
    const { factor, stretch } = this.zoom;
    const least = growth < 1 ? Math.min(factor, this.owner.leastZoom(stretch)) : factor;
    const before = scaled(around, scaleOf(this.zoom));
    this.zoom = { factor: Math.max(least, Math.min(factor * growth, mostZoom)), stretch };
    const after = scaled(around, scaleOf(this.zoom));
    this.panBy(before.x - after.x, before.y - after.y);
  }

  panBy(x: number, y: number): void {
    this.offset = { x: this.offset.x + x, y: this.offset.y + y };
    this.steered = true;
    const scale = scaleOf(this.zoom);
    this.content.setAttribute(
      'transform',
      `translate(${this.offset.x} ${this.offset.y}) scale(${scale.x} ${scale.y})`,
    );
    this.owner.viewChanged();
  }

  startPan(press: PointerEvent): void {
    let last = press;
    followPointer((event) => {
      this.panBy(event.clientX - last.clientX, event.clientY - last.clientY);
      last = event;
    });
  }

  /** Browsers report a pinch as a wheel with Ctrl. */
  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    if (event.ctrlKey || event.metaKey) {
      this.zoomBy(Math.exp(-Math.max(-40, Math.min(event.deltaY, 40)) / 160), this.toGraph(event));
    } else {
      this.panBy(-event.deltaX, -event.deltaY);
    }
  }
}
