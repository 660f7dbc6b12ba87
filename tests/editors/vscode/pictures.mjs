// Takes the pictures of the ronin for the README and the manual again.
//
//   CODE_SERVER=PREFIX node tests/editors/vscode/pictures.mjs

import path from 'node:path';
import { root } from './code_server.mjs';
import { onRonin, session } from './rig.mjs';

const ronin = 'assets/anim/ronin.aectrl';
const step = session({
  copy: onRonin.copy,
  settings: {
    'editor.minimap.enabled': false,
    'editor.stickyScroll.enabled': false,
    'editor.lightbulb.enabled': 'off',
    'editor.cursorBlinking': 'solid',
    'breadcrumbs.enabled': false,
  },
  width: 1100,
  height: 560,
  scale: 1.5,
});

const save = (code, name) => code.screenshot(path.join(root, `docs/images/${name}.png`));

step('a mistake with its message, and a rename', async (code) => {
  const original = code.read(ronin);
  code.write(ronin, original.replace('"Sword1" to="Sword2"', '"Sword1" to="Swrod2"'));
  await code.open(ronin);
  await code.command('View: Toggle Primary Side Bar Visibility');
  await code.moveTo(ronin, 'Swrod2');
  await code.squiggles().first().waitFor();
  await code.command('Go to Next Problem (Error, Warning, Info)');
  await code.page.locator('.marker-widget', { hasText: 'Swrod2' }).waitFor();
  await code.moveTo(ronin, '"Sword1" to="Launcher"', 2);
  await code.keys('F2');
  await code.page.locator('.rename-box input:focus').fill('Slash1');
  await save(code, 'rename');
  await code.keys('Escape', 'Escape');
  code.write(ronin, original);
});

step('the graph while it plays', async (code) => {
  await code.page.setViewportSize({ width: 1440, height: 900 });
  await code.page.locator('.editor-actions').getByRole('button', { name: 'Open Graph' }).click();
  await code.webview.getByRole('option', { name: 'Sprint', exact: true }).click();
  await code.webview.getByRole('spinbutton', { name: 'Speed' }).fill('8');
  await code.webview.locator('.log .row', { hasText: 'Footstep from Sprint' }).nth(2).waitFor();
  await code.page.mouse.move(0, 0);
  await save(code, 'graph');
});
