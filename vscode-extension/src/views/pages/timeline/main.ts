// The timeline of a clip.

import '../shared/base.css';
import './timeline.css';

import { oneAtATime } from '../../one_at_a_time';
import type { LoopMode, Timeline } from '../../protocol';
import { iconButton } from '../shared/controls';
import { html, setText } from '../shared/dom';
import { callHost, onHostMessage, onNewestModel } from '../shared/host';
import { onKeys } from '../shared/input';
import { hasSyntaxError } from '../shared/problems';
import { Stage } from '../shared/stage';
import { StatusLine } from '../shared/status_line';
import { Transport } from '../shared/transport';
import { ViewState } from '../shared/view_state';
import { shortNumber } from './lanes';
import { Sheet } from './sheet';

const zoomStep = 1.5;
/** The playhead steps by frames at this rate in a clip that has no `fps`. */
const defaultFps = 60;

let timeline: Timeline | undefined;
/** Seconds of play, which the server turns into a place in the clip by the loop mode. */
let played = 0;
let loop: LoopMode = 'once';
let shownTime = 0;

const stage = new Stage();
const status = new StatusLine();
const sheet = new Sheet(seek);
const transport = new Transport(advance);
const state = new ViewState(() => ({ time: shownTime, zoom: sheet.zoom }));
const clock = html('b', { class: 'readout' });
const summary = html('span', { class: 'quiet gap' });
const repeat = html('input', { type: 'checkbox', checked: '' });
const repeatLabel = html(
  'label',
  { title: 'Play it over and over, though the game plays it once' },
  repeat,
  'Repeat',
);

const sample = oneAtATime(async () => {
  const moment = await callHost('sample', { time: played, loop }).catch(() => null);
  if (moment && moment.version === timeline?.version) {
    shownTime = moment.time;
    sheet.showMoment(moment);
    setText(clock, moment.time.toFixed(3));
    void stage.show(moment.pose);
    state.changed();
  }
});

function seek(time: number): void {
  transport.pause();
  played = Math.max(0, Math.min(time, timeline?.length ?? 0));
  shownTime = played;
  loop = 'once';
  sample();
}

function zoomBy(factor: number): void {
  sheet.zoomBy(factor);
  state.changed();
}

function stepBy(frames: number): void {
  const fps = timeline?.fps ?? defaultFps;
  seek((Math.round(shownTime * fps) + frames) / fps);
}

function advance(seconds: number): void {
  if (!timeline) {
    return;
  }
  const mode = timeline.loop === 'once' && repeat.checked ? 'loop' : timeline.loop;
  const atEnd = shownTime >= timeline.length;
  if (mode === 'once' && (loop !== 'once' || played >= timeline.length)) {
    played = atEnd ? 0 : shownTime;
  }
  played += seconds;
  loop = mode;
  if (mode === 'once' && played >= timeline.length) {
    seek(timeline.length);
  }
  sample();
}

const bar = html(
  'div',
  { class: 'bar', role: 'toolbar', 'aria-label': 'Play' },
  transport.button,
  iconButton('back', 'Previous frame (Left)', () => stepBy(-1)),
  iconButton('step', 'Next frame (Right)', () => stepBy(1)),
  transport.speed,
  clock,
  summary,
  repeatLabel,
  iconButton('zoomOut', 'Zoom out (-)', () => zoomBy(1 / zoomStep)),
  iconButton('zoomIn', 'Zoom in (+)', () => zoomBy(zoomStep)),
);
document.body.append(stage.element, bar, sheet.element, status.element);
onKeys(document.body, {
  ArrowLeft: () => stepBy(-1),
  ArrowRight: () => stepBy(1),
  Home: () => seek(0),
  End: () => seek(Infinity),
  '+': () => zoomBy(zoomStep),
  '=': () => zoomBy(zoomStep),
  '-': () => zoomBy(1 / zoomStep),
});

onNewestModel<Timeline>((next) => {
  // Text too broken to show a single track leaves the last timeline up.
  const isEmpty = next.tracks.length + next.events.length === 0;
  const outdated = timeline !== undefined && isEmpty && hasSyntaxError(next.problems);
  sheet.element.classList.toggle('outdated', outdated);
  if (!outdated) {
    timeline = next;
    sheet.show(next);
    setText(summary, `of ${shortNumber(next.length)} s, ${next.loop}`);
    repeatLabel.hidden = next.loop !== 'once';
    state.restore(({ time, zoom }) => {
      zoomBy(zoom);
      seek(time);
    });
    sample();
  }
});

onHostMessage('assetsChanged', () => stage.reframe());
onHostMessage('cursor', ({ position }) => sheet.showCursor(position));

void callHost('ready', {});
