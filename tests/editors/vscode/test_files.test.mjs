// A person edits a file of tests, and renames what it names.

import { examples, session } from './rig.mjs';

const [tests, controller] = ['tests/player.aetest', 'assets/anim/player.aectrl'];
const step = session({ copy: examples, width: 1366, height: 768 });

step("a test's states are those of its controller", async (code) => {
  await code.open(tests);
  await code.moveTo(tests, '"Walk"', 2);
  await code.keys('Delete');
  await code.squiggles().first().waitFor();
  await code.keys('Control+K', 'Control+I');
  await code.hover('The controller has no state "Wlk"').waitFor();
  await code.screenshot('a mistake in a test');
  await code.keys('Escape', 'Control+Space');
  await code.suggestion('Walk').waitFor();
  await code.keys('Enter');
  await code.squiggles().first().waitFor({ state: 'detached' });
  await code.keys('ArrowLeft', 'F12');
  await code.line('state "Walk"').waitFor();
});

step('renaming the controller in the Explorer reaches its tests', async (code) => {
  await code.open(controller);
  await code.revealInExplorer();
  await code.keys('F2');
  await code.page.locator('.explorer-folders-view input:focus').fill('pip.aectrl');
  await code.keys('Enter');
  await code.page.locator('.monaco-dialog-box').getByRole('button', { name: 'OK' }).click();
  await code.onDisk('assets/anim/pip.aectrl.meta', /importer/);
  await code.page.locator('.tab', { hasText: 'player.aetest' }).click();
  await code.line('../assets/anim/pip.aectrl').waitFor();
});
