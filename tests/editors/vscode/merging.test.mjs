// A person who has not set up the merge driver meets a conflict.

import assert from 'node:assert/strict';
import { onRonin, session } from './rig.mjs';

const controller = 'assets/anim/ronin.aectrl';

/** Each branch adds a param at one place, and ours renames a state that theirs then uses. */
function mergeTwoBranches(code) {
  const base = code.read(controller);
  const withParam = (name) => base.replace('  param ', `  param "${name}" kind=trigger {}\n  param `);
  const commit = (text) => {
    code.write(controller, text);
    code.git('add', '--all');
    code.git('commit', '--message=Work');
  };
  code.git('init', '--initial-branch=main');
  commit(base);
  code.git('switch', '--create', 'topic');
  commit(withParam('Slide').replace(/}\n$/, '  transition "any" to="Roll" {\n    cond "Slide" {}\n  }\n}\n'));
  code.git('switch', 'main');
  commit(withParam('Bow').replaceAll('"Roll"', '"Dodge"'));
  assert.throws(() => code.git('merge', 'topic'));
}

const step = session({
  ...onRonin,
  settings: { 'git.enabled': true },
  prepare: mergeTwoBranches,
});

step('"Merge both sides" comes first, and keeps the changes of both', async (code) => {
  await code.open(controller);
  await code.page.locator('.codelens-decoration', { hasText: 'Merge both sides' }).waitFor();
  await code.moveTo(controller, '<<<<<<<', 3);
  await code.keys('Control+.');
  const actions = code.page.locator('.action-widget .monaco-list-row.action');
  await actions.filter({ hasText: 'Keep the first side, and drop param "Slide"' }).waitFor();
  assert.match(await actions.first().innerText(), /^Merge both sides/);
  await code.screenshot('merge both sides');
  await code.quickFix('Merge both sides');
  await code.savedAs(
    controller,
    /"Bow" kind=trigger \{\}\n {2}param "Slide"[^<]*"any" to="Dodge" \{\n {4}cond "Slide"/,
  );
});
