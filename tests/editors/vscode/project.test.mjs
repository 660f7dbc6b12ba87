// A person makes, moves and deletes the assets of the example game.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { eventually, examples, session, stillExplorer } from './rig.mjs';

const controller = 'assets/anim/player.aectrl';
const step = session({
  copy: examples,
  files: {
    'assets/anim/bare.aeanim': 'anim version=1 length=1 {\n  event t=0 name="Roar" {}\n}\n',
    'assets/anim/untidy.aectrl':
      'controller version=1 {\n  param "Aim" kind=float {}\n  state "Idle" {}\n}\n',
  },
  settings: stillExplorer,
});

const exists = (code, file) => fs.existsSync(path.join(code.folder, file));

/** VS Code asks before it lets an extension add to a move or a deletion. */
function allowChanges(code) {
  return code.page.locator('.monaco-dialog-box .monaco-button', { hasText: 'OK' }).click();
}

step('a file that is not open has its problems listed', async (code) => {
  await code.command('View: Focus Problems');
  await code.problems.filter({ hasText: 'Roar' }).waitFor();
  await code.keys('Control+J');
});

step('hover on a sprite shows its picture', async (code) => {
  const clip = 'assets/anim/clips/walk.aeanim';
  await code.open(clip);
  await code.line('sprites=').filter({ hasText: 'pip.png#' }).waitFor();
  await code.moveTo(clip, 'asset("', 'asset("'.length + 2);
  await code.keys('Control+K', 'Control+I');
  await code.hover('pip.png#').locator('img').waitFor();
  await code.screenshot('sprite hover');
  await code.keys('Escape');
});

step('quick fixes write a .meta and aetext.json to the disk', async (code) => {
  const untidy = 'assets/anim/untidy.aectrl';
  await code.open(untidy);
  await code.moveTo(untidy, 'controller', 1);
  await code.quickFix('Create untidy.aectrl.meta');
  await code.onDisk(`${untidy}.meta`, /id="[0-9a-f]{32}"/);
  await code.open(untidy);
  await code.moveTo(untidy, 'Aim', 1);
  await code.quickFix('Ignore unused-param for the param');
  await code.onDisk('aetext.json', /"param": "Aim"/);
});

step('New Clip writes a clip with its .meta', async (code) => {
  await code.open(controller);
  await code.command('aetext: New Clip');
  await code.prompt('New Clip');
  await code.page.locator('.quick-input-box input').fill('hop');
  await code.keys('Enter');
  await code.onDisk('assets/anim/hop.aeanim', /^anim version=1/);
  await code.onDisk('assets/anim/hop.aeanim.meta', /importer="animclip"/);
  await code.line('anim version=1').waitFor();
});

step('a clip that is dropped into a controller becomes a state', async (code) => {
  await code.open(controller);
  await code.revealInExplorer();
  const { mouse, keyboard } = code.page;
  await code.inExplorer('hop.aeanim').hover();
  await mouse.down();
  await keyboard.down('Shift');
  const line = await code.line('param "Speed"').boundingBox();
  await mouse.move(line.x + 200, line.y + 5, { steps: 10 });
  await mouse.move(line.x + 210, line.y + 5, { steps: 3 });
  await mouse.up();
  await keyboard.up('Shift');
  await code.line('state "Hop"').filter({ hasText: 'hop.aeanim' }).waitFor();
  await code.screenshot('dropped clip');
});

step('a renamed clip keeps its id', async (code) => {
  const meta = code.read('assets/anim/hop.aeanim.meta');
  await code.pressInExplorer('hop.aeanim', 'F2');
  await code.page.locator('.explorer-folders-view input').fill('leap.aeanim');
  await code.keys('Enter');
  await allowChanges(code);
  await code.onDisk('assets/anim/leap.aeanim.meta', meta);
  assert.ok(!exists(code, 'assets/anim/hop.aeanim.meta'));
  await code.line('state "Hop"').filter({ hasText: 'leap.aeanim' }).waitFor();
});

step('a deleted clip takes its .meta along, and is missed', async (code) => {
  await code.pressInExplorer('leap.aeanim', 'Delete');
  await allowChanges(code);
  await eventually(() => assert.ok(!exists(code, 'assets/anim/leap.aeanim.meta')));
  await code.squiggles('warning').waitFor();
});
