// The server's life: a lost run bit, a crash, and programs that cannot start.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { eventually, processesOf, session } from './rig.mjs';

const program = (code) => path.join(code.extension, 'bin/aetext');
const step = session({
  files: { 'a.aectrl': 'controller version=1 {\n  state "A" {}\n  entry="B"\n}\n' },
  prepare: (code) => fs.chmodSync(program(code), 0o644),
});

const servers = (code) => processesOf(program(code));

/** Waits for exactly one server, other than `previous`. */
function runningServer(code, previous) {
  return eventually(() => {
    const running = servers(code);
    assert.ok(running.length === 1 && running[0] !== previous);
    return running[0];
  });
}

const choose = (code, server) =>
  code.write('.vscode/settings.json', JSON.stringify({ 'aetext.server.path': server }));

step('a lost run bit is mended', async (code) => {
  await code.open('a.aectrl');
  await code.squiggles().waitFor();
  assert.equal(fs.statSync(program(code)).mode & 0o777, 0o755);
});

step('a crash loses no keystroke', async (code) => {
  const crashed = await runningServer(code);
  await code.moveTo('a.aectrl', '"B"', 2);
  await code.type('efore');
  // Stopped first, so that it dies with keystrokes unread.
  process.kill(Number(crashed), 'SIGSTOP');
  await code.type('During');
  process.kill(Number(crashed), 'SIGKILL');
  await code.type('After');
  await runningServer(code, crashed);
  await code.keys('Escape', 'Control+Shift+M');
  await code.problems.filter({ hasText: 'BeforeDuringAfter' }).waitFor();
  assert.equal(await code.problems.filter({ hasText: 'ANC002' }).count(), 1);
  assert.equal(await code.notification('').count(), 0);
});

step('Restart Server replaces the process', async (code) => {
  const old = await runningServer(code);
  await code.command('aetext: Restart Server');
  await runningServer(code, old);
  await code.problems.filter({ hasText: 'BeforeDuringAfter' }).waitFor();
});

step('a server that keeps crashing is given up on, until the user tries again', async (code) => {
  const starts = () => code.server.log().match(/is ready/g).length;
  let pid;
  for (let crashes = 0; crashes < 5; ++crashes) {
    // The steps above started it three times.
    await eventually(() => assert.equal(starts(), 3 + crashes));
    pid = await runningServer(code, pid);
    process.kill(Number(pid), 'SIGKILL');
  }
  await code.notification('stopped 5 times').getByRole('button', { name: 'Try Again' }).click();
  await runningServer(code, pid);
  await code.squiggles().waitFor();
});

step('a path that leads nowhere is named', async (code) => {
  choose(code, '/no/such/aetext');
  await code.notification('could not start. "/no/such/aetext" was not found.').waitFor();
  assert.deepEqual(servers(code), []);
});

step("the loader's error is shown", async (code) => {
  code.write('tools/broken', '#!/bin/sh\necho "version GLIBC_9.99 not found" >&2\nexit 1\n');
  fs.chmodSync(path.join(code.folder, 'tools/broken'), 0o755);
  choose(code, 'tools/broken');
  await code.notification('GLIBC_9.99 not found').waitFor();
  await code.screenshot('cannot start');
});

step('another server is used once the setting names it', async (code) => {
  fs.copyFileSync(program(code), path.join(code.folder, 'tools/aetext'));
  choose(code, 'tools/aetext');
  await code.squiggles().waitFor();
  assert.deepEqual(servers(code), []);
});
