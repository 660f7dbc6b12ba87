// Older versions of files, through the git extension that comes with VS Code.

import * as vscode from 'vscode';

/** The part of that extension's repository that we use. */
export interface Repository {
  readonly rootUri: vscode.Uri;
  readonly state: {
    /** `commit` is absent before the first commit. */
    readonly HEAD?: { readonly commit?: string };
    readonly onDidChange: vscode.Event<void>;
  };
  show(ref: string, path: string): Promise<string>;
}

interface GitApi {
  readonly state: 'uninitialized' | 'initialized';
  readonly onDidChangeState: vscode.Event<unknown>;
  readonly onDidOpenRepository: vscode.Event<Repository>;
  getRepository(uri: vscode.Uri): Repository | null;
}

interface GitExtension {
  readonly enabled: boolean;
  getAPI(version: 1): GitApi;
}

/** Once it has looked for repositories. Undefined in a browser, without git, or with `git.enabled` off. */
export async function gitApi(): Promise<GitApi | undefined> {
  const extension = await vscode.extensions.getExtension<GitExtension>('vscode.git')?.activate();
  if (!extension?.enabled) {
    return undefined;
  }
  const api = extension.getAPI(1);
  if (api.state !== 'initialized') {
    await new Promise<void>((resolve) => {
      const listener = api.onDidChangeState(() => {
        listener.dispose();
        resolve();
      });
    });
  }
  return api;
}

export async function repositoryOf(uri: vscode.Uri): Promise<Repository | undefined> {
  return (await gitApi())?.getRepository(uri) ?? undefined;
}

/** `ref` is a commit, or `:1`, `:2` or `:3` for the base, ours and theirs. Undefined if it lacks the file. */
export async function textAt(uri: vscode.Uri, ref: string): Promise<string | undefined> {
  const repository = await repositoryOf(uri);
  return repository?.show(ref, uri.fsPath).catch(() => undefined);
}
