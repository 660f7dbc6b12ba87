// What has happened up to the playhead, the latest first.

import type { PlayEvent } from '../../protocol';
import { html } from '../shared/dom';

const mostLines = 500;

interface Line {
  tick: number;
  element: HTMLElement;
}

export class Log {
  readonly element = html('div', {
    class: 'log',
    role: 'log',
    'data-empty': 'What fires or is lost shows here.',
  });
  /** In the order of the page. */
  private lines: Line[] = [];

  constructor(private readonly seek: (tick: number) => void) {}

  /** Puts the events in place of the lines after the tick `from`, up to `to`. */
  replace(from: number, to: number, events: PlayEvent[]): void {
    const later = this.lines.filter(({ tick }) => tick > to);
    const earlier = this.lines.filter(({ tick }) => tick <= from);
    const added = events.slice(-mostLines).map((event) => this.lineFor(event));
    added.reverse();
    this.lines
      .slice(later.length, this.lines.length - earlier.length)
      .forEach(({ element }) => element.remove());
    for (const { element } of added) {
      this.element.insertBefore(element, earlier[0]?.element ?? null);
    }
    this.lines = [...later, ...added, ...earlier];
    while (this.lines.length > mostLines) {
      // What is out of sight goes first.
      const dropped = this.lines[0].tick > to ? this.lines.shift() : this.lines.pop();
      dropped?.element.remove();
    }
  }

  showUpTo(now: number): void {
    this.lines.forEach(({ tick, element }) => element.toggleAttribute('hidden', tick > now));
  }

  private lineFor({ tick, clock, kind, title, detail }: PlayEvent): Line {
    const time = html(
      'button',
      { class: 'time quiet', title: `Go to tick ${tick}`, tabindex: -1 },
      clock.toFixed(2),
    );
    time.addEventListener('click', () => this.seek(tick));
    const text = html(
      'div',
      {},
      html('span', { class: 'title' }, title),
      ' ',
      html('span', { class: 'detail quiet' }, detail),
    );
    return { tick, element: html('div', { class: `row ${kind}` }, time, text) };
  }
}
