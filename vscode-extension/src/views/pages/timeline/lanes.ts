// What is drawn along the time axis for each kind of track. Places are shares of the clip's length.

import type { Key, Range, Timeline, Track } from '../../protocol';
import { html, svg } from '../shared/dom';
import { pictureOf } from '../shared/sprites';

/** The share of the clip's length that an event's name is given. */
const eventRoom = 0.25;

/** Something to click: a key or an event. */
export interface Marker {
  element: HTMLButtonElement;
  time: number;
  range: Range;
}

export interface Lane {
  element: HTMLElement;
  markers: Marker[];
}

export function percent(share: number): string {
  return `${Math.max(0, Math.min(share, 1)) * 100}%`;
}

export function shortNumber(value: number): string {
  return String(Number(value.toPrecision(4)));
}

/** A sheet's cell goes without the name of its file. */
export function briefName(value: string): string {
  return value.replace(/^.+#/, '');
}

function marker(name: string, { time, text, range }: Key, length: number): Marker {
  const title = `${shortNumber(time)} s: ${text}`;
  const element = html('button', { class: `marker ${name}`, title, 'aria-label': title, tabindex: -1 });
  element.style.left = percent(time / length);
  return { element, time, range };
}

export function laneOf(track: Track, length: number): Lane {
  const drawers = { sprites: heldValues, steps: heldValues, curves, gradient };
  return drawers[track.look](track, length);
}

function lane(backdrop: Element[], markers: Marker[]): Lane {
  const element = html('div', { class: 'lane' }, ...backdrop);
  markers.forEach((each) => element.append(each.element));
  markers[0]?.element.setAttribute('tabindex', '0');
  return { element, markers };
}

/** Each key is a cell that lasts until the next. */
function heldValues({ keys }: Track, length: number): Lane {
  const cells = keys.map((key, index) => {
    const cell = marker('cell', key, length);
    const caption = html('span', { class: key.sprite && 'name' }, html('bdi', {}, briefName(key.text)));
    cell.element.style.width = percent(((keys[index + 1]?.time ?? length) - key.time) / length);
    cell.element.append(caption);
    if (key.sprite) {
      void pictureOf(key.sprite).then(
        (src) => src && caption.before(html('img', { src, alt: '', class: 'checkered' })),
      );
    }
    return cell;
  });
  return lane([], cells);
}

/** The first and the last value hold to the ends of the clip. */
function pointsToBothEnds({ points }: Track, length: number): number[][] {
  const usable = points.filter((point) => point.every(Number.isFinite));
  if (usable.length === 0) {
    return [];
  }
  return [[0, ...usable[0].slice(1)], ...usable, [length, ...usable[usable.length - 1].slice(1)]];
}

function curves(track: Track, length: number): Lane {
  const points = pointsToBothEnds(track, length);
  const values = points.flatMap((point) => point.slice(1));
  const low = values.reduce((least, value) => Math.min(least, value), Infinity);
  const high = values.reduce((most, value) => Math.max(most, value), -Infinity);
  const depthOf = (value: number): number =>
    high > low ? 0.86 - (0.72 * (value - low)) / (high - low) : 0.5;

  const plot = svg('svg', { class: 'plot', viewBox: '0 0 1 1', preserveAspectRatio: 'none' });
  for (let column = 1; column < (points[0]?.length ?? 0); column++) {
    const line = points.map((point) => `${point[0] / length},${depthOf(point[column])}`).join(' ');
    plot.append(svg('polyline', { class: `part-${column}`, points: line }));
  }

  const pointAt = new Map(points.map((point) => [point[0], point]));
  const markers = track.keys.map((key) => {
    const each = marker('key', key, length);
    pointAt
      .get(key.time)
      ?.slice(1)
      .forEach((value, part) => {
        const dot = html('i', { class: `part-${part + 1}` });
        dot.style.top = percent(depthOf(value));
        each.element.append(dot);
      });
    return each;
  });
  const limits = high > low ? [high, low].map((limit) => html('span', {}, shortNumber(limit))) : [];
  return lane([plot, html('div', { class: 'limits quiet' }, ...limits)], markers);
}

function gradient(track: Track, length: number): Lane {
  const stops = pointsToBothEnds(track, length).map(
    ([time, red, green, blue, alpha]) =>
      `color(srgb-linear ${red} ${green} ${blue} / ${alpha}) ${percent(time / length)}`,
  );
  const colors = html('div');
  colors.style.background = `linear-gradient(to right in srgb-linear, ${stops.join(', ')})`;
  const markers = track.keys.map((key) => {
    const each = marker('key', key, length);
    each.element.append(html('i'));
    return each;
  });
  return lane([html('div', { class: 'band checkered' }, colors)], markers);
}

/** Events that are too close for their names go on further lines. */
export function eventLane({ events, length }: Timeline): Lane {
  const lastOnLine: Marker[] = [];
  const markers = events.map(({ time, name, detail, range }) => {
    const each = marker('event', { time, text: `${name} (${detail})`, range }, length);
    const free = lastOnLine.findIndex((last) => time - last.time > length * eventRoom);
    const line = free < 0 ? lastOnLine.length : free;
    lastOnLine[line]?.element.style.setProperty(
      'max-width',
      percent((time - lastOnLine[line].time) / length),
    );
    lastOnLine[line] = each;
    each.element.append(html('span', {}, name));
    each.element.classList.toggle('late', time > length * (1 - eventRoom));
    each.element.style.setProperty('--line-number', String(line));
    return each;
  });
  const built = lane([], markers);
  built.element.style.setProperty('--lines', String(lastOnLine.length));
  return built;
}

/** Round times, about `count` of them. */
export function rulerTicks(length: number, count: number): HTMLElement[] {
  const power = 10 ** Math.floor(Math.log10(length / count));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= length / count) ?? 10);
  return Array.from({ length: Math.floor(length / step + 1e-6) + 1 }, (_, index) => {
    const tick = html('span', { class: 'tick' }, shortNumber(index * step));
    tick.style.left = percent((index * step) / length);
    return tick;
  });
}
