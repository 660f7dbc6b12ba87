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

step('completion and quick fixes lead from an empty file to a controller', async (code) => {
  await code.complete('con', 'controller');
  await code.complete('par', 'param');
  await code.type('Moving');
  await code.keys('Escape', 'End', 'Enter');
  await code.complete('sta', 'state');
  await code.type('Idle');
  await code.keys('Escape', 'End', 'Enter');

  await code.complete('tra', 'transition');
  await code.complete('Id', 'Idle');
  await code.keys('Tab');
  await code.suggestion('Idle').waitFor();
  await code.type('Walk');
  await code.page.locator('.suggest-widget.visible').waitFor({ state: 'detached' });
  await code.keys('Tab');
  await code.complete('co', 'cond');
  await code.complete('Mo', 'Moving');
  await code.line('cond "Moving"').waitFor();
  await code.page.locator('[id="status.problems"][aria-label^="Errors: 1"]').waitFor();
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
