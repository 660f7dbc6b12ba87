// The universal package in a browser's worker, on files that no disk holds, as on github.dev.

import assert from 'node:assert/strict';
import { eventually, session } from '../rig.mjs';
import { addEditingFlows, addViewFlows, controller, openFromExplorer, stillRonin } from './flows.mjs';
import { inMemory, withMemory, workerWhere } from './memory_folder.mjs';

const step = session({
  ...stillRonin,
  ...inMemory,
  vsix: process.env.AETEXT_UNIVERSAL_VSIX,
  settings: { ...stillRonin.settings, 'remote.extensionKind': { 'aetext.aetext': ['web'] } },
  files: {
    'notes.txt': 'Nothing for the index.',
    'tests/ronin.aetest': `tests version=1 controller="../${controller}" {
  test "a press swings the sword" {
    press "Light" {}
    expect "Sword1" {}
  }
}
`,
  },
});

const textOf = (code, file) =>
  withMemory(code, (path) => new TextDecoder().decode(memory.files.get(path)), `/game/${file}`);
const readsOfOtherFiles = async (code) =>
  (await withMemory(code, () => memory.reads)).filter((file) => !/\.(ae\w+|meta|json)$/.test(file));

// The server's next call meets a real trap: this module's start function is the instruction `unreachable`.
addEditingFlows(step, async (code) => {
  const server = await workerWhere(code, () => self.name.includes('aetext'));
  const ended = new Promise((resolve) => server.once('close', resolve));
  await server.evaluate(() => {
    const bytes = [
      0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 8, 1, 0, 10, 5, 1, 3, 0, 0, 11,
    ];
    TextEncoder.prototype.encode = () =>
      new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(bytes)));
  });
  await code.keys('Escape', 'Control+Space');
  await ended;
});

step('no picture has been read so far', async (code) => {
  assert.deepEqual(await readsOfOtherFiles(code), []);
});

addViewFlows(step, 'the web host');

step('the sheet was read once, for the view', async (code) => {
  assert.deepEqual(await readsOfOtherFiles(code), ['/game/assets/sprites/ronin.png']);
});

step('a closed file that someone else breaks is among the problems', async (code) => {
  await code.command('View: Close All Editors');
  await withMemory(code, () =>
    memory.writeFile({ path: '/game/assets/new/cut.aeanim' }, new TextEncoder().encode('anim length=1 {')),
  );
  await code.keys('Control+Shift+M');
  await code.problems.filter({ hasText: 'cut.aeanim' }).waitFor();
  await code.screenshot('problems in the web host');
  await code.keys('Control+J');
});

step('New Clip writes a clip and its .meta among the assets', async (code) => {
  await code.command('aetext: New Clip');
  await code.prompt('New Clip');
  await code.page.locator('.quick-input-box input').fill('bow');
  await code.keys('Enter');
  await code.line('anim version=1').waitFor();
  await eventually(async () => assert.match(await textOf(code, 'assets/bow.aeanim.meta'), /id="/));
});

step('a renamed controller takes its .meta along, and its tests follow and pass', async (code) => {
  await openFromExplorer(code, controller);
  await code.pressInExplorer('ronin.aectrl', 'F2');
  await code.page.locator('.explorer-folders-view input').fill('hero.aectrl');
  await code.keys('Enter');
  await code.page.locator('.monaco-dialog-box .monaco-button', { hasText: 'OK' }).click();
  await eventually(async () => assert.match(await textOf(code, 'assets/anim/hero.aectrl.meta'), /id="/));
  await code.inExplorer('hero.aectrl').waitFor();
  await code.page.locator('.tab', { hasText: 'ronin.aetest' }).click();
  await code.line('../assets/anim/hero.aectrl').waitFor();
  await code.page.locator('.testing-run-glyph').first().click();
  await code.page.locator('.activitybar .codicon-test-view-icon').click();
  await code.page.locator('.test-explorer .codicon-testing-passed-icon').first().waitFor();
  assert.deepEqual(code.blocked, []);
});
