// One view of one document: keeps the page current, and passes its calls on.

import * as vscode from 'vscode';
import { fileNameOf } from '../files';
import { warn } from '../plain_text';
import type { Server } from '../server';
import { saveAsTest } from '../testing/graph_commands';
import { GraphEditor } from './graph_editor';
import { LastCommit, showChanges } from './last_commit';
import type { Call, CallName, CallParams, CallResult, HostMessage, Outcome } from './messages';
import { oneAtATime } from './one_at_a_time';
import type { Model } from './protocol';
import { onDidOfferReplay, takeReplay } from './replays';
import { TextBeside } from './text_editor';
import { noteViewState, takeViewState } from './view_states';

export const pageNames = ['graph', 'timeline'] as const;
export type PageName = (typeof pageNames)[number];

export function viewTypeOf(page: PageName): string {
  return `aetext.${page}`;
}

/** With a file's URI, the key under which the places of its states without a `pos` are kept. */
export const placesPrefix = 'places ';

type Handlers = { [Name in CallName]: (params: CallParams<Name>) => Promise<CallResult<Name>> };

/** Time for the server to hear of a change on disk, or to get on with its index. */
const settleMilliseconds = 250;

export class ViewPanel {
  private readonly handlers: Handlers;
  private readonly lastCommit: LastCommit;
  private started = false;
  private closed = false;
  private assetsChanged = false;
  /** The page waits for the model after an edit, even out of sight. */
  private modelIsDue = false;
  private timer: NodeJS.Timeout | undefined;
  /** Keystrokes that come during a request are all covered by the next. */
  private readonly refresh = oneAtATime(async () => {
    if (this.started && !this.closed && (this.panel.visible || this.modelIsDue)) {
      await this.sendModel().catch((error: Error) =>
        this.post({ type: 'unavailable', reason: error.message }),
      );
    }
  });

  constructor(
    private readonly panel: vscode.WebviewPanel,
    private readonly page: PageName,
    private readonly document: vscode.TextDocument,
    private readonly server: Server,
    private readonly context: vscode.ExtensionContext,
  ) {
    const dist = vscode.Uri.joinPath(context.extensionUri, 'dist');
    this.lastCommit = new LastCommit(document.uri, this.refresh);
    this.handlers = this.makeHandlers();
    panel.title = `${page === 'graph' ? 'Graph' : 'Timeline'}: ${fileNameOf(document.uri)}`;
    panel.webview.options = { enableScripts: true, localResourceRoots: [dist] };
    panel.webview.html = pageHtml(panel.webview, dist, page, document.isUntitled);
    const listeners = vscode.Disposable.from(...this.listen());
    panel.onDidDispose(() => {
      this.closed = true;
      clearTimeout(this.timer);
      listeners.dispose();
    });
  }

  private get uri(): vscode.Uri {
    return this.document.uri;
  }

  private get placesKey(): string {
    return placesPrefix + this.uri.toString();
  }

