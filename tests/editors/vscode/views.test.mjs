// The graph, the player and the timeline, beside the text.

import assert from 'node:assert/strict';
import { eventually, examples, session } from './rig.mjs';
import { areApart, button, node, openView } from './view_parts.mjs';

const player = 'assets/anim/player.aectrl';
const markup = '<img src=x onerror="document.title=1">';

/** Four states that all lead to each other, and three that only Any State reaches, without a position. */
function knot() {
  const names = ['Hover', 'Dive', 'Soar', 'Glide'];
  const guests = ['Peck', 'Stunned', markup].map((name) => JSON.stringify(name));
  const links = names.flatMap((from) =>
    names.flatMap((to, mode) =>
      from === to
        ? []
        : `transition "${from}" to="${to}" { cond "FlightMode" op=eq value=${mode} {} cond "Airborne" {} }`,
    ),
  );
  return [
    'controller version=1 {',
    'param "FlightMode" kind=int {} param "Airborne" kind=bool {} param "Poked" kind=trigger {}',
    ...names.map((name) => `state "${name}" {}`),
    ...guests.map((name) => `state ${name} clip=asset("ae900000000000000000000000000b13") {}`),
    ...links,
    ...guests.flatMap((name, mode) => [
      `transition "any" to=${name} { cond "Poked" {} cond "FlightMode" op=eq value=${mode} {} }`,
      `transition ${name} to="Hover" exitTime=1 {}`,
    ]),
    '}\n',
  ].join('\n');
}

const step = session({
  copy: examples,
  files: { 'assets/bird.aectrl': knot() },
  settings: { 'files.autoSave': 'afterDelay', 'files.autoSaveDelay': 100 },
  width: 1600,
  height: 950,
});

const viewport = (code) => code.webview.locator('.canvas > g').getAttribute('transform');

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function drag(code, from, to) {
  await code.page.mouse.move(...from);
  await code.page.mouse.down();
  await code.page.mouse.move(...to, { steps: 5 });
  await code.page.mouse.up();
}

async function answer(code, title, text) {
  await code.prompt(title);
  await code.page.locator('.quick-input-box input').fill(text);
  await code.keys('Enter');
}

/** The text is shown while the view keeps the focus, and Enter then goes there. */
async function assertRevealed(code, file, text) {
  const line = code.read(file).split(text)[0].split('\n').length;
  await code.page
    .locator('.editor-instance .active-line-number', { hasText: new RegExp(`^${line}$`) })
    .waitFor();
  await code.keys('Enter');
  await code.cursorIsAt(line);
}

async function assertReadable(code) {
  const boxes = await code.webview
    .locator('.node .body, .label .body:visible')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  assert.equal(
    await code.webview.locator('.label:is([data-shows="token"], [data-shows="line"]) .words').count(),
    0,
  );
  boxes.forEach((a, index) => {
    assert.ok(
      boxes.slice(0, index).every((b) => areApart(a, b)),
      `box ${index} covers another`,
    );
  });
}

let original;

step('the title bar opens the graph, which changes nothing', async (code) => {
  original = code.read(player);
  await openView(code, player);
  await node(code, 'Idle').locator('image[href^="data:image/png"]').waitFor();
  await code.webview.locator('.label', { hasText: 'Speed > 0.1' }).waitFor();
  await assertReadable(code);
  assert.equal(code.read(player), original);
});

step('a drag changes only the pos, and is undone in one step', async (code) => {
  const [x, y] = await centreOf(node(code, 'Run').locator('.body'));
  await drag(code, [x, y], [x - 20, y - 90]);
  await eventually(() => assert.notEqual(code.read(player), original));
  // VS Code takes an undo during a save for a return to the saved text, and does not save again.
  await code.page.locator('.tab.dirty').waitFor({ state: 'detached' });
  const withoutPos = (text) => text.replace(/(state "Run" \S+ pos=)\[-?\d+, -?\d+\]/, '$1');
  assert.equal(withoutPos(code.read(player)), withoutPos(original));
  await code.keys('Control+z');
  await code.onDisk(player, original);
});

