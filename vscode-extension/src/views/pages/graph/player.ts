// Keeps a run going. The server works out every tick; this only tells it how many have passed.

import { oneAtATime } from '../../one_at_a_time';
import type { PlayReport } from '../../protocol';
import { callHost } from '../shared/host';
import { Transport } from '../shared/transport';

const ticksPerSecond = 60;

export class Player {
  readonly transport = new Transport((seconds) => this.advance(seconds * ticksPerSecond));
  /** Asks how things stand now, as after an edit. */
  readonly refresh = oneAtATime(() => this.exchange());
  onReport: (report: PlayReport) => void = () => undefined;
  onReset: () => void = () => undefined;

  private run: object | undefined;
  private started = false;
  private ticksOwed = 0;
  private changes = new Map<string, number>();
  private resets = 0;

  /** The first touch of a control starts the run. While it is paused, the value waits for the next step. */
  set(param: string, value: number): void {
    this.changes.set(param, value);
    if (this.started) {
      this.refresh();
    } else {
      this.transport.play();
    }
  }

  step(): void {
    this.transport.pause();
    this.advance(1);
  }

  reset(): void {
    this.transport.pause();
    this.run = undefined;
    this.started = false;
    this.ticksOwed = 0;
    this.changes.clear();
    this.resets++;
    this.onReset();
    this.refresh();
  }

  private advance(ticks: number): void {
    this.started = true;
    // A server that is away for a while is not made to catch up.
    this.ticksOwed = Math.min(this.ticksOwed + ticks, ticksPerSecond * 2);
    if (this.ticksOwed >= 1) {
      this.refresh();
    }
  }

  private async exchange(): Promise<void> {
    const { resets, changes } = this;
    const ticks = Math.floor(this.ticksOwed);
    this.ticksOwed -= ticks;
    this.changes = new Map();
    const ask = (set: Record<string, number>): Promise<PlayReport | null> =>
      callHost('play', { run: this.run, set, ticks }).catch(() => null);
    let report = await ask(Object.fromEntries(changes));
    // A value is refused if its param's kind was edited meanwhile. The run then goes on without it.
    if (!report && changes.size > 0) {
      report = await ask({});
    }
    if (resets !== this.resets) {
      return;
    }
    if (report) {
      this.run = report.run;
      this.onReport(report);
    } else {
      this.changes = new Map([...changes, ...this.changes]);
    }
  }
}
