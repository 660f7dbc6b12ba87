// What a graph is compared with while it shows its changes. The server does the comparing.

import * as vscode from 'vscode';
import { gitApi, repositoryOf, textAt } from '../git';
import type { Graph } from './protocol';

const shown = new Set<string>();
const switched = new vscode.EventEmitter<void>();

/** For each graph of that file, also one that is about to open. */
export function showChanges(uri: vscode.Uri, isShown: boolean): void {
  if (isShown) {
    shown.add(uri.toString());
  } else {
    shown.delete(uri.toString());
  }
  switched.fire();
}

export class LastCommit {
  private readonly listeners: vscode.Disposable[];
  private readonly watched = new Set<string>();
  private kept: { commit: string; text: string } | undefined;

  /** `onChange` hears when `graphFrom` may give another answer for the same text. */
  constructor(
    private readonly uri: vscode.Uri,
    private readonly onChange: () => void,
  ) {
    this.listeners = [switched.event(onChange)];
  }

  dispose(): void {
    this.listeners.splice(0).forEach((listener) => void listener.dispose());
    showChanges(this.uri, false);
  }

  /** `ask` sends `aetext/graph` with further params. */
  async graphFrom(ask: (params: object) => Promise<Graph | null>): Promise<Graph | null> {
    if (!shown.has(this.uri.toString())) {
      return ask({});
    }
    const oldText = await this.text().catch((error: Error) => error);
    if (oldText instanceof Error) {
      const graph = await ask({});
      return graph && { ...graph, review: { notCompared: oldText.message } };
    }
    const graph = await ask({ oldText });
    return graph && { ...graph, review: { ...graph.review, isNewFile: oldText === '' } };
  }

  /** Empty if the commit lacks the file. Throws the reason if there is no commit. */
  private async text(): Promise<string> {
    const git = await gitApi();
    this.watch('git', git.onDidOpenRepository);
    const repository = repositoryOf(git, this.uri);
    this.watch(repository.rootUri.toString(), repository.state.onDidChange);
    const commit = repository.state.HEAD?.commit;
    if (!commit) {
      throw new Error('the repository has no commit yet');
    }
    if (this.kept?.commit !== commit) {
      this.kept = { commit, text: (await textAt(repository, this.uri, commit)) ?? '' };
    }
    return this.kept.text;
  }

  /** Once for each source, and not after `dispose`. */
  private watch(source: string, event: vscode.Event<unknown>): void {
    if (!this.watched.has(source) && this.listeners.length > 0) {
      this.watched.add(source);
      this.listeners.push(event(this.onChange));
    }
  }
}
