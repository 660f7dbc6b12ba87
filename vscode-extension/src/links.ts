// What a click on a code lens, or on the code of a diagnostic, does.

import * as vscode from 'vscode';
import type { Location, Position } from 'vscode-languageclient/node';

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

/** VS Code's own command takes its own classes, not the protocol's plain objects. */
async function showLocations(uri: string, at: Position, places: Location[]): Promise<void> {
  const position = ({ line, character }: Position): vscode.Position => new vscode.Position(line, character);
  const locations = places.map(
    (place) =>
      new vscode.Location(
        vscode.Uri.parse(place.uri),
        new vscode.Range(position(place.range.start), position(place.range.end)),
      ),
  );
  await vscode.commands.executeCommand(
    'editor.action.showReferences',
    vscode.Uri.parse(uri),
    position(at),
    locations,
  );
}
