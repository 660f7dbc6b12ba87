// The buttons above the graph.

import { iconButton, textButton } from '../shared/controls';
import { html } from '../shared/dom';
import type { Actions } from './actions';
import type { Diagram } from './diagram';
import type { Search } from './search';

export const zoomStep = 1.25;

export function buildToolbar(
  diagram: Diagram,
  actions: Actions,
  search: Search,
  changes: HTMLElement,
): HTMLElement {
  const connect = iconButton('connect', 'Add transition (T)', () => actions.addTransition());
  const rename = iconButton('rename', 'Rename state (F2)', () => actions.rename());
  const entry = iconButton('entry', 'Set as entry (E)', () => actions.setEntry());
  const remove = iconButton('remove', 'Delete (Del)', () => actions.remove());
  diagram.onSelect = () => {
    const kind = actions.selectedNode?.kind;
    connect.disabled = kind === undefined || kind === 'missing';
    rename.disabled = entry.disabled = kind !== 'state';
    remove.disabled = kind !== 'state' && actions.selectedTransition === undefined;
  };
  return html(
    'div',
    { class: 'bar', role: 'toolbar', 'aria-label': 'Edit' },
    iconButton('addState', 'Add state (N)', () => actions.addState()),
    connect,
    rename,
    entry,
    remove,
    html('span', { class: 'divider' }),
    textButton('Tidy layout', 'Lay every state out afresh, and write its pos', () => actions.tidy()),
    changes,
    html('span', { class: 'gap' }),
    search.count,
    search.input,
    iconButton('zoomOut', 'Zoom out (-)', () => diagram.viewport.zoomBy(1 / zoomStep)),
    iconButton('zoomIn', 'Zoom in (+)', () => diagram.viewport.zoomBy(zoomStep)),
    iconButton('fit', 'Fit (0)', () => diagram.fit()),
  );
}
