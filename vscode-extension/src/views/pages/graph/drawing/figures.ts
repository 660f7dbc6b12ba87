// What each state and label says, and how much room that takes.

import type { Graph, GraphNode } from '../../../protocol';
import type { Point, Size } from '../geometry';

export const lineHeight = 13;
export const thumbnailSize = 36;
/** What a shared move shows without its label. */
export const tagSize = { width: 28, height: 15 };
/** The number before the label of a way out. graph.css shifts a label by half of what stands before it. */
export const turnWidth = 16;
/** Of the badge of a problem, and the sign of a change. */
export const signSize = 14;
export const oneLineHeight = lineHeight + 4;
const longestText = 170;
const longestOneLine = 240;
const mostLabelLines = 4;

export interface NodeFigure {
  name: string;
  caption: string;
  /** With its thumbnail and caption, and as a name alone. */
  card: Size;
  bare: Size;
}

/** The size is its label's. */
export interface ArrowFigure extends Size {
  /** A shared move is a short arrow into its target, which stands for its copies. */
  kind: 'edge' | 'copy' | 'move';
  from: number;
  to: number;
  lines: string[];
  /** With its lines joined, which fits between two close rows of states. Absent if that is too long. */
  oneLineWidth?: number;
}

export interface Figures {
  nodes: NodeFigure[];
  /** The edges, then the moves. */
  arrows: ArrowFigure[];
}

/** Where a state of that size shows a problem and a change, from its centre. */
export function signPlaces({ width, height }: Size): { problem: Point; change: Point } {
  return { problem: { x: width / 2 - 2, y: -height / 2 }, change: { x: -width / 2, y: -height / 2 } };
}

/** Measures text in one of the fonts of graph.css. */
class Ruler {
  private readonly context = document.createElement('canvas').getContext('2d')!;
  private readonly widths = new Map<string, number>();

  constructor(font: string) {
    this.context.font = `${font} ${getComputedStyle(document.body).fontFamily}`;
  }

  width(text: string): number {
    const width = this.widths.get(text) ?? Math.ceil(this.context.measureText(text).width);
    this.widths.set(text, width);
    return width;
  }

  shortened(text: string): string {
    const letters = [...text.slice(0, 200)];
    let shown = letters.join('');
    while (this.width(shown) > longestText) {
      letters.pop();
      shown = `${letters.join('')}…`;
    }
    return shown;
  }
}

export function figuresOf(graph: Graph): Figures {
  const [nameRuler, bareRuler, smallRuler] = ['600 14px', '600 12px', '12px'].map((font) => new Ruler(font));

  function nodeFigure(node: GraphNode): NodeFigure {
    const name = nameRuler.shortened(node.name);
    const bare = { width: Math.max(bareRuler.width(name) + 10, 40), height: 20 };
    if (node.kind === 'entry' || node.kind === 'any') {
      return { name, caption: '', bare, card: { width: nameRuler.width(name) + 28, height: 30 } };
    }
    const caption = captionOf(node);
    const text = Math.max(nameRuler.width(name), smallRuler.width(caption));
    const width = text + 24 + (node.clip?.sprite ? thumbnailSize : 0);
    return { name, caption, bare, card: { width: Math.max(width, 124), height: 48 } };
  }

  function arrowFigure(kind: ArrowFigure['kind'], from: number, to: number, phrases: string[]): ArrowFigure {
    const label = packed(phrases, smallRuler);
    const shown = label.length > mostLabelLines ? label.slice(0, mostLabelLines - 1) : label;
    const lines = shown.map((line) => smallRuler.shortened(line));
    if (shown.length < label.length) {
      lines.push(`and ${label.length - shown.length} more`);
    }
    const width = Math.max(0, ...lines.map((line) => smallRuler.width(line) + 10));
    const height = lines.length && oneLineHeight + (lines.length - 1) * lineHeight;
    const joined = lines.length > 1 ? smallRuler.width(lines.join(', ')) + 10 : Infinity;
    return {
      kind,
      from,
      to,
      lines,
      width,
      height,
      oneLineWidth: joined <= longestOneLine ? joined : undefined,
    };
  }

  const edges = graph.edges.map(({ from, to, label, move }) =>
    arrowFigure(move === undefined ? 'edge' : 'copy', from, to, label),
  );
  const moves = graph.moves.map(({ to, label }) => arrowFigure('move', to, to, label));
  return { nodes: graph.nodes.map(nodeFigure), arrows: [...edges, ...moves] };
}

/** Two lines fit between two rows of states, so short phrases of a longer label share a line. */
function packed(phrases: string[], ruler: Ruler): string[] {
  const lines: string[] = [];
  let surplus = phrases.length - 2;
  for (const phrase of phrases) {
    const joined = `${lines.at(-1)}, ${phrase}`;
    if (surplus > 0 && lines.length > 0 && ruler.width(joined) <= longestText) {
      lines[lines.length - 1] = joined;
      surplus--;
    } else {
      lines.push(phrase);
    }
  }
  return lines;
}

function captionOf({ kind, clip, change }: GraphNode): string {
  if (change?.mark === 'removed') {
    return 'removed';
  }
  if (!clip) {
    return kind === 'missing' ? 'not declared' : 'no clip';
  }
  if (clip.lengthAssumed) {
    return `${clip.length} s assumed`;
  }
  return `${Number(clip.length.toPrecision(3))} s${{ once: '', loop: ' loop', pingPong: ' ping-pong' }[clip.loop]}`;
}
