// Has the server run the chosen tests, once or after every change, and reports what came of them.

import * as vscode from 'vscode';
import { asRange } from '../ranges';
import type { Server } from '../server';
import { coverageOf } from './coverage';
import type { FileResults, TestResult } from './protocol';
import { idOf, itemsIn, nameOf, type TestTree } from './test_tree';

export class TestRuns {
  constructor(
    private readonly controller: vscode.TestController,
    private readonly tree: TestTree,
    private readonly server: Server,
    private readonly onDidChange: vscode.Event<void>,
  ) {}

  async start(request: vscode.TestRunRequest, token: vscode.CancellationToken): Promise<void> {
    if (!request.continuous) {
      return this.runOnce(request, token);
    }
    let latest: vscode.CancellationTokenSource | undefined;
    const runAgain = (): void => {
      latest?.cancel();
      latest = new vscode.CancellationTokenSource();
      const { include, exclude, profile } = request;
      void this.runOnce(new vscode.TestRunRequest(include, exclude, profile, true), latest.token);
    };
    const listener = this.onDidChange(runAgain);
    token.onCancellationRequested(() => {
      listener.dispose();
      latest?.cancel();
    });
    runAgain();
  }

  private async runOnce(request: vscode.TestRunRequest, token: vscode.CancellationToken): Promise<void> {
    const run = this.controller.createTestRun(request, undefined, !request.continuous);
    const stop = new vscode.CancellationTokenSource();
    const listeners = [token, run.token].map((each) => each.onCancellationRequested(() => stop.cancel()));
    try {
      const files = new Set((request.include ?? this.tree.files).map((item) => item.parent ?? item));
      const wanted = [...files].filter((file) => !request.exclude?.includes(file));
      const answers = await Promise.all(wanted.map((file) => this.runFile(run, request, file, stop.token)));
      if (
        request.profile?.kind === vscode.TestRunProfileKind.Coverage &&
        !stop.token.isCancellationRequested
      ) {
        coverageOf(answers.flat()).forEach((coverage) => run.addCoverage(coverage));
      }
    } finally {
      vscode.Disposable.from(...listeners, stop).dispose();
      run.end();
    }
  }

  /** Gives one answer, or none. */
  private async runFile(
    run: vscode.TestRun,
    { include, exclude }: vscode.TestRunRequest,
    file: vscode.TestItem,
    token: vscode.CancellationToken,
  ): Promise<FileResults[]> {
    await this.tree.read(file.uri!);
    const isChosen = (test: vscode.TestItem): boolean =>
      (!include || include.includes(file) || include.includes(test)) && !exclude?.includes(test);
    const tests = itemsIn(file.children).filter(isChosen);
    tests.forEach((test) => run.started(test));
    try {
      const params = { textDocument: { uri: file.id }, names: tests.map(nameOf) };
      const answer = await this.server.request<FileResults>('aetext/runTests', params, token);
      answer.results.forEach((result) => report(run, file, result));
      // A file so broken that it shows no test must not pass for that.
      if (answer.errors && tests.length === 0) {
        run.failed(file, new vscode.TestMessage(answer.errors));
      }
      return [answer];
    } catch (error) {
      if (!token.isCancellationRequested) {
        const message = new vscode.TestMessage((error as Error).message);
        (tests.length > 0 ? tests : [file]).forEach((test) => run.errored(test, message));
      }
      return [];
    }
  }
}

function report(run: vscode.TestRun, file: vscode.TestItem, result: TestResult): void {
  const test = file.children.get(idOf(result.name));
  if (!test) {
    return;
  }
  run.appendOutput(forTerminal(`${result.status}: ${result.name}\n${result.message}`), undefined, test);
  if (result.status === 'passed') {
    run.passed(test);
    return;
  }
  const message = new vscode.TestMessage(result.message);
  message.location = new vscode.Location(file.uri!, asRange(result.range));
  message.contextValue = result.hasTrace ? 'aetext.run' : undefined;
  run[result.status === 'failed' ? 'failed' : 'errored'](test, message);
}

/** A control character in a name would act on the terminal. */
function forTerminal(text: string): string {
  const lines = text.trimEnd().split('\n');
  return `${lines.map((line) => line.replace(/\p{Cc}/gu, '\ufffd')).join('\r\n  ')}\r\n`;
}
