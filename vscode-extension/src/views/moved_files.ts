// When a file is renamed or moved, VS Code reopens each of its tabs in the default editor, which is the text.
// This turns those that were views back into views.

import * as vscode from 'vscode';
import { placesPrefix } from './panel';
import { allTabs, openView, showsText, viewIn } from './tabs';
import { passOnViewState } from './view_states';

type Move = vscode.FileRenameEvent['files'][number];

/** The news of a move and that of its tabs come in either order, within this time. */
const newsMilliseconds = 10_000;

export function followMovedFiles(kept: vscode.Memento): vscode.Disposable {
  const moves = new Set<Move>();
  const closedTabs = new Set<vscode.Tab>();

  function remember<News>(recent: Set<News>, news: readonly News[]): void {
    for (const each of news) {
      recent.add(each);
      setTimeout(() => recent.delete(each), newsMilliseconds);
    }
    [...closedTabs].forEach(restore);
  }

  function restore(closed: vscode.Tab): void {
    const view = viewIn(closed);
    const uri = view && [...moves].map((move) => afterMove(view.uri, move)).findLast(Boolean);
    const standIn = uri && closed.group.tabs.find((tab) => showsText(tab, uri));
    if (view && uri && standIn && extensionOf(uri) === extensionOf(view.uri)) {
      closedTabs.delete(closed);
      passOnViewState(view.uri, uri);
      const wasTextToo = (): boolean =>
        [...closedTabs, ...closed.group.tabs].some(
          (tab) => tab.group === closed.group && showsText(tab, view.uri),
        );
      void replace(standIn, uri, view.viewType, wasTextToo);
    }
  }

  return vscode.Disposable.from(
    vscode.workspace.onDidRenameFiles(({ files }) => {
      files.forEach((move) => movePlaces(kept, move));
      remember(moves, files);
    }),
    vscode.window.tabGroups.onDidChangeTabs(({ closed }) => remember(closedTabs, closed)),
  );
}

function movePlaces(kept: vscode.Memento, move: Move): void {
  for (const key of kept.keys().filter((each) => each.startsWith(placesPrefix))) {
    const uri = afterMove(vscode.Uri.parse(key.slice(placesPrefix.length)), move);
    if (uri) {
      void kept.update(placesPrefix + uri.toString(), kept.get(key));
      void kept.update(key, undefined);
    }
  }
}

function extensionOf(uri: vscode.Uri): string | undefined {
  return /\.[^./]*$/.exec(uri.path.toLowerCase())?.[0];
}

/** Nothing if the move took neither the file nor a folder around it. */
function afterMove(uri: vscode.Uri, { oldUri, newUri }: Move): vscode.Uri | undefined {
  const isMoved = `${uri.toString()}/`.startsWith(`${oldUri.toString()}/`);
  return isMoved ? newUri.with({ path: newUri.path + uri.path.slice(oldUri.path.length) }) : undefined;
}

async function replace(
  standIn: vscode.Tab,
  uri: vscode.Uri,
  viewType: string,
  wasTextToo: () => boolean,
): Promise<void> {
  const { viewColumn } = standIn.group;
  await openView(uri, viewType, { viewColumn, preserveFocus: true, background: !standIn.isActive });
  const texts = allTabs().filter((tab) => showsText(tab, uri));
  const text = texts.find(({ group }) => group.viewColumn === viewColumn);
  // Closing the last text of an unsaved file would ask whether to save it.
  if (text && !wasTextToo() && (!text.isDirty || texts.length > 1)) {
    await vscode.window.tabGroups.close(text, true);
  }
}
