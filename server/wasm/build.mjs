// Lays the npm package out in a folder.
//
//   node server/wasm/build.mjs MODULE FOLDER

import * as esbuild from 'esbuild';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const here = path.dirname(fileURLToPath(import.meta.url));
const root = path.join(here, '../..');
const [module, out] = process.argv.slice(2).map((name) => path.resolve(name));

const manifest = {
  name: 'aetext',
  version: fs.readFileSync(path.join(root, 'VERSION'), 'utf8').trim(),
  description: 'The language server and command line for the text files of the aego game engine.',
  license: 'MIT',
  type: 'commonjs',
  bin: { aetext: 'aetext.js' },
  engines: { node: '>=20' },
};

// Only a folder of our own making is emptied.
if (fs.existsSync(out) && !fs.existsSync(path.join(out, 'aetext.wasm'))) {
  throw new Error(`${out} exists, and is not a build of the package.`);
}
fs.rmSync(out, { recursive: true, force: true });
fs.cpSync(module, path.join(out, 'aetext.wasm'));
for (const name of ['README.md', 'CHANGELOG.md', 'LICENSE', 'THIRD_PARTY_NOTICES.txt', 'docs']) {
  fs.cpSync(path.join(root, name), path.join(out, name), { recursive: true });
}
fs.writeFileSync(path.join(out, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
await esbuild.build({
  entryPoints: [path.join(here, 'node/main.ts')],
  outfile: path.join(out, 'aetext.js'),
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  // An old Node must be able to read the file, to learn that it is too old.
  target: 'node10.4',
  banner: { js: '#!/usr/bin/env node' },
});
fs.chmodSync(path.join(out, 'aetext.js'), 0o755);
fs.chmodSync(path.join(out, 'aetext.wasm'), 0o644);
