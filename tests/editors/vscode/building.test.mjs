// A new user builds a prefab from nothing, places it and binds a key, all by completion.

import assert from 'node:assert/strict';
import { onRonin, session } from './rig.mjs';

const prefab = 'prefabs/rival.aeprefab';
const prefabId = '5b1f0c3e9a7d4e2f8c6a1b3d5e7f9a0c';
const scene = 'scenes/dojo.aescene';
const step = session({
  ...onRonin,
  files: {
    [prefab]: '',
    [`${prefab}.meta`]: `meta version=1 {\n  id="${prefabId}"\n  importer="prefab"\n}\n`,
  },
});

const idIn = (code, file, before = '') => new RegExp(`${before}id="(\\w+)"`).exec(code.read(file))[1];
const lineAfterBlock = ['ArrowDown', 'End', 'Enter'];

/** Matches exactly that text, with any id in place of each `<id>`. */
function withFreshIds(text) {
  return new RegExp(text.replace(/[.()[\]{}]/g, '\\$&').replaceAll('<id>', '[0-9a-f]{32}'));
}

step('a prefab gets a sprite, an Animator and a script', async (code) => {
  await code.open(prefab);
  // An empty file is an error, so this shows that the server is up.
  await code.page
    .locator('.tab.active', { hasText: 'rival' })
    .locator('.monaco-icon-label[class*="decoration"]')
    .waitFor();
  await code.complete('pre', 'prefab');
  await code.complete('no', 'node');
  await code.cursorIsAt(2, 53);
  await code.type('Rival');
  await code.keys('Tab');
  await code.type('Sprite');
  await code.suggestion('engine.SpriteRenderer').waitFor();
  await code.screenshot('components');
  await code.keys('Enter');
  await code.complete('spr', 'sprite');
  await code.suggestion('ronin.png').waitFor();
  await code.complete('idle_1', 'ronin.png#idle_1');
  await code.keys('Tab', ...lineAfterBlock);

  await code.complete('Animator', 'animation.Animator');
  await code.complete('con', 'controller');
  await code.complete('', 'ronin.aectrl');
  await code.keys('Tab', ...lineAfterBlock);

  await code.complete('scr', 'script');
  await code.complete('', 'ronin.hero.Ronin');
  await code.keys('Tab');
  await code.complete('Max', 'MaxHealth');
  await code.cursorIsAt(11, 22);
  await code.type('80');
  await code.keys('Tab', 'Control+End', 'Enter');
  await code.savedAs(
    prefab,
    withFreshIds(`^prefab version=1 {
  node "<id>" name="Rival" {
    component "engine.SpriteRenderer" version=1 {
      sprite=asset("${idIn(code, 'assets/sprites/ronin.png.meta', '"idle_1" ')}")
    }
    component "animation.Animator" version=1 {
      controller=asset("${idIn(code, 'assets/anim/ronin.aectrl.meta')}")
    }
    component "engine.Script" version=1 {
      script "ronin.hero.Ronin" {
        MaxHealth=80
      }
    }
  }
}
$`),
  );
  await code.moveTo(prefab, 'Animator', 1);
  await code.keys('Control+K', 'Control+I');
  await code.hover('Plays a controller on the node.').waitFor();
  await code.screenshot('built prefab');
  assert.equal(await code.squiggles().count(), 0);
});

step("an instance is placed, and overrides a property by its node's name", async (code) => {
  await code.open(scene);
  await code.moveTo(scene, 'scene version=1 {', 'scene version=1 {'.length);
  await code.keys('Enter');
  await code.complete('pref', 'node prefab');
  await code.suggestion('.aeprefab').waitFor();
  await code.complete('riv', 'rival.aeprefab');
  await code.keys('Tab');
  await code.complete('ov', 'override');
  await code.complete('', 'Rival');
  await code.keys('Tab');
  await code.suggestion('transform.position').waitFor();
  await code.screenshot('override props');
  await code.complete('origin', 'engine.SpriteRenderer.origin');
  await code.line('value=[0.5, 0.5]').waitFor();
  await code.keys('0', 'Tab', '1');
  const key = /node "(\w+)"/.exec(code.read(prefab))[1];
  await code.savedAs(
    scene,
    withFreshIds(`
  node "<id>" prefab=asset("${prefabId}") {
    override "${key}" prop="engine.SpriteRenderer.origin" value=[0, 1] {}
  }
`),
  );
});

step('an action is bound to two keys', async (code) => {
  await code.open('project.aego');
  await code.moveTo('project.aego', '[Gameplay]', '[Gameplay]'.length);
  await code.keys('Enter');
  await code.complete('act', 'action');
  await code.line('bind=[""]').waitFor();
  await code.type('Walk');
  await code.keys('Tab');
  await code.suggestion('button').waitFor();
  await code.keys('ArrowDown', 'Enter');
  await code.suggestion('Key.Space').waitFor();
  await code.screenshot('controls');
  await code.complete('Left', 'Key.Left');
  await code.complete('/Right', 'Key.Right');
  await code.savedAs('project.aego', /name=Walk\n +type=axis1\n +bind=\["Key.Left\/Key.Right"\]\n/);
});
