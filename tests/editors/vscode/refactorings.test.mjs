// A person changes the ronin through the refactorings that ask something first.

import { onRonin, session } from './rig.mjs';

const step = session(onRonin);
const controller = 'assets/anim/ronin.aectrl';

step('a shared move is changed in all its states, and one undo takes that back', async (code) => {
  const before = code.read(controller);
  await code.open(controller);
  await code.line('idle.aeanim').waitFor();
  await code.moveTo(controller, 'transition "Idle" to="Roll"', 3);
  await code.quickFix('Change this move in all');
  await code.prompt('Change this move in all');
  await code.keys('Home');
  await code.type('exitTime=0.25 ');
  await code.keys('Enter');
  await code.savedAs(controller, /"Sprint" to="Roll" interrupt=true exitTime=0.25 \{/);
  await code
    .line('exitTime=0.25')
    .filter({ hasText: /s,\sframe/ })
    .waitFor();
  await code.keys('Control+Z');
  await code.savedAs(controller, before);
});

step('a move is added to the states that are ticked, once it could fire in each', async (code) => {
  await code.moveTo(controller, 'transition "Idle" to="Roll"', 3);
  await code.quickFix('Add this move to other states');
  await code.prompt('Let more states go to "Roll" when Dash');
  await code.pick('JumpRise');
  await code.keys('Enter');
  await code.page.locator('.quick-input-title', { hasText: 'could never fire' }).waitFor();
  await code.pick('JumpRise');
  await code.pick('HardLand');
  await code.keys('Enter');
  await code.savedAs(controller, /transition "HardLand" to="Roll"/);
});

step('the script follows the kind of a param', async (code) => {
  await code.moveTo(controller, 'param "HitPower"', 3);
  await code.quickFix('Change the kind of');
  await code.prompt('Change the kind of');
  await code.pick('bool');
  await code.onDisk('scripts/hero/ronin.aes', /SetBool\("HitPower", power >= 2\)/);
  await code.savedAs(controller, /param "HitPower" kind=bool/);
});
