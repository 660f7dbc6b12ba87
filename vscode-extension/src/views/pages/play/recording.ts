// The inputs of a run, tick by tick, with the run as it stood now and then. Any moment can be played from those.

import type { TickInput } from '../../protocol';

export const ticksPerSecond = 60;
const noInput: TickInput = { dt: 1 / ticksPerSecond };
const mostTicksPerRequest = 1000;

export interface Checkpoint {
  /** How many ticks had been played. */
  tick: number;
  run?: object;
}

/** A recording without its empty ticks. */
export interface Packed {
  length: number;
  inputs: [tick: number, input: TickInput][];
}

export function unpacked({ length, inputs }: Packed): TickInput[] {
  const byTick = new Map(inputs);
  return Array.from({ length }, (_, tick) => byTick.get(tick) ?? noInput);
}

export const start: Checkpoint = { tick: 0 };

export function hasInput({ set, play }: Partial<TickInput>): boolean {
  return play !== undefined || Object.keys(set ?? {}).length > 0;
}

export class Recording {
  private checkpoints = [start];

  constructor(private readonly inputs: TickInput[] = []) {}

  get length(): number {
    return this.inputs.length;
  }

  get packed(): Packed {
    const inputs = [...this.inputs.entries()].filter(
      ([, input]) => hasInput(input) || input.dt !== noInput.dt,
    );
    return { length: this.length, inputs };
  }

  traceUpTo(tick: number): TickInput[] {
    return this.inputs.slice(0, tick);
  }

  /** Gives the run another future from that tick on. */
  branch(tick: number, set: TickInput['set']): void {
    this.inputs.length = tick;
    this.inputs.push({ ...noInput, set });
    this.checkpoints = this.checkpoints.filter((checkpoint) => checkpoint.tick <= tick);
  }

  dropInput(tick: number): void {
    this.inputs[tick] = { dt: this.inputAt(tick).dt };
  }

  /** What one request can play: the input of a tick, and the like ticks without input that follow it. */
  stretch(from: number, to: number): TickInput & { ticks: number } {
    const { dt, set, play, duration } = this.inputAt(from);
    const goesOn = (next: TickInput): boolean => next.dt === dt && !hasInput(next);
    let ticks = 1;
    while (from + ticks < to && ticks < mostTicksPerRequest && goesOn(this.inputAt(from + ticks))) {
      ticks++;
    }
    return { dt, set, play, duration, ticks };
  }

  notePlayed(from: number, reached: Checkpoint): void {
    while (this.inputs.length < reached.tick) {
      this.inputs.push(noInput);
    }
    const sinceLast = reached.tick - this.checkpoints[this.checkpoints.length - 1].tick;
    if (sinceLast >= (hasInput(this.inputs[from]) ? 1 : ticksPerSecond)) {
      this.checkpoints.push(reached);
    }
  }

  checkpointFor(tick: number): Checkpoint {
    return this.checkpoints.findLast((checkpoint) => checkpoint.tick <= tick) ?? start;
  }

  forgetCheckpoints(): void {
    this.checkpoints = [start];
  }

  private inputAt(tick: number): TickInput {
    return this.inputs[tick] ?? noInput;
  }
}
