import * as vscode from 'vscode';
import { registerClips } from './clips';
import { registerLinks } from './links';
import { Server } from './server';
import { registerViews } from './views';

let server: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  server = new Server(context);
  registerLinks(context);
  registerViews(context, server);
  registerClips(context, server);
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
