// The elements for one node, and the parts that an arrow has too.

import type { GraphNode, Problem } from '../../../protocol';
import { setAttributes, svg } from '../../shared/dom';
import { worstOf } from '../../shared/problems';
import { pictureOf } from '../../shared/sprites';
import { changeSign, classesOf } from '../changes/marks';
import type { Point } from '../geometry';
import { type NodeFigure, signPlaces, signSize, thumbnailSize } from './figures';
import type { Level } from './zoom_levels';

export function written({ x, y }: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

export function placeAt(element: SVGElement, place: Point): void {
  setAttributes(element, { transform: `translate(${written(place)})` });
}

export function centredRect(width: number, height: number, radius: number, name: string): SVGRectElement {
  return svg('rect', { class: name, x: -width / 2, y: -height / 2, width, height, rx: radius });
}

export function tooltip(lines: (string | undefined)[], problems: Problem[]): SVGTitleElement {
  const messages = problems.map(({ code, message }) => `${code}: ${message}`);
  return svg('title', {}, [...lines, ...messages].filter(Boolean).join('\n'));
}

/** A sign as well as a colour, for those who cannot tell the colours apart. */
export function badge(problems: Problem[], corner: Point): SVGGElement | undefined {
  const severity = worstOf(problems);
  if (!severity) {
    return undefined;
  }
  const sign = { error: '×', warning: '!', hint: 'i' }[severity];
  const element = svg(
    'g',
    { class: `badge ${severity}` },
    svg('circle', { r: signSize / 2 }),
    svg('text', {}, sign),
  );
  placeAt(element, corner);
  return element;
}

export function drawNode(
  node: GraphNode,
  figure: NodeFigure,
  form: Level['form'],
  problems: Problem[],
): SVGGElement {
  const { width, height } = figure[form];
  const signs = signPlaces(figure[form]);
  const { clip } = node;
  const [caption, sprite] = form === 'card' ? [figure.caption, clip?.sprite] : [];
  const radius = figure.caption ? height / 6 + 1 : height / 2;
  const textX = sprite ? thumbnailSize / 2 + 2 : 0;
  const assumption = clip?.lengthAssumed
    ? `The clip's length is unknown, so play assumes ${clip.length} s.`
    : '';
  return svg(
    'g',
    {
      class: `node ${node.kind} ${classesOf(node.change)} ${worstOf(problems) ?? ''}`,
      role: 'option',
      'aria-label': node.name,
    },
    tooltip([node.name, clip?.name, assumption, ...(node.change?.words ?? [])], problems),
    centredRect(width, height, radius, 'body'),
    sprite && thumbnail(sprite, 6 - width / 2),
    svg('text', { class: 'name', x: textX, y: caption ? -7 : 0 }, figure.name),
    caption && svg('text', { class: 'caption', x: textX, y: 10 }, caption),
    svg('rect', {
      class: 'progress',
      x: 8 - width / 2,
      y: height / 2 - (form === 'card' ? 5 : 3),
      width: width - 16,
      height: 3,
      rx: 1.5,
    }),
    badge(problems, signs.problem),
    changeSign(node.change, signs.change),
    node.kind !== 'missing' && handle(width / 2 + (form === 'card' ? 0 : 5)),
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
