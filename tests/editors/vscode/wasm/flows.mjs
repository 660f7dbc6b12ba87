// What a person does with the ronin, whatever runs the server and wherever the files are.

import { onRonin, stillExplorer } from '../rig.mjs';
import { inState } from '../view_parts.mjs';

export const controller = 'assets/anim/ronin.aectrl';
const script = 'scripts/hero/ronin.aes';

/** Options for `session`. */
export const stillRonin = { ...onRonin, settings: stillExplorer };

/** A virtual folder may have no search for files. */
export async function openFromExplorer(code, file) {
  const names = file.split('/');
  await code.command('Collapse Folders in Explorer');
  for (const folder of names.slice(0, -1)) {
    // A folder that is alone in its parent opens with it.
    if ((await code.inExplorer(folder).getAttribute('aria-expanded')) !== 'true') {
      await code.inExplorer(folder).click();
    }
  }
  await code.inExplorer(names.at(-1)).dblclick();
  await code.editor.and(code.page.locator(`.focused[data-uri$="/${file}"]`)).waitFor();
}

export const namedClip = (code) => code.line(/state.*"Idle".*clip=.*idle/);

/** `endServer` makes the server die. */
export function addEditingFlows(step, endServer) {
  step('a mistake gets a squiggle, and completion mends it', async (code) => {
    await openFromExplorer(code, controller);
    await namedClip(code).waitFor();
    await code.moveTo(controller, 'entry="Idle"', 'entry="Idle'.length);
    await code.keys('Backspace', 'Backspace', 'Backspace', 'Backspace');
    await code.type('Cr');
    await code.squiggles().waitFor();
    await code.complete('ouchI', 'CrouchIdle');
    await code.line('entry="CrouchIdle"').waitFor();
    await code.squiggles().waitFor({ state: 'detached' });
  });

  step('a server that dies is started again, with the text that is not saved', async (code) => {
    await code.moveTo(controller, 'param "VelY" kind=float', 'param "VelY" kind='.length);
    await code.type('x');
    await code.squiggles().waitFor();
    await endServer(code);
    await code.keys('Escape', 'Backspace', 'End');
    await code.type(' late=1');
    await code.keys('Escape', 'Control+Shift+M');
    await code.problems.filter({ hasText: 'late' }).waitFor();
    await code.problems.filter({ hasText: 'xfloat' }).waitFor({ state: 'detached' });
    await code.keys('Control+J');
    await code.command('File: Revert File');
    await code.line('entry="Idle"').waitFor();
  });

  step('a param is renamed in the script too', async (code) => {
    await code.moveTo(controller, 'param "Speed"', 8);
    await code.rename('Pace');
    await code.line(/param."Pace"/).waitFor();
    await openFromExplorer(code, script);
    await code.line('SetFloat("Pace"').waitFor();
  });
}

export function addViewFlows(step, host) {
  step('the graph is drawn, and plays with its pictures', async (code) => {
    await code.command('View: Close All Editors');
    await openFromExplorer(code, controller);
    await code.page.locator('.editor-actions').getByRole('button', { name: 'Open Graph' }).click();
    await code.webview.locator('.node', { hasText: 'Idle' }).first().waitFor();
    await code.webview.locator('.stage [data-node="Body"] image[href^="data:image/png"]').waitFor();
    await code.webview.getByRole('button', { name: 'Step' }).click();
    await inState(code, 'Idle');
    await code.webview.locator('.switches > *', { hasText: 'Light' }).click();
    await code.webview.getByRole('button', { name: 'Step' }).click();
    await inState(code, 'Sword1');
    await code.screenshot(`playing in ${host}`);
  });
}
