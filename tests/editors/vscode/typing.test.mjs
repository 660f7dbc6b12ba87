// A new user types key by key on a small screen, with the default settings.

import assert from 'node:assert/strict';
import { eventually, examples, session } from './rig.mjs';

const clip = 'assets/anim/new.aeanim';
const controller = 'assets/anim/new.aectrl';
const step = session({
  copy: examples,
  files: {
    [clip]: 'anim version=1 length=1 fps=12 {\n  \n}\n',
    'assets/anim/roar.aeanim':
      'anim version=1 length=1 {\n  event t=0 name="Roar" {}\n  event t=1 name="Purr" {}\n}\n',
    [controller]: 'controller version=1 {\n  state "Idle" {}\n  \n}\n',
  },
  width: 1366,
  height: 768,
});

const spriteId = (code, name) =>
  new RegExp(`sub "${name}" id="(\\w+)"`).exec(code.read('assets/sprites/pip.png.meta'))[1];
const clipId = (code, name) => /id="(\w+)"/.exec(code.read(`assets/anim/clips/${name}.aeanim.meta`))[1];
const list = (code) => code.page.locator('.suggest-widget.visible');
const message = (code, text) => code.page.locator('.quick-input-message', { hasText: text }).waitFor();

/** Waits until the name is drawn whole within the active editor. */
function assertInSight(code, name) {
  return eventually(async () => {
    const hint = await code.editor.locator('.view-line span span', { hasText: name }).first().boundingBox();
    const minimap = await code.editor.locator('.minimap').boundingBox();
    assert.ok(hint.x + hint.width <= minimap.x, `${name} lies beyond the edge`);
  });
}

step('every name in a list of sprites is shown', async (code) => {
  await code.open('assets/anim/clips/run.aeanim');
  await assertInSight(code, 'pip.png#run_5');
  await code.screenshot('sprite names');
});

step('our files have an icon, and a .meta is nested under its asset', async (code) => {
  assert.equal(await code.inExplorer('run.aeanim').getAttribute('aria-expanded'), 'true');
  assert.equal(await code.inExplorer('run.aeanim.meta').getAttribute('aria-expanded'), null);
  const icon = await code
    .inExplorer('run.aeanim')
    .locator('.monaco-icon-label')
    .evaluate((label) => getComputedStyle(label, '::before').backgroundImage);
  assert.match(icon, /file-dark\.svg/);
});

step('sprites are found by their own names and their labels, and Tab leaves the list', async (code) => {
  await code.open(clip);
  await code.moveTo(clip, '  \n', 2);
  await code.complete('fra', 'frames');
  await code.cursorIsAt(2, 11);
  await code.keys('Tab');
  await list(code).waitFor();
  await code.complete('run_0', 'pip.png#run_0');
  await code.complete(', run_1', 'pip.png#run_1');
  await code.complete(', walk_2', 'pip.png#walk_2');
  await code.type(', pip.png#jump_3');
  await code.suggestion('pip.png#jump_3').waitFor();
  await code.screenshot('sprite list');
  await code.keys('Enter', 'Tab');
  await code.type(' durations=[0.25,0.25,0.25,0.25]');
  const sprites = ['run_0', 'run_1', 'walk_2', 'jump_3'].map((name) => `asset("${spriteId(code, name)}")`);
  await code.savedAs(
    clip,
    `anim version=1 length=1 fps=12 {\n  frames "" {\n    sprites=[${sprites.join(', ')}] durations=[0.25,0.25,0.25,0.25]\n  }\n}\n`,
  );
});

step('a closing quote is typed over, and Tab goes on to a list of states', async (code) => {
  await code.open(controller);
  await code.moveTo(controller, '  \n', 2);
  await code.complete('tra', 'transition');
  await code.suggestion('Idle').waitFor();
  await code.type('Idle"');
  await list(code).waitFor({ state: 'detached' });
  await code.keys('Tab');
  await code.suggestion('Idle').waitFor();
  await code.screenshot('list at a stop');
  await code.type('FallFast"');
  await list(code).waitFor({ state: 'detached' });
  await code.keys('Tab');
  await code.cursorIsAt(4, 5);
  await code.savedAs(controller, /\n {2}transition "Idle" to="FallFast" \{\n {4}\n {2}\}\n/);
});

