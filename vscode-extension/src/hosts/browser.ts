// The extension's entry in a browser, where the server is WebAssembly in a worker of its own.

import * as vscode from 'vscode';
import {
  AbstractMessageReader,
  AbstractMessageWriter,
  type DataCallback,
  type Message,
  type MessageTransports,
} from 'vscode-languageclient/node';
import { activateOn } from '../extension';
import { type Launch, logAt } from './host';
import type { FromWorker, ToWorker } from './worker';

export { deactivate } from '../extension';

export function activate(context: vscode.ExtensionContext): void {
  activateOn({ hasDisk: false, prepare }, context);
}

async function prepare(
  { extensionUri }: vscode.ExtensionContext,
  log: vscode.LogOutputChannel,
): Promise<Launch> {
  const read = async (file: string): Promise<BufferSource> =>
    new Uint8Array(await vscode.workspace.fs.readFile(vscode.Uri.joinPath(extensionUri, file)));
  const [wasm, source] = await Promise.all([read('wasm/aetext.wasm'), read('dist/worker.js')]);
  const module = await WebAssembly.compile(wasm);
  // The extension's own URI need not be one that a worker can load.
  const script = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  log.info('Starting the WebAssembly server in a worker');
  return { server: () => Promise.resolve(startWorker(script, module, log)) };
}

function startWorker(
  script: string,
  module: WebAssembly.Module,
  log: vscode.LogOutputChannel,
): MessageTransports {
  const worker = new Worker(script, { name: 'aetext' });
  worker.postMessage(module satisfies ToWorker);
  return { reader: new WorkerReader(worker, log), writer: new WorkerWriter(worker) };
}

/** Closes when the server exits or dies, as a process's pipe does. The client then starts another. */
class WorkerReader extends AbstractMessageReader {
  constructor(
    private readonly worker: Worker,
    private readonly log: vscode.LogOutputChannel,
  ) {
    super();
  }

  listen(receive: DataCallback): vscode.Disposable {
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.type === 'message') {
        receive(JSON.parse(data.text) as Message);
      } else if (data.type === 'log') {
        logAt(this.log, data.level, data.text);
      } else {
        this.close();
      }
    };
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.log.error(`The server's worker failed. ${event.message ?? ''}`);
      this.close();
    };
    return this;
  }

  override dispose(): void {
    this.worker.terminate();
    super.dispose();
  }

  private close(): void {
    this.worker.terminate();
    this.fireClose();
  }
}

class WorkerWriter extends AbstractMessageWriter {
  constructor(private readonly worker: Worker) {
    super();
  }

  write(message: Message): Promise<void> {
    this.worker.postMessage(JSON.stringify(message) satisfies ToWorker);
    return Promise.resolve();
  }

  end(): void {}
}
