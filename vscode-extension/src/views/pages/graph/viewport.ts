// Pan and zoom.

import { followPointer } from '../shared/input';
import type { Box, Point } from './geometry';

const zoomLimits = { least: 0.03, most: 3, mostWhenFitting: 1.15 };
const padding = 20;

export class Viewport {
  private offset: Point = { x: 0, y: 0 };
  private zoom = 1;
  /** What to keep in sight as the view is resized, until the user pans or zooms. */
  private fitted: Box | undefined;

  constructor(
    private readonly canvas: SVGSVGElement,
    private readonly content: SVGGElement,
  ) {
    canvas.addEventListener('wheel', (event) => this.onWheel(event), { passive: false });
    new ResizeObserver(() => this.fitted && this.fit(this.fitted)).observe(canvas);
  }

  toGraph({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    return {
      x: (clientX - left - this.offset.x) / this.zoom,
      y: (clientY - top - this.offset.y) / this.zoom,
    };
  }

  get centre(): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return this.toGraph({ clientX: left + width / 2, clientY: top + height / 2 });
  }

  fit(bounds: Box): void {
    const { width, height } = this.canvas.getBoundingClientRect();
    const zoom = Math.min((width - 2 * padding) / bounds.width, (height - 2 * padding) / bounds.height);
    this.zoom = Math.max(zoomLimits.least, Math.min(zoom, zoomLimits.mostWhenFitting));
    this.centreOn(bounds);
    this.fitted = bounds;
  }

  /** Pans only if the place is out of sight. */
  bringIntoSight(place: Point): void {
    const { width, height } = this.canvas.getBoundingClientRect();
    const [x, y] = [place.x * this.zoom + this.offset.x, place.y * this.zoom + this.offset.y];
    if (x < padding || y < padding || x > width - padding || y > height - padding) {
      this.centreOn(place);
    }
  }

  /** Also zooms in if the graph is too small to read. */
  goTo(place: Point): void {
    if (this.zoom < 0.6) {
      this.zoom = 1;
      this.centreOn(place);
    }
    this.bringIntoSight(place);
  }

  zoomBy(factor: number, around = this.centre): void {
    const zoom = Math.max(zoomLimits.least, Math.min(this.zoom * factor, zoomLimits.most));
    const growth = zoom - this.zoom;
    this.zoom = zoom;
    this.panBy(-around.x * growth, -around.y * growth);
  }

  panBy(x: number, y: number): void {
    this.offset = { x: this.offset.x + x, y: this.offset.y + y };
    this.fitted = undefined;
    this.content.setAttribute(
      'transform',
      `translate(${this.offset.x} ${this.offset.y}) scale(${this.zoom})`,
    );
    this.canvas.classList.toggle('distant', this.zoom < 0.35);
  }

  startPan(press: PointerEvent): void {
    let last = press;
    followPointer((event) => {
      this.panBy(event.clientX - last.clientX, event.clientY - last.clientY);
      last = event;
    });
  }

  private centreOn({ x, y }: Point): void {
    const { width, height } = this.canvas.getBoundingClientRect();
    this.offset = { x: width / 2 - x * this.zoom, y: height / 2 - y * this.zoom };
    this.panBy(0, 0);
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
