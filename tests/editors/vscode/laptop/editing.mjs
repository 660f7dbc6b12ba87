// A person edits the ronin in its graph, quickly, and then renames, moves and deletes the file.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { eventually } from '../rig.mjs';
import { atTick, node, openView } from '../view_parts.mjs';
import { ronin, step } from './session.mjs';

const status = (code, text) => code.webview.locator('.status', { hasText: text });
const zoomOf = async (code) =>
  /scale.*/.exec(await code.webview.locator('.canvas > g').getAttribute('transform'))[0];
const tabs = (code) => code.page.locator('.tab .label-name');
const dirtyGraph = (code) => code.page.locator('.tab.dirty', { hasText: 'Graph:' });
const graphIn = (code, folder) =>
  code.page
    .locator('.editor-group-container', { hasText: 'Graph:' })
    .locator('.monaco-breadcrumb-item', { hasText: folder });

async function select(code, name) {
  await node(code, name).waitFor({ state: 'attached' });
  await code.webview.getByRole('searchbox').fill(name);
  await code.keys('Escape');
  await node(code, name).and(code.webview.locator('.selected')).waitFor();
}

async function renameInExplorer(code, name, newName) {
  await code.pressInExplorer(name, 'F2');
  await code.page.locator('.explorer-folders-view input').fill(newName);
  await code.keys('Enter');
}

/** Presses on the middle of `locator`, and goes through each of the offsets. */
async function dragBy(code, locator, ...offsets) {
  // A state is drawn anew when the project changes, and has no box for that moment.
  const { x, y, width, height } = await eventually(
    async () => (await locator.boundingBox()) ?? assert.fail('no box'),
  );
  const { mouse } = code.page;
  await mouse.move(x + width / 2, y + height / 2);
  await mouse.down();
  for (const [right, down] of offsets) {
    await mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 2 });
  }
  await mouse.up();
}

let original;
const withWalkAt = (pos) => original.replace('pos=[220, 0]', `pos=[${pos}]`);

step('quick moves are all kept, and a save waits for them', async (code) => {
  original = code.read(ronin);
  await code.command('Collapse Folders in Explorer');
  await openView(code, ronin);
  await select(code, 'Walk');
  await code.keys('Shift+ArrowUp', 'Shift+ArrowUp', 'ArrowRight', 'Shift+ArrowUp', 'Control+s');
  await code.onDisk(ronin, withWalkAt('220, -40').replace('pos=[440, 0]', 'pos=[440, -20]'));
  await dirtyGraph(code).waitFor({ state: 'detached' });
});

step('quick undos are all made, and no key reaches the text', async (code) => {
  await node(code, 'Run').click();
  await code.keys('Control+z', 'x', 'Control+z', 'x', 'Control+z', 'x');
  await dirtyGraph(code).waitFor();
  await code.keys('Control+s');
  await code.onDisk(ronin, original);
  await code.keys('Control+Shift+z', 'Control+s');
  await code.onDisk(ronin, withWalkAt('220, -20'));
});

step('an undo waits for the edit before it, and an edit for the undo', async (code) => {
  await select(code, 'Walk');
  await code.keys('Control+z', 'e', 'Shift+ArrowLeft', 'Control+z', 'Control+s');
  await code.onDisk(ronin, original.replace('entry="Idle"', 'entry="Walk"'));
  await code.keys('Control+z', 'Control+s');
  await code.onDisk(ronin, original);
});

step(
  'the view follows its file through a rename and a move, with its zoom, run and unsaved edits',
  async (code) => {
    await code.keys('+', '.', '.');
    await atTick(code, 2);
    const zoom = await zoomOf(code);
    await code.keys('Shift+ArrowUp');
    await dirtyGraph(code).waitFor();
    await renameInExplorer(code, 'ronin.aectrl', 'hero.aectrl');
    // The .meta goes along.
    await code.page.getByRole('checkbox', { name: 'Do not ask me again' }).click();
    await code.page.getByRole('button', { name: 'OK', exact: true }).click();
    await eventually(async () =>
      assert.deepEqual(await tabs(code).allTextContents(), ['hero.aectrl', 'Graph: hero.aectrl']),
    );
    await atTick(code, 2);
    assert.equal(await zoomOf(code), zoom);
    await select(code, 'Walk');
    await code.keys('Shift+ArrowUp', 'Control+s');
    await code.onDisk('assets/anim/hero.aectrl', withWalkAt('220, -40'));

    await code.inExplorer('hero.aectrl').dragTo(code.inExplorer('materials'));
    await graphIn(code, 'materials').waitFor();
    await select(code, 'Walk');
    await code.keys('Shift+ArrowUp', 'Control+s');
    await code.onDisk('assets/materials/hero.aectrl', withWalkAt('220, -60'));
    await code.screenshot('graph after a move');
  },
);

