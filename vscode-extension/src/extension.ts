import * as vscode from 'vscode';
import { registerLinks } from './links';
import { Server } from './server';

let server: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  server = new Server(context);
  registerLinks(context);
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