step('a click reveals the text, and the cursor marks the graph', async (code) => {
  await node(code, 'Crouch').click();
  await assertRevealed(code, player, 'state "Crouch"');
  await code.moveTo(player, 'cond "Jumped"');
  await code.webview.locator('.label.selected', { hasText: 'Jumped' }).waitFor();
});

step('a param changes the state, and the panel says what holds the rest back', async (code) => {
  await code.webview.getByRole('spinbutton', { name: 'Speed' }).fill('2');
  await code.webview.locator('.node.current', { hasText: 'Walk' }).waitFor();
  await code.webview.locator('.log .row', { hasText: 'Idle → Walk' }).waitFor();
  await code.webview.locator('.ways .row', { hasText: 'Run needs Speed > 4, but it is 2' }).waitFor();
  const sprite = await code.webview.locator('.stage').getAttribute('data-sprite');
  await code.webview.locator(`.stage:not([data-sprite="${sprite}"])`).waitFor();
});

step('the run and the viewport outlast broken text', async (code) => {
  const before = await viewport(code);
  await code.line('controller').click();
  await code.moveTo(player, 'value=4', 'value='.length);
  await code.type('?');
  await code.webview.locator('.label.error').waitFor();
  await code.webview.locator('.status', { hasText: '1 error' }).waitFor();
  await code.keys('Backspace', 'Delete');
  await code.type('1');
  await code.webview.locator('.log .row', { hasText: 'Walk → Run' }).first().waitFor();
  await code.keys('Backspace');
  await code.type('4');
  await code.onDisk(player, original);
  assert.equal(await code.webview.locator('.log .started').count(), 1);
  assert.equal(await viewport(code), before);
});

step('a lost trigger is shown, with the reason', async (code) => {
  await button(code, 'Reset').click();
  await button(code, 'Step').click();
  await code.webview.locator('.node.current', { hasText: 'Idle' }).waitFor();
  for (let press = 0; press < 2; press++) {
    await button(code, /^Jumped$/).click();
    await code.webview.locator('.trigger.armed').waitFor();
    await button(code, 'Step').click();
    await code.webview.locator('.trigger:not(.armed)').waitFor();
  }
  await code.webview.locator('.log .lost', { hasText: /Jumped was lost.*never restarts/ }).waitFor();
  await code.screenshot('graph');
});

step('states are added, connected, renamed, made the entry and deleted', async (code) => {
  await button(code, 'Add state').click();
  await answer(code, 'Add State', 'Swim');
  await code.onDisk(player, /state "Swim" pos=\[-?\d+, -?\d+\] \{\}\n {2}transition/);

  await node(code, 'Run').hover();
  await drag(code, await centreOf(node(code, 'Run').locator('.handle')), await centreOf(node(code, 'Swim')));
  await code.onDisk(player, /transition "Run" to="Swim" exitTime=1 \{\}/);
  await code.webview.locator('.label.selected', { hasText: 'at end' }).waitFor();

  await node(code, 'Swim').click();
  await code.keys('F2');
  await answer(code, 'Rename State', 'Dive');
  await code.onDisk(player, /state "Dive"[^]*to="Dive"/);

  await node(code, 'Dive').click();
  await code.keys('t');
  await code.prompt('Add Transition');
  await code.pick('Idle');
  await code.onDisk(player, /transition "Dive" to="Idle"/);
  await code.webview.locator('.arrow.selected[aria-label^="Dive → Idle"]').waitFor({ state: 'attached' });

  for (const name of ['Dive', 'Idle']) {
    await node(code, name).click();
    await code.keys('e');
    await code.onDisk(player, new RegExp(`entry="${name}"`));
    await code.webview.locator(`.arrow[aria-label="Entry → ${name}"]`).waitFor({ state: 'attached' });
  }
  await node(code, 'Dive').click();
  await code.keys('Delete');
  await code.onDisk(player, original);
});

step('a refused edit says why', async (code) => {
  await node(code, 'Dive').waitFor({ state: 'detached' });
  await button(code, 'Add state').click();
  await answer(code, 'Add State', 'Idle');
  await code.page.locator('.quick-input-message', { hasText: 'already a state' }).waitFor();
  await code.keys('Escape');
});