step("Tab keeps a new state's name, and Enter takes the one that is offered", async (code) => {
  for (const [key, name] of [
    ['Tab', 'Fall'],
    ['Enter', 'FallFast'],
  ]) {
    await code.moveTo(controller, 'state "Idle" {}', 'state "Idle" {}'.length);
    await code.keys('Enter');
    await code.complete('sta', 'state');
    await code.complete('Fall', 'FallFast', key);
    await code.keys(...(key === 'Enter' ? ['Tab'] : []));
    await code.complete(' cl', 'clip');
    await code.complete('fall', 'fall.aeanim');
    await code.keys('Tab');
    await code.savedAs(
      controller,
      new RegExp(`\\n {2}state "${name}" clip=asset\\("${clipId(code, 'fall')}"\\) \\{\\}\\n`),
    );
  }
});

step("a name typed inside a clip's id finds another clip", async (code) => {
  const before = code.read(controller);
  await code.moveTo(controller, clipId(code, 'fall'), 13);
  await code.keys('Control+Space');
  await code.suggestion('.aeanim').waitFor();
  await code.complete('walk', 'walk.aeanim');
  await code.savedAs(controller, before.replace(clipId(code, 'fall'), clipId(code, 'walk')));
});

step('declaring an event saves project.aego, or shows it if it has changes of its own', async (code) => {
  const roar = 'assets/anim/roar.aeanim';
  await code.open(roar);
  await code.moveTo(roar, 'Roar', 1);
  await code.quickFix('Declare the event "Roar"');
  await code.onDisk('project.aego', /event "Roar"/);

  await code.open('project.aego');
  await code.moveTo('project.aego', '"Pip"', 1);
  await code.type('My ');
  await code.open(roar);
  await code.moveTo(roar, 'Purr', 1);
  await code.quickFix('Declare the event "Purr"');
  await code.page.locator('.editor-instance > .monaco-editor[data-uri$="project.aego"]').waitFor();
  assert.doesNotMatch(code.read('project.aego'), /My Pip|Purr/);
});

step("a clip's name is in sight in a split editor", async (code) => {
  await code.open('assets/anim/brawler.aectrl');
  await code.moveTo('assets/anim/brawler.aectrl', 'state "Wall Slide"');
  assert.equal(await code.page.locator('.editor-group-container').count(), 2);
  await assertInSight(code, 'wall_slide.aeanim');
  await code.screenshot('split editor');
});

step('the name box follows a quick Enter, and refuses what Windows would', async (code) => {
  // The second time, the graph of the first has the focus.
  for (const name of ['hero', 'rival']) {
    await code.command('aetext: New Controller');
    // As the palette closes, VS Code hands the focus back to the graph, on a busy machine after the list has opened.
    await code.page.getByPlaceholder('Start from').click();
    await code.keys('Enter');
    await message(code, 'A file name');
    for (const [typed, reason] of [
      ['a:b', 'Windows'],
      [`${name} `, 'space'],
      ['con', 'Windows'],
    ]) {
      await code.keys('Control+A');
      await code.type(`${typed}.aectrl`);
      await code.keys('Enter');
      await message(code, reason);
    }
    await code.keys('Control+A');
    await code.type(name);
    await code.keys('Enter');
    await code.page.locator('.tab.active', { hasText: name }).nth(1).waitFor();
    await code.webview.getByRole('option', { name: 'Idle', exact: true }).click();
  }
});

step("a state's name cannot start or end with a space", async (code) => {
  await code.webview.getByRole('button', { name: 'Add state' }).click();
  await code.prompt('Add State');
  await code.type('Swim ');
  await code.keys('Enter');
  await message(code, 'space');
  await code.keys('Escape');
});

step("a key's colour is shown as linear", async (code) => {
  const jump = 'assets/anim/clips/jump.aeanim';
  await code.open(jump);
  await code.moveTo(jump, '#ffd166ff');
  const swatch = code.editor
    .locator('.view-line', { hasText: '#ffd166ff' })
    .locator('.colorpicker-color-decoration');
  await eventually(async () =>
    assert.equal(await swatch.evaluate((box) => getComputedStyle(box).backgroundColor), 'rgb(255, 234, 170)'),
  );
  await code.command('aetext: Open Graph');
  await code.webview.locator('.band > div[style*="srgb-linear"]').waitFor();
  await code.screenshot('linear colours');
});
