// Makes a page's edits in the order in which the user gave them, each on the text that the one before left.

import type { FileCommand, Outcome } from '../../messages';
import { callHost, onHostMessage } from './host';
import type { StatusLine } from './status_line';

/** Asks for an edit of that version, which is on show. Gives nothing if what it was about is gone. */
type Attempt = (version: number) => Promise<Outcome> | undefined;

const commandKeys: Partial<Record<string, FileCommand>> = {
  z: 'undo',
  'Shift+z': 'redo',
  y: 'redo',
  s: 'save',
};

/** Then the view is not an editor of the file, so VS Code would do nothing. */
const isUntitled = document.body.dataset.untitled === 'true';

export class EditQueue {
  private last: Promise<unknown> = Promise.resolve();
  private length = 0;
  private newestVersion = -1;
  private wake: (isAvailable: boolean) => void = () => undefined;

  constructor(
    private readonly status: StatusLine,
    private readonly shownVersion: () => number,
  ) {
    onHostMessage('unavailable', () => this.wake(false));
    document.addEventListener('keydown', (event) => this.onKey(event));
  }

  /** The queue goes on once the caller has returned, and so has drawn the model. */
  modelArrived(version: number): void {
    this.newestVersion = version;
    this.wake(true);
  }

  /** `then` hears whether the text was changed, once that is drawn and before the next edit begins. */
  add(attempt: Attempt, then: (changed: boolean) => void = () => undefined): void {
    this.length++;
    this.last = this.last
      .then(() => this.make(attempt))
      .catch((error: Error) => {
        this.status.showRefusal(error.message);
        return false;
      })
      .then((changed) => {
        this.length--;
        then(changed);
      })
      .catch(reportError);
  }

  private async make(attempt: Attempt): Promise<boolean> {
    for (;;) {
      const version = this.shownVersion();
      const outcome = await attempt(version);
      if (!outcome || !(await this.modelOf(outcome.version))) {
        return false;
      }
      if (outcome.result !== 'outdated') {
        return outcome.result === 'changed';
      }
      if (this.shownVersion() === version) {
        throw new Error('The picture is of an older text. Mend the syntax error first.');
      }
    }
  }

  /** Tells whether it came. */
  private async modelOf(version: number): Promise<boolean> {
    while (this.newestVersion < version) {
      if (!(await new Promise<boolean>((resolve) => (this.wake = resolve)))) {
        return false;
      }
    }
    return true;
  }

  /** Undo, redo and save go straight to VS Code, unless they would overtake an edit that is on its way. */
  private onKey(event: KeyboardEvent): void {
    const command = commandKeys[`${event.shiftKey ? 'Shift+' : ''}${event.key.toLowerCase()}`];
    if (!command || !(event.ctrlKey || event.metaKey) || event.altKey) {
      return;
    }
    const isTyping = event.target instanceof Element && event.target.matches('[type=search], [type=number]');
    if (isTyping && command !== 'save') {
      // The field has an undo of its own.
      event.stopPropagation();
    } else if (this.length > 0 || isUntitled) {
      event.preventDefault();
      event.stopPropagation();
      this.add(() => callHost('command', { command }));
    }
  }
}