step('the keyboard finds, walks and moves', async (code) => {
  await code.webview.locator('.canvas').press('/');
  await code.type('wal');
  await code.keys('Escape', 'ArrowRight');
  await code.webview.locator('.node.selected', { hasText: 'Run' }).waitFor();
  await code.keys('Shift+ArrowDown');
  await code.onDisk(
    player,
    original.replace(/(state "Run" \S+ pos=\[\d+, )(\d+)/, (_, head, y) => head + (Number(y) + 20)),
  );
});

step('the view works on without its text tab, and through a restart of the server', async (code) => {
  await code.page.getByRole('tab', { name: /^player.aectrl/ }).click({ button: 'middle' });
  await code.command('aetext: Restart Server');
  await eventually(() => assert.equal(code.server.log().match(/Starting /g).length, 2));
  await button(code, 'Play (Space)').click();
  await code.webview.locator('.log .row', { hasText: 'Jump → Idle' }).waitFor();
  await node(code, 'Crouch').click();
  await assertRevealed(code, player, 'state "Crouch"');
});

step('a knot without positions is readable, before and after Tidy, and markup stays text', async (code) => {
  await openView(code, 'assets/bird.aectrl');
  await node(code, markup).getByText('1 s assumed', { exact: true }).waitFor();
  assert.equal(await code.webview.locator('img[src="x"]').count(), 0);
  await assertReadable(code);
  await code.screenshot('knot');

  const places = () =>
    code.webview.locator('.node').evaluateAll((all) => all.map((each) => each.getAttribute('transform')));
  const before = await places();
  await button(code, 'Tidy layout').click();
  await eventually(() => assert.equal(code.read('assets/bird.aectrl').match(/pos=/gi)?.length, 9));
  assert.equal(code.read('assets/bird.aectrl').replace(/ \w*pos=\[.*?\]/gi, ''), knot());
  assert.deepEqual(await places(), before);
});

step('a clip is scrubbed, played, and a key revealed', async (code) => {
  const clip = 'assets/anim/clips/jump.aeanim';
  await openView(code, clip);
  await code.webview.locator('.cell img').first().waitFor();
  await code.webview.locator('.value', { hasText: 'jump_0' }).waitFor();
  const first = await code.webview.locator('.stage image[href]').getAttribute('href');

  const { x, y, width } = await code.webview.getByRole('slider', { name: 'Playhead' }).boundingBox();
  await drag(code, [x + 2, y + 10], [x + width / 2, y + 10]);
  await code.webview.locator('.value', { hasText: 'jump_2' }).waitFor();
  await eventually(async () =>
    assert.notEqual(await code.webview.locator('.stage image').getAttribute('href'), first),
  );
  await code.screenshot('timeline');

  await button(code, '0.06 s: [1.2, 0.8]').click();
  await assertRevealed(code, clip, 't=0.06');
  await code.webview.getByLabel('Repeat').uncheck();
  await button(code, 'Play (Space)').click();
  await code.webview.locator('.readout', { hasText: '0.500' }).waitFor();
  await button(code, 'Play (Space)').waitFor();
});

step('New Controller writes a starter with its .meta, and never over a file', async (code) => {
  await code.command('View: Close All Editors');
  await code.command('aetext: New Controller');
  await code.page.getByPlaceholder('Start from').waitFor();
  await code.pick('brawler');
  await code.page.locator('.quick-input-message', { hasText: 'A file name' }).waitFor();
  await code.page.locator('.quick-input-box input').fill('bird');
  await code.page.locator('.quick-input-message', { hasText: 'already exists' }).waitFor();
  await answer(code, 'New Controller', 'hero');
  await code.onDisk('assets/hero.aectrl.meta', /importer="animctrl"/);
  await node(code, 'Punch 3').waitFor();
  await assertReadable(code);
});

step('the views load nothing from the network', (code) => {
  assert.deepEqual(code.blocked, []);
});
