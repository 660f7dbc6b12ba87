// Node.js 18 cannot import TypeScript, so a module of the extension is bundled first.

import { build } from 'esbuild';
import { fileURLToPath } from 'node:url';

/** `file` is relative to vscode-extension/src. */
export async function load(file) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`../../vscode-extension/src/${file}`, import.meta.url))],
    bundle: true,
    format: 'esm',
    write: false,
    // Or a stack trace would quote the whole bundle as its address.
    footer: { js: `//# sourceURL=${file}` },
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
