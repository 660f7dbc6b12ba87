// Playing the ronin, whose graph is open, and a clip.

import assert from 'node:assert/strict';
import { eventually } from '../rig.mjs';
import { atTick, button, inState, openView } from '../view_parts.mjs';
import { ronin, step } from './session.mjs';

const logged = (code, text) => code.webview.locator('.log .row:visible', { hasText: text });
const playhead = (code) => code.webview.getByRole('slider', { name: 'Playhead' });

/** Those that could not be clicked without scrolling. */
function outOfReach(locator) {
  return locator.evaluateAll((all) =>
    all
      .filter((each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        return !each.contains(each.ownerDocument.elementFromPoint(x + width / 2, y + height / 2));
      })
      .map((each) => each.textContent),
  );
}

step('every trigger and bool is in reach, and so are the first own ways out', async (code) => {
  await code.webview.locator('.stage [data-node="Body"] image[href]').waitFor();
  assert.equal(await code.webview.locator('.switches > *').count(), 15);
  assert.deepEqual(await outOfReach(code.webview.locator('.switches > *')), []);
  assert.ok((await code.webview.locator('.stage').boundingBox()).height >= 140);
  await button(code, 'Step').click();
  await inState(code, 'Idle');
  assert.deepEqual(await outOfReach(code.webview.locator('.ways .from-state:nth-child(-n + 3)')), []);
  assert.match(await code.webview.locator('.ways > *').first().getAttribute('class'), /from-state/);
});

step('a trace is replayed, with its hitbox, its events and those that are lost', async (code) => {
  const trace = Array.from({ length: 14 }, () => ({ dt: 1 / 60 }));
  trace[1].set = { Light: true };
  trace[11].play = 'Idle';
  await code.webview
    .locator('body')
    .evaluate((body, message) => body.ownerDocument.defaultView.postMessage(message, '*'), {
      type: 'replay',
      trace,
      title: 'a swing that is cut short',
    });
  await atTick(code, 14);
  await button(code, 'Play (Space)').waitFor();
  await logged(code, 'Event Swing from Sword1').waitFor();
  await logged(code, /CancelClose was lost in Sword1 The clip stopped at 0.15 s/).waitFor();
  await code.webview.locator('.hitbox.active[data-node="Body/Blade"]').waitFor();
  await code.webview.locator('.left-behind', { hasText: 'active true' }).waitFor();
  await code.screenshot('playing');
});

step('the run is scrubbed back, and played on in another way', async (code) => {
  await playhead(code).fill('3');
  await atTick(code, '3 of 14');
  await inState(code, 'Sword1');
  assert.equal(await logged(code, 'Swing').count(), 0);
  await playhead(code).fill('1');
  await inState(code, 'Idle');
  await button(code, /^Jump$/).click();
  await code.keys('.');
  await atTick(code, 2);
  await inState(code, 'JumpRise');
  assert.equal(await code.webview.locator('.log .row', { hasText: 'Sword1' }).count(), 0);
});

step('after an edit, going back plays the same inputs on the new text', async (code) => {
  await code.keys('.');
  await atTick(code, 3);
  code.write(ronin, code.read(ronin).replaceAll('"JumpRise"', '"Leap"'));
  await inState(code, 'Leap');
  await code.keys(',');
  await atTick(code, '2 of 3');
  await logged(code, 'Idle → Leap').waitFor();
  assert.equal(await logged(code, 'JumpRise').count(), 0);
});

step('Space plays and pauses after a click on any control', async (code) => {
  const block = code.webview.getByRole('checkbox', { name: 'Block' });
  const controls = [block, button(code, /^Taunt$/), code.webview.getByRole('spinbutton', { name: 'Stun' })];
  for (const control of [...controls, playhead(code), button(code, 'Step')]) {
    await control.click();
    await code.keys('Space');
    await button(code, 'Pause (Space)').waitFor();
    await code.keys('Space');
    await button(code, 'Play (Space)').waitFor();
  }
  assert.ok(await block.isChecked());
});

step('the panel is resized by its edge', async (code) => {
  const { x, y, height } = await code.webview.locator('.panel').boundingBox();
  await code.page.mouse.move(x + 100, y + 1);
  await code.page.mouse.down();
  await code.page.mouse.move(x + 100, y - 99, { steps: 3 });
  await code.page.mouse.up();
  await eventually(async () =>
    assert.equal(Math.round((await code.webview.locator('.panel').boundingBox()).height - height), 100),
  );
  await code.webview.locator('.sash').dblclick();
  assert.equal((await code.webview.locator('.panel').boundingBox()).height, height);
});

step('the timeline zooms about the playhead, and a short cell keeps the end of its name', async (code) => {
  await openView(code, 'assets/anim/clips/sword_heavy.aeanim');
  const name = code.webview.locator('.cell .name').nth(1);
  const [cell, text] = [await name.boundingBox(), await name.locator('bdi').boundingBox()];
  assert.ok(text.width > cell.width, 'the name fits');
  assert.ok(Math.abs(text.x + text.width - cell.x - cell.width) < 1);

  await name.click();
  await code.webview.locator('.readout', { hasText: '0.200' }).waitFor();
  const place = async () => (await code.webview.locator('.playhead').boundingBox()).x;
  const before = await place();
  await code.keys('+', '+', '+');
  assert.ok((await code.webview.locator('.cell').nth(1).boundingBox()).width > 3 * cell.width);
  assert.ok(Math.abs((await place()) - before) <= 2);
});
