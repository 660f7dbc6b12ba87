// A person runs a controller's tests, breaks a claim by typing, and goes between the tests and the play view.

import assert from 'node:assert/strict';
import { eventually, onRonin, session } from './rig.mjs';
import { inState } from './view_parts.mjs';

const [tests, controller] = ['tests/ronin.aetest', 'assets/anim/ronin.aectrl'];
const claim = 'the dead do not attack';
const step = session({
  ...onRonin,
  files: {
    [tests]: `tests version=1 controller="../${controller}" {
  test "a press swings the sword" {
    press "Light" {}
    expect "Sword1" {}
  }
  never "${claim}" from="Death" to="Sword1" {}
}
`,
  },
  settings: { 'testing.automaticallyOpenTestResults': 'neverOpen' },
});

const row = (code, name) => code.page.locator('.test-explorer .monaco-list-row', { hasText: name });
const hasResult = (code, name, result) =>
  row(code, name).locator(`.codicon-testing-${result}-icon`).waitFor();

step('a button in the gutter runs a test', async (code) => {
  await code.open(tests);
  await code.page.locator('.activitybar .codicon-test-view-icon').click();
  await row(code, tests).click();
  await code.keys('ArrowRight');
  await code.page.locator('.testing-run-glyph').first().click();
  await hasResult(code, 'a press swings', 'passed');
});

step('coverage marks the transitions that no test took', async (code) => {
  await code.command('Test: Run All Tests with Coverage');
  await hasResult(code, claim, 'passed');
  await code.open(controller);
  await code.moveTo(controller, 'transition "Idle" to="Sword1"');
  await code.page.locator('.coverage-deco-gutter.coverage-deco-hit').first().waitFor();
  await code.page.locator('.coverage-deco-gutter.coverage-deco-miss').first().waitFor();
  await code.screenshot('coverage');
  await code.command('Test: Clear Coverage');
});

step('typing breaks a claim, which turns red at its line', async (code) => {
  const saved = code.read(controller);
  await code.command('Test: Start Continuous Run');
  await code.open(controller);
  await code.moveTo(controller, 'transition "Death"');
  await code.type('transition "Death" to="Sword1" {} ');
  await hasResult(code, claim, 'failed');
  await hasResult(code, 'a press swings', 'passed');
  assert.equal(code.read(controller), saved);
  await code.open(tests);
  await code.page.locator('.editor-instance').getByText('A run takes Death → Sword1').first().waitFor();
  await code.screenshot('a broken claim');
});

step('its counterexample is replayed in the graph', async (code) => {
  await row(code, claim).hover();
  await row(code, claim).getByRole('button', { name: 'Show in Graph' }).click();
  await inState(code, 'Sword1');
  await code.webview.locator('.log .row', { hasText: 'Death → Sword1' }).first().waitFor();
  await code.screenshot('a counterexample');
});

async function saveAsTest(code, name) {
  await code.webview.getByRole('button', { name: 'Save as Test' }).click();
  await code.prompt('Save as Test');
  await code.type(name);
  await code.keys('Enter');
  await code.line(`test "${name}"`).waitFor();
}

step("what was played is saved among the controller's tests, and passes", async (code) => {
  await saveAsTest(code, 'up from the grave');
  await code.onDisk(tests, /test "up from the grave" {\n.*expect "Sword1" {}\n {2}}\n}\n$/s);
  await code.cursorIsAt(7);
  await hasResult(code, 'up from the grave', 'passed');
  await code.screenshot('a saved run');
});

step('a controller without tests gets a file for them', async (code) => {
  code.write('assets/anim/door.aectrl', 'controller version=1 {\n  entry="Shut"\n  state "Shut" {}\n}\n');
  await code.open('assets/anim/door.aectrl');
  await code.command('aetext: Open Graph');
  await code.webview.getByText('no clip', { exact: true }).waitFor();
  await code.webview.getByRole('button', { name: 'Step' }).click();
  await inState(code, 'Shut');
  await saveAsTest(code, 'it starts shut');
  await code.onDisk('tests/door.aetest', /expect "Shut"/);
  await hasResult(code, 'tests/door.aetest', 'passed');
});

step('a failure has a button that replays it, and a test has an item in its gutter menu', async (code) => {
  // VS Code closes the failure when a run starts, and the new files may still start one.
  await eventually(async () => {
    await hasResult(code, claim, 'failed');
    await row(code, claim).click();
    await code.page.locator('.zone-widget').getByText('Show in Graph').click({ timeout: 5000 });
  });
  await code.webview.locator('.scrubber', { hasText: claim }).waitFor();
  await code.page
    .locator('.testing-run-glyph.codicon-testing-passed-icon')
    .first()
    .click({ button: 'right' });
  await code.page.getByRole('menuitem', { name: 'Show in Graph' }).hover();
  await code.keys('Enter');
  await code.webview.locator('.scrubber', { hasText: /a press swings|up from the grave/ }).waitFor();
});
