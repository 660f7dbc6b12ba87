import { Core, type Imports } from './core';
import { diskImports } from './disk_imports';
import { logLevels, type Server, type ServerHost } from './host';
import { decodeText, encodeText } from './text';

/** As `Server::Next` in server.hpp. */
const nextActions = ['wait', 'step', 'exit'] as const;
/** A task of its own would cost a short step more than the step does. */
const taskMilliseconds = 0.5;

/** Drives the module's server in short tasks, so that new messages get in between. */
export class ServerLoop implements Server {
  private stepIsDue = false;
  private ended = false;
  private pause?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly core: Core,
    private readonly host: ServerHost,
  ) {}

  imports(): Imports {
    const { core, host } = this;
    return {
      ...diskImports(core, host.disk),
      send: (message) => host.send(decodeText(core.bytesAt(message))),
      log: (level, line) => host.log(logLevels[level], decodeText(core.bytesAt(line))),
      startPause: (milliseconds) => {
        clearTimeout(this.pause);
        this.pause = setTimeout(() => this.call('endPause'), milliseconds);
      },
      pollInput: () => host.pollInput?.(),
      watchProcess: (id) => host.watchProcess?.(id),
      programPath: (path) => core.fillName(path, host.programPath ?? ''),
    };
  }

  receive(message: string): void {
    this.call('receiveMessage', encodeText(message));
  }

  /** Takes any piece of a stream of messages with their headers. */
  receiveStream(bytes: Uint8Array): void {
    this.call('receiveStream', bytes);
  }

  endInput(): void {
    this.call('endInput');
  }

  private call(name: 'receiveMessage' | 'receiveStream' | 'endInput' | 'endPause', bytes?: Uint8Array): void {
    if (this.ended) {
      return;
    }
    if (bytes) {
      this.core.fill(this.core.exports.argumentString(), bytes);
    }
    this.core.exports[name]();
    this.deferStep();
  }

  private deferStep(): void {
    if (!this.stepIsDue) {
      this.stepIsDue = true;
      this.host.defer(() => this.step());
    }
  }

  private step(): void {
    const deadline = performance.now() + taskMilliseconds;
    let next;
    do {
      next = nextActions[this.core.exports.step()];
    } while (next === 'step' && performance.now() < deadline);
    this.stepIsDue = false;
    if (next === 'step') {
      this.deferStep();
    } else if (next === 'exit') {
      this.ended = true;
      clearTimeout(this.pause);
      this.host.exit(this.core.exports.exitCode());
    }
  }
}

/** Starts a language server in a new instance of the compiled aetext.wasm. */
export async function startServer(module: WebAssembly.Module, host: ServerHost): Promise<Server> {
  const core = new Core();
  const loop = new ServerLoop(core, host);
  await core.start(module, loop.imports());
  core.exports.startServer();
  return loop;
}
