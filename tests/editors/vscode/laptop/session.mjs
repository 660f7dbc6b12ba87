// The ronin in one VS Code at 1366 by 768.

import fs from 'node:fs';
import path from 'node:path';
import { onRonin, session, stillExplorer } from '../rig.mjs';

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
  ...onRonin,
  files: {
    [unplaced]: fs.readFileSync(path.join(onRonin.copy, ronin), 'utf8').replace(/ \w*pos=\[.*?\]/gi, ''),
    [crowd]: crowdText(),
    'drafts/empty.aectrl': '',
  },
  settings: { ...stillExplorer, 'explorer.autoReveal': true, 'explorer.confirmDragAndDrop': false },
});
