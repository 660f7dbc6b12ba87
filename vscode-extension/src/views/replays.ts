// Keeps a run until a graph of its controller is ready to play it.

import * as vscode from 'vscode';
import type { HostMessage } from './messages';

type Replay = Extract<HostMessage, { type: 'replay' }>;

const waiting = new Map<string, Replay>();
const offered = new vscode.EventEmitter<void>();

export const onDidOfferReplay = offered.event;

export function offerReplay(controller: vscode.Uri, replay: Replay): void {
  waiting.set(controller.toString(), replay);
  offered.fire();
}

export function takeReplay(controller: vscode.Uri): Replay | undefined {
  const replay = waiting.get(controller.toString());
  waiting.delete(controller.toString());
  return replay;
}
