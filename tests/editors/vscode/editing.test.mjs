// A person edits the example game.

import assert from 'node:assert/strict';
import { eventually, examples, session } from './rig.mjs';

const controller = 'assets/anim/player.aectrl';
const script = 'scripts/player/player.aes';
const step = session({
  copy: examples,
  files: { 'unity.png.meta': 'fileFormatVersion: 2\n', 'aetext.json': '{"$schema":   "x"}' },
  settings: { 'files.refactoring.autoSave': false, 'aetext.codeLens.transitionCounts': true },
});

/** Saves the controller, and waits until it is on disk as it was before with `change` applied. */
async function savedAs(code, before, change) {
  const expected = change(before);
  assert.notEqual(expected, before);
  await code.savedAs(controller, expected);
}

step("a clip's name stands before its id", async (code) => {
  await code.open(controller);
  await code.line('state "Walk"').filter({ hasText: 'walk.aeanim' }).waitFor();
});

step('a squiggle comes and goes while typing', async (code) => {
  await code.moveTo(controller, 'to="Run"', 'to="Run'.length);
  await code.type('x');
  await code.squiggles().waitFor();
  await code.screenshot('squiggle');
  await code.keys('Backspace', 'Escape');
  await code.squiggles().waitFor({ state: 'detached' });
});

step('a completion is accepted', async (code) => {
  const before = code.read(controller);
  await code.moveTo(controller, 'entry="Idle"', 'entry="Idle'.length);
  await code.keys('Backspace', 'Backspace', 'Backspace', 'Backspace');
  await code.type('Cr');
  await code.suggestion('Crouch').waitFor();
  await code.screenshot('completion');
  await code.keys('Enter');
  await savedAs(code, before, (text) => text.replace('entry="Idle"', 'entry="Crouch"'));
});

step('hover explains a param', async (code) => {
  await code.moveTo(controller, 'cond "Speed"', 7);
  await code.command('Show or Focus Hover');
  await code.hover(/Speed.*float/).waitFor();
  await code.screenshot('hover');
  await code.keys('Escape');
});

step('F12 jumps to a state, and on to its clip', async (code) => {
  const lines = code.read(controller).split('\n');
  await code.moveTo(controller, 'to="Run"', 5);
  await code.keys('F12');
  await code.cursorIsAt(lines.findIndex((line) => line.includes('state "Run"')) + 1);
  await code.moveTo(controller, 'state "Run" clip=asset("', 30);
  await code.keys('F12');
  await code.page.locator('.tab.active', { hasText: 'run.aeanim' }).waitFor();
  await code.open(controller);
});

step("a state's lens lists its transitions", async (code) => {
  await code.page
    .locator('.codelens-decoration a', { hasText: /in · \d+ out/ })
    .first()
    .click();
  await code.page.locator('.peekview-widget .monaco-list-row', { hasText: 'transition' }).first().waitFor();
  await code.keys('Escape');
  await code.page.locator('.peekview-widget').waitFor({ state: 'detached' });
});

step('F2 renames a state everywhere', async (code) => {
  const before = code.read(controller);
  await code.moveTo(controller, 'to="Walk"', 5);
  await code.rename('Stroll é');
  await savedAs(code, before, (text) => text.replaceAll('"Walk"', '"Stroll é"'));
});

step('renaming a param reaches the script', async (code) => {
  const [controllerBefore, scriptBefore] = [code.read(controller), code.read(script)];
  await code.moveTo(controller, 'param "Grounded"', 8);
  await code.rename('OnFloor');
  await code.line('param "OnFloor"').waitFor();
  // The script may get its edit, and its tab, some time after the controller has shown its own.
  await eventually(async () => {
    await code.command('File: Save All');
    assert.equal(code.read(script), scriptBefore.replace('"Grounded"', '"OnFloor"'));
  });
  await code.onDisk(controller, controllerBefore.replaceAll('"Grounded"', '"OnFloor"'));
  assert.match(code.read(script), /"OnFloor", motion\.Grounded/);
});

step("a warning's code leads to its explanation, and a quick fix mends it", async (code) => {
  const before = code.read(controller);
  await code.moveTo(controller, 'cond "Jumped"', 'cond "Jumped" {}'.length);
  await code.keys('Enter');
  await code.page.keyboard.insertText('cond "Crouching" value=false {}');
  await code.squiggles('warning').first().waitFor();
  await code.keys(...Array(5).fill('ArrowLeft'));
  await code.command('Show or Focus Hover');
  await code.hover('no-effect').locator('a.code-link').first().click();
  const heading = code.webview.getByRole('heading', { name: 'no-effect' });
  await eventually(async () =>
    assert.ok(await heading.evaluate((node) => Math.abs(node.getBoundingClientRect().top) < 200)),
  );
  await code.screenshot('explanation');
  await code.command('View: Close Editor');

  await code.quickFix('op=eq');
  await savedAs(code, before, (text) =>
    text.replace('cond "Jumped" {}', '$&\n    cond "Crouching" op=eq value=false {}'),
  );
});

step("formatting restores the engine's layout", async (code) => {
  const before = code.read(controller);
  await code.moveTo(controller, ' kind=float');
  await code.type('   ');
  await savedAs(code, before, (text) => text.replace(' kind=float', '    kind=float'));
  await code.command('Format Document');
  await savedAs(code, code.read(controller), () => before);
});

step('a setting turns a hint off', async (code) => {
  await code.line('walk.aeanim').waitFor();
  code.write('.vscode/settings.json', '{ "aetext.inlayHints.assetNames": false }');
  await code.line('walk.aeanim').waitFor({ state: 'detached' });
});

step("the engine's .meta is claimed, and Unity's is not", async (code) => {
  const language = (name) => code.page.locator('[id="status.editor.mode"]', { hasText: name }).waitFor();
  await code.open(`${controller}.meta`);
  await language('aetext');
  await code.open('unity.png.meta');
  await language('Plain Text');
});

step('aetext.json keeps the JSON formatter', async (code) => {
  await code.open('aetext.json');
  await eventually(async () => {
    await code.keys('Control+Shift+I', 'Control+S');
    assert.match(code.read('aetext.json'), /^\{\n/);
  });
});

step('nothing was loaded from the network, and the log has no error', (code) => {
  assert.deepEqual(code.blocked, []);
  assert.doesNotMatch(code.server.log(), /\[error\]/);
});
