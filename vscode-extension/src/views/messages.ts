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
  TickInput,
} from './protocol';

/** Where the graph drew each node, by its key. The extension keeps this for the nodes that have no `pos`. */
export type Places = [key: string, place: { x: number; y: number }][];

/** What came of an edit. It is `outdated` if the text was already newer than the page had it. */
export interface Outcome {
  result: 'changed' | 'unchanged' | 'outdated';
  /** That of the text afterwards. */
  version: number;
}

export type FileCommand = 'undo' | 'redo' | 'save';

/** Each edit names the version of the text that the user saw. */
interface HostCalls {
  ready(params: object): void;
  keepPlaces(params: { places: Places }): void;
  keepState(params: { state: object }): void;
  showChanges(params: { isShown: boolean }): void;
  reveal(params: { range: Range; focus: boolean }): void;
  command(params: { command: FileCommand }): Outcome;
  sprites(params: { ids: string[] }): Record<string, string>;
  play(params: PlayParams): PlayReport | null;
  /** What was just played, from the start, with one input for each tick. */
  saveAsTest(params: { trace: TickInput[] }): void;
  sample(params: { time: number; loop: LoopMode }): Moment | null;
  edit(params: { version: number; edit: GraphEdit }): Outcome;
  addState(params: { version: number; suggestion: string; pos: Pos }): Outcome;
  addTransition(params: { version: number; from: number; targets: string[] }): Outcome;
  rename(params: { version: number; name: string; position: Position }): Outcome;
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
  | { type: 'places'; places: Places }
  /** What the view kept before its file was moved. */
  | { type: 'state'; state: object }
  | { type: 'cursor'; position: Position }
  | { type: 'assetsChanged' }
  /** Plays the trace from the start, and pauses at its last tick. The page must have called `ready`. */
  | { type: 'replay'; trace: TickInput[]; title: string }
  | { type: 'reply'; id: number; result?: unknown; error?: string };
