// A platform's own package on a virtual folder: first its native program, and then the WebAssembly one.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { eventually, processesOf, session } from '../rig.mjs';
import { controller, namedClip, openFromExplorer, stillRonin } from './flows.mjs';
import { inMemory } from './memory_folder.mjs';

const step = session({ ...stillRonin, ...inMemory, vsix: process.env.AETEXT_FALLBACK_VSIX });

const programs = ['bin/aetext', 'wasm/aetext.js'];
const running = (code) => programs.filter((file) => processesOf(path.join(code.extension, file)).length > 0);

step('the native program is the default', async (code) => {
  await openFromExplorer(code, controller);
  await namedClip(code).waitFor();
  assert.deepEqual(running(code), ['bin/aetext']);
});

step('when that cannot start, the other serves, and the log says why', async (code) => {
  const native = path.join(code.extension, 'bin/aetext');
  fs.rmSync(native);
  fs.writeFileSync(native, '#!/bin/sh\necho "version GLIBC_9.99 not found" >&2\nexit 1\n');
  await code.command('aetext: Restart Server');
  await eventually(() => assert.deepEqual(running(code), ['wasm/aetext.js']));
  await code.moveTo(controller, 'asset("80b', 'asset("'.length);
  await code.keys('Delete');
  await code.type('9');
  await code.keys('Escape', 'Control+Shift+M');
  await code.problems.filter({ hasText: 'ANC004' }).waitFor();
  await eventually(() => assert.match(code.server.log(), /so the WebAssembly one is used.*GLIBC_9.99/));
  assert.equal(await code.notification('').count(), 0);
});

step('a wrong path in the settings is an error all the same', async (code) => {
  const settings = path.join(code.home, 'data/Machine/settings.json');
  fs.writeFileSync(settings, JSON.stringify({ 'aetext.server.path': '/no/such/aetext' }));
  await code.notification('could not start. "/no/such/aetext" was not found.').waitFor();
  assert.deepEqual(running(code), []);
});
