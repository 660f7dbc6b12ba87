// Keeps a run going. The server works out every tick; this only tells it the inputs, and how many have passed.

import { oneAtATime } from '../../one_at_a_time';
import type { PlayEvent, PlayParams, PlayReport, TickInput } from '../../protocol';
import { callHost } from '../shared/host';
import { Transport } from '../shared/transport';
import {
  type Checkpoint,
  hasInput,
  type Packed,
  Recording,
  start,
  ticksPerSecond,
  unpacked,
} from './recording';

/** A server that is away for a while is not made to catch up. */
const mostTicksBehind = 2 * ticksPerSecond;

interface KeptRun {
  recording: Packed;
  tick: number;
  title: string;
}

export class Player {
  readonly transport = new Transport((seconds) => this.advance(seconds * ticksPerSecond));
  /** Plays up to the goal, or asks how things stand now. */
  private readonly refresh = oneAtATime(() => this.catchUp());
  onReport: (report: PlayReport) => void = () => undefined;
  /** All that happened after the tick `from`, up to `to`. Each event's `tick` counts from the run's start. */
  onEvents: (from: number, to: number, events: PlayEvent[]) => void = () => undefined;
  /** What was played after that tick no longer holds. */
  onCut: (tick: number) => void = () => undefined;
  onReset: () => void = () => undefined;
  /** That of the trace that is replayed, until the user takes over. */
  title = '';

  private recording = new Recording();
  private now = start;
  /** The tick to play up to, with a part of the next. */
  private goal = 0;
  private pauseAt = Infinity;
  private changes = new Map<string, number | boolean>();
  private editedSinceCheckpoints = false;
  /** An answer that was asked for before a jump is dropped. */
  private jumps = 0;

  get tick(): number {
    return this.now.tick;
  }

  get length(): number {
    return this.recording.length;
  }

  get trace(): TickInput[] {
    return this.recording.traceUpTo(this.tick);
  }

  get kept(): KeptRun {
    return { recording: this.recording.packed, tick: Math.floor(this.goal), title: this.title };
  }

  /** Paused, where it was. A run that the user has begun meanwhile goes first. */
  resume({ recording, tick, title }: KeptRun): void {
    if (this.length === 0) {
      this.load(unpacked(recording), title);
      this.seek(tick);
    }
  }

  /** The first touch of a control starts the run. While it is paused, the value waits for the next step. */
  set(param: string, value: number | boolean): void {
    this.changes.set(param, value);
    this.title = '';
    this.pauseAt = Infinity;
    if (this.length === 0 && this.goal === 0) {
      this.transport.play();
    } else {
      this.refresh();
    }
  }

  textChanged(): void {
    this.editedSinceCheckpoints = true;
    this.refresh();
  }

  step(): void {
    this.transport.pause();
    this.advance(1);
  }

  stepBack(): void {
    this.seek(Math.floor(this.goal) - 1);
  }

  /** After an edit, this shows what the same inputs do to the text as it is now. */
  seek(tick: number): void {
    if (this.editedSinceCheckpoints) {
      this.editedSinceCheckpoints = false;
      this.recording.forgetCheckpoints();
      this.onCut(0);
    }
    const goal = Math.max(0, Math.min(tick, this.length));
    this.jump(this.recording.checkpointFor(goal), goal);
  }

  reset(): void {
    this.load([], '');
  }

  /** Plays a trace from the start, and pauses at its end. */
  replay(trace: TickInput[], title: string): void {
    this.load(trace, title);
    if (trace.length > 0) {
      this.pauseAt = trace.length;
      this.transport.play();
    }
  }

  private load(trace: TickInput[], title: string): void {
    this.recording = new Recording(trace);
    this.pauseAt = Infinity;
    this.onCut(0);
    this.title = title;
    this.onReset();
    this.jump(start, 0);
  }

  private jump(from: Checkpoint, goal: number): void {
    this.transport.pause();
    this.now = from;
    this.goal = goal;
    this.changes.clear();
    this.jumps++;
    this.refresh();
  }

  private advance(ticks: number): void {
    const before = this.goal;
    this.goal = Math.max(before, Math.min(before + ticks, this.tick + mostTicksBehind));
    if (before < this.pauseAt && this.goal >= this.pauseAt) {
      this.goal = this.pauseAt;
      this.transport.pause();
    }
    if (Math.floor(this.goal) > this.tick) {
      this.refresh();
    }
  }

  private async catchUp(): Promise<void> {
    const goal = Math.floor(this.goal);
    let report: PlayReport | undefined;
    do {
      report = await (this.tick < goal ? this.playToward(goal) : this.look());
    } while (report && this.tick < goal);
    if (report) {
      this.onReport(report);
    }
  }

  /** The values that wait are shown, but stay out of the run until a tick takes them. */
  private async look(): Promise<PlayReport | undefined> {
    const answer = await this.ask({ set: Object.fromEntries(this.changes), ticks: 0 });
    if (answer?.refusal) {
      this.changes.clear();
    }
    return answer?.report;
  }

  private async playToward(goal: number): Promise<PlayReport | undefined> {
    const { tick: from, changes, jumps } = this;
    if (changes.size > 0) {
      this.changes = new Map();
      this.recording.branch(from, Object.fromEntries(changes));
      this.onCut(from);
    }
    const stretch = this.recording.stretch(from, goal);
    const answer = await this.ask(stretch);
    if (jumps !== this.jumps) {
      return undefined;
    }
    if (!answer) {
      this.changes = new Map([...changes, ...this.changes]);
      return undefined;
    }
    const { report, refusal } = answer;
    const events = report.events.map((event) => ({ ...event, tick: from + event.tick }));
    if (refusal) {
      this.recording.dropInput(from);
      const clock = (from + 1) / ticksPerSecond;
      events.unshift({
        kind: 'lost',
        tick: from + 1,
        clock,
        title: 'An input was left out',
        detail: refusal,
      });
    }
    this.now = { tick: from + stretch.ticks, run: report.run };
    this.recording.notePlayed(from, this.now);
    this.onEvents(from, this.tick, events);
    return report;
  }

  /** An input is refused if its param or state was edited meanwhile. The run then goes on without it. */
  private async ask(params: PlayParams): Promise<{ report: PlayReport; refusal?: string } | undefined> {
    const { jumps, now } = this;
    let refusal: string | undefined;
    const report = await callHost('play', { ...params, run: now.run }).catch((error: Error) => {
      refusal = error.message;
      const bare = { run: now.run, ticks: params.ticks, dt: params.dt };
      return hasInput(params) ? callHost('play', bare).catch(() => null) : null;
    });
    return report && jumps === this.jumps ? { report, refusal } : undefined;
  }
}
