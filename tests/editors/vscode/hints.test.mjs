// A person tidies up after files were moved and added outside the editor.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { eventually, examples, session } from './rig.mjs';

const step = session({ copy: examples, settings: { 'files.enableTrash': false } });

const clip = (code, name) => path.join(code.folder, 'assets/anim/clips', name);

step('a .meta that was left behind is reattached', async (code) => {
  const orphan = 'assets/anim/clips/walk.aeanim.meta';
  const text = code.read(orphan);
  await code.open(orphan);
  fs.renameSync(clip(code, 'walk.aeanim'), clip(code, 'stroll.aeanim'));
  await code.moveTo(orphan, 'id="', 'id="'.length);
  await code.quickFix('Reattach');
  await code.onDisk('assets/anim/clips/stroll.aeanim.meta', text);
  await eventually(() => assert.ok(!fs.existsSync(clip(code, 'walk.aeanim.meta'))));
});

step('a clip that nothing plays is deleted with its .meta', async (code) => {
  fs.writeFileSync(clip(code, 'old.aeanim'), 'anim length=1 {}\n');
  fs.writeFileSync(clip(code, 'old.aeanim.meta'), `meta version=1 {\n  id="${'5'.repeat(32)}"\n}\n`);
  await code.open('assets/anim/clips/old.aeanim');
  await code.quickFix('Delete old.aeanim');
  await eventually(() => assert.ok(!fs.readdirSync(clip(code, '')).some((name) => name.startsWith('old.'))));
});
