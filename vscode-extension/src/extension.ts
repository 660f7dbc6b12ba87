// What every host starts: the server, and each feature.

import * as vscode from 'vscode';
import { registerClips } from './clips';
import type { Host } from './hosts/host';
import { registerLinks } from './links';
import { registerMergeConflicts } from './merge_conflicts';
import { registerOtherFiles } from './other_files';
import { registerPastedFiles } from './pasted_files';
import { registerRefactorings } from './refactorings';
import { Server } from './server';
import { registerTesting } from './testing';
import { registerTyping } from './typing';
import { registerViews } from './views';

let server: Server | undefined;

export function activateOn(host: Host, context: vscode.ExtensionContext): void {
  server = new Server(host, context);
  registerLinks(context);
  registerOtherFiles(context);
  registerTyping(context);
  registerViews(context, server);
  registerTesting(context, server);
  registerClips(context, server);
  registerRefactorings(context, server);
  registerMergeConflicts(context, server);
  registerPastedFiles(context, server);
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
