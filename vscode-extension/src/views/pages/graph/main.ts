// The graph of a controller, and the panel that plays it.

import '../shared/base.css';
import './graph.css';

import type { Graph, Position } from '../../protocol';
import { PlayPanel } from '../play/play_panel';
import { Player } from '../play/player';
import { html } from '../shared/dom';
import { EditQueue } from '../shared/edit_queue';
import { callHost, onHostMessage, onNewestModel } from '../shared/host';
import { onKeys } from '../shared/input';
import { hasSyntaxError } from '../shared/problems';
import { StatusLine } from '../shared/status_line';
import { ViewState } from '../shared/view_state';
import { Actions } from './actions';
import { ChangeList } from './changes/change_list';
import { Diagram } from './diagram';
import { showRoutesOnHover } from './drawing/route_hover';
import { handleKeyboard } from './keyboard';
import { handlePointer } from './pointer';
import { Search } from './search';
import { buildToolbar, zoomStep } from './toolbar';

const diagram = new Diagram();
const status = new StatusLine();
const edits = new EditQueue(status, () => diagram.graph.version);
const actions = new Actions(diagram, edits);
const search = new Search(diagram);
const changes = new ChangeList(diagram);
const player = new Player();
const panel = new PlayPanel(diagram, actions, player);
const state = new ViewState(() => {
  const { steered, zoom, centre } = diagram.viewport;
  return { sight: steered ? { zoom, centre } : undefined, run: player.kept };
});
diagram.onViewChanged = panel.onShown = () => state.changed();

const drawing = html('div', { class: 'drawing' }, diagram.canvas, diagram.minimap.element);
document.body.append(
  buildToolbar(diagram, actions, search, changes.toggle),
  changes.element,
  html('main', {}, drawing, panel.element),
  status.element,
);
handlePointer(diagram, actions);
handleKeyboard(diagram, actions);
showRoutesOnHover(diagram);
onKeys(document.body, {
  ',': () => player.stepBack(),
  '.': () => player.step(),
  r: () => player.reset(),
  '+': () => diagram.viewport.zoomBy(zoomStep),
  '=': () => diagram.viewport.zoomBy(zoomStep),
  '-': () => diagram.viewport.zoomBy(1 / zoomStep),
  '0': () => diagram.fit(),
  '/': () => search.input.select(),
  'Ctrl+f': () => search.input.select(),
});
window.addEventListener('focus', () => document.activeElement === document.body && diagram.canvas.focus());

let shownModel = '';
let cursor: Position | undefined;

onNewestModel<Graph>((graph) => {
  edits.modelArrived(graph.version);
  const received = JSON.stringify(graph);
  if (received === shownModel) {
    return;
  }
  shownModel = received;
  changes.show(graph.review);

  // Text too broken to show a single state leaves the last graph up.
  const hasStates = ({ nodes }: Graph): boolean => nodes.some(({ kind }) => kind === 'state');
  const outdated = !hasStates(graph) && hasStates(diagram.graph) && hasSyntaxError(graph.problems);
  drawing.classList.toggle('outdated', outdated);
  if (!outdated) {
    diagram.show(graph);
    search.update();
    panel.graphChanged();
    actions.graphChanged();
    followCursor();
    // From here on the selection is the user's, which an edit must not take back to the text's cursor.
    cursor = document.hasFocus() ? undefined : cursor;
  }
  // A run depends on the lengths of the clips.
  if (!graph.indexing) {
    state.restore(({ sight, run }) => {
      player.resume(run);
      if (sight) {
        diagram.steerTo(sight.zoom, sight.centre);
      }
    });
  }
});

onHostMessage('assetsChanged', () => {
  shownModel = '';
  diagram.forgetPictures();
});

onHostMessage('cursor', ({ position }) => {
  cursor = position;
  followCursor();
});
window.addEventListener('focus', () => shownModel && (cursor = undefined));

onHostMessage('places', ({ places }) => diagram.placement.recall(places));
diagram.placement.onPlaced = (places) => void callHost('keepPlaces', { places });

function followCursor(): void {
  if (cursor) {
    const item = diagram.itemAt(cursor);
    diagram.select(item);
    if (item && !player.transport.playing) {
      diagram.bringIntoSight(item);
    }
  }
}

void callHost('ready', {});
