// A person renames a node and an event, which clips and scripts name too.

import assert from 'node:assert/strict';
import { eventually, session } from './rig.mjs';

const id = (digit) => digit.repeat(32);
const meta = (digit, importer) => `meta version=1 {\n  id="${id(digit)}"\n  importer="${importer}"\n}\n`;
const [prefab, scene, clip] = ['prefabs/crab.aeprefab', 'scenes/beach.aescene', 'assets/snap.aeanim'];
const files = {
  'project.aego': 'project version=1 {\n  animation {\n    event "Clack" {}\n  }\n}\n',
  [prefab]: `prefab version=1 {
  node "${id('a')}" name="Crab" {
    component "animation.AnimationPlayer" version=1 {
      clip=asset("${id('1')}")
    }
    component "engine.Script" version=1 {
      script "game.Crab" enabled=true {
        Reach=2
      }
    }
    node "${id('b')}" name="Claw" {}
  }
}
`,
  [scene]: `scene version=1 {
  node "${id('c')}" prefab=asset("${id('2')}") {
    override "${id('b')}" prop="node.name" value="Claw" {}
    override "${id('a')}" prop="script/game.Crab.Reach" value=3 {}
  }
}
`,
  [clip]: `anim version=1 length=1 {
  track "Claw" prop="transform.rotation" kind=float32 {
    key t=0 v=0 {}
  }
  event t=0.5 name="Clack" {}
}
`,
  'scripts/crab.aes': `import "aego/anim"
script Crab {
	// How far it can snap.
	@export var Reach float = 1
	func OnAnimEvent(id int, payload float) {
		if id == anim.EventID("Clack") { node.Child("Claw") }
	}
}
`,
  [`${clip}.meta`]: meta('1', 'animclip'),
  [`${prefab}.meta`]: meta('2', 'prefab'),
  [`${scene}.meta`]: meta('3', 'scene'),
};
const step = session({ files });

/** Renames from the clip, and waits until every file has the new name in place of the old. */
async function renameEverywhere(code, oldName, newName) {
  const before = Object.keys(files).map((file) => [file, code.read(file)]);
  await code.open(clip);
  await code.moveTo(clip, oldName, 1);
  await code.rename(newName);
  await code.line(newName).waitFor();
  await eventually(async () => {
    await code.command('File: Save All');
    for (const [file, text] of before) {
      assert.equal(code.read(file), text.replaceAll(oldName, newName));
    }
  });
}

step("a scene shows the names of nodes, and a field's comment", async (code) => {
  await code.open(scene);
  await code
    .line('script/game.Crab.Reach')
    .filter({ hasText: /a"\W*Crab/ })
    .waitFor();
  await code.moveTo(scene, 'Reach', 1);
  await code.keys('Control+K', 'Control+I');
  await code.hover('How far it can snap.').waitFor();
  await code.screenshot('names in a scene');
  await code.keys('Escape');
});

step('F2 renames a node in its prefab, a scene, a clip and a script', (code) =>
  renameEverywhere(code, 'Claw', 'Pincer'),
);

step('F2 renames an event in the project, a clip and a script', (code) =>
  renameEverywhere(code, 'Clack', 'Snip'),
);
