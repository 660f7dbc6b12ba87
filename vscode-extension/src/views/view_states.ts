// A view whose file moves is closed and opened anew. This takes what it showed, such as its zoom, to the new one.

import type * as vscode from 'vscode';

const latest = new Map<string, object>();
const passedOn = new Map<string, object | undefined>();

export function noteViewState(uri: vscode.Uri, state: object): void {
  latest.set(uri.toString(), state);
}

export function passOnViewState(from: vscode.Uri, to: vscode.Uri): void {
  passedOn.set(to.toString(), latest.get(from.toString()));
}

/** Nothing, unless a view has just passed it on. */
export function takeViewState(uri: vscode.Uri): object | undefined {
  const state = passedOn.get(uri.toString());
  passedOn.delete(uri.toString());
  latest.delete(uri.toString());
  return state;
}
