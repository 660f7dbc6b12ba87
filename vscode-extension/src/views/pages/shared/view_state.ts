// What a view shows beyond its text, kept through a reload of the window and a move of the file.

import { callHost, onHostMessage, webviewState } from './host';

const pauseMilliseconds = 200;

export class ViewState<State extends object> {
  private earlier = webviewState.getState() as State | undefined;
  private timer: number | undefined;

  constructor(private readonly current: () => State) {
    onHostMessage('state', ({ state }) => (this.earlier ??= state as State));
  }

  /** Gives `use` what an earlier view kept, once. */
  restore(use: (state: State) => void): void {
    const { earlier } = this;
    this.earlier = undefined;
    if (earlier) {
      use(earlier);
    }
  }

  changed(): void {
    this.timer ??= window.setTimeout(() => {
      this.timer = undefined;
      const state = this.earlier ?? this.current();
      webviewState.setState(state);
      void callHost('keepState', { state });
    }, pauseMilliseconds);
  }
}
