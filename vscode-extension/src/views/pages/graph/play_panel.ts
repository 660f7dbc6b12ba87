// The panel below the graph: the character, the params, what holds each transition back, and the log.

import type { Graph, PlayEvent, PlayReport } from '../../protocol';
import { iconButton } from '../shared/controls';
import { html, setText } from '../shared/dom';
import { Stage } from '../shared/stage';
import type { Actions } from './actions';
import type { Diagram } from './diagram';
import { ParamControls } from './param_controls';
import type { Player } from './player';

const mostLogLines = 200;
const flashMilliseconds = 600;

function section(title: string, ...content: HTMLElement[]): HTMLElement {
  return html('section', { 'aria-label': title }, html('h2', {}, title), ...content);
}

export class PlayPanel {
  private readonly stage = new Stage();
  private readonly params = new ParamControls((param, value) => this.player.set(param, value));
  private readonly state = html('b', { class: 'readout', role: 'status' });
  private readonly timing = html('span', { class: 'readout quiet gap' });
  private readonly ways = html('div', { class: 'ways' });
  private readonly log = html('div', { class: 'log', role: 'log' });
  readonly element: HTMLElement;
  private waysBuiltFor = '';
  private flash: number | undefined;

  constructor(
    private readonly diagram: Diagram,
    private readonly actions: Actions,
    private readonly player: Player,
  ) {
    const columns = html(
      'div',
      { class: 'columns' },
      html('div', { class: 'character' }, this.stage.element, section('Params', this.params.element)),
      section('Ways out', this.ways),
      section('Log', this.log),
    );
    const bar = html(
      'div',
      { class: 'bar', role: 'toolbar', 'aria-label': 'Play' },
      player.transport.button,
      iconButton('step', 'Step one tick (.)', () => player.step()),
      iconButton('reset', 'Reset (R)', () => player.reset()),
      player.transport.speed,
      this.state,
      this.timing,
      iconButton('panel', 'Show or hide the play panel', () =>
        document.body.classList.toggle('panel-hidden'),
      ),
    );
    this.element = html('div', { class: 'panel' }, bar, columns);
    player.onReport = (report) => this.show(report);
    player.onReset = () => {
      this.log.replaceChildren();
      void this.stage.show(undefined);
    };
  }

  graphChanged(): void {
    this.params.build(this.diagram.graph.params);
    this.player.refresh();
  }

  private show(report: PlayReport): void {
    const { graph } = this.diagram;
    report.events.forEach((event) => this.addToLog(event));
    // Its numbers would point into another graph. A report for this one follows each new graph.
    if (report.version !== graph.version) {
      return;
    }
    this.diagram.showPlay(report);
    this.params.show(report.params);
    this.showWaysOut(report);
    this.flashFired(report.events);
    setText(this.state, report.state === undefined ? '' : graph.nodes[report.state].name);
    setText(this.timing, timingOf(report, graph));

    const entry = graph.edges.find(({ transition }) => transition === undefined);
    const resting = report.state === undefined && entry && graph.nodes[entry.to].clip?.sprite;
    if (report.pose) {
      void this.stage.show(report.pose);
    } else if (resting) {
      void this.stage.show({ sprite: resting, flipX: false, tint: [1, 1, 1, 1], stretch: [1, 1] });
    }
  }

  private showWaysOut({ state, waysOut, version }: PlayReport): void {
    const signature = `${version} ${state}`;
    if (signature !== this.waysBuiltFor) {
      this.waysBuiltFor = signature;
      this.ways.replaceChildren(...waysOut.map(({ transition }) => this.wayOutRow(transition)));
      this.ways.dataset.empty =
        state === undefined
          ? 'Play to see what holds each transition back.'
          : 'No transition leaves this state.';
    }
    waysOut.forEach(({ heldBy }, index) => {
      const row = this.ways.children[index];
      row.classList.toggle('ready', !heldBy);
      setText(row.lastElementChild!, heldBy || 'ready to fire');
    });
  }

  private wayOutRow(transition: number): HTMLElement {
    const { nodes, edges } = this.diagram.graph;
    const item = this.diagram.itemOfTransition(transition);
    const edge = item && edges[item.index];
    const name = html(
      'b',
      { class: edge && `from-${nodes[edge.from].kind}` },
      `→ ${edge ? nodes[edge.to].name : '?'}`,
    );
    const row = html('button', { class: 'row' }, name, ' ', html('span', { class: 'quiet' }));
    row.addEventListener('click', () => this.actions.choose(item));
    row.addEventListener('pointerenter', () => this.diagram.mark('hovered', [item]));
    row.addEventListener('pointerleave', () => this.diagram.mark('hovered', []));
    return row;
  }

  private addToLog({ clock, kind, title, detail }: PlayEvent): void {
    const text = html(
      'div',
      {},
      html('span', { class: 'title' }, title),
      ' ',
      html('span', { class: 'quiet' }, detail),
    );
    this.log.prepend(
      html('div', { class: `row ${kind}` }, html('time', { class: 'quiet' }, clock.toFixed(2)), text),
    );
    this.log.children[mostLogLines]?.remove();
  }

  private flashFired(events: PlayEvent[]): void {
    const fired = events.filter(({ kind }) => kind === 'started' || kind === 'fired');
    if (fired.length > 0) {
      this.diagram.mark(
        'fired',
        fired.map(({ transition }) => this.diagram.itemOfTransition(transition)),
      );
      window.clearTimeout(this.flash);
      this.flash = window.setTimeout(() => this.diagram.mark('fired', []), flashMilliseconds);
    }
  }
}

function timingOf({ state, time, blend, weight }: PlayReport, { nodes }: Graph): string {
  if (state === undefined) {
    return 'Not playing';
  }
  const { clip } = nodes[state];
  const parts = [`${time?.toFixed(2) ?? '∞'} s`];
  if (blend) {
    const source = blend.from === undefined ? '' : ` from ${nodes[blend.from].name}`;
    parts.push(`blend${source} ${Math.round(weight * 100)}%`);
  }
  if (clip?.lengthAssumed) {
    parts.push(`clip length unknown, ${clip.length} s assumed`);
  }
  return parts.join(' · ');
}
