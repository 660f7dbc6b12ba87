// A person copies and pastes the assets of the example game in the Explorer.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { eventually, examples, session, stillExplorer } from './rig.mjs';

const step = session({
  copy: examples,
  settings: { ...stillExplorer, 'explorer.confirmUndo': 'light' },
});

const idIn = (code, meta) => code.read(meta).match(/id="(\w{32})"/)[1];
const namesIn = (code, folder) => fs.readdirSync(path.join(code.folder, folder));

/** Copying takes a moment, and a paste before that does nothing. */
async function copyAndPaste(code, name) {
  const readClipboard = async () => {
    const [item] = await navigator.clipboard.read();
    return (await item.getType(item.types[0])).text();
  };
  await code.pressInExplorer(name, 'Control+C');
  await eventually(async () => assert.ok((await code.page.evaluate(readClipboard)).includes(`/${name}"`)));
  await code.keys('Control+V');
}

step('a pasted controller gets a .meta with a new id', async (code) => {
  // In a browser, VS Code pastes nothing until it may read the clipboard.
  await code.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await code.open('assets/anim/player.aectrl');
  await code.line('state "Idle"').filter({ hasText: '.aeanim' }).waitFor();
  await code.revealInExplorer();
  await copyAndPaste(code, 'player.aectrl');
  await code.page.locator('.tab.active', { hasText: 'player copy.aectrl' }).waitFor();
  await code.onDisk('assets/anim/player copy.aectrl.meta', /importer="animctrl"/);
  // The Explorer can miss a file that is written while it takes in the paste.
  await code.command('Refresh Explorer');
  await code.inExplorer('player copy.aectrl.meta').waitFor();
  assert.notEqual(
    idIn(code, 'assets/anim/player copy.aectrl.meta'),
    idIn(code, 'assets/anim/player.aectrl.meta'),
  );
  await eventually(() => assert.ok(!namesIn(code, 'assets/anim').includes('player.aectrl copy.meta')));
});

step('a pasted folder of clips repeats no id', async (code) => {
  const metas = namesIn(code, 'assets/anim/clips').filter((name) => name.endsWith('.meta'));
  const idsIn = (folder) => metas.map((name) => idIn(code, `assets/anim/${folder}/${name}`));
  const before = idsIn('clips');
  await copyAndPaste(code, 'clips');
  await eventually(() => assert.equal(new Set([...before, ...idsIn('clips copy')]).size, 2 * metas.length));
  assert.deepEqual(idsIn('clips'), before);
});

step('a folder that was copied elsewhere is renewed by one fix on the original', async (code) => {
  const meta = 'assets/anim/clips/walk.aeanim.meta';
  const id = idIn(code, meta);
  await code.open(meta);
  fs.cpSync(path.join(code.folder, 'assets/anim/clips'), path.join(code.folder, 'assets/anim/backup'), {
    recursive: true,
  });
  await code.squiggles('warning').waitFor();
  await code.moveTo(meta, id, 1);
  await code.quickFix('Give new ids to all');
  await eventually(() => assert.notEqual(idIn(code, 'assets/anim/backup/walk.aeanim.meta'), id));
  assert.equal(idIn(code, meta), id);
});

step('a deletion that is undone keeps the id', async (code) => {
  const meta = 'assets/anim/player copy.aectrl.meta';
  const id = idIn(code, meta);
  await code.pressInExplorer('player copy.aectrl', 'Delete');
  await code.page.locator('.monaco-dialog-box .monaco-button', { hasText: 'OK' }).click();
  await eventually(() => assert.ok(!namesIn(code, 'assets/anim').includes(path.basename(meta))));
  await code.pressInExplorer('player.aectrl', 'Control+Z');
  await code.onDisk('assets/anim/player copy.aectrl', /^controller/);
  await code.onDisk(meta, new RegExp(id));
});
