// The language server's life: start, restart, crash and stop.

import * as vscode from 'vscode';
import {
  CloseAction,
  ErrorAction,
  type ErrorHandler,
  type LanguageClient,
  State,
  type WorkspaceEdit,
} from 'vscode-languageclient/node';
import { Client } from './client';
import { folderUris } from './files';
import { type Host, pathSetting } from './hosts/host';
import { withoutLinks } from './plain_text';

/** The server is given up on after this many crashes within a minute. */
const crashLimit = 5;

export class Server {
  readonly log = vscode.window.createOutputChannel('aetext', { log: true });
  private readonly started = new vscode.EventEmitter<void>();
  /** Fires after each start, also that after a crash: the time for a view to ask again. */
  readonly onDidStart = this.started.event;
  private servedVirtualFolders: string[] = [];
  private current: Promise<LanguageClient | undefined>;

  constructor(
    private readonly host: Host,
    private readonly context: vscode.ExtensionContext,
  ) {
    context.subscriptions.push(
      this.log,
      this.started,
      this.onDidStart(() => this.log.info('The server is ready.')),
      vscode.commands.registerCommand('aetext.restartServer', () => this.restart()),
      vscode.commands.registerCommand('aetext.showLog', () => this.log.show()),
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.restart()),
      vscode.workspace.onDidChangeWorkspaceFolders(async () => {
        if (this.virtualFolders().join() !== this.servedVirtualFolders.join()) {
          await this.restart();
        }
      }),
      vscode.workspace.onDidChangeConfiguration(async (change) => {
        if (change.affectsConfiguration(pathSetting)) {
          await this.restart();
        }
      }),
    );
    this.current = this.start();
  }

  /** Waits for a start that is under way. Do not keep the client: a restart replaces it. */
  async client(): Promise<LanguageClient> {
    const client = await this.current;
    if (!client || client.state === State.Stopped) {
      throw new Error('The aetext server is not running. Run "aetext: Restart Server".');
    }
    return client;
  }

  async request<Result>(method: string, params: object, token?: vscode.CancellationToken): Promise<Result> {
    const client = await this.client();
    return token
      ? client.sendRequest<Result>(method, params, token)
      : client.sendRequest<Result>(method, params);
  }

  async asEdit(edit: WorkspaceEdit): Promise<vscode.WorkspaceEdit> {
    return (await this.client()).protocol2CodeConverter.asWorkspaceEdit(edit);
  }

  /** The files whose names end so. VS Code cannot search every virtual folder, but the server's index knows them. */
  async findFiles(suffix: string): Promise<vscode.Uri[]> {
    if (this.virtualFolders().length === 0) {
      return vscode.workspace.findFiles(`**/*${suffix}`);
    }
    const uris = await this.request<string[]>('aetext/findFiles', { suffix }).catch(() => []);
    return uris.map((uri) => vscode.Uri.parse(uri));
  }

  async stop(): Promise<void> {
    const client = await this.current;
    await client?.dispose().catch((error) => this.log.warn(`The server did not stop cleanly: ${error}`));
  }

  /** Those that the server cannot read by itself. */
  private virtualFolders(): string[] {
    return folderUris()
      .filter(({ scheme }) => scheme !== 'file' || !this.host.hasDisk)
      .map(String);
  }

  private async restart(): Promise<void> {
    this.current = this.stop().then(() => this.start());
    await this.current;
  }

  private async start(): Promise<LanguageClient | undefined> {
    try {
      const launch = await this.host.prepare(this.context, this.log);
      this.servedVirtualFolders = this.virtualFolders();
      const client = new Client(
        launch,
        this.servedVirtualFolders,
        this.context.extensionUri,
        this.log,
        this.crashHandler(),
      );
      client.onDidChangeState(({ newState }) => {
        if (newState === State.Running) {
          // The open documents are sent only after this event.
          client.start().then(
            () => this.started.fire(),
            () => undefined,
          );
        }
      });
      await client.start();
      return client;
    } catch (error) {
      void this.report(`The aetext server could not start. ${(error as Error).message}`);
      return undefined;
    }
  }

  /** A restarted client sends the text of every open document again, so no keystroke is lost. */
  private crashHandler(): ErrorHandler {
    let crashes: number[] = [];
    return {
      error: () => ({ action: ErrorAction.Continue, handled: true }),
      closed: () => {
        const now = Date.now();
        crashes = [...crashes.filter((time) => now - time < 60_000), now];
        if (crashes.length < crashLimit) {
          return { action: CloseAction.Restart, handled: true };
        }
        void this.report(
          `The aetext server stopped ${crashLimit} times within a minute, and was not started again.`,
        );
        return { action: CloseAction.DoNotRestart, handled: true };
      },
    };
  }

  private async report(message: string): Promise<void> {
    this.log.error(message);
    const actions: Record<string, () => unknown> = {
      'Try Again': () => this.restart(),
      'Open Setting': () => vscode.commands.executeCommand('workbench.action.openSettings', pathSetting),
      'Show Log': () => this.log.show(),
    };
    const choice = await vscode.window.showErrorMessage(withoutLinks(message), ...Object.keys(actions));
    if (choice) {
      await actions[choice]();
    }
  }
}
