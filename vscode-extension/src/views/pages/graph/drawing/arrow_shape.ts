// The elements for one arrow: a transition, or a move that several states share.

import type { Graph, Problem } from '../../../protocol';
import { setAttributes, svg } from '../../shared/dom';
import { problemsIn, worstOf } from '../../shared/problems';
import { classesOf } from '../changes/marks';
import { directionOf, leftOf, moved, type Point, pointOn } from '../geometry';
import type { Drawn } from './arrangement';
import { type ArrowFigure, lineHeight, oneLineHeight, tagSize, turnWidth } from './figures';
import type { Role } from './focus';
import { badge, centredRect, placeAt, tooltip, written } from './node_shape';
import type { Route } from './routing';

const arrowLength = 9;

/** All that its elements depend on. */
interface ArrowLook {
  name: string;
  classes: string;
  label: string[];
  note: string;
  /** An edge's turn, or how many states have a move. */
  number?: number;
  problems: Problem[];
}

export function arrowLooks({ nodes, edges, moves, problems }: Graph): ArrowLook[] {
  const ofMoves = moves.map(({ to, states, label }): ArrowLook => ({
    name: `${states.length} states → ${nodes[to].name}`,
    classes: 'move',
    label,
    note: `From ${states.map((state) => nodes[state].name).join(', ')}`,
    number: states.length,
    problems: [],
  }));
  const ofEdges = edges.map(({ from, to, label, manner, order, range, move, change }): ArrowLook => {
    const own = problemsIn(range, problems);
    if (move !== undefined) {
      ofMoves[move].problems.push(...own);
    }
    return {
      name: `${nodes[from].name} → ${nodes[to].name}`,
      classes: `from-${nodes[from].kind} ${classesOf(change)}`,
      label,
      note: [manner.join(', '), ...(change?.words ?? [])].filter(Boolean).join('\n'),
      number: order,
      problems: own,
    };
  });
  return [...ofEdges, ...ofMoves];
}

/** An arrow and its label are in different layers, so that no line crosses a label's text. */
export class ArrowShape {
  readonly arrow: SVGGElement;
  readonly label: SVGGElement;
  private readonly line = svg('path', { class: 'line' });
  private readonly target = svg('path', { class: 'target' });
  private readonly head = svg('path', { class: 'head' });
  private readonly thread = svg('path', { class: 'thread' });
  private words: SVGGElement | undefined;
  private isOneLine = false;
  private route: Route | undefined;
  private showing = '';

  constructor(
    private readonly look: ArrowLook,
    private readonly figure: ArrowFigure,
  ) {
    const { name, classes, label, note, number, problems } = look;
    const common = `edge ${classes} ${worstOf(problems) ?? ''}`;
    const details = tooltip([name, ...label, note], problems);
    const spoken = { role: 'option', 'aria-label': [name, ...label].join(', ') };
    this.arrow = svg(
      'g',
      { class: `${common} arrow`, ...spoken },
      details,
      this.target,
      this.line,
      this.head,
    );
    this.label = svg('g', { class: `${common} label` }, details.cloneNode(true));
    if (figure.lines.length > 0) {
      const token =
        figure.kind === 'move' ? tag(number, problems) : svg('circle', { class: 'token dot', r: 4 });
      this.words = words(figure, look);
      this.label.append(token, this.words);
    }
  }

  remove(): void {
    this.arrow.remove();
    this.label.remove();
  }

  follow(drawn: Drawn | undefined, role: Role | 'onward' | 'none'): void {
    const shows = whatShows(drawn);
    const showing = `${shows} ${role}`;
    if (showing !== this.showing) {
      this.showing = showing;
      for (const element of [this.arrow, this.label]) {
        setAttributes(element, { 'data-shows': shows, 'data-role': role });
      }
    }
    if (drawn && drawn.route !== this.route) {
      this.route = drawn.route;
      this.bend(drawn.route);
    }
  }

  private bend({ curve, label, tether }: Route): void {
    const direction = directionOf(curve[2], curve[3]);
    // The line stops under the head, so that a thick one does not blunt its tip.
    const [control, neck] = [curve[2], curve[3]].map((point) => moved(point, direction, -arrowLength));
    const d = `M${written(curve[0])}C${[curve[1], control, neck].map(written).join(' ')}`;
    const [left, right] = [4.2, -4.2].map((side) => written(moved(neck, leftOf(direction), side)));
    setAttributes(this.line, { d });
    setAttributes(this.target, { d });
    setAttributes(this.head, { d: `M${left}L${written(curve[3])}L${right}z` });
    placeAt(this.label, label ?? pointOn(curve, this.figure.kind === 'move' ? 0 : 0.5));
    this.tie(label, tether);
    this.setOneLine(label?.height === oneLineHeight && this.figure.lines.length > 1);
  }

  private tie(label?: Point, tether?: Point): void {
    if (label && tether) {
      setAttributes(this.thread, { d: `M${written(tether)}L${written(label)}` });
      if (!this.thread.parentNode) {
        this.arrow.append(this.thread);
      }
    } else {
      this.thread.remove();
    }
  }

  private setOneLine(isOneLine: boolean): void {
    if (isOneLine !== this.isOneLine) {
      const { figure } = this;
      const joined = { lines: [figure.lines.join(', ')], width: figure.oneLineWidth!, height: oneLineHeight };
      const fresh = words(isOneLine ? { ...figure, ...joined } : figure, this.look);
      this.words?.replaceWith(fresh);
      this.words = fresh;
      this.isOneLine = isOneLine;
    }
  }
}

/** A label that is wanted but has no room is folded into a token. */
function whatShows(drawn: Drawn | undefined): 'nothing' | 'line' | 'token' | 'label' {
  if (!drawn) {
    return 'nothing';
  }
  if (!drawn.labelled) {
    return 'line';
  }
  return drawn.route.label ? 'label' : 'token';
}

function tag(count: number | undefined, problems: Problem[]): SVGGElement {
  const { width, height } = tagSize;
  const sign = badge(problems, { x: width / 2 + 3, y: -height / 2 });
  const body = centredRect(width, height, height / 2, 'body');
  return svg('g', { class: 'token' }, body, svg('text', {}, `${count}×`), sign);
}

function words(figure: ArrowFigure, { number, problems }: ArrowLook): SVGGElement {
  const { kind, lines, width, height } = figure;
  const texts = lines.map((line, row) =>
    svg('text', { y: (row - (lines.length - 1) / 2) * lineHeight }, line),
  );
  const [leadWidth, leadText] =
    kind === 'move' ? [tagSize.width, `${number}×`] : [turnWidth, `${number ?? '?'}`];
  const lead = svg(
    'g',
    { class: 'lead' },
    centredRect(leadWidth + 3, 16, 8, 'disc'),
    svg('text', {}, leadText),
  );
  placeAt(lead, { x: (3 - width - leadWidth) / 2, y: 0 });
  const sign = badge(problems, { x: width / 2, y: -height / 2 });
  return svg('g', { class: 'words' }, centredRect(width, height, 5, 'body'), ...texts, lead, sign);
}
