// The panel beside the graph: the character, the params, what holds each transition back, and the log.

import './play_panel.css';

import type { Graph, LeftValue, PlayEvent, PlayReport } from '../../protocol';
import type { Actions } from '../graph/actions';
import type { Diagram } from '../graph/diagram';
import { iconButton } from '../shared/controls';
import { html, setText } from '../shared/dom';
import { onHostMessage } from '../shared/host';
import { Stage } from '../shared/stage';
import { Log } from './log';
import { ParamControls } from './param_controls';
import type { Player } from './player';
import { sashOf } from './sash';
import { Scrubber } from './scrubber';
import { WaysOut } from './ways_out';

const flashMilliseconds = 600;

function section(title: string, content: HTMLElement): HTMLElement {
  return html('section', { 'aria-label': title }, html('h2', {}, title), content);
}

export class PlayPanel {
  readonly element = html('div', { class: 'panel' });
  onShown: () => void = () => undefined;
  private readonly stage = new Stage();
  private readonly leftBehind = html('div', { class: 'left-behind' });
  private readonly params = new ParamControls((param, value) => this.player.set(param, value));
  private readonly state = html('b', { class: 'readout', role: 'status' });
  private readonly timing = html('span', { class: 'readout quiet gap' });
  private readonly log = new Log((tick) => this.player.seek(tick));
  private readonly ways: WaysOut;
  private readonly scrubber: Scrubber;
  private flash: number | undefined;

  constructor(
    private readonly diagram: Diagram,
    actions: Actions,
    private readonly player: Player,
  ) {
    this.ways = new WaysOut(diagram, actions);
    this.scrubber = new Scrubber(player);
    const columns = html(
      'div',
      { class: 'columns' },
      html('div', { class: 'character' }, this.stage.element, this.leftBehind),
      section('Ways out', this.ways.element),
      section('Log', this.log.element),
    );
    this.element.append(
      sashOf(this.element),
      this.playBar(),
      this.scrubber.element,
      this.params.element,
      columns,
    );
    this.listen();
  }

  graphChanged(): void {
    this.params.build(this.diagram.graph.params);
    this.player.textChanged();
  }

  private playBar(): HTMLElement {
    const { player } = this;
    return html(
      'div',
      { class: 'bar play', role: 'toolbar', 'aria-label': 'Play' },
      player.transport.button,
      iconButton('back', 'One tick back (,)', () => player.stepBack()),
      iconButton('step', 'Step one tick (.)', () => player.step()),
      iconButton('reset', 'Reset (R)', () => player.reset()),
      player.transport.speed,
      this.state,
      this.timing,
      iconButton('panel', 'Show or hide the play panel', () =>
        document.body.classList.toggle('panel-hidden'),
      ),
    );
  }

  private listen(): void {
    const { player } = this;
    player.onReport = (report) => this.show(report);
    player.onEvents = (from, to, events) => this.log.replace(from, to, events);
    player.onCut = (tick) => this.log.replace(tick, Infinity, []);
    player.onReset = () => this.stage.reframe();
    onHostMessage('assetsChanged', () => this.stage.reframe());
    onHostMessage('replay', ({ trace, title }) => {
      document.body.classList.remove('panel-hidden');
      player.replay(trace, title);
    });
  }

  private show(report: PlayReport): void {
    const { graph } = this.diagram;
    this.log.showUpTo(this.player.tick);
    this.scrubber.show();
    this.onShown();
    // Its numbers would point into another graph. A report for this one follows each new graph.
    if (report.version !== graph.version) {
      return;
    }
    this.diagram.showPlay(report);
    this.params.show(report.params);
    this.ways.show(report);
    this.flashFired(report.events);
    this.showLeftBehind(report.leftBehind);
    setText(this.state, report.state === undefined ? '' : graph.nodes[report.state].name);
    this.timing.title = timingOf(report, graph);
    setText(this.timing, this.timing.title);
    void this.stage.show(report.pose);
  }

  private showLeftBehind(values: LeftValue[]): void {
    const brief = values.map(({ prop, text }) => `${prop.slice(prop.indexOf('.') + 1)} ${text}`);
    const whole = values.map(({ node, prop, text }) => `${node} ${prop} = ${text}`.trim());
    setText(this.leftBehind, values.length > 0 ? `Left behind: ${brief.join(', ')}` : '');
    this.leftBehind.title = ['Written by an earlier clip, and not by this one:', ...whole].join('\n');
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
