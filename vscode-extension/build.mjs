// Lays the extension out in a folder that VS Code can load, and packs that folder as a .vsix.
//
//   node vscode-extension/build.mjs [--server PROGRAM] [--wasm FOLDER] [--out FOLDER] [--vsix FILE]
//     [--target PLATFORM|universal] [--image-url URL]
//
// --wasm is the npm package's folder. A platform's package falls back to it, and the universal one has nothing else.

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
    wasm: { type: 'string' },
    out: { type: 'string' },
    vsix: { type: 'string' },
    target: { type: 'string' },
    'image-url': { type: 'string' },
  },
});
const out = path.resolve(options.out ?? path.join(root, 'build/extension'));
const target = options.target ?? `${process.platform}-${process.arch}`;
const isUniversal = target === 'universal';
if (isUniversal && !options.wasm) {
  throw new Error('The universal package needs --wasm.');
}

/** Where each file or folder of the project goes in the extension. */
const copies = {
  'vscode-extension/media': 'media',
  'vscode-extension/schemas': 'schemas',
  'vscode-extension/walkthrough': 'walkthrough',
  'grammar/aetext.tmLanguage.json': 'grammar/aetext.tmLanguage.json',
  'grammar/language-configuration.json': 'grammar/language-configuration.json',
  'docs/diagnostics.md': 'docs/diagnostics.md',
  LICENSE: 'LICENSE',
};

function copyFiles() {
  for (const [from, to] of Object.entries(copies)) {
    fs.cpSync(path.join(root, from), path.join(out, to), { recursive: true });
  }
  if (!isUniversal) {
    const server = options.server ?? path.join(root, 'build/aetext');
    fs.cpSync(server, path.join(out, 'bin', server.endsWith('.exe') ? 'aetext.exe' : 'aetext'));
  }
  if (options.wasm) {
    for (const name of ['aetext.js', 'aetext.wasm']) {
      fs.cpSync(path.join(options.wasm, name), path.join(out, 'wasm', name));
    }
  }
}

function writeManifest() {
  const manifest = JSON.parse(fs.readFileSync(path.join(here, 'package.json'), 'utf8'));
  manifest.version = fs.readFileSync(path.join(root, 'VERSION'), 'utf8').trim();
  delete manifest.dependencies;
  if (isUniversal) {
    manifest.browser = './dist/browser.js';
  }
  fs.writeFileSync(path.join(out, 'package.json'), JSON.stringify(manifest, null, 2));
  fs.writeFileSync(path.join(out, '.vscodeignore'), '');
}

/** The Marketplace shows only pictures that are served over HTTPS, so without an address they are left out. */
function writeMarketplacePage() {
  const address = options['image-url'];
  const page = fs
    .readFileSync(path.join(here, 'README.md'), 'utf8')
    .replace(/^(!\[.*\])\(\.\.\/(.*)\)\n\n/gm, address ? `$1(${address}/$2)\n\n` : '');
  fs.writeFileSync(path.join(out, 'README.md'), page);
  fs.copyFileSync(path.join(root, 'CHANGELOG.md'), path.join(out, 'CHANGELOG.md'));
}

/** Adds the licence of each npm package that the extension runs to those of the server's libraries. */
function writeNotices() {
  const { packages } = JSON.parse(fs.readFileSync(path.join(root, 'package-lock.json'), 'utf8'));
  const shipped = Object.keys(packages).filter(
    (folder) => folder.includes('node_modules/') && !packages[folder].dev && !packages[folder].link,
  );
  const rule = '='.repeat(79);
  const notices = shipped.map((folder) => {
    const licence = fs.readdirSync(path.join(root, folder)).find((name) => /^licen[cs]e/i.test(name));
    if (!licence) {
      throw new Error(`${folder} has no licence file.`);
    }
    const name = folder.split('node_modules/').at(-1);
    return `${rule}\n${name} (VS Code extension)\n${rule}\n\n${fs.readFileSync(path.join(root, folder, licence))}`;
  });
  const file = 'THIRD_PARTY_NOTICES.txt';
  fs.writeFileSync(path.join(out, file), [fs.readFileSync(path.join(root, file)), ...notices].join('\n'));
}

/** Each src/views/pages/NAME/main.ts is a webview's script: dist/NAME.js, with the CSS it imports as dist/NAME.css. */
function pageEntries() {
  const pages = path.join(here, 'src/views/pages');
  return fs
    .readdirSync(pages)
    .map((name) => ({ in: path.join(pages, name, 'main.ts'), out: name }))
    .filter((entry) => fs.existsSync(entry.in));
}

async function bundle() {
  const common = {
    bundle: true,
    minify: true,
    outdir: path.join(out, 'dist'),
    absWorkingDir: root,
  };
  /** @type {esbuild.BuildOptions} */
  const forBrowser = { platform: 'browser', target: 'es2022' };
  await Promise.all([
    esbuild.build({
      ...common,
      entryPoints: { extension: path.join(here, 'src/hosts/node.ts') },
      platform: 'node',
      target: 'node20',
      external: ['vscode'],
    }),
    esbuild.build({ ...common, ...forBrowser, entryPoints: pageEntries() }),
    // Only the universal package has these two. They are always tried, so that a use of Node outside src/hosts is noticed at once.
    esbuild.build({
      ...common,
      ...forBrowser,
      entryPoints: [path.join(here, 'src/hosts/browser.ts')],
      format: 'cjs',
      external: ['vscode'],
      alias: { 'vscode-languageclient/node': 'vscode-languageclient/browser' },
      write: isUniversal,
    }),
    esbuild.build({
      ...common,
      ...forBrowser,
      entryPoints: [path.join(here, 'src/hosts/worker.ts')],
      write: isUniversal,
    }),
  ]);
}

// Only a folder of our own making is emptied.
if (fs.existsSync(out) && !fs.existsSync(path.join(out, 'media/icon.svg'))) {
  throw new Error(`${out} exists, and is not a build of the extension.`);
}
fs.rmSync(out, { recursive: true, force: true });
copyFiles();
writeManifest();
writeMarketplacePage();
writeNotices();
await bundle();
if (options.vsix) {
  await createVSIX({
    cwd: out,
    packagePath: path.resolve(options.vsix),
    target: isUniversal ? undefined : target,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
}
