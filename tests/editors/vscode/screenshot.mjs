// Takes a picture of the packaged extension at work on a copy of a folder.
//
//   node tests/editors/vscode/screenshot.mjs --open assets/anim/player.aectrl [--folder examples]
//     [--command "aetext: Open Graph"]... [--theme "Light Modern"] [--wait SECONDS] [--out FILE.png]

import path from 'node:path';
import { parseArgs } from 'node:util';
import { Workbench, examples } from './rig.mjs';

const { values: options } = parseArgs({
  options: {
    folder: { type: 'string', default: examples },
    open: { type: 'string', default: 'assets/anim/player.aectrl' },
    command: { type: 'string', multiple: true, default: [] },
    theme: { type: 'string', default: 'Dark Modern' },
    wait: { type: 'string', default: '4' },
    out: { type: 'string', default: 'screenshot' },
  },
});

const code = new Workbench();
try {
  await code.launch({
    copy: path.resolve(options.folder),
    settings: { 'workbench.colorTheme': options.theme },
  });
  await code.open(options.open);
  for (const title of options.command) {
    await code.command(title);
  }
  await code.page.waitForTimeout(Number(options.wait) * 1000);
  console.log(await code.screenshot(options.out));
} finally {
  await code.close();
}
