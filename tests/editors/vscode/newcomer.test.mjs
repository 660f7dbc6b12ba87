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
  await eventually(() => assert.match(code.server.log(), /Starting .*bin\/aetext\n.*is ready/));
  assert.ok(!fs.existsSync(path.join(code.folder, 'planted.ran')));
});

/** Types the start of something, and accepts the completion. */
async function complete(code, start, label) {
  await code.type(start);
  await eventually(async () => {
    await code.keys('Control+Space');
    await code.suggestion(label).waitFor({ timeout: 2000 });
  });
  await code.keys('Enter');
}

step('completion and quick fixes lead from an empty file to a controller', async (code) => {
  await complete(code, 'con', 'controller');
  await complete(code, 'par', 'param');
  await code.type('Moving');
  await code.keys('Escape', 'End', 'Enter');
  await complete(code, 'sta', 'state');
  await code.type('Idle');
  await code.keys('Escape', 'End', 'Enter');

  await complete(code, 'tra', 'transition');
  await complete(code, 'Id', 'Idle');
  await code.keys('Tab');
  await code.type('Walk');
  await code.keys('Tab');
  await complete(code, 'co', 'cond');
  await complete(code, 'Mo', 'Moving');
  await code.keys('Escape', 'F8');
  await code.page.locator('.marker-widget', { hasText: 'Walk' }).waitFor();
  await code.keys('Escape');
  await code.quickFix('Create');
  await code.line('state "Walk"').waitFor();

  await code.keys('Control+S');
  await code.onDisk(
    'hero.aectrl',
    `controller version=1 {
  param "Moving" kind=bool {}
  state "Idle" {}
  state "Walk" {}
  transition "Idle" to="Walk" {
    cond "Moving" {}
  }
}`,
  );
  await code.squiggles().waitFor({ state: 'detached' });
});

step('the walkthrough opens', async (code) => {
  // A narrow walkthrough hides its pages.
  await code.keys('Control+B');
  await code.command('Welcome: Open Walkthrough');
  await code.page.getByPlaceholder('Select a walkthrough').waitFor();
  await code.pick('Get started with aetext');
  await code.webview.getByText('is a state machine').waitFor();
  await code.screenshot('walkthrough');
});
