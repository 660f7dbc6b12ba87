// The elements for one node and for one arrow.

import type { Graph, GraphEdge, GraphNode, Problem } from '../../protocol';
import { setAttributes, svg } from '../shared/dom';
import { worstOf } from '../shared/problems';
import { pictureOf } from '../shared/sprites';
import { type EdgeFigure, lineHeight, type NodeFigure, thumbnailSize } from './figures';
import { directionOf, leftOf, moved, type Point, pointOn } from './geometry';
import type { Route } from './routing';

const arrowLength = 10;

function written({ x, y }: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

export function placeAt(element: SVGElement, place: Point): void {
  setAttributes(element, { transform: `translate(${written(place)})` });
}

function centredRect(width: number, height: number, radius: number, name: string): SVGRectElement {
  return svg('rect', { class: name, x: -width / 2, y: -height / 2, width, height, rx: radius });
}

function tooltip(lines: (string | undefined)[], problems: Problem[]): SVGTitleElement {
  const messages = problems.map(({ code, message }) => `${code}: ${message}`);
  return svg('title', {}, [...lines, ...messages].filter(Boolean).join('\n'));
}

/** A sign as well as a colour, for those who cannot tell the colours apart. */
function badge(problems: Problem[], corner: Point): SVGGElement | undefined {
  const severity = worstOf(problems);
  if (!severity) {
    return undefined;
  }
  const sign = { error: '×', warning: '!', hint: 'i' }[severity];
  const element = svg('g', { class: `badge ${severity}` }, svg('circle', { r: 7 }), svg('text', {}, sign));
  placeAt(element, corner);
  return element;
}

export function arrowName({ nodes }: Graph, { from, to }: GraphEdge): string {
  return `${nodes[from].name} → ${nodes[to].name}`;
}

export function drawNode(node: GraphNode, figure: NodeFigure, problems: Problem[]): SVGGElement {
  const { width, height, caption } = figure;
  const { clip } = node;
  const textX = clip?.sprite ? thumbnailSize / 2 + 2 : 0;
  const assumption = clip?.lengthAssumed
    ? `The clip's length is unknown, so play assumes ${clip.length} s.`
    : '';
  return svg(
    'g',
    { class: `node ${node.kind} ${worstOf(problems) ?? ''}`, role: 'option', 'aria-label': node.name },
    tooltip([node.name, clip?.name, assumption], problems),
    centredRect(width, height, caption ? 8 : height / 2, 'body'),
    clip?.sprite ? thumbnail(clip.sprite, 6 - width / 2) : undefined,
    svg('text', { class: 'name', x: textX, y: caption ? -7 : 0 }, figure.name),
    caption && svg('text', { class: 'caption', x: textX, y: 10 }, caption),
    svg('rect', {
      class: 'progress',
      x: 8 - width / 2,
      y: height / 2 - 5,
      width: width - 16,
      height: 3,
      rx: 1.5,
    }),
    badge(problems, { x: width / 2 - 3, y: 3 - height / 2 }),
    node.kind !== 'missing' && handle(width / 2),
  );
}

function thumbnail(sprite: string, x: number): SVGGElement {
  const square = { x, y: -thumbnailSize / 2, width: thumbnailSize, height: thumbnailSize };
  const image = svg('image', square);
  void pictureOf(sprite).then((href) => setAttributes(image, { href }));
  return svg('g', { class: 'thumbnail' }, svg('rect', { ...square, rx: 5 }), image);
}

function handle(x: number): SVGGElement {
  return svg(
    'g',
    { class: 'handle', transform: `translate(${x} 0)` },
    svg('title', {}, 'Drag to a state to add a transition'),
    svg('circle', { r: 8 }),
    svg('path', { d: 'M-4 0h8M1 -3l3 3l-3 3' }),
  );
}

/** An arrow and its label are in different layers, so that no line crosses a label's text. */
export class EdgeShape {
  readonly arrow: SVGGElement;
  readonly label: SVGGElement;
  private readonly line = svg('path', { class: 'line' });
  private readonly target = svg('path', { class: 'target' });
  private readonly head = svg('path', { class: 'head' });
  private route: Route | undefined;

  constructor(graph: Graph, edge: GraphEdge, { lines, width, height }: EdgeFigure, problems: Problem[]) {
    const name = arrowName(graph, edge);
    const classes = `edge from-${graph.nodes[edge.from].kind} ${worstOf(problems) ?? ''}`;
    const details = tooltip([name, ...edge.label, edge.manner.join(', ')], problems);
    const spoken = { role: 'option', 'aria-label': [name, ...edge.label].join(', ') };
    this.arrow = svg(
      'g',
      { class: `${classes} arrow`, ...spoken },
      details,
      this.target,
      this.line,
      this.head,
    );
    this.label = svg('g', { class: `${classes} label` }, details.cloneNode(true));
    if (lines.length > 0) {
      const texts = lines.map((line, row) =>
        svg('text', { y: (row - (lines.length - 1) / 2) * lineHeight }, line),
      );
      const sign = badge(problems, { x: width / 2, y: -height / 2 });
      const card = svg('g', { class: 'card' }, centredRect(width, height, 5, 'body'), ...texts, sign);
      this.label.append(svg('circle', { class: 'dot', r: 5 }), card);
    }
  }

  remove(): void {
    this.arrow.remove();
    this.label.remove();
  }

  follow(route: Route): void {
    if (route === this.route) {
      return;
    }
    this.route = route;
    const { curve, label } = route;
    const direction = directionOf(curve[2], curve[3]);
    // The line stops under the head, so that a thick one does not blunt its tip.
    const [control, neck] = [curve[2], curve[3]].map((point) => moved(point, direction, -arrowLength));
    const d = `M${written(curve[0])}C${[curve[1], control, neck].map(written).join(' ')}`;
    const [left, right] = [4.5, -4.5].map((side) => written(moved(neck, leftOf(direction), side)));
    setAttributes(this.line, { d });
    setAttributes(this.target, { d });
    setAttributes(this.head, { d: `M${left}L${written(curve[3])}L${right}z` });
    placeAt(this.label, label ?? pointOn(curve, 0.5));
    this.label.classList.toggle('folded', !label);
  }
}
