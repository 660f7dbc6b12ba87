// The page's line to the extension.

import type { Call, CallName, CallParams, CallResult, HostMessage } from '../../messages';
import type { Model } from '../../protocol';

interface WebviewState {
  getState(): object | undefined;
  setState(state: object): void;
}

declare function acquireVsCodeApi(): WebviewState & { postMessage(call: Call): void };

const api = acquireVsCodeApi();
export const webviewState: WebviewState = api;
const waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
let nextId = 0;

export function callHost<Name extends CallName>(
  name: Name,
  params: CallParams<Name>,
): Promise<CallResult<Name>> {
  return new Promise((resolve, reject) => {
    const id = nextId++;
    waiting.set(id, { resolve, reject });
    api.postMessage({ id, name, params });
  });
}

/** For a call that takes the keyboard elsewhere: what is typed ahead for that place must not act here. */
export function ignoreKeysUntil(call: Promise<unknown>): void {
  const wait = new AbortController();
  const end = (): void => wait.abort();
  const ignore = (event: KeyboardEvent): void => {
    if (!event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  window.addEventListener('keydown', ignore, { signal: wait.signal, capture: true });
  window.addEventListener('blur', end, { signal: wait.signal });
  call.then(end, end);
}

export function onHostMessage<Type extends HostMessage['type']>(
  type: Type,
  handle: (message: Extract<HostMessage, { type: Type }>) => void,
): void {
  window.addEventListener('message', ({ data }: MessageEvent<HostMessage>) => {
    if (data.type === type) {
      handle(data as Extract<HostMessage, { type: Type }>);
    }
  });
}

/** Models that queue up while one is drawn are skipped, but for the last. */
export function onNewestModel<Shown extends Model>(show: (model: Shown) => void): void {
  let timer: number | undefined;
  onHostMessage('model', ({ model }) => {
    window.clearTimeout(timer);
    timer = window.setTimeout(() => show(model as Shown));
  });
}

onHostMessage('reply', ({ id, result, error }) => {
  const caller = waiting.get(id);
  waiting.delete(id);
  if (error === undefined) {
    caller?.resolve(result);
  } else {
    caller?.reject(new Error(error));
  }
});
