// The worker that runs the server in a browser. A trap ends it with an uncaught error.

import type { Disk, LogLevel, Server, ServerHost } from '../../../server/wasm/js/host';
import { startServer } from '../../../server/wasm/js/server';

/** First the module, and then the client's messages. */
export type ToWorker = WebAssembly.Module | string;
export type FromWorker =
  { type: 'message'; text: string } | { type: 'log'; level: LogLevel; text: string } | { type: 'exit' };

/** The server asks the client for every file. */
const noDisk: Disk = {
  read: () => undefined,
  list: () => undefined,
  kindOf: () => 'missing',
  realPath: (path) => path,
};

function post(news: FromWorker): void {
  postMessage(news);
}

/** A timer would wait four milliseconds between the server's steps. */
function makeDefer(): ServerHost['defer'] {
  const tasks: (() => void)[] = [];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => tasks.shift()?.();
  return (task) => {
    tasks.push(task);
    port2.postMessage(null);
  };
}

const host: ServerHost = {
  disk: noDisk,
  send: (text) => post({ type: 'message', text }),
  log: (level, text) => post({ type: 'log', level, text }),
  exit: () => post({ type: 'exit' }),
  defer: makeDefer(),
};

let started: Promise<Server>;
onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (typeof data === 'string') {
    // A rejected promise is no error of the worker's until it is reported.
    started.then((server) => server.receive(data)).catch(reportError);
  } else {
    started = startServer(data, host);
  }
};