  private listen(): vscode.Disposable[] {
    const isOurs = (document: vscode.TextDocument): boolean =>
      document.uri.toString() === this.uri.toString();
    const files = vscode.workspace.createFileSystemWatcher('**/*.{aeanim,aeart,aego,meta,png,jpg,jpeg}');
    const onAssetChange = (): void => {
      this.assetsChanged = true;
      this.refreshSoon();
    };
    return [
      this.lastCommit,
      files,
      files.onDidChange(onAssetChange),
      files.onDidCreate(onAssetChange),
      files.onDidDelete(onAssetChange),
      this.panel.webview.onDidReceiveMessage((call: Call) => this.answer(call)),
      this.panel.onDidChangeViewState(() => this.refresh()),
      onDidOfferReplay(() => this.refresh()),
      this.server.onDidStart(() => this.refresh()),
      vscode.workspace.onDidOpenTextDocument((document) => isOurs(document) && this.refreshSoon()),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (isOurs(document)) {
          this.refresh();
        } else if (document.languageId === 'aetext') {
          this.refreshSoon();
        }
      }),
      vscode.languages.onDidChangeDiagnostics(({ uris }) => {
        if (uris.some((uri) => uri.toString() === this.uri.toString())) {
          this.refreshSoon();
        }
      }),
      vscode.workspace.onDidCloseTextDocument((document) => {
        if (isOurs(document) && document.isUntitled) {
          this.panel.dispose();
        }
      }),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => {
        if (isOurs(textEditor.document) && !this.panel.active) {
          this.postCursor(textEditor);
        }
      }),
    ];
  }

  private makeHandlers(): Handlers {
    const editor = new GraphEditor(this.server, this.document, this.panel);
    const text = new TextBeside(this.document, this.panel);
    return {
      ready: () => Promise.resolve(this.start()),
      keepPlaces: async ({ places }) =>
        this.context.workspaceState.update(this.placesKey, places.length > 0 ? places : undefined),
      keepState: ({ state }) => Promise.resolve(noteViewState(this.uri, state)),
      showChanges: ({ isShown }) => Promise.resolve(showChanges(this.uri, isShown)),
      reveal: ({ range, focus }) => text.reveal(range, focus),
      sprites: (params) => this.ask('sprites', params),
      play: (params) => this.ask('play', params),
      saveAsTest: ({ trace }) => saveAsTest(this.server, this.uri, trace).catch(warn),
      sample: (params) => this.ask('sample', params),
      command: ({ command }) => this.withModel(editor.run(command)),
      edit: (params) => this.withModel(editor.edit(params)),
      addState: (params) => this.withModel(editor.addState(params)),
      addTransition: (params) => this.withModel(editor.addTransition(params)),
      rename: (params) => this.withModel(editor.rename(params)),
    };
  }

  /** The page hears where it left off before it gets anything to draw. */
  private start(): void {
    this.started = true;
    this.post({ type: 'places', places: this.context.workspaceState.get(this.placesKey, []) });
    const state = takeViewState(this.uri);
    if (state) {
      this.post({ type: 'state', state });
    }
    const editor = vscode.window.visibleTextEditors.find(({ document }) => document === this.document);
    if (editor) {
      this.postCursor(editor);
    }
    this.refresh();
  }

  private postCursor({ selection }: vscode.TextEditor): void {
    const { line, character } = selection.active;
    this.post({ type: 'cursor', position: { line, character } });
  }

  private async withModel(edit: Promise<Outcome>): Promise<Outcome> {
    const outcome = await edit;
    this.modelIsDue = true;
    this.refresh();
    return outcome;
  }

  private async answer({ id, name, params }: Call): Promise<void> {
    try {
      const handler = this.handlers[name] as (params: object) => Promise<unknown>;
      this.post({ type: 'reply', id, result: await handler(params) });
    } catch (error) {
      this.post({ type: 'reply', id, error: (error as Error).message });
    }
  }

  private ask<Result>(request: string, params: object = {}): Promise<Result> {
    return this.server.request(`aetext/${request}`, {
      ...params,
      textDocument: { uri: this.uri.toString() },
    });
  }

  private askForModel(): Promise<Model | null> {
    return this.page === 'graph'
      ? this.lastCommit.graphFrom((params) => this.ask('graph', params))
      : this.ask(this.page);
  }

  private async sendModel(): Promise<void> {
    const model = this.document.languageId === 'aetext' && (await this.askForModel());
    if (!model) {
      throw new Error(`The text is not a ${this.page === 'graph' ? 'controller' : 'clip'}.`);
    }
    if (this.assetsChanged && !model.indexing) {
      this.assetsChanged = false;
      this.post({ type: 'assetsChanged' });
    }
    this.post({ type: 'model', model });
    const replay = takeReplay(this.uri);
    if (replay) {
      this.post(replay);
    }
    this.modelIsDue &&= model.version !== this.document.version;
    if (model.indexing || model.version !== this.document.version) {
      this.assetsChanged ||= model.indexing;
      this.refreshSoon();
    }
  }

  private refreshSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.refresh(), settleMilliseconds);
  }

  private post(message: HostMessage): void {
    if (!this.closed) {
      void this.panel.webview.postMessage(message);
    }
  }
}

/** The page builds its own elements, and only ever sets their text, so nothing from a file is markup. */
function pageHtml(webview: vscode.Webview, dist: vscode.Uri, page: PageName, isUntitled: boolean): string {
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join('-');
  const address = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(dist, name)).toString();
  const policy = `default-src 'none'; img-src data:; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'`;
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${policy}" />
    <link rel="stylesheet" href="${address(`${page}.css`)}" />
  </head>
  <body data-untitled="${isUntitled}">
    <script nonce="${nonce}" src="${address(`${page}.js`)}"></script>
  </body>
</html>`;
}
