// What each state and label says, and how much room that takes.

import type { Graph, GraphEdge, GraphNode } from '../../protocol';
import type { Size } from './geometry';

export const lineHeight = 14;
export const thumbnailSize = 36;
const longestText = 170;
const mostLabelLines = 4;

export interface NodeFigure extends Size {
  name: string;
  caption: string;
}

export interface EdgeFigure extends Size {
  from: number;
  to: number;
  lines: string[];
}

export interface Figures {
  nodes: NodeFigure[];
  edges: EdgeFigure[];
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
  const [nameRuler, captionRuler, labelRuler] = ['600 14px', '11px', '12px'].map((font) => new Ruler(font));

  function nodeFigure(node: GraphNode): NodeFigure {
    const name = nameRuler.shortened(node.name);
    if (node.kind === 'entry' || node.kind === 'any') {
      return { name, caption: '', width: nameRuler.width(name) + 28, height: 30 };
    }
    const caption = captionOf(node);
    const text = Math.max(nameRuler.width(name), captionRuler.width(caption));
    const width = text + 24 + (node.clip?.sprite ? thumbnailSize : 0);
    return { name, caption, width: Math.max(width, 124), height: 48 };
  }

  function edgeFigure({ from, to, label }: GraphEdge): EdgeFigure {
    const shown = label.length > mostLabelLines ? label.slice(0, mostLabelLines - 1) : label;
    const lines = shown.map((line) => labelRuler.shortened(line));
    if (shown.length < label.length) {
      lines.push(`and ${label.length - shown.length} more`);
    }
    const width = Math.max(0, ...lines.map((line) => labelRuler.width(line) + 12));
    return { from, to, lines, width, height: lines.length && lines.length * lineHeight + 6 };
  }

  return { nodes: graph.nodes.map(nodeFigure), edges: graph.edges.map(edgeFigure) };
}

function captionOf({ kind, clip }: GraphNode): string {
  if (!clip) {
    return kind === 'missing' ? 'not declared' : 'no clip';
  }
  if (clip.lengthAssumed) {
    return `${clip.length} s assumed`;
  }
  return `${Number(clip.length.toPrecision(3))} s${{ once: '', loop: ' loop', pingPong: ' ping-pong' }[clip.loop]}`;
}
