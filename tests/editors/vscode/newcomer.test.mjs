// A first-time user, in a folder that is no project and is not trusted, builds a controller from nothing.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { eventually, session } from './rig.mjs';

const step = session({
  trusted: false,
  files: {
    'hero.aectrl': '',
    '.vscode/settings.json': '{ "aetext.server.path": "./planted" }',
    planted: '#!/bin/sh\ntouch "$0.ran"\n',
  },
  prepare: (code) => fs.chmodSync(path.join(code.folder, 'planted'), 0o755),
});

step('a workspace that is not trusted cannot choose the server', async (code) => {
  await code.open('hero.aectrl');
  await code.page.locator('.statusbar-item', { hasText: 'Restricted Mode' }).waitFor();
  await eventually(() => assert.match(code.server.log(), /Starting .*bin\/aetext/));
  assert.ok(!fs.existsSync(path.join(code.folder, 'planted.ran')));
});

step('the walkthrough opens', async (code) => {
  await code.command('Welcome: Open Walkthrough');
  await code.page.getByPlaceholder('Select a walkthrough').waitFor();
  await code.pick('Get started with aetext');
  await code.webview.getByText('is a state machine').waitFor();
  await code.screenshot('walkthrough');
});
