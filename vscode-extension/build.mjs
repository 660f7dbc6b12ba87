// Lays the extension out in a folder that VS Code can load, and packs that folder as a .vsix.
//
//   node vscode-extension/build.mjs [--server PROGRAM] [--out FOLDER] [--vsix FILE] [--target PLATFORM]

import { createVSIX } from '@vscode/vsce';
import * as esbuild from 'esbuild';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const here = path.dirname(fileURLToPath(import.meta.url));
const root = path.dirname(here);

const { values: options } = parseArgs({
  options: {
    server: { type: 'string' },
    out: { type: 'string' },
    vsix: { type: 'string' },
    target: { type: 'string' },
  },
});
const out = path.resolve(options.out ?? path.join(root, 'build/extension'));

/** Where each file or folder of the project goes in the extension. */
const copies = {
  'vscode-extension/media': 'media',
  'vscode-extension/schemas': 'schemas',
  'vscode-extension/README.md': 'README.md',
  'grammar/aetext.tmLanguage.json': 'grammar/aetext.tmLanguage.json',
  'grammar/language-configuration.json': 'grammar/language-configuration.json',
  'docs/diagnostics.md': 'docs/diagnostics.md',
  LICENSE: 'LICENSE',
};

function copyFiles() {
  for (const [from, to] of Object.entries(copies)) {
    if (fs.existsSync(path.join(root, from))) {
      fs.cpSync(path.join(root, from), path.join(out, to), { recursive: true });
    }
  }
  const server = options.server ?? path.join(root, 'build/aetext');
  fs.cpSync(server, path.join(out, 'bin', server.endsWith('.exe') ? 'aetext.exe' : 'aetext'));
}

function writeManifest() {
  const manifest = JSON.parse(fs.readFileSync(path.join(here, 'package.json'), 'utf8'));
  manifest.version = fs.readFileSync(path.join(root, 'VERSION'), 'utf8').trim();
  delete manifest.dependencies;
  fs.writeFileSync(path.join(out, 'package.json'), JSON.stringify(manifest, null, 2));
  fs.writeFileSync(path.join(out, '.vscodeignore'), '');
}

/** Each src/views/pages/NAME/main.ts is a webview's script: dist/NAME.js, with the CSS it imports as dist/NAME.css. */
function pageEntries() {
  const pages = path.join(here, 'src/views/pages');
  const names = fs.existsSync(pages) ? fs.readdirSync(pages) : [];
  return names
    .map((name) => ({ in: path.join(pages, name, 'main.ts'), out: name }))
    .filter((entry) => fs.existsSync(entry.in));
}

async function bundle() {
  const common = { bundle: true, minify: true, outdir: path.join(out, 'dist'), absWorkingDir: root };
  await Promise.all([
    esbuild.build({
      ...common,
      entryPoints: [path.join(here, 'src/extension.ts')],
      platform: 'node',
      target: 'node20',
      external: ['vscode'],
    }),
    esbuild.build({ ...common, entryPoints: pageEntries(), platform: 'browser', target: 'es2022' }),
  ]);
}

fs.rmSync(out, { recursive: true, force: true });
copyFiles();
writeManifest();
await bundle();
if (options.vsix) {
  await createVSIX({
    cwd: out,
    packagePath: path.resolve(options.vsix),
    target: options.target ?? `${process.platform}-${process.arch}`,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
}
