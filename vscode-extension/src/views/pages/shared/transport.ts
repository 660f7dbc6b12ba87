// Play, pause and speed: the clock of a page.

import { iconButton, showIcon } from './controls';
import { html } from './dom';

const speeds = [0.1, 0.25, 0.5, 1, 2, 4];
/** After a stall, as in a hidden tab, play goes on from where it was. */
const longestFrameSeconds = 0.25;

/** Space is left to a text field, and to a control that was reached with Tab, which has no other key. */
function onSpace(action: () => void): void {
  let tabbed = false;
  const isOurs = ({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean => {
    const typed = 'input[type=search]';
    const takers = tabbed ? `${typed}, button, select, input[type=checkbox]` : typed;
    return key === ' ' && !ctrlKey && !metaKey && !altKey && !(target as Element).matches(takers);
  };
  const onKey = (event: KeyboardEvent): void => {
    tabbed ||= event.key === 'Tab';
    if (isOurs(event)) {
      event.preventDefault();
      if (event.type === 'keydown' && !event.repeat) {
        action();
      }
    }
  };
  window.addEventListener('pointerdown', () => (tabbed = false), { capture: true });
  document.addEventListener('keydown', onKey);
  // Firefox presses a button when the key comes up.
  document.addEventListener('keyup', onKey);
}

export class Transport {
  readonly button = iconButton('play', 'Play (Space)', () => this.toggle());
  readonly speed = html(
    'select',
    { title: 'Speed', 'aria-label': 'Speed' },
    ...speeds.map((speed) => html('option', { value: speed }, `${speed}×`)),
  );
  private frame: number | undefined;

  /** `onFrame` gets the seconds of play that have passed. */
  constructor(private readonly onFrame: (seconds: number) => void) {
    this.speed.value = '1';
    this.button.classList.add('primary');
    onSpace(() => this.toggle());
  }

  get playing(): boolean {
    return this.frame !== undefined;
  }

  private toggle(): void {
    if (this.playing) {
      this.pause();
    } else {
      this.play();
    }
  }

  play(): void {
    if (this.playing) {
      return;
    }
    let before: number | undefined;
    const advance = (now: number): void => {
      const seconds = Math.min((now - (before ?? now)) / 1000, longestFrameSeconds);
      before = now;
      this.frame = requestAnimationFrame(advance);
      this.onFrame(seconds * Number(this.speed.value));
    };
    this.frame = requestAnimationFrame(advance);
    showIcon(this.button, 'pause', 'Pause (Space)');
  }

  pause(): void {
    cancelAnimationFrame(this.frame ?? 0);
    this.frame = undefined;
    showIcon(this.button, 'play', 'Play (Space)');
  }
}