step('a file deleted outside can be saved again, and one deleted inside closes its view', async (code) => {
  fs.rmSync(path.join(code.folder, 'assets/materials/hero.aectrl'));
  await code.page.locator('.tab .strikethrough').first().waitFor();
  await code.keys('Shift+ArrowUp', 'Control+s');
  await code.onDisk('assets/materials/hero.aectrl', withWalkAt('220, -80'));
  await dirtyGraph(code).waitFor({ state: 'detached' });
  await code.pressInExplorer('hero.aectrl', 'Delete');
  await tabs(code).first().waitFor({ state: 'detached' });
});

const draft = 'sketches/empty.aectrl';

step('an empty file takes a state, also after its folder was renamed', async (code) => {
  await openView(code, 'drafts/empty.aectrl');
  await status(code, '1 error').waitFor();
  await renameInExplorer(code, 'drafts', 'sketches');
  await graphIn(code, 'sketches').waitFor();
  await status(code, '1 error').waitFor();
  await code.webview.getByRole('button', { name: 'Add state' }).click();
  await code.prompt('Add State');
  await code.type('Idle');
  await code.keys('Enter');
  await node(code, 'Idle').and(code.webview.locator('.selected')).waitFor();
  await code.keys('Control+s');
  await code.onDisk(draft, /state "Idle"/);
});

step('a slip writes nothing, and an arrow drawn out and back is a loop', async (code) => {
  const before = code.read(draft);
  const handle = node(code, 'Idle').locator('.handle');
  await dragBy(code, node(code, 'Idle').locator('.body'), [0, 6]);
  await dragBy(code, handle, [-6, 0]);
  await dragBy(code, handle, [12, 0], [-12, 0]);
  await dragBy(code, handle, [60, 0], [-20, 0]);
  await code.keys('Control+s');
  await code.onDisk(draft, /transition "Idle" to="Idle"/);
  await code.keys('Control+z', 'Control+s');
  await code.onDisk(draft, before);
});

step('a refusal comes before any question, covers nothing, and goes with its cause', async (code) => {
  const before = code.read(draft);
  await dirtyGraph(code).waitFor({ state: 'detached' });
  code.write(draft, `${before}}`);
  await status(code, '1 error').waitFor();
  await code.webview.getByRole('button', { name: 'Add state' }).click();
  const refusal = await status(code, 'Mend that first').boundingBox();
  const canvas = await code.webview.locator('.canvas').boundingBox();
  assert.ok(refusal.y >= canvas.y + canvas.height);
  await code.screenshot('graph with a refusal');
  code.write(draft, before);
  await status(code, 'Mend that first').waitFor({ state: 'detached' });
  await code.webview.locator('.status .error').waitFor({ state: 'detached' });
});

step('an untitled text is kept when its graph opens', async (code) => {
  await code.command('View: Close All Editors');
  await code.command('File: New Untitled Text File');
  await code.editor.and(code.page.locator('.focused')).waitFor();
  await code.page.keyboard.insertText('controller version=1 { state "Rest" {} }');
  await code.command('Change Language Mode');
  await code.page.getByPlaceholder('Select Language Mode').waitFor();
  await code.pick('aetext');
  await code.page.locator('.editor-actions').getByRole('button', { name: 'Open Graph' }).click();
  await node(code, 'Rest').click();
  await code.keys('Shift+ArrowDown', 'Control+z');
  await code.line('pos=').waitFor();
  await status(code, 'only in its text').waitFor();
});
