// The ruler, a row for each track, and the playhead over them.

import type { Moment, Position, Problem, Timeline, Track } from '../../protocol';
import { html, setAttributes, setText } from '../shared/dom';
import { followPointer, onKeys } from '../shared/input';
import { atCursor, problemsIn, reveal, worstOf } from '../shared/problems';
import { briefName, eventLane, type Lane, laneOf, type Marker, percent, rulerTicks } from './lanes';

const pixelsPerTick = 64;
const mostZoom = 32;

export class Sheet {
  private readonly ruler = html('div', {
    class: 'lane ruler',
    role: 'slider',
    tabindex: 0,
    'aria-label': 'Playhead',
  });
  private readonly corner = html('div', { class: 'heading quiet' }, 'seconds');
  private readonly rows = html('div');
  private readonly playhead = html('div', { class: 'playhead' });
  private readonly content = html(
    'div',
    { class: 'content' },
    html('div', { class: 'track top' }, this.corner, this.ruler),
    this.rows,
    html('div', { class: 'overlay' }, this.playhead),
  );
  readonly element = html('div', { class: 'sheet' }, this.content);

  zoom = 1;
  private length = 1;
  private time = 0;
  private markers: Marker[] = [];
  private values: HTMLElement[] = [];

  constructor(private readonly seek: (time: number) => void) {
    new ResizeObserver(() => this.drawRuler()).observe(this.ruler);
    this.content.addEventListener('pointerdown', (press) => {
      const target = press.target as Element;
      if (press.button === 0 && target.closest('.lane') && !target.closest('.marker')) {
        this.scrubTo(press);
        followPointer((event) => this.scrubTo(event));
      }
    });
  }

  show(timeline: Timeline): void {
    const focused = this.markers.findIndex(({ element }) => element === document.activeElement);
    const selected = this.markers.findIndex(({ element }) => element.classList.contains('selected'));
    this.length = timeline.length;
    this.markers = [];
    this.values = timeline.tracks.map(() => html('span', { class: 'value' }));
    const rows = timeline.tracks.map((track, index) => {
      const heading = trackHeading(track, this.values[index], problemsIn(track.range, timeline.problems));
      return this.row(track.look, heading, laneOf(track, timeline.length), timeline.problems);
    });
    if (timeline.events.length > 0) {
      const heading = html('div', { class: 'heading' }, html('b', {}, 'Events'));
      rows.push(this.row('events', heading, eventLane(timeline), timeline.problems));
    }
    this.rows.replaceChildren(...rows);
    this.select(this.markers[selected]);
    if (document.hasFocus()) {
      this.markers[focused]?.element.focus();
    }
    this.drawRuler();
  }

  showMoment({ time, values }: Moment): void {
    this.playhead.style.left = percent(time / this.length);
    if (time !== this.time && this.zoom > 1) {
      this.followPlayhead();
    }
    this.time = time;
    setAttributes(this.ruler, { 'aria-valuenow': time, 'aria-valuemin': 0, 'aria-valuemax': this.length });
    this.values.forEach((element, index) => setText(element, briefName(values[index] ?? '')));
  }

  showCursor(position: Position): void {
    this.select(atCursor(this.markers, ({ range }) => range, position));
  }

  /** The playhead stays where it is on the screen. One that is out of sight comes to the middle. */
  zoomBy(factor: number): void {
    const before = this.playheadInSight() ?? this.middleOfLanes();
    this.zoom = Math.max(1, Math.min(this.zoom * factor, mostZoom));
    this.content.style.width = `${this.zoom * 100}%`;
    this.element.scrollLeft += this.playhead.getBoundingClientRect().left - before;
  }

  /** Pages along with a playhead that has left the view. */
  private followPlayhead(): void {
    if (this.playheadInSight() === undefined) {
      this.element.scrollLeft += this.playhead.getBoundingClientRect().left - this.middleOfLanes();
    }
  }

  /** The lanes' part of the screen, which begins after the headings. */
  private sight(): [left: number, right: number] {
    const { left } = this.element.getBoundingClientRect();
    return [this.corner.getBoundingClientRect().right, left + this.element.clientWidth];
  }

  private middleOfLanes(): number {
    const [left, right] = this.sight();
    return (left + right) / 2;
  }

  private playheadInSight(): number | undefined {
    const [left, right] = this.sight();
    const place = this.playhead.getBoundingClientRect().left;
    return left <= place && place <= right ? place : undefined;
  }

  private row(
    look: string,
    heading: HTMLElement,
    { element, markers }: Lane,
    problems: Problem[],
  ): HTMLElement {
    markers.forEach((marker, index) => {
      this.markers.push(marker);
      marker.element.dataset.severity = worstOf(problemsIn(marker.range, problems)) ?? '';
      marker.element.addEventListener('click', () => this.choose(marker));
      marker.element.addEventListener('dblclick', () => reveal(marker.range, true));
      onKeys(marker.element, {
        ArrowLeft: () => this.choose(markers[index - 1]),
        ArrowRight: () => this.choose(markers[index + 1]),
        Enter: () => reveal(marker.range, true),
      });
    });
    return html('div', { class: `track ${look}` }, heading, element);
  }

  private choose(marker: Marker | undefined): void {
    if (marker) {
      marker.element.focus();
      this.select(marker);
      this.seek(marker.time);
      reveal(marker.range);
    }
  }

  private select(chosen: Marker | undefined): void {
    this.markers.forEach((marker) => marker.element.classList.toggle('selected', marker === chosen));
  }

  private scrubTo({ clientX }: PointerEvent): void {
    const { left, width } = this.ruler.getBoundingClientRect();
    this.seek(((clientX - left) / width) * this.length);
  }

  private drawRuler(): void {
    this.ruler.replaceChildren(
      ...rulerTicks(this.length, Math.max(1, this.ruler.clientWidth / pixelsPerTick)),
    );
  }
}

function trackHeading(
  { target, prop, kind, range }: Track,
  value: HTMLElement,
  problems: Problem[],
): HTMLElement {
  const dot = prop.lastIndexOf('.');
  const owner = [target, prop.slice(0, Math.max(dot, 0))].filter(Boolean).join(' · ');
  const title = [`${target} ${prop} (${kind})`.trim(), ...problems.map(({ message }) => message)].join('\n');
  const attributes = { class: 'heading', title, 'data-severity': worstOf(problems) };
  const name = html(
    'span',
    {},
    html('b', {}, prop.slice(dot + 1)),
    ' ',
    html('span', { class: 'quiet' }, owner),
  );
  const button = html('button', attributes, name, value);
  button.addEventListener('click', () => reveal(range));
  return button;
}
