// The switch for the changes since the last commit, and the list that words them.

import './changes.css';

import type { Difference, Review } from '../../../protocol';
import { iconButton } from '../../shared/controls';
import { html, setAttributes, setText } from '../../shared/dom';
import { callHost } from '../../shared/host';
import type { Diagram, Item } from '../diagram';
import { signs } from './marks';

const mostRows = 500;

export class ChangeList {
  readonly toggle = iconButton('changes', 'Changes since the last commit', () =>
    callHost('showChanges', { isShown: this.element.hidden }),
  );
  private readonly heading = html('div', { class: 'heading', role: 'status' });
  private readonly rows = html('div', { class: 'rows' });
  readonly element = html('section', { class: 'changes', 'aria-label': 'Changes' }, this.heading, this.rows);
  private shownRows = '';
  private hasFoldedPanel = false;

  constructor(private readonly diagram: Diagram) {
    this.element.hidden = true;
    this.show(undefined);
  }

  show(review: Review | undefined): void {
    if (this.element.hidden === Boolean(review)) {
      this.setOpen(Boolean(review));
    }
    setAttributes(this.toggle, { 'aria-pressed': String(Boolean(review)) });
    // While the text is half typed the last list stays, so that the drawing below does not jump.
    this.rows.inert = review?.notCompared !== undefined;
    if (!this.rows.inert) {
      this.showRows(review?.changes ?? []);
    }
    setText(this.heading, review ? headingOf(review) : '');
  }

  /** The list takes the play panel's room, as both would leave little for the graph. */
  private setOpen(isOpen: boolean): void {
    const { classList } = document.body;
    this.element.hidden = !isOpen;
    if (isOpen) {
      this.hasFoldedPanel = !classList.contains('panel-hidden');
    }
    if (this.hasFoldedPanel) {
      classList.toggle('panel-hidden', isOpen);
    }
  }

  private showRows(changes: Difference[]): void {
    const listed = changes.slice(0, mostRows);
    if (JSON.stringify(listed) !== this.shownRows) {
      this.shownRows = JSON.stringify(listed);
      this.rows.replaceChildren(...listed.map((change) => this.row(change)));
    }
  }

  private row({ kind, text, node, edge }: Difference): HTMLElement {
    const words = [html('b', { 'aria-hidden': 'true' }, signs[kind]), text];
    const index = node ?? edge;
    if (index === undefined) {
      return html('div', { class: kind }, ...words);
    }
    const item: Item = { kind: node === undefined ? 'edge' : 'node', index };
    const button = html('button', { class: kind }, ...words);
    button.addEventListener('click', () => {
      this.diagram.select(item);
      this.diagram.bringIntoSight(item);
    });
    return button;
  }
}

function headingOf({ changes = [], notCompared, isNewFile }: Review): string {
  if (notCompared !== undefined) {
    return `Cannot compare with the last commit: ${notCompared}.`;
  }
  if (isNewFile) {
    return 'The last commit does not have this file, so all of it is new.';
  }
  const count = changes.length === 1 ? '1 change' : `${changes.length || 'No'} changes`;
  return `${count} since the last commit${changes.length > mostRows ? `. The first ${mostRows}:` : ''}`;
}
