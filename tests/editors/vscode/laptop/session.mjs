// The ronin in one VS Code at 1366 by 768.

import fs from 'node:fs';
import path from 'node:path';
import { root } from '../code_server.mjs';
import { session, stillExplorer } from '../rig.mjs';

const game = path.join(root, 'tests/games/ronin');
export const ronin = 'assets/anim/ronin.aectrl';
export const unplaced = 'assets/anim/unplaced.aectrl';
export const crowd = 'assets/anim/crowd.aectrl';

function crowdText() {
  const names = Array.from({ length: 200 }, (_, index) => `Pose${index}`);
  const states = names.map((name) => `state "${name}" {}`);
  const links = names.map((name, index) => `transition "${name}" to="${names.at(index - 1)}" exitTime=1 {}`);
  return ['controller version=1 {', ...states, ...links, '}\n'].join('\n');
}

export const step = session({
  copy: game,
  files: {
    [unplaced]: fs.readFileSync(path.join(game, ronin), 'utf8').replace(/ \w*pos=\[.*?\]/gi, ''),
    [crowd]: crowdText(),
    'drafts/empty.aectrl': '',
  },
  settings: { ...stillExplorer, 'explorer.autoReveal': true, 'explorer.confirmDragAndDrop': false },
  width: 1366,
  height: 768,
});

export const node = (code, name) => code.webview.getByRole('option', { name, exact: true });
export const atTick = (code, text) =>
  code.webview.locator('.scrubber').getByText(`tick ${text}`, { exact: true }).waitFor();

export async function openView(code, file, cursorAt) {
  await code.command('View: Close All Editors');
  await code.open(file);
  if (cursorAt) {
    await code.moveTo(file, cursorAt);
  }
  await code.page.locator('.editor-actions').getByRole('button', { name: 'Open Graph' }).click();
}
