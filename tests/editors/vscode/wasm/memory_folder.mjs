// A copy of the scratch workspace in the browser's memory, under a scheme that is not `file:`.

import fs from 'node:fs';
import path from 'node:path';

const manifest = {
  publisher: 'tests',
  name: 'memory',
  version: '1.0.0',
  engines: { vscode: '^1.91.0' },
  browser: './extension.js',
  activationEvents: ['onFileSystem:memory'],
};

/** Options for `session`. */
export const inMemory = { folderUri: 'memory:/game', prepare: installMemory };

function installMemory(code) {
  const folder = path.join(code.home, 'extensions/tests.memory-1.0.0');
  const files = fs
    .readdirSync(code.folder, { recursive: true })
    .filter((file) => fs.statSync(path.join(code.folder, file)).isFile())
    .map((file) => [file, [...fs.readFileSync(path.join(code.folder, file))]]);
  fs.cpSync(path.join(import.meta.dirname, 'memory_extension.js'), path.join(folder, 'extension.js'));
  fs.writeFileSync(path.join(folder, 'package.json'), JSON.stringify(manifest));
  fs.writeFileSync(path.join(folder, 'files.json'), JSON.stringify(Object.fromEntries(files)));
  // This takes seconds less than packing and installing it.
  const list = path.join(code.home, 'extensions/extensions.json');
  const entry = {
    identifier: { id: 'tests.memory' },
    version: manifest.version,
    location: { scheme: 'file', path: folder },
    relativeLocation: path.basename(folder),
  };
  fs.writeFileSync(list, JSON.stringify([...JSON.parse(fs.readFileSync(list, 'utf8')), entry]));
}

/** The browser's worker for which `holds` is true. */
export async function workerWhere(code, holds) {
  for (const worker of code.page.workers()) {
    if (await worker.evaluate(holds).catch(() => false)) {
      return worker;
    }
  }
  throw new Error(`No worker has ${holds}.`);
}

/** Runs `use` where `memory` is the file system. */
export async function withMemory(code, use, argument) {
  return (await workerWhere(code, () => 'memory' in globalThis)).evaluate(use, argument);
}
