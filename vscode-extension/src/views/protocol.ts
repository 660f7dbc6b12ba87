// The answers to the server's own requests. docs/requests.md describes them.

export interface Position {
  line: number;
  character: number;
}

export interface Range {
  start: Position;
  end: Position;
}

export type Severity = 'error' | 'warning' | 'hint';
export type LoopMode = 'once' | 'loop' | 'pingPong';
export type Pos = [x: number, y: number];

export interface Problem {
  severity: Severity;
  code: string;
  message: string;
  range: Range;
}

export interface Model {
  version: number;
  /** More may be known once the project has been read. */
  indexing: boolean;
  problems: Problem[];
}

export type Mark = 'added' | 'removed' | 'renamed' | 'changed';

/** How a node or an edge differs from the old text. One that is removed is only in the old text. */
export interface Change {
  mark: Mark;
  words: string[];
}

/** `node` and `edge` are places in the graph. */
export interface Difference {
  kind: Mark | 'moved';
  text: string;
  node?: number;
  edge?: number;
}

export interface Review {
  changes?: Difference[];
  /** Why there are no `changes`. */
  notCompared?: string;
  /** The extension adds this. */
  isNewFile?: boolean;
}

export interface GraphNode {
  kind: 'state' | 'entry' | 'any' | 'missing';
  name: string;
  pos?: Pos;
  clip?: { name: string; length: number; lengthAssumed: boolean; loop: LoopMode; sprite?: string };
  range: Range;
  selectionRange: Range;
  change?: Change;
}

export interface GraphEdge {
  from: number;
  to: number;
  /** Absent for the arrow from Entry, and for a removed one. */
  transition?: number;
  /** Its turn among the ways out of a state, from 1. */
  order?: number;
  /** A place in `Graph.moves`, if it is one copy of a shared move. */
  move?: number;
  label: string[];
  manner: string[];
  range: Range;
  change?: Change;
}

/** The same target and conds from three or more states. */
interface GraphMove {
  to: number;
  states: number[];
  label: string[];
}

export interface Param {
  name: string;
  kind: 'bool' | 'int' | 'float' | 'trigger' | '';
  default: number;
  /** The values that are worth trying. */
  min: number;
  max: number;
}

export interface Graph extends Model {
  nodes: GraphNode[];
  edges: GraphEdge[];
  moves: GraphMove[];
  params: Param[];
  review?: Review;
}

export type GraphEdit =
  | { kind: 'move'; moves: { node: number; pos: Pos }[] }
  | { kind: 'addState'; name: string; pos?: Pos }
  | { kind: 'connect'; from: number; to: number }
  | { kind: 'setEntry' | 'deleteState'; node: number }
  | { kind: 'deleteTransition'; transition: number };

export interface PosedSprite {
  node: string;
  /** From the node's space to the character's, as in SVG's `matrix()`. */
  placement: number[];
  sprite: string;
  /** In units. Zeros if neither the node nor a picture gives it. */
  size: [number, number];
  origin: [number, number];
  tint: number[];
  additive: boolean;
}

export interface PosedHitbox {
  node: string;
  placement: number[];
  area: [x: number, y: number, width: number, height: number];
  active: boolean;
}

export interface Pose {
  /** These four are of the leading sprite. */
  sprite: string;
  flipX: boolean;
  tint: number[];
  stretch: [number, number];
  /** In the order of drawing. */
  sprites: PosedSprite[];
  hitboxes: PosedHitbox[];
  pixelsPerUnit: number;
}

/** An input line of `aetext run`. */
export interface TickInput {
  dt: number;
  set?: Record<string, number | boolean>;
  play?: string;
  duration?: number;
}

/** The input is that of the first of the ticks. */
export interface PlayParams extends Partial<TickInput> {
  run?: object;
  ticks: number;
}

export interface LeftValue {
  node: string;
  prop: string;
  text: string;
}

export interface PlayEvent {
  clock: number;
  /** Among the ticks of the request, from 1. */
  tick: number;
  kind: 'started' | 'fired' | 'played' | 'lost' | 'event' | 'lostEvent';
  title: string;
  detail: string;
  transition?: number;
}

export interface PlayReport {
  version: number;
  run: object;
  state?: number;
  time: number | null;
  progress: number;
  weight: number;
  blend?: { from?: number };
  params: number[];
  waysOut: { transition: number; heldBy: string }[];
  events: PlayEvent[];
  leftBehind: LeftValue[];
  pose?: Pose;
}

export interface Key {
  time: number;
  text: string;
  sprite?: string;
  range: Range;
}

export interface Track {
  target: string;
  prop: string;
  kind: string;
  look: 'sprites' | 'curves' | 'gradient' | 'steps';
  range: Range;
  keys: Key[];
  /** A time, then a value for each lane. */
  points: number[][];
}

export interface Timeline extends Model {
  length: number;
  loop: LoopMode;
  fps?: number;
  tracks: Track[];
  events: { time: number; name: string; detail: string; range: Range }[];
}

export interface Moment {
  version: number;
  time: number;
  values: string[];
  pose?: Pose;
}

export interface Starter {
  name: string;
  summary: string;
}
