// Older versions of files, through the git extension that comes with VS Code.
// The message of each error is a clause, for the caller's sentence.

import * as vscode from 'vscode';

/** The part of that extension's repository that we use. */
interface Repository {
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

/** Once it has looked for repositories. It throws in a browser, without git, or with `git.enabled` off. */
export async function gitApi(): Promise<GitApi> {
  const extension = await vscode.extensions.getExtension<GitExtension>('vscode.git')?.activate();
  if (!extension?.enabled) {
    throw new Error("VS Code's git support is off, or git is not installed");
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

export function repositoryOf(git: GitApi, uri: vscode.Uri): Repository {
  const repository = git.getRepository(uri);
  if (!repository) {
    throw new Error('the file is in no git repository that VS Code has open');
  }
  return repository;
}

/** `ref` is a commit, or `:1`, `:2` or `:3` for the base, ours and theirs. Undefined if it lacks the file. */
export function textAt(repository: Repository, uri: vscode.Uri, ref: string): Promise<string | undefined> {
  return repository.show(ref, uri.fsPath).catch(() => undefined);
}
