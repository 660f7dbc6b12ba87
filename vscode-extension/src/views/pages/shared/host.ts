// The page's line to the extension.

import type { Call, CallName, CallParams, CallResult, HostMessage } from '../../messages';
import type { Model } from '../../protocol';

declare function acquireVsCodeApi(): { postMessage(call: Call): void; setState(state: object): void };

const api = acquireVsCodeApi();
const waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
let nextId = 0;

// VS Code hands this back when it restores the view after a reload.
api.setState({ uri: decodeURIComponent(document.body.dataset.document ?? '') });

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
