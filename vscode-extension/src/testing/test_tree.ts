// The items of the Test Explorer: one for each .aetest, and below it one for each test, whose label is its name.

import * as vscode from 'vscode';
import { isOwnFile } from '../files';
import { withoutIcons } from '../plain_text';
import { asRange } from '../ranges';
import type { Server } from '../server';
import type { ListedTest } from './protocol';

export function isTestFile(uri: vscode.Uri): boolean {
  return isOwnFile(uri) && uri.path.toLowerCase().endsWith('.aetest');
}

/** An id is unique among its siblings, and must not be empty. */
export function idOf(name: string): string {
  return JSON.stringify(name);
}

export function nameOf(test: vscode.TestItem): string {
  return JSON.parse(test.id) as string;
}

export function itemsIn(collection: vscode.TestItemCollection): vscode.TestItem[] {
  return [...collection].map(([, item]) => item);
}

export class TestTree {
  constructor(
    private readonly controller: vscode.TestController,
    private readonly server: Server,
  ) {}

  get files(): vscode.TestItem[] {
    return itemsIn(this.controller.items);
  }

  /** Also drops the files that are gone. */
  async readAll(): Promise<void> {
    const found = await this.server.findFiles('.aetest');
    const open = vscode.workspace.textDocuments.map(({ uri }) => uri);
    const uris = [...found, ...open].filter(isTestFile);
    const ids = new Set(uris.map(String));
    this.files.filter(({ id }) => !ids.has(id)).forEach(({ id }) => this.controller.items.delete(id));
    await Promise.all(uris.map((uri) => this.read(uri)));
  }

  async read(uri: vscode.Uri): Promise<void> {
    const id = uri.toString();
    const tests = await this.server
      .request<ListedTest[]>('aetext/tests', { textDocument: { uri: id } })
      .catch(() => undefined);
    if (!tests) {
      this.controller.items.delete(id);
      return;
    }
    const label = withoutIcons(vscode.workspace.asRelativePath(uri));
    const file = this.controller.items.get(id) ?? this.controller.createTestItem(id, label, uri);
    this.controller.items.add(file);
    // A name that is used twice is an error, which fails the whole file.
    const byName = new Map(tests.map((test) => [test.name, test]));
    file.children.replace([...byName.values()].map((test) => this.itemFor(file, test)));
  }

  /** An item that stays keeps its last result. */
  private itemFor(file: vscode.TestItem, { name, kind, range }: ListedTest): vscode.TestItem {
    const id = idOf(name);
    const item = file.children.get(id) ?? this.controller.createTestItem(id, withoutIcons(name), file.uri);
    item.range = asRange(range);
    item.description = kind === 'test' ? undefined : kind;
    return item;
  }
}
