// What a zoom shows. Below the size at which text is legible, zooming out only brings the states closer
// together: they turn from cards into bare names, and the zoom ends where two names would meet.

import { BoxIndex } from '../box_index';
import { boundsOf, type Box, overlap, type Point, scaled, type Size } from '../geometry';
import type { NodeFigure } from './figures';

/** At this zoom the 12 px text of names and labels is just over 10 px. */
const legibleZoom = 0.85;
const mostZoomWhenFitting = 1.15;
/** How much further apart the states may be drawn along one axis, to use the room of the pane. */
const mostStretch = 1.9;
export const noStretch = { x: 1, y: 1 };

export interface Level {
  form: 'card' | 'bare';
  /** The size of its text and boxes, whatever the zoom below that. */
  magnify: number;
  leastZoom: number;
  /** The pixels that it needs between two states. */
  gap: number;
  /** The pixels that it wants around the graph, for loops and labels. */
  margin: Point;
}

/** The richest first. In the last, boxes may overlap by their padding. */
const levels: Level[] = [
  { form: 'card', magnify: legibleZoom, leastZoom: 0.7, gap: 12, margin: { x: 24, y: 32 } },
  { form: 'bare', magnify: 0.95, leastZoom: 0, gap: 24, margin: { x: 16, y: 28 } },
  { form: 'bare', magnify: legibleZoom, leastZoom: 0, gap: -4, margin: { x: 6, y: 24 } },
];
export const richestLevel = levels[0];
const barestLevel = levels[levels.length - 1];

export interface Zoom {
  factor: number;
  stretch: Point;
}

/** Pixels for each unit of `pos`. The stretch wears off as the zoom nears full size. */
export function scaleOf({ factor, stretch }: Zoom): Point {
  const along = (more: number): number => Math.max(factor, Math.min(factor * more, legibleZoom));
  return { x: along(stretch.x), y: along(stretch.y) };
}

export class ZoomLevels {
  constructor(
    private readonly places: Point[],
    private readonly figures: NodeFigure[],
  ) {}

  levelAt(zoom: Zoom): Level {
    const suits = (level: Level): boolean => zoom.factor >= level.leastZoom && this.isClear(level, zoom);
    return zoom.factor >= legibleZoom ? richestLevel : (levels.find(suits) ?? barestLevel);
  }

  /** The furthest out that leaves every name clear of the others. */
  leastFactor(stretch: Point): number {
    return turningPoint(0.02, legibleZoom, (factor) => this.isClear(barestLevel, { factor, stretch })).above;
  }

  /** The zoom that shows all with the most detail, and the place to centre. None if the names cannot fit. */
  fitting(pane: Size): { zoom: Zoom; level: Level; centre: Point } | undefined {
    for (const level of levels) {
      const zoom = this.filling(pane, level);
      const fullSize = level === richestLevel && zoom.factor >= legibleZoom;
      if (fullSize || (zoom.factor >= level.leastZoom && this.isClear(level, zoom))) {
        const { x, y } = boundsOf(this.onScreen(level, zoom));
        const scale = scaleOf(zoom);
        return { zoom, level, centre: { x: x / scale.x, y: y / scale.y } };
      }
    }
    return undefined;
  }

  /** The nearest centre that leaves no more of the pane empty than it must. */
  centreNear(place: Point, zoom: Zoom, pane: Size): Point {
    const level = this.levelAt(zoom);
    const bounds = boundsOf(this.onScreen(level, zoom));
    const scale = scaleOf(zoom);
    const along = (axis: keyof Point, side: keyof Size): number => {
      const play = Math.max(0, (bounds[side] - pane[side]) / 2 + richestLevel.margin[axis]);
      return (
        Math.max(bounds[axis] - play, Math.min(place[axis] * scale[axis], bounds[axis] + play)) / scale[axis]
      );
    };
    return { x: along('x', 'width'), y: along('y', 'height') };
  }

  private filling(pane: Size, level: Level): Zoom {
    const most = level === richestLevel ? mostZoomWhenFitting : legibleZoom;
    const along = (side: keyof Size, margin: number): number =>
      turningPoint(0.001, most, (factor) => {
        return boundsOf(this.onScreen(level, { factor, stretch: noStretch }))[side] > pane[side] - 2 * margin;
      }).below;
    const [x, y] = [along('width', level.margin.x), along('height', level.margin.y)];
    const factor = Math.min(x, y);
    return {
      factor,
      stretch: { x: Math.min(x / factor, mostStretch), y: Math.min(y / factor, mostStretch) },
    };
  }

  private onScreen({ form, magnify }: Level, zoom: Zoom): Box[] {
    const scale = scaleOf(zoom);
    const size = form === 'card' ? Math.max(magnify, zoom.factor) : magnify;
    return this.places.map((place, index) => {
      const { width, height } = this.figures[index][form];
      return { ...scaled(place, scale), width: width * size, height: height * size };
    });
  }

  /** Names that cover each other even at full size do not count, since no zoom would part them. */
  private isClear(level: Level, zoom: Zoom): boolean {
    const boxes = this.onScreen(level, zoom);
    const atFullSize = this.onScreen(barestLevel, { factor: legibleZoom, stretch: noStretch });
    const index = new BoxIndex(level.gap);
    const nodeOf = new Map(boxes.map((box, node) => [box, node]));
    return boxes.every((box, node) => {
      const isStacked = (other: Box): boolean => overlap(atFullSize[node], atFullSize[nodeOf.get(other)!]);
      const clear = index.around(box).every(isStacked);
      index.add(box);
      return clear;
    });
  }
}

/** Two close values between which `holds` turns true. It must stay true from there on. */
function turningPoint(
  below: number,
  above: number,
  holds: (value: number) => boolean,
): { below: number; above: number } {
  for (let step = 0; step < 14; step++) {
    const middle = (below + above) / 2;
    [below, above] = holds(middle) ? [below, middle] : [middle, above];
  }
  return { below, above };
}
