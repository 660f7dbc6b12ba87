// What a click on a code lens, or on the code of a diagnostic, does.

import * as vscode from 'vscode';
import type { Location, Position } from 'vscode-languageclient/node';
import { asRange } from './ranges';

export const showLocationsCommand = 'aetext.showLocations';
const explainCommand = 'aetext.explainDiagnostics';

export function explanationPage(extension: vscode.Uri): vscode.Uri {
  return vscode.Uri.joinPath(extension, 'docs/diagnostics.md');
}

/** A plain link to the page would open its Markdown source, at the top. */
export function explanationLink(anchor: string): vscode.Uri {
  return vscode.Uri.from({ scheme: 'command', path: explainCommand, query: JSON.stringify([anchor]) });
}

export function registerLinks(context: vscode.ExtensionContext): void {
  context.subscriptions.push(
    vscode.commands.registerCommand(showLocationsCommand, showLocations),
    vscode.commands.registerCommand(explainCommand, (fragment?: string) =>
      vscode.commands.executeCommand(
        'markdown.showPreviewToSide',
        explanationPage(context.extensionUri).with({ fragment }),
      ),
    ),
  );
}

async function showLocations(uri: string, at: Position, places: Location[]): Promise<void> {
  await vscode.commands.executeCommand(
    'editor.action.showReferences',
    vscode.Uri.parse(uri),
    new vscode.Position(at.line, at.character),
    places.map((place) => new vscode.Location(vscode.Uri.parse(place.uri), asRange(place.range))),
  );
}
