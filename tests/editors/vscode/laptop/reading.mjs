// Reading a graph.

import assert from 'node:assert/strict';
import { eventually } from '../rig.mjs';
import { areApart, node, openView } from '../view_parts.mjs';
import { crowd, ronin, step, unplaced } from './session.mjs';

const labels = (code) => code.webview.locator('.words:visible');

/** Each name's font size on the screen, its box, and whether all of it is in the pane. */
function namesOf(code) {
  return code.webview.locator('.node .name').evaluateAll((all) =>
    all.map((name) => {
      const box = name.getBoundingClientRect().toJSON();
      const pane = name.ownerSVGElement.getBoundingClientRect();
      const { a, d } = name.getScreenCTM();
      const size =
        parseFloat(name.ownerDocument.defaultView.getComputedStyle(name).fontSize) * Math.min(a, d);
      const inSight =
        box.left >= pane.left && box.right <= pane.right && box.top >= pane.top && box.bottom <= pane.bottom;
      return { text: name.textContent, size, inSight, ...box };
    }),
  );
}

function assertLegible(names) {
  names.forEach((a, index) => {
    assert.ok(a.size >= 10 && a.height >= 10, `${a.text} is ${a.size} px high`);
    assert.ok(
      names.slice(0, index).every((b) => areApart(a, b)),
      `${a.text} covers another name`,
    );
  });
}

async function assertLabelsClear(code) {
  const boxes = await labels(code)
    .locator('.body, .disc')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  for (const name of await namesOf(code)) {
    assert.ok(
      boxes.every((box) => areApart(box, name)),
      `a label covers ${name.text}`,
    );
  }
}

function allNamesShow(code) {
  return eventually(async () => {
    const names = await namesOf(code);
    assert.equal(names.filter(({ inSight }) => inSight).length, 40);
    assertLegible(names);
  });
}

step('without positions it fits too, and a nudge moves no other state in a later view', async (code) => {
  const order = async () =>
    (await namesOf(code)).sort((a, b) => Math.round(a.y - b.y) || a.x - b.x).map(({ text }) => text);
  await openView(code, unplaced);
  await allNamesShow(code);
  await node(code, 'Idle').click();
  await assertLabelsClear(code);
  await code.keys('Shift+ArrowRight');
  await code.savedAs(unplaced, /state "Idle" \S+ pos=/);
  const before = await order();

  await code.command('View: Toggle Primary Side Bar Visibility');
  await openView(code, unplaced);
  await allNamesShow(code);
  assert.deepEqual(await order(), before);
  await code.command('View: Toggle Primary Side Bar Visibility');
});

step("a graph that cannot fit opens on the cursor's state, with a minimap", async (code) => {
  const isInSight = async (name) => (await namesOf(code)).find(({ text }) => text === name).inSight;
  await openView(code, crowd, 'state "Pose120"');
  await code.webview.locator('.node.selected', { hasText: 'Pose120' }).waitFor();
  await eventually(async () => assert.ok(await isInSight('Pose120')));
  const before = await namesOf(code);
  assertLegible(before);
  await code.webview.getByRole('img', { name: 'Minimap' }).click({ position: { x: 6, y: 6 } });
  assert.notEqual((await namesOf(code))[0].x, before[0].x);
});

step('every name of the ronin is legible as the view opens', async (code) => {
  await openView(code, ronin);
  await allNamesShow(code);
  assert.equal(await labels(code).count(), 0);
});

step('a state brings forward its ways in and out, and the way to another state', async (code) => {
  await node(code, 'Sprint').click();
  await labels(code)
    .filter({ hasText: /^Light, Weapon = 07$/ })
    .waitFor();
  assert.equal(await labels(code).count(), 15);
  await assertLabelsClear(code);
  await code.webview
    .locator('.arrow[data-role="onward"][aria-label^="Sword1 → Sword2"]')
    .waitFor({ state: 'attached' });
  await code.screenshot('ronin');
  await node(code, 'Sword2').hover();
  await eventually(async () => {
    const steps = await code.webview
      .locator('.arrow[data-role="step"]')
      .evaluateAll((all) => all.map((each) => each.ariaLabel.split(',')[0]));
    assert.deepEqual(steps.sort(), ['Sprint → Sword1', 'Sword1 → Sword2']);
  });
});

step('a shared move is one arrow, which marks its states', async (code) => {
  await code.keys('Escape');
  await code.webview.locator('.move.label', { hasText: '4 states → Guard' }).click();
  await code.webview.locator('.node.sharing').first().waitFor();
  assert.deepEqual(await code.webview.locator('.sharing .name').allTextContents(), [
    'Idle',
    'Walk',
    'Run',
    'Sprint',
  ]);
});
