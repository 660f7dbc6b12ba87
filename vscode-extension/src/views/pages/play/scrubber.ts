// Where the playhead stands in the run, and the button that saves the run up to there.

import { textButton } from '../shared/controls';
import { html, setText } from '../shared/dom';
import { callHost } from '../shared/host';
import type { Player } from './player';

export class Scrubber {
  private readonly title = html('span', { class: 'readout' });
  private readonly slider = html('input', { type: 'range', min: 0, max: 0, 'aria-label': 'Playhead' });
  private readonly count = html('span', { class: 'readout quiet count' });
  private readonly save = textButton('Save as Test', 'Write the run up to here as a test', () =>
    this.saveRun(),
  );
  readonly element = html('div', { class: 'bar scrubber' }, this.title, this.slider, this.count, this.save);

  constructor(private readonly player: Player) {
    // The slider must not run away from under the pointer.
    this.slider.addEventListener('pointerdown', () => player.transport.pause());
    this.slider.addEventListener('input', () => player.seek(this.slider.valueAsNumber));
    this.show();
  }

  show(): void {
    const { tick, length, title } = this.player;
    setText(this.title, title);
    this.title.title = title;
    this.title.hidden = !title;
    this.slider.max = String(length);
    this.slider.value = String(tick);
    this.slider.disabled = length === 0;
    this.save.disabled = tick === 0;
    setText(this.count, tick < length ? `tick ${tick} of ${length}` : `tick ${tick}`);
  }

  private saveRun(): void {
    this.player.transport.pause();
    void callHost('saveAsTest', { trace: this.player.trace });
  }
}
