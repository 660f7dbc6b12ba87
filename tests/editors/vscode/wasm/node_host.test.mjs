// The universal package where VS Code has Node, as on a Mac.

import assert from 'node:assert/strict';
import path from 'node:path';
import { processesOf, session } from '../rig.mjs';
import { addEditingFlows, addViewFlows, stillRonin } from './flows.mjs';

const step = session({ ...stillRonin, vsix: process.env.AETEXT_UNIVERSAL_VSIX });

addEditingFlows(step, (code) => {
  const servers = processesOf(path.join(code.extension, 'wasm/aetext.js'));
  assert.equal(servers.length, 1);
  process.kill(Number(servers[0]), 'SIGKILL');
});
addViewFlows(step, 'the Node host');
