// What a page and the extension say to each other.

import type {
  GraphEdit,
  LoopMode,
  Model,
  Moment,
  PlayParams,
  PlayReport,
  Pos,
  Position,
  Range,
} from './protocol';

/** Each edit names the version of the text that the user saw, and tells whether it was made. */
export interface HostCalls {
  ready(params: object): void;
  reveal(params: { range: Range; focus: boolean }): void;
  history(params: { command: 'undo' | 'redo' }): void;
  sprites(params: { ids: string[] }): Record<string, string>;
  play(params: PlayParams): PlayReport | null;
  sample(params: { time: number; loop: LoopMode }): Moment | null;
  edit(params: { version: number; edit: GraphEdit }): boolean;
  addState(params: { version: number; pos: Pos }): boolean;
  addTransition(params: { version: number; from: number; targets: string[] }): boolean;
  rename(params: { version: number; name: string; position: Position }): boolean;
}

export type CallName = keyof HostCalls;
export type CallParams<Name extends CallName> = Parameters<HostCalls[Name]>[0];
export type CallResult<Name extends CallName> = ReturnType<HostCalls[Name]>;

export interface Call {
  id: number;
  name: CallName;
  params: object;
}

export type HostMessage =
  | { type: 'model'; model: Model }
  | { type: 'unavailable'; reason: string }
  | { type: 'cursor'; position: Position }
  | { type: 'assetsChanged' }
  | { type: 'reply'; id: number; result?: unknown; error?: string };
